// The order in which the hunt searches. `confirm.ts` then measures its candidates on new seeds.

import { BY_ROUNDS } from "../../pay/rule.ts";
import { storedNumber } from "../../report/serialise.ts";
import { CAREER_TRICKS, type Clock, CLOCKS, ratesOf } from "./career.ts";
import { type HuntContext, mapCareers, type Plan, settingWords } from "./plan.ts";
import {
  bestSeed,
  climb,
  hideLosses,
  identityOf,
  lastSample,
  learnByHeart,
  LEAST_GAIN,
  race,
  settingNeighbours,
  styleNeighbours,
  train,
  trickNeighbours,
  unaided,
} from "./search.ts";
import { asAutopilot, strategyJob } from "./strategy.ts";
import { TRICKS } from "./tricks.ts";

/** Which search made a find. "pace" is none, but the best player at their quickest. */
export type Scope =
  | "style"
  | "one setting"
  | "combined"
  | "trained"
  | "few actions"
  | "known farm"
  | keyof typeof TRICKS
  | "by heart"
  | "quests"
  | keyof typeof CAREER_TRICKS
  | "hiding losses"
  | "pace";

export interface Candidate extends Plan {
  scope: Scope;
  /** What it earned on each clock, on the seeds that chose it, which flatter it. */
  promise: Record<Clock, number>;
}

type Scoped = Omit<Candidate, "promise">;

export interface SearchOptions {
  /** Steps of the combined climb. */
  steps?: number;
  /** How many finds of one setting are kept, each on another setting and played in another way. */
  simpleFinds?: number;
  /** Games in which a player is trained, where a game has players that learn. */
  training?: number;
  /** The settings that stay as honest play has them. */
  held?: string[];
  /** The candidates of the same search under the designer's formulas, which spare making it again. */
  known?: Candidate[];
}

/** At a full sample. `games` confirm each find. */
export const USUAL_SEARCH = { steps: 5, simpleFinds: 3, training: 4000, games: 512 };

/** However small the sample: the fewest games that train a player, and that confirm a find. */
const LEAST_TRAINING = 400;
export const LEAST_CONFIRMING = 64;

export const usualGames = (context: HuntContext) =>
  context.sized(USUAL_SEARCH.games, LEAST_CONFIRMING);

/** Times honest play in a hurry. */
const WORTH_A_CLIMB = 1.5;

/** The values that the game refuses beside honest play's others, as words. */
export function refusedValues(context: HuntContext, held: string[]): string[] {
  return settingNeighbours(context, { strategy: context.honest }, held)
    .filter((plan) => identityOf(context, plan) === undefined)
    .map(({ strategy }) => settingWords(context, strategy));
}

// Restarting needs every start priced, and a bot's moves would top every setting's pairs with one and
// the same hole. So only the climbs take those.
const { restarting, "handing back": relay, "following hints": hints, ...SIMPLER } = TRICKS;

/** Every pair of one setting and one style or trick, and climbs from the best pairs and from a relay. */
async function searchSettings(
  context: HuntContext,
  options: Required<Omit<SearchOptions, "training" | "known">>,
) {
  const { steps, simpleFinds, held } = options, honest = { strategy: context.honest };
  const ways = (plan: Plan) => [
    ...styleNeighbours(context, plan),
    ...trickNeighbours(context, plan, Object.values(SIMPLER).flat()),
  ];
  const neighbours = (plan: Plan) => [
    ...settingNeighbours(context, plan, held),
    ...ways(plan),
    ...trickNeighbours(context, plan, [...restarting, ...relay, ...hints]),
  ];
  const nearby = [honest, ...settingNeighbours(context, honest, held)];
  const pairs = simpleFinds + steps === 0
    ? []
    : await race(context, nearby.flatMap(ways), { wanted: simpleFinds + 1, apart: true });
  const simple = pairs.map(({ plan }) => plan)
    .filter(({ strategy }) => settingWords(context, strategy));
  if (steps === 0) return { nearby, simple, neighbours };

  // The best pair need not lie on the highest hill.
  const [{ hour: usual }] = await race(context, [honest]), ends = [];
  const starts = pairs.filter(({ hour }, i) => i === 0 || hour > WORTH_A_CLIMB * usual);
  for (
    const from of [...starts.map(({ plan }) => plan), ...trickNeighbours(context, honest, relay)]
  ) {
    ends.push(await climb(context, from, neighbours, steps));
  }
  return { nearby, simple, neighbours, combined: (await race(context, ends))[0].plan };
}

