// Searches the hidden parameters by successive halving, and writes what it finds to `FIT_PATH`:
//
//     deno run -A experiments/support/reconstruction_search.ts

import { commandPool } from "../../lib/cli/pool.ts";
import type { Decisions } from "../../lib/decisions/schema.ts";
import { Tally } from "../../lib/game/tally.ts";
import { readDecisions, readPublished, replaceFile } from "../../lib/lab/project.ts";
import {
  AIMS,
  AIMS_IN_PRINCIPALITIES,
  type Candidate,
  type Fit,
  FIT_PATH,
  HIDDEN,
  HIDDEN_NAMES,
  misfitOf,
} from "./reconstruction_fit.ts";
import { type Counts, jobOf, Programme, readingsUnder } from "./reconstruction_readings.ts";

export interface Scored {
  candidate: Candidate;
  misfit: number;
}

/** How many go on: of all candidates, and of those that have any one value. */
interface Cut {
  overall: number;
  eachValue: number;
}

interface Round extends Cut {
  aims: string[];
  counts: Counts;
}

const games = (principalities: number, free: number, long: number) => (
  { principalities, free, long }
);

/** The first round is cheap, and drops about two thirds on Principalities alone. */
const ROUNDS: Round[] = [
  { aims: AIMS_IN_PRINCIPALITIES, counts: games(3000, 0, 0), overall: 8640, eachValue: 1 },
  { aims: AIMS, counts: games(3000, 100, 100), overall: 400, eachValue: 12 },
  { aims: AIMS, counts: games(6000, 300, 300), overall: 40, eachValue: 3 },
  { aims: AIMS, counts: games(6000, 900, 600), overall: 8, eachValue: 1 },
  { aims: AIMS, counts: games(12_000, 1800, 1200), overall: 1, eachValue: 1 },
];

const withEach = (candidate: Partial<Candidate>, name: keyof Candidate) =>
  HIDDEN[name].values.map((value) => ({ ...candidate, [name]: value }) as Candidate);

export const allCandidates = () =>
  HIDDEN_NAMES.reduce((some, name) => some.flatMap((one) => withEach(one, name)), [
    {} as Candidate,
  ]);

/** Of a ranking, the best overall and the best with each value. Equals stay or go together. */
export function survivors(ranking: Scored[], { overall, eachValue }: Cut): Scored[] {
  const bestOf = (some: Scored[], count: number) =>
    some.filter(({ misfit }) => misfit <= (some[count - 1]?.misfit ?? Infinity));
  const byValue = HIDDEN_NAMES.flatMap((name) =>
    [...Map.groupBy(ranking, ({ candidate }) => candidate[name]).values()]
      .flatMap((some) => bestOf(some, eachValue))
  );
  const kept = new Set([...bestOf(ranking, overall), ...byValue]);
  return ranking.filter((scored) => kept.has(scored));
}

/** The leader's neighbours come back, in case an early round dropped one by bad luck. */
function nextField(ranking: Scored[], cut: Cut): Candidate[] {
  const field = [
    ...survivors(ranking, cut).map(({ candidate }) => candidate),
    ...HIDDEN_NAMES.flatMap((name) => withEach(ranking[0].candidate, name)),
  ];
  return [...new Map(field.map((candidate) => [JSON.stringify(candidate), candidate])).values()];
}

export function fitOf(ranking: Scored[]): Fit {
  const candidates = ranking.map(({ candidate }) => candidate), [best] = candidates;
  const rivals = HIDDEN_NAMES.flatMap((name) =>
    HIDDEN[name].values.filter((value) => value !== best[name]).map((value) => (
      { name, candidate: candidates.find((candidate) => candidate[name] === value)! }
    ))
  );
  return { best, rivals };
}

/** All play the same seeds, so each round extends the games of the last. */
async function rank(field: Candidate[], round: Round, decisions: Decisions) {
  const published = readPublished(), programme = new Programme();
  const rows = round.aims.map((aim) => published.find(({ id }) => id === aim)!);
  const readers = field.map((candidate) => {
    const readings = readingsUnder(candidate, decisions);
    return round.aims.map((id) => programme.add(readings[id]()));
  });
  const jobs = programme.scenes.map((scene) =>
    jobOf(scene, "reconstruction-search", round.counts, decisions)
  );
  const pool = commandPool("Search", decisions.rootSeed, {
    threads: navigator.hardwareConcurrency,
  });
  const tallies = (await pool.play(jobs)).map((games) => new Tally(games));
  return field.map((candidate, i) => (
    { candidate, misfit: misfitOf(rows, readers[i].map(({ value }) => value(tallies))) }
  )).sort((a, b) => a.misfit - b.misfit);
}

if (import.meta.main) {
  const decisions = readDecisions();
  let field = allCandidates(), ranking: Scored[] = [];
  for (const [i, round] of ROUNDS.entries()) {
    console.error(`Round ${i + 1} of ${ROUNDS.length}: ${field.length} candidates.`);
    ranking = await rank(field, round, decisions);
    field = nextField(ranking, round);
  }
  replaceFile(FIT_PATH, `${JSON.stringify(fitOf(ranking), null, 2)}\n`);
  console.log(`The fit is in ${FIT_PATH}. Verify it with: deno task lab run reconstruction`);
}
