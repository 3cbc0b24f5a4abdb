// How long a run will take: its work in games, times what a few games take on this machine now.

import { sum } from "simple-statistics";
import type { Job } from "../game/trial.ts";
import { formatNumber } from "../report/format.ts";
import { catchBadInput } from "./bad_input.ts";
import { type Catalogue, withNeeds } from "./catalogue.ts";
import type { Work } from "./experiment.ts";
import { Freshness } from "./freshness/staleness.ts";
import { readGame } from "./outside/games.ts";
import { collect, playJobs } from "./pool/jobs.ts";
import { readSources } from "./results/score_data.ts";
import { readSummary } from "./results/summary.ts";
import type { RunRequest } from "./runner.ts";
import { RECONSTRUCTION, Subject } from "./subject.ts";

/** To start, fit and draw, a notebook takes about as long as this many games of the reconstruction. */
const NOTEBOOK_IN_GAMES = 25_000;

/** A trial in a notebook that is not about the subject takes, on average, as long as this many. */
const TRIAL_IN_GAMES = 8;

/**
 * The reconstruction's games take, on average, this many times as long as the standard game that is
 * timed. Its free game has a larger map, and its profiles include the expert.
 */
const RECONSTRUCTION_FACTOR = 5;

/** Games are timed in batches that double, until one takes this long. By then the code is warm. */
const TIMED_MS = 150;

/** For a run that is much longer than this, the forecast suggests a smaller sample. */
const PATIENT_MINUTES = 20;

/** What one game takes on one thread. */
export interface Pace {
  subjectMs: number;
  reconstructionMs: number;
}

/** The notebooks that will run. */
export interface Workload {
  ofSubject: Work[];
  /** Of the others, their last count of trials. */
  otherTrials: number[];
}

/** The experiments that a run will probably not skip. */
function dueIn(catalogue: Catalogue, { names, force, only }: RunRequest): string[] {
  const named = names ?? [...catalogue.keys()], freshness = new Freshness();
  const needsOf = (name: string) => only ? [] : catalogue.get(name)!.needs;
  const wanted = only ? new Set(named) : withNeeds(catalogue, named), due = new Set<string>();
  for (const name of catalogue.keys()) {
    const isStale = wanted.has(name) && freshness.ownReasons(name).length > 0;
    const follows = needsOf(name).some((need) => due.has(need));
    if (isStale || follows || force && named.includes(name)) due.add(name);
  }
  return [...due];
}

async function timeGame(job: Job<unknown, unknown>, threads: number): Promise<number> {
  // The first batches start a thread and check that games repeat, so they are not timed.
  const UNTIMED = 2;
  for (let batch = 0;; batch++) {
    const count = 2 ** batch, trial = { ...job.trial, chunkSize: count }, start = performance.now();
    await collect(1, playJobs([{ ...job, trial, count }], { rootSeed: batch, threads }));
    const ms = performance.now() - start;
    if (batch >= UNTIMED && ms > TIMED_MS) return ms / count;
  }
}

async function measurePace(threads: number): Promise<Pace> {
  const sources = readSources(), decided = sources.decisions.subject.game;
  async function time(name: string): Promise<number> {
    const subject = new Subject(await readGame(name), sources);
    return await timeGame(subject.job(subject.standard(), "pace", 1), threads);
  }
  const reconstructionMs = await time(RECONSTRUCTION);
  return {
    reconstructionMs,
    subjectMs: decided === RECONSTRUCTION ? reconstructionMs : await time(decided),
  };
}

function inWords(minutes: number): string {
  if (minutes < 0.75) return "under a minute";
  const [amount, unit] = minutes < 90 ? [minutes, "minute"] : [minutes / 60, "hour"];
  const rounded = Math.round(+amount.toPrecision(2));
  return `about ${formatNumber(rounded)} ${unit}${rounded === 1 ? "" : "s"}`;
}

/** Round samples, from the largest. */
const SAMPLES = [1, 2, 3, 4, 5].flatMap((power) => [7, 5, 3, 2, 1].map((n) => +`${n}e-${power}`));

export function describeForecast(
  { ofSubject, otherTrials }: Workload,
  { subjectMs, reconstructionMs }: Pace,
  { game, sample, threads }: { game: string; sample: number; threads: number },
): string {
  const notebooks = ofSubject.length + otherTrials.length;
  const ownGames = notebooks * NOTEBOOK_IN_GAMES + sum(otherTrials) * TRIAL_IN_GAMES;
  const meanMs = subjectMs * (game === RECONSTRUCTION ? RECONSTRUCTION_FACTOR : 1);
  function minutesAt(sample: number): number {
    const games = sum(ofSubject.map(({ games, least }) => Math.max(least, games * sample)));
    return (games * meanMs + ownGames * reconstructionMs) / threads / 60_000;
  }
  const minutes = minutesAt(sample);
  const forecast = `This run should take ${inWords(minutes)}, or less if its games are cached. ` +
    `A game of ${game} takes ${+subjectMs.toPrecision(2)} ms.`;
  // Each experiment plays some games at any sample, so the aim cannot be below the time that those take.
  const aim = Math.max(PATIENT_MINUTES, 1.2 * minutesAt(0));
  if (minutes < 1.25 * aim) return forecast;
  const smaller = SAMPLES.find((sample) => minutesAt(sample) <= aim) ?? SAMPLES.at(-1)!;
  return `${forecast} With the decision subject.sample at ${smaller} in place of ${sample}, ` +
    `it would take ${inWords(minutesAt(smaller))}.`;
}

/** There is none for a run that plays no game of the subject, or on workers whose pace is unknown. */
export async function forecastRun(
  catalogue: Catalogue,
  request: RunRequest,
): Promise<string | undefined> {
  if (request.queue || request.quick) return undefined;
  const due = dueIn(catalogue, request), workOf = (name: string) => catalogue.get(name)!.work;
  const ofSubject = due.flatMap((name) => workOf(name) ?? []);
  if (ofSubject.length === 0) return undefined;
  // Damaged results count as none, since the run is about to make them anew.
  const otherTrials = due.filter((name) => !workOf(name))
    .map((name) => catchBadInput(() => readSummary(name)?.trials ?? 0, () => 0));
  const threads = Math.min(request.threads, navigator.hardwareConcurrency);
  const pace = await measurePace(request.threads);
  const { game, sample } = readSources().decisions.subject;
  return describeForecast({ ofSubject, otherTrials }, pace, { game, sample, threads });
}