/** The plans that are the same in every game, in widening scopes. */
async function searchGames(context: HuntContext, options: SearchOptions): Promise<Scoped[]> {
  const { steps, simpleFinds, held = [] } = { ...USUAL_SEARCH, ...options };
  const { training = context.sized(USUAL_SEARCH.training, LEAST_TRAINING) } = options;
  const { game } = context, honest = { strategy: context.honest }, candidates: Scoped[] = [];
  const add = (scope: Scope, plans: Plan[]) =>
    candidates.push(...plans.map((plan) => ({ ...plan, scope })));

  const style = await climb(context, honest, (plan) => styleNeighbours(context, plan), 4);
  add("style", [style]);
  const size = { steps, simpleFinds, held };
  const { nearby, simple, neighbours, combined } = await searchSettings(context, size);
  add("one setting", simple.slice(0, simpleFinds));
  if (combined) {
    add("combined", [combined]);
    const idlest = await climb(context, combined, neighbours, 2, ({ action }) => action);
    if (identityOf(context, idlest) !== identityOf(context, combined)) add("few actions", [idlest]);
  }
  // A rule's limit can flatten the search, and hide the farm that would cash in on a hole in it.
  if (combined && context.rule !== BY_ROUNDS) {
    const known = options.known?.find(({ scope }) => scope === "combined") ??
      (await searchSettings({ ...context, rule: BY_ROUNDS }, size)).combined!;
    add("known farm", [(await race(context, [known, unaided(known)]))[0].plan]);
  }
  add("trained", await train(context, combined ?? style, training));

  const best = {
    ...asAutopilot(context, context.honest),
    player: game.slowBots?.[0] ?? game.autopilot,
  };
  for (const [scope, tricks] of Object.entries(TRICKS)) {
    // Honest settings may have one price only.
    const from = tricks === restarting ? simple[0] ?? honest : honest;
    const tried = tricks === hints
      ? [{ strategy: best, hints: true }]
      : trickNeighbours(context, from, tricks);
    const [{ plan, restarts }] = await race(context, tried);
    if (tricks !== restarting || restarts > 0) add(scope as Scope, [plan]);
  }
  if (game.engine.hasChance) add("by heart", await bestSeed(context, candidates));
  else if (simpleFinds + steps > 0) add("by heart", await learnByHeart(context, nearby));
  add("hiding losses", await hideLosses(context, honest));
  add("pace", [{ strategy: best, pace: game.paces?.at(-1) }]);
  return candidates;
}

function promising(context: HuntContext, candidates: Scoped[]): Promise<Candidate[]> {
  return mapCareers(context, candidates, lastSample(context), ({ stints }, career, i) => {
    const rates = ratesOf(stints, career);
    const [hour, action] = [CLOCKS.hour(rates), CLOCKS.action(rates)].map(storedNumber);
    return { ...candidates[i], promise: { hour, action } };
  });
}

const CLOCK_NAMES = Object.keys(CLOCKS) as Clock[];

/** The candidate that promises most on each clock. One may do so on both. */
export function bestOnEachClock<Own extends Candidate>(candidates: Own[]): Own[] {
  const best = (clock: Clock) =>
    candidates.reduce((best, candidate) =>
      candidate.promise[clock] > best.promise[clock] ? candidate : best
    );
  return candidates.length === 0 ? [] : [...new Set(CLOCK_NAMES.map(best))];
}

/** The scopes whose plans are always tried in a career, since a rule may well stop only their plain use. */
const WORTH_A_CAREER: Scope[] = ["known farm", "by heart"];

/**
 * Searches for the most pay for a real hour and for an action. First come the plans that are the same
 * in every game, and then the best of those within a career: with phases, a past, or other days.
 */
export async function search(
  context: HuntContext,
  options: SearchOptions = {},
): Promise<Candidate[]> {
  // Honest play must not be skipped as other plans are, so this throws the reason.
  strategyJob(context, context.honest);
  const candidates = await promising(context, await searchGames(context, options));

  const bases = new Set([
    ...bestOnEachClock(candidates),
    ...candidates.filter(({ scope }) => WORTH_A_CAREER.includes(scope)),
  ]);
  for (const [scope, tricks] of Object.entries(CAREER_TRICKS)) {
    const pairs = [...bases].flatMap((base) => tricks.map((trick) => ({ base, trick })));
    const plans = pairs.map(({ base, trick }) => ({ ...base, ...trick, scope: scope as Scope }));
    const gaining = (await promising(context, plans)).filter(({ promise }, i) =>
      CLOCK_NAMES.some((clock) => promise[clock] > LEAST_GAIN * pairs[i].base.promise[clock])
    );
    // A trick that beats all before it is built on by the next.
    for (const candidate of bestOnEachClock([...candidates, ...gaining])) bases.add(candidate);
    candidates.push(...bestOnEachClock(gaining));
  }

  const watched = { strategy: { ...asAutopilot(context, context.honest), handOverAt: 1 } };
  const questing = CAREER_TRICKS.calendar.map((trick) => ({
    ...watched,
    ...trick,
    scope: "quests" as const,
  }));
  return [...candidates, ...bestOnEachClock(await promising(context, questing)).slice(0, 1)];
}
