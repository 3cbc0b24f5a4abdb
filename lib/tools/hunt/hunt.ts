// The order in which the hunt searches. `confirm.ts` then measures its candidates on new seeds.

import { BY_ROUNDS } from "../../pay/rule.ts";
import { storedNumber } from "../../report/serialise.ts";
import { CAREER_TRICKS, type Clock, CLOCKS, ratesOf } from "./career.ts";
import { type HuntContext, type Plan, settingWords } from "./plan.ts";
import { mapCareers } from "./plan_pay.ts";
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
  wayWords,
} from "./search.ts";
import { asAutopilot, strategyJob } from "./strategy.ts";
import { TRICKS } from "./tricks.ts";

/** Which search made a find. "pace" takes no search: it is the best player at their quickest. */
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
  /** What it earned on each clock in the search. That is too high, as it was chosen on those games. */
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
  /** The candidates of the same search under the designer's formulas, if it has been made already. */
  known?: Candidate[];
  /**
   * What this search found under other decisions. It then resumes: it tries only the pairs that
   * share a half with an earlier find, and climbs on from where it ended. If one of those pairs
   * beats all earlier ones, the change has opened a new hole, and it starts afresh.
   */
  previous?: Candidate[];
}

/** At a full sample. `games` confirm each find. */
export const USUAL_SEARCH = { steps: 5, simpleFinds: 3, training: 4000, games: 512 };

/** However small the sample: the fewest games that train a player, and that confirm a find. */
const LEAST_TRAINING = 400;
export const LEAST_CONFIRMING = 64;

export const usualGames = (context: HuntContext) =>
  context.sized(USUAL_SEARCH.games, LEAST_CONFIRMING);

/** A climb starts from a plan only if that earns this many times as much as hurried honest play. */
const WORTH_A_CLIMB = 1.5;

/** The values that the game refuses beside honest play's others, as words. */
export function refusedValues(context: HuntContext, held: string[]): string[] {
  return settingNeighbours(context, { strategy: context.honest }, held)
    .filter((plan) => identityOf(context, plan) === undefined)
    .map(({ strategy }) => settingWords(context, strategy));
}

// Only the climbs try these three. Restarting is slow, as it needs the price of every start. The
// other two let a bot play, which would win on every setting and hide all other finds.
const { restarting, "handing back": relay, "following hints": hints, ...SIMPLER } = TRICKS;

const plansOf = (candidates: Candidate[], wanted: Scope): Plan[] =>
  candidates.flatMap(({ scope, promise: _, ...plan }) => scope === wanted ? plan : []);

/** The pairs that have the setting of one of the earlier plans, or its way of playing. */
function sharingAHalf(context: HuntContext, pairs: Plan[], earlier: Plan[]): Plan[] {
  const settings = new Set(earlier.map(({ strategy }) => settingWords(context, strategy)));
  const ways = new Set(earlier.map((plan) => wayWords(context, plan)));
  return pairs.filter((plan) =>
    settings.has(settingWords(context, plan.strategy)) || ways.has(wayWords(context, plan))
  );
}

/** Every pair of one setting and one style or trick, and climbs from the best pairs and from a relay. */
async function searchSettings(
  context: HuntContext,
  options: Required<Pick<SearchOptions, "steps" | "simpleFinds" | "held">>,
  previous?: Candidate[],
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
  const earlier = previous && [honest, ...plansOf(previous, "one setting")];
  const tried = earlier
    ? [...earlier, ...sharingAHalf(context, [...nearby, ...nearby.flatMap(ways)], earlier)]
    : nearby.flatMap(ways);
  const pairs = simpleFinds + steps === 0
    ? []
    : await race(context, tried, { wanted: simpleFinds + 1, apart: true });
  const simple = pairs.map(({ plan }) => plan)
    .filter(({ strategy }) => settingWords(context, strategy));
  if (steps === 0) return { nearby, simple, neighbours };

  let starts: Plan[];
  if (earlier) {
    // Under a rule with a limit many pairs earn alike, and noise alone must not start a new hunt.
    const [{ hour: earlierBest }] = await race(context, earlier), [best] = pairs;
    if (best.hour > LEAST_GAIN * earlierBest) {
      return { nearby, simple, neighbours, isOutdone: true };
    }
    starts = plansOf(previous, "combined");
  } else {
    // A climb from the best pair may end lower than one from another pair, so several are made.
    const [{ hour: usual }] = await race(context, [honest]);
    const worthwhile = pairs.filter(({ hour }, i) => i === 0 || hour > WORTH_A_CLIMB * usual);
    starts = [...worthwhile.map(({ plan }) => plan), ...trickNeighbours(context, honest, relay)];
  }
  const ends = [];
  for (const from of starts) ends.push(await climb(context, from, neighbours, steps));
  return { nearby, simple, neighbours, combined: (await race(context, ends))[0].plan };
}

