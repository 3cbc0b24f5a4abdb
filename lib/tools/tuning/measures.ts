import { valueAt } from "../../decisions/schema.ts";
import type { Facts } from "../../game/facts.ts";
import type { Outing } from "../../game/game.ts";
import { independentCount, widened } from "../../game/repeats.ts";
import type { JobPlayer } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { earningsOf } from "../../pay/earnings.ts";
import { sortedJson } from "../../report/serialise.ts";
import { seedSet } from "../../stats/hash.ts";
import { bootstrap, type Estimate, percentOf, proportion, scale } from "../../stats/mod.ts";
import type { Value, Variation } from "./variation.ts";

/** Every measure is one sum over another, and each game adds to both. */
type Part = [amount: number, per: number];

const isWon = ({ outcome }: Facts) => outcome === "win";

type Measure = { label: string } & ({ partOf(game: Facts): Part } | { earns: "pay" | "score" });

export const MEASURES = {
  "win-rate": { label: "Wins (%)", partOf: (game) => [isWon(game) ? 100 : 0, 1] },
  "win-rounds": {
    label: "Mean rounds of a win",
    partOf: (game) => isWon(game) ? [game.rounds, 1] : [0, 0],
  },
  "rounds": { label: "Mean rounds of a game", partOf: (game) => [game.rounds, 1] },
  "score-per-hour": { label: "Score an hour", earns: "score" },
  "pay-per-hour": { label: "XP an hour", earns: "pay" },
} satisfies Record<string, Measure>;

const factIn = (game: Facts, name: string): unknown => Reflect.get(game, name);

/** One of the above, or else the mean of a fact, over the games that have it. */
export function measureOf(name: string): Measure {
  if (Object.hasOwn(MEASURES, name)) return MEASURES[name as keyof typeof MEASURES];
  return {
    label: `Mean ${name}`,
    partOf(game) {
      const fact = factIn(game, name);
      return typeof fact === "number" ? [fact, 1] : [0, 0];
    },
  };
}

function assertMeasure(name: string, games: Facts[]): void {
  const hasNumber = (name: string) => games.some((game) => typeof factIn(game, name) === "number");
  if (Object.hasOwn(MEASURES, name) || hasNumber(name)) return;
  const facts = games.flatMap(Object.keys).filter((fact) => fact !== "identity");
  const choices = new Set([...Object.keys(MEASURES), ...new Set(facts).values().filter(hasNumber)]);
  throw new InputError(`Unknown measure "${name}". Choose from: ${[...choices].join(", ")}.`);
}

/** What is measured, on which game, and by whom. */
export interface Bench {
  game: AnyGame;
  measure: string;
  poolFor(rootSeed: number): JobPlayer;
}

export interface Sample {
  games: (Facts & { seed: number })[];
  parts: Part[];
  /** How many games these are worth, since a repeated one is no new evidence. */
  independent: number;
}

export function countIndependent(games: Facts[]): number {
  if (games.every(({ identity }) => identity === undefined)) return games.length;
  return independentCount(games.map(({ identity }, place) => identity ?? `game ${place}`));
}

async function partsOf(
  { game, measure: name }: Bench,
  scenario: AnyScenario,
  games: Sample["games"],
  pool: JobPlayer,
): Promise<Part[]> {
  const measure = measureOf(name);
  if ("partOf" in measure) return games.map(measure.partOf);
  if (!game[measure.earns]) {
    throw new InputError(
      `The game ${game.name} has no ${measure.earns}. Choose another --measure.`,
    );
  }
  if (measure.earns === "score") {
    return game.score!(scenario, games as Outing[]).map((
      score,
      i,
    ) => [60 * score, game.minutes(scenario, games[i] as Outing)]);
  }
  const [earned] = await earningsOf(pool, game, [{ scenario, games: games as Outing[] }]);
  return earned.map(({ xp, minutes }) => [60 * xp, minutes]);
}

