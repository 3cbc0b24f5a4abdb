// The order in which the hunt searches. `confirm.ts` then measures its leads on new seeds.

import { BY_ROUNDS } from "../../pay/rule.ts";
import { storedNumber } from "../../report/serialise.ts";
import { CAREER_TRICKS, type Clock, CLOCKS, ratesOf } from "./career.ts";
import { type Ground, mapCareers, type Plan, settingWords } from "./plan.ts";
import {
  bestSeed,
  climb,
  hideLosses,
  identityOf,
  lastSample,
  learnByHeart,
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

export interface Lead extends Plan {
  scope: Scope;
  /** What it earned on each clock, on the seeds that chose it, which flatter it. */
  promise: Record<Clock, number>;
}

type Scoped = Omit<Lead, "promise">;

export interface SearchOptions {
  /** Steps of the combined climb. */
  steps?: number;
  /** How many finds of one setting are kept, each on another setting and played in another way. */
  simpleFinds?: number;
  /** Games in which a player is trained, where a game has players that learn. */
  training?: number;
  /** The settings that stay as honest play has them. */
  held?: string[];
  /** The leads of the same search under the designer's formulas, which spare making it again. */
  known?: Lead[];
}

/** At a full sample. `games` confirm each find. */
export const USUAL_SEARCH = { steps: 5, simpleFinds: 3, training: 4000, games: 512 };

/** However small the sample: the fewest games that train a player, and that confirm a find. */
const LEAST_TRAINING = 400;
export const LEAST_CONFIRMING = 64;

export const usualGames = (ground: Ground) => ground.sized(USUAL_SEARCH.games, LEAST_CONFIRMING);

/** Times honest play in a hurry. */
const WORTH_A_CLIMB = 1.5;

/** The values that the game refuses beside honest play's others, as words. */
export function refusedValues(ground: Ground, held: string[]): string[] {
  return settingNeighbours(ground, { strategy: ground.honest }, held)
    .filter((plan) => identityOf(ground, plan) === undefined)
    .map(({ strategy }) => settingWords(ground, strategy));
}

// Restarting needs every start priced, and a bot's moves would top every setting's pairs with one and
// the same hole. So only the climbs take those.
const { restarting, "handing back": relay, "following hints": hints, ...SIMPLER } = TRICKS;

/** Every pair of one setting and one style or trick, and climbs from the best pairs and from a relay. */
async function searchSettings(
  ground: Ground,
  options: Required<Omit<SearchOptions, "training" | "known">>,
) {
  const { steps, simpleFinds, held } = options, honest = { strategy: ground.honest };
  const ways = (plan: Plan) => [
    ...styleNeighbours(ground, plan),
    ...trickNeighbours(ground, plan, Object.values(SIMPLER).flat()),
  ];
  const neighbours = (plan: Plan) => [
    ...settingNeighbours(ground, plan, held),
    ...ways(plan),
    ...trickNeighbours(ground, plan, [...restarting, ...relay, ...hints]),
  ];
  const nearby = [honest, ...settingNeighbours(ground, honest, held)];
  const pairs = simpleFinds + steps === 0
    ? []
    : await race(ground, nearby.flatMap(ways), { wanted: simpleFinds + 1, apart: true });
  const simple = pairs.map(({ plan }) => plan)
    .filter(({ strategy }) => settingWords(ground, strategy));
  if (steps === 0) return { nearby, simple, neighbours };

  // The best pair need not lie on the highest hill.
  const [{ hour: usual }] = await race(ground, [honest]), ends = [];
  const starts = pairs.filter(({ hour }, i) => i === 0 || hour > WORTH_A_CLIMB * usual);
  for (
    const from of [...starts.map(({ plan }) => plan), ...trickNeighbours(ground, honest, relay)]
  ) {
    ends.push(await climb(ground, from, neighbours, steps));
  }
  return { nearby, simple, neighbours, combined: (await race(ground, ends))[0].plan };
}

/** The plans that are the same in every game, in widening scopes. */
async function searchGames(ground: Ground, options: SearchOptions): Promise<Scoped[]> {
  const { steps, simpleFinds, held = [] } = { ...USUAL_SEARCH, ...options };
  const { training = ground.sized(USUAL_SEARCH.training, LEAST_TRAINING) } = options;
  const { game } = ground, honest = { strategy: ground.honest }, leads: Scoped[] = [];
  const add = (scope: Scope, plans: Plan[]) =>
    leads.push(...plans.map((plan) => ({ ...plan, scope })));

  const style = await climb(ground, honest, (plan) => styleNeighbours(ground, plan), 4);
  add("style", [style]);
  const size = { steps, simpleFinds, held };
  const { nearby, simple, neighbours, combined } = await searchSettings(ground, size);
  add("one setting", simple.slice(0, simpleFinds));
  if (combined) {
    add("combined", [combined]);
    add("few actions", [await climb(ground, combined, neighbours, 2, ({ action }) => action)]);
  }
  // A rule's limit can flatten the search, and hide the farm that would cash in on a hole in it.
  if (combined && ground.rule !== BY_ROUNDS) {
    const known = options.known?.find(({ scope }) => scope === "combined") ??
      (await searchSettings({ ...ground, rule: BY_ROUNDS }, size)).combined!;
    add("known farm", [(await race(ground, [known, unaided(known)]))[0].plan]);
  }
  add("trained", await train(ground, combined ?? style, training));

  const best = {
    ...asAutopilot(ground, ground.honest),
    player: game.slowBots?.[0] ?? game.autopilot,
  };
  for (const [scope, tricks] of Object.entries(TRICKS)) {
    // Honest settings may have one price only.
    const from = tricks === restarting ? simple[0] ?? honest : honest;
    const tried = tricks === hints
      ? [{ strategy: best, hints: true }]
      : trickNeighbours(ground, from, tricks);
    const [{ plan, restarts }] = await race(ground, tried);
    if (tricks !== restarting || restarts > 0) add(scope as Scope, [plan]);
  }
  if (game.engine.hasChance) add("by heart", await bestSeed(ground, leads));
  else if (simpleFinds + steps > 0) add("by heart", await learnByHeart(ground, nearby));
  add("hiding losses", await hideLosses(ground, honest));
  add("pace", [{ strategy: best, pace: game.paces?.at(-1) }]);
  return leads;
}

function promising(ground: Ground, leads: Scoped[]): Promise<Lead[]> {
  return mapCareers(ground, leads, lastSample(ground), ({ stints }, career, i) => {
    const rates = ratesOf(stints, career);
    const [hour, action] = [CLOCKS.hour(rates), CLOCKS.action(rates)].map(storedNumber);
    return { ...leads[i], promise: { hour, action } };
  });
}

/** The lead that promises most on each clock. One may do so on both. */
export function bestOnEachClock<Own extends Lead>(leads: Own[]): Own[] {
  const best = (clock: Clock) =>
    leads.reduce((best, lead) => lead.promise[clock] > best.promise[clock] ? lead : best);
  return leads.length === 0 ? [] : [...new Set([best("hour"), best("action")])];
}

/** The scopes whose plans are always tried in a career, since a rule may well stop only their plain use. */
const WORTH_A_CAREER: Scope[] = ["known farm", "by heart"];

/**
 * Searches for the most pay for a real hour and for an action. First come the plans that are the same
 * in every game, and then the best of those within a career: with phases, a past, or other days.
 */
export async function search(ground: Ground, options: SearchOptions = {}): Promise<Lead[]> {
  // Honest play must not be skipped as other plans are, so this throws the reason.
  strategyJob(ground, ground.honest);
  const leads = await promising(ground, await searchGames(ground, options));

  const bases = new Set([
    ...bestOnEachClock(leads),
    ...leads.filter(({ scope }) => WORTH_A_CAREER.includes(scope)),
  ]);
  for (const [scope, tricks] of Object.entries(CAREER_TRICKS)) {
    const tried = await promising(
      ground,
      [...bases].flatMap((base) =>
        tricks.map((trick) => ({ ...base, ...trick, scope: scope as Scope }))
      ),
    );
    // A trick that beats all before it is built on by the next.
    for (const lead of bestOnEachClock([...leads, ...tried])) bases.add(lead);
    leads.push(...bestOnEachClock(tried));
  }

  const watched = { strategy: { ...asAutopilot(ground, ground.honest), handOverAt: 1 } };
  const questing = CAREER_TRICKS.calendar.map((trick) => ({
    ...watched,
    ...trick,
    scope: "quests" as const,
  }));
  return [...leads, ...bestOnEachClock(await promising(ground, questing)).slice(0, 1)];
}