/** The plans that are the same in every game, in widening scopes. */
async function searchGames(context: HuntContext, options: SearchOptions): Promise<Scoped[]> {
  const { steps, simpleFinds, held = [], previous } = { ...USUAL_SEARCH, ...options };
  const { training = context.sized(USUAL_SEARCH.training, LEAST_TRAINING) } = options;
  const { game } = context, honest = { strategy: context.honest }, candidates: Scoped[] = [];
  const add = (scope: Scope, plans: Plan[]) =>
    candidates.push(...plans.map((plan) => ({ ...plan, scope })));

  const style = await climb(context, honest, (plan) => styleNeighbours(context, plan), 4);
  add("style", [style]);
  const size = { steps, simpleFinds, held };
  const found = await searchSettings(context, size, previous);
  if (found.isOutdone) return searchGames(context, { ...options, previous: undefined });
  const { nearby, simple, neighbours, combined } = found;
  add("one setting", simple.slice(0, simpleFinds));
  if (combined) {
    add("combined", [combined]);
    const idlest = await climb(context, combined, neighbours, 2, ({ action }) => action);
    if (identityOf(context, idlest) !== identityOf(context, combined)) add("few actions", [idlest]);
  }
  // Under a rule with a limit, many plans earn alike and a climb stops early. So the best farm under
  // the designer's formulas is tried too, in case it gets around the limit.
  if (combined && context.rule !== BY_ROUNDS) {
    const known = options.known?.find(({ scope }) => scope === "combined") ??
      (await searchSettings({ ...context, rule: BY_ROUNDS }, size)).combined!;
    add("known farm", [(await race(context, [known, unaided(known)]))[0].plan]);
  }
  // Training would play thousands of new games after any change, however small.
  const trained = previous
    ? plansOf(previous, "trained")
    : await train(context, combined ?? style, training);
  add("trained", trained);

  const best = {
    ...asAutopilot(context, context.honest),
    player: game.slowBots?.[0] ?? game.autopilot,
  };
  for (const [scope, tricks] of Object.entries(TRICKS)) {
    // On honest settings all starts may have the same price, which leaves nothing to restart for.
    const from = tricks === restarting ? simple[0] ?? honest : honest;
    const tried = tricks === hints
      ? [{ strategy: best, hints: true }]
      : trickNeighbours(context, from, tricks);
    const [{ plan, tempo }] = await race(context, tried);
    if (tricks !== restarting || tempo.restarts) add(scope as Scope, [plan]);
  }
  if (game.engine.hasChance) add("by heart", await bestSeed(context, candidates));
  else if (simpleFinds + steps > 0) add("by heart", await learnByHeart(context, nearby));
  add("hiding losses", await hideLosses(context, honest));
  add("pace", [{ strategy: best, pace: game.paces?.at(-1) }]);
  return candidates;
}

function promising(context: HuntContext, candidates: Scoped[]): Promise<Candidate[]> {
  return mapCareers(context, candidates, lastSample(context), ({ clocked }, career, i) => {
    const rates = ratesOf(clocked, career);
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

/** These are tried with every career trick, since a rule may stop them only when they have none. */
const WORTH_A_CAREER: Scope[] = ["known farm", "by heart"];

/**
 * Searches for the most pay for a real hour and for an action. First come the plans that are the same
 * in every game, and then the best of those within a career: with phases, a past, or other days.
 */
export async function search(
  context: HuntContext,
  options: SearchOptions = {},
): Promise<Candidate[]> {
  // A plan that cannot be played is skipped, but if honest play cannot, this throws the reason.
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
