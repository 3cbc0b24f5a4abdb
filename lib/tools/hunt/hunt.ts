import { mean } from "simple-statistics";
import type { GameRecord } from "../../game/record.ts";
import { widened } from "../../game/repeats.ts";
import { bootstrap, type Estimate, proportion, scale } from "../../stats/mod.ts";
import { countIndependent, winRateOf } from "../tuning/measures.ts";
import {
  describePlan,
  earnPlans,
  type Ground,
  hourOf,
  type Plan,
  recordGames,
  settingWords,
} from "./plan.ts";
import {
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
} from "./search.ts";
import { strategyJob } from "./strategy.ts";
import { TRICKS } from "./tricks.ts";

/** Which search made a find. "pace" is none, but honest play at its quickest. */
export type Scope =
  | "style"
  | "one setting"
  | "combined"
  | "trained"
  | keyof typeof TRICKS
  | "by heart"
  | "hiding losses"
  | "pace";

export interface Lead extends Plan {
  scope: Scope;
  /** Its XP an hour on the seeds that chose it, which flatter it. */
  promise: number;
}

/** All on new seeds. */
export interface Confirmation {
  words: string;
  /** Of honest play's hour, under the same rule. */
  multiple: Estimate | undefined;
  /** The multiple of honest play in a hurry, which leaves out what speed alone earns. */
  overHurried: Estimate | undefined;
  hour: Estimate | undefined;
  winRate: Estimate;
  /** As the player's statistics would have it. */
  shownWinRate: Estimate | undefined;
  meanWinRounds: number | undefined;
}

export interface Find extends Lead, Confirmation {
  /** Its best-paid game, and what that earned. */
  record: GameRecord;
  recordXp: number;
}

export interface SearchOptions {
  /** Steps of the combined climb. */
  steps?: number;
  /** How many finds of one setting are kept, each on another setting and played in another way. */
  simpleFinds?: number;
  /** Games in which a player is trained, where a game has players that learn. */
  training?: number;
  /** The settings that stay as honest play has them. */
  held?: string[];
}

/** At a full sample. `games` confirm each find. */
export const USUAL_SEARCH = { steps: 5, simpleFinds: 3, training: 4000, games: 512 };

/** However small the sample: the fewest games that train a player, and that confirm a find. */
const LEAST_TRAINING = 400;
export const LEAST_CONFIRMING = 64;

/** Times honest play in a hurry. */
const WORTH_A_CLIMB = 1.5;

/** Every find may hurry, so this much of its gain is mere speed. */
const hurriedOn = ({ honest, game }: Ground) => ({ strategy: honest, pace: game.paces?.at(-1) });

/** The values that the game refuses beside honest play's others, as words. */
export function refusedValues(ground: Ground, held: string[]): string[] {
  return settingNeighbours(ground, { strategy: ground.honest }, held)
    .filter((plan) => identityOf(ground, plan) === undefined)
    .map(({ strategy }) => settingWords(ground, strategy));
}

/**
 * Searches for the most XP an hour, in widening scopes: style alone on the honest settings, every
 * pair of one setting and one style or trick, climbs from the best pairs and from a relay, and a
 * player trained where they end. The best use of each trick follows, whatever it earns, and honest play at its quickest.
 */
