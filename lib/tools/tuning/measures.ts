import { valueAt } from "../../decisions/schema.ts";
import { type Facts, isWon } from "../../game/facts.ts";
import type { MeasuredGame } from "../../game/game.ts";
import { independentCount, quantileOfGames, widened } from "../../game/repeats.ts";
import type { JobPlayer } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { earningsOf, longShotLike } from "../../pay/earnings.ts";
import { sortedJson } from "../../report/serialise.ts";
import { seedSet } from "../../stats/hash.ts";
import {
  bootstrap,
  type Estimate,
  Histogram,
  percentOf,
  proportion,
  scale,
} from "../../stats/mod.ts";
import { withRoomFor } from "../../stats/rare.ts";
import { FLOW_MEASURES, type FlowMeasure } from "./flow.ts";
import type { Value, Variation } from "./variation.ts";

/**
 * One game's share of a measure. Most measures are the sum of all amounts over the sum of all
 * `per`, such as XP over minutes. The rest are a quantile of the amounts.
 */
export type Part = [amount: number, per: number];

export type Measure =
  & { label: string; quantile?: number; isShare?: boolean }
  & (Pick<FlowMeasure, "partOf"> & Partial<FlowMeasure> | { earns: "pay" | "score" });

export const MEASURES = {
  "win-rate": { label: "Wins (%)", partOf: (game) => [isWon(game) ? 100 : 0, 1], isShare: true },
  "win-rounds": {
    label: "Mean rounds of a win",
    partOf: (game) => isWon(game) ? [game.rounds, 1] : [0, 0],
  },
  "rounds": { label: "Mean rounds of a game", partOf: (game) => [game.rounds, 1] },
  "rounds-p95": {
    label: "95th percentile of rounds",
    partOf: (game) => [game.rounds, 1],
    quantile: 0.95,
  },
  "score-per-hour": { label: "Score an hour", earns: "score" },
  "pay-per-hour": { label: "XP an hour", earns: "pay" },
  ...FLOW_MEASURES,
} satisfies Record<string, Measure>;

const factIn = (game: Facts, name: string): unknown => Reflect.get(game, name);

/**
 * One of the above. Or the share of all games in which a fact has a value, as in `ending=dominance`
 * and `comeback=true`. Or else the mean of a number, over the games that have it.
 */
export function measureOf(name: string | Measure): Measure {
  if (typeof name !== "string") return name;
  if (Object.hasOwn(MEASURES, name)) return MEASURES[name as keyof typeof MEASURES];
  const [fact, wanted] = name.split(/=(.*)/s);
  if (wanted !== undefined) {
    return {
      label: `Games with ${name} (%)`,
      partOf: (game) => [`${factIn(game, fact)}` === wanted ? 100 : 0, 1],
      isShare: true,
    };
  }
  return {
    label: `Mean ${name}`,
    partOf(game) {
      const fact = factIn(game, name);
      return typeof fact === "number" ? [fact, 1] : [0, 0];
    },
  };
}

/**
 * An error lists no more measures than this, since a fact that is free text could fill the screen.
 */
const MOST_CHOICES = 40;

/** A word that no game gave is refused, since a slip would otherwise measure as 0%. */
function assertMeasure(name: string, games: Facts[]): void {
  if (Object.hasOwn(MEASURES, name)) return;
  const [fact, wanted] = name.split(/=(.*)/s), choices = new Set(Object.keys(MEASURES));
  for (const game of games) {
    if (typeof factIn(game, fact) === "number" && Number.isFinite(Number(wanted || NaN))) return;
    for (const [fact, value] of Object.entries(game)) {
      if (fact === "identity") continue;
      if (typeof value === "number") choices.add(fact);
      else if (typeof value === "string") choices.add(`${fact}=${value}`);
      else choices.add(`${fact}=true`).add(`${fact}=false`);
    }
    if (choices.has(name)) return;
  }
  const ofFact = [...choices].filter((choice) => choice.startsWith(`${fact}=`));
  const listed = ofFact.length > 0 ? ofFact : [...choices].filter((one) => !one.endsWith("=false"));
  throw new InputError(
    `Unknown measure "${name}". Choose from: ${listed.slice(0, MOST_CHOICES).join(", ")}.`,
  );
}

/** What is measured, on which game, and on which pool. */
export interface MeasureSetup {
  game: AnyGame;
  measure: string | Measure;
  poolFor(rootSeed: number): JobPlayer;
}

export interface Sample {
  games: (Facts & { seed: number })[];
  parts: Part[];
  /** For a measure with a job of its own: what that gave for each game. */
  seen?: unknown[];
  /**
   * For pay: what one rare, large win would add. The interval is widened to allow for one that the
   * sample missed.
   */
  longShot?: Part;
  /** How many games these are worth, since a repeated one is no new evidence. */
  independent: number;
}

export function countIndependent(games: Facts[]): number {
  if (games.every(({ identity }) => identity === undefined)) return games.length;
  return independentCount(games.map(({ identity }, place) => identity ?? `game ${place}`));
}