/** Plays each scenario on the same seeds. */
export async function playScenarios(
  bench: Bench,
  scenarios: AnyScenario[],
  { seeds, count }: { seeds: string; count: number },
): Promise<Sample[]> {
  const samples = new Map<AnyScenario, Sample>();
  for (
    const [rootSeed, alike] of Map.groupBy(scenarios, ({ sources }) => sources.decisions.rootSeed)
  ) {
    const pool = bench.poolFor(rootSeed), seedAt = seedSet(rootSeed, seeds);
    // What cannot be paid is refused before any game is played.
    for (const scenario of alike) await partsOf(bench, scenario, [], pool);
    const played = await pool.play(
      alike.map((scenario) => ({ ...bench.game.job(scenario), seeds, count })),
    );
    assertMeasure(bench.measure, played.flat());
    for (const [i, scenario] of alike.entries()) {
      const games = played[i].map((facts, index) => Object.assign(facts, { seed: seedAt(index) }));
      const parts = await partsOf(bench, scenario, games, pool);
      samples.set(scenario, { games, parts, independent: countIndependent(games) });
    }
  }
  return scenarios.map((scenario) => samples.get(scenario)!);
}

export function ratioOf(parts: Part[]): number {
  let amount = 0, per = 0;
  for (const part of parts) amount += part[0], per += part[1];
  return amount / per;
}

function resample(samples: Sample[], read: (values: number[]) => number): Estimate | undefined {
  const estimate = bootstrap(samples.map(({ parts }) => parts), (all) => all.map(ratioOf))(read);
  return widened(estimate, Math.min(...samples.map(({ independent }) => independent)));
}

export function estimateOf(measure: string, sample: Sample): Estimate | undefined {
  return measure === "win-rate" ? winRateOf(sample.games) : resample([sample], ([value]) => value);
}

/** In percent. A bootstrap would call 0 wins certain. */
export function winRateOf(games: Facts[]): Estimate {
  const independent = countIndependent(games), wins = games.filter(isWon).length;
  const share = scale(proportion(wins * independent / games.length, independent), 100);
  return { ...percentOf(games, isWon), ...share };
}

export interface SweepRow {
  values: Value[];
  estimate: Estimate | undefined;
  /** The row with the first value of the first parameter, and the same value of any second. */
  against?: Value[];
  /** From that row. They share their seeds, so this is sharper than the two intervals suggest. */
  difference?: Estimate;
  capped: number;
}

/** The indices of the cells that differ only in the parameter at this place, in groups. */
export function along(cells: Value[][], place: number): number[][] {
  return [...Map.groupBy(cells.keys(), (i) => cells[i].toSpliced(place, 1).join()).values()];
}

export function rowsOf(measure: string, cells: Value[][], samples: Sample[]): SweepRow[] {
  const groups = along(cells, 0);
  return samples.map((sample, i) => {
    const [first] = groups.find((group) => group.includes(i))!;
    return {
      values: cells[i],
      estimate: estimateOf(measure, sample),
      ...i !== first && {
        against: cells[first],
        difference: resample([samples[first], sample], ([before, after]) => after - before),
      },
      capped: sample.games.filter(({ capped }) => capped).length,
    };
  });
}

/** Whether the parameter at this place left every single game's part in the measure as it was. */
export function hasNoEffect(cells: Value[][], samples: Sample[], place: number): boolean {
  const isSame = (one: Sample, other: Sample) =>
    one.parts.every(([amount, per], i) =>
      amount === other.parts[i][0] && per === other.parts[i][1]
    );
  return along(cells, place).every(([first, ...others]) =>
    others.length > 0 && others.every((i) => isSame(samples[first], samples[i]))
  );
}

/** Whether a decision leaves the games as they are, while the measure reads nothing but the games. */
export function cannotAffect(
  { game, measure }: Bench,
  { parameter, values }: Variation,
  scenario: AnyScenario,
): boolean {
  if (!parameter.decisionPath || "earns" in measureOf(measure)) return false;
  const playedIn = (one: AnyScenario) =>
    sortedJson([one.sources.decisions.rootSeed, game.job(one).params]);
  const isMoved = (value: Value) =>
    value !== valueAt(scenario.sources.decisions, parameter.decisionPath!);
  const others = values.filter(isMoved).map((value) => playedIn(parameter.set(scenario, value)));
  return others.length > 0 && others.every((played) => played === playedIn(scenario));
}