export async function search(ground: Ground, options: SearchOptions = {}): Promise<Lead[]> {
  const { steps, simpleFinds, held = [] } = { ...USUAL_SEARCH, ...options };
  const { training = ground.sized(USUAL_SEARCH.training, LEAST_TRAINING) } = options;
  const honest = { strategy: ground.honest }, leads: Omit<Lead, "promise">[] = [];
  const add = (scope: Scope, plans: Plan[]) =>
    leads.push(...plans.map((plan) => ({ ...plan, scope })));
  // Honest play must not be skipped as other plans are, so this throws the reason.
  strategyJob(ground, honest.strategy);

  // Restarting needs every start priced, and a relay would top every setting's pairs with one and the
  // same hole. So only the climbs take those two.
  const { restarting, "handing back": relay, ...simpler } = TRICKS;
  const styles = (plan: Plan) => styleNeighbours(ground, plan);
  const ways = (
    plan: Plan,
  ) => [...styles(plan), ...trickNeighbours(ground, plan, Object.values(simpler).flat())];
  const nearby = [honest, ...settingNeighbours(ground, honest, held)];

  let furthest = await climb(ground, honest, styles, 4);
  add("style", [furthest]);
  const pairs = simpleFinds + steps === 0 ? [] : (await race(
    ground,
    nearby.flatMap(ways),
    { wanted: simpleFinds + 1, apart: true },
  ));
  const simple = pairs.map(({ plan }) => plan).filter(({ strategy }) =>
    settingWords(ground, strategy)
  );
  add("one setting", simple.slice(0, simpleFinds));
  if (steps > 0) {
    const all = (
      plan: Plan,
    ) => [
      ...settingNeighbours(ground, plan, held),
      ...ways(plan),
      ...trickNeighbours(ground, plan, [...restarting, ...relay]),
    ];
    // The best pair need not lie on the highest hill.
    const [{ hour: usual }] = await race(ground, [honest]), ends = [];
    const starts = pairs.filter(({ hour }, i) => i === 0 || hour > WORTH_A_CLIMB * usual);
    for (
      const from of [...starts.map(({ plan }) => plan), ...trickNeighbours(ground, honest, relay)]
    ) {
      ends.push(await climb(ground, from, all, steps));
    }
    furthest = (await race(ground, ends))[0].plan;
    add("combined", [furthest]);
  }
  add("trained", await train(ground, furthest, training));

  for (const [scope, tricks] of Object.entries(TRICKS)) {
    // Honest settings may have one price only.
    const from = tricks === restarting ? simple[0] ?? honest : honest;
    const [best] = await race(ground, trickNeighbours(ground, from, tricks));
    const hasNoChoice = tricks === restarting && best.games.length === best.parts.length;
    if (!hasNoChoice) add(scope as Scope, [best.plan]);
  }
  if (pairs.length > 0) add("by heart", await learnByHeart(ground, nearby));
  add("hiding losses", await hideLosses(ground, honest));
  add("pace", [hurriedOn(ground)]);
  const earned = await earnPlans(ground, leads, lastSample(ground));
  return leads.map((lead, i) => ({ ...lead, promise: Math.round(earned[i].hour) }));
}

/** Each plan's hour against honest play's, on seeds that no search has seen. A repeated game is no new evidence. */
export async function confirm<Own extends Plan>(ground: Ground, plans: Own[], count: number) {
  const all = [{ strategy: ground.honest }, hurriedOn(ground), ...plans];
  const earned = await earnPlans(ground, all, { seeds: "hunt-confirmation", count });
  // A line learnt by heart has fewer games, which repeat to be resampled with the others.
  const estimate = bootstrap(
    earned.map(({ parts }) => earned[0].parts.map((_, i) => parts[i % parts.length])),
    (samples) => samples.map(hourOf),
  );
  const independent = earned.map(({ games, parts }) =>
    Math.round(countIndependent(games) * parts.length / games.length)
  );
  // A line that held on every seed adds no doubt to a ratio, however few the games.
  const evidence = (i: number) =>
    earned[i].plan.line && earned[i].games.every(({ outcome }) => outcome === "win")
      ? Infinity
      : independent[i];
  const ratio = (own: number, base: number) =>
    widened(estimate((hours) => hours[own] / hours[base]), Math.min(evidence(own), evidence(base)));
  return plans.map((plan, place) => {
    const i = place + 2, { games, shown: { wins, losses } } = earned[i];
    const won = games.filter(({ outcome }) => outcome === "win");
    const worth = countIndependent(games) / games.length;
    const confirmation: Confirmation = {
      words: describePlan(ground, plan),
      // Whole XP, since an hour that is the same in every game has no error to round by.
      hour: widened(estimate((hours) => Math.round(hours[i])), independent[i]),
      multiple: ratio(i, 0),
      overHurried: ratio(i, 1),
      winRate: winRateOf(games),
      shownWinRate: wins + losses > 0
        ? scale(proportion(wins * worth, (wins + losses) * worth), 100)
        : undefined,
      meanWinRounds: won.length > 0 ? mean(won.map(({ rounds }) => rounds)) : undefined,
    };
    return { ...plan, ...confirmation, games };
  });
}

/** Confirms leads, and records the best-paid game of each. */
export async function followUp(ground: Ground, leads: Lead[], count: number): Promise<Find[]> {
  const chosen = (await confirm(ground, leads, count)).map(({ games, ...plan }) => {
    const first = games.find(({ outcome }) => outcome === "win") ?? games[0];
    return { plan, game: games.reduce((best, game) => game.xp > best.xp ? game : best, first) };
  });
  const records = await recordGames(ground, chosen);
  return chosen.map(({ plan, game }, i) => (
    { ...plan, record: records[i], recordXp: Math.round(game.xp) }
  ));
}

export const usualGames = (ground: Ground) => ground.sized(USUAL_SEARCH.games, LEAST_CONFIRMING);

export async function hunt(
  ground: Ground,
  { games = usualGames(ground), ...options }: SearchOptions & { games?: number } = {},
): Promise<Find[]> {
  return await followUp(ground, await search(ground, options), games);
}