async function partsOf(
  { game, measure: name }: MeasureSetup,
  scenario: AnyScenario,
  { games, seen }: Pick<Sample, "games" | "seen">,
  pool: JobPlayer,
): Promise<Part[]> {
  const measure = measureOf(name);
  if ("partOf" in measure) return games.map((one, i) => measure.partOf(one, seen?.[i]));
  if (!game[measure.earns]) {
    throw new InputError(
      `The game ${game.name} has no ${measure.earns}. Choose another --measure.`,
    );
  }
  if (measure.earns === "score") {
    return game.score!(scenario, games as MeasuredGame[]).map((
      score,
      i,
    ) => [60 * score, game.minutes(scenario, games[i] as MeasuredGame)]);
  }
  const [earned] = await earningsOf(pool, game, [{ scenario, games: games as MeasuredGame[] }]);
  return earned.map(({ xp, minutes }) => [60 * xp, minutes]);
}

async function longShotOf(
  setup: MeasureSetup,
  scenario: AnyScenario,
  games: Sample["games"],
  pool: JobPlayer,
) {
  const measure = measureOf(setup.measure);
  if (!("earns" in measure) || measure.earns !== "pay") return undefined;
  const [part] = await partsOf(
    setup,
    scenario,
    { games: [longShotLike(games as MeasuredGame[])] },
    pool,
  );
  return part;
}

/** Plays each scenario on the same seeds. */
export async function playScenarios(
  setup: MeasureSetup,
  scenarios: AnyScenario[],
  { seeds, count }: { seeds: string; count: number },
): Promise<Sample[]> {
  const samples = new Map<AnyScenario, Sample>(), measure = measureOf(setup.measure);
  for (
    const [rootSeed, alike] of Map.groupBy(scenarios, ({ sources }) => sources.decisions.rootSeed)
  ) {
    const pool = setup.poolFor(rootSeed), seedAt = seedSet(rootSeed, seeds);
    // What cannot be paid or looked into is refused before any game is played.
    for (const scenario of alike) await partsOf(setup, scenario, { games: [] }, pool);
    const closer = "partOf" in measure && measure.job &&
      alike.map((scenario) => ({ ...measure.job!(setup.game, scenario), seeds, count }));
    const played = await pool.play(
      alike.map((scenario) => ({ ...setup.game.job(scenario), seeds, count })),
    );
    if (typeof setup.measure === "string") assertMeasure(setup.measure, played.flat());
    const allSeen = closer ? await pool.play(closer) : [];
    for (const [i, scenario] of alike.entries()) {
      const games = played[i].map((facts, index) => Object.assign(facts, { seed: seedAt(index) }));
      const seen = allSeen.at(i), parts = await partsOf(setup, scenario, { games, seen }, pool);
      const longShot = await longShotOf(setup, scenario, games, pool);
      samples.set(scenario, { games, parts, seen, longShot, independent: countIndependent(games) });
    }
  }
  return scenarios.map((scenario) => samples.get(scenario)!);
}

export function ratioOf(parts: Part[]): number {
  let amount = 0, per = 0;
  for (const part of parts) amount += part[0], per += part[1];
  return amount / per;
}

function valueOf({ quantile }: Measure, parts: Part[]): number {
  if (quantile === undefined) return ratioOf(parts);
  const amounts = new Histogram();
  for (const [amount] of parts) amounts.add(amount);
  return amounts.valueAt(quantile);
}

function resample(
  measure: Measure,
  samples: Sample[],
  read: (values: number[]) => number,
): Estimate | undefined {
  const summarise = (all: Part[][]) => all.map((parts) => valueOf(measure, parts));
  const estimate = bootstrap(samples.map(({ parts }) => parts), summarise)(read);
  return widened(estimate, Math.min(...samples.map(({ independent }) => independent)));
}

export function estimateOf(name: string | Measure, sample: Sample): Estimate | undefined {
  const measure = measureOf(name), { parts, independent } = sample;
  if (measure.isShare && parts.every(([amount]) => amount % 100 === 0)) {
    const counted = parts.filter(([, per]) => per > 0);
    if (counted.length === 0) return undefined;
    const share = shareOf(
      counted,
      ([amount]) => amount > 0,
      independent * counted.length / parts.length,
    );
    return { ...share, sampleSize: independent };
  }
  if (measure.quantile !== undefined) {
    return quantileOfGames(parts.map(([amount]) => amount), independent, measure.quantile);
  }
  const estimate = resample(measure, [sample], ([value]) => value);
  if (estimate && sample.longShot) {
    return withRoomFor(estimate, ratioOf([...parts, sample.longShot]) - estimate.value);
  }
  if (!estimate || !measure.isShare) return estimate;
  const [low, high] = estimate.interval;
  return { ...estimate, interval: [Math.max(0, low), Math.min(100, high)] };
}

/**
 * A share in percent, with a binomial interval. A bootstrap would give a share of 0 an interval of
 * no width.
 */
function shareOf<Game>(games: Game[], test: (game: Game) => boolean, independent: number) {
  const passed = games.filter(test).length * independent / games.length;
  return { ...percentOf(games, test), ...scale(proportion(passed, independent), 100) };
}

export const winRateOf = (games: Facts[]): Estimate =>
  shareOf(games, isWon, countIndependent(games));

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

export function rowsOf(measure: string | Measure, cells: Value[][], samples: Sample[]): SweepRow[] {
  const groups = along(cells, 0);
  return samples.map((sample, i) => {
    const [first] = groups.find((group) => group.includes(i))!;
    const estimate = estimateOf(measure, sample);
    return {
      values: cells[i],
      estimate,
      ...i !== first && {
        against: cells[first],
        difference: estimate &&
          resample(measureOf(measure), [samples[first], sample], ([a, b]) => b - a),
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
  { game, measure }: MeasureSetup,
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
