import { type Catalogue, findExperiment, readCatalogue } from "../lab/catalogue.ts";
import { LOCK_PATH } from "../lab/freshness/lock.ts";
import { findStale, listReasons, type Stale } from "../lab/freshness/staleness.ts";
import { git } from "../lab/git.ts";
import { SCORE_DATA_PATH } from "../lab/results/score_data.ts";
import type { Difference } from "../lab/results/store.ts";
import { hasConflict, INDEX_PATHS } from "../lab/results/summary.ts";
import type { Run, RunRequest } from "../lab/runner.ts";
import type { Lapse } from "../report/figures/limits.ts";
import { formatNumber } from "../report/format.ts";
import type { LabCommand } from "./options.ts";
import { ProgressBar } from "./progress_bar.ts";
import { printColumns, TYPED_COMMAND } from "./terminal.ts";

type Flags = Omit<RunRequest, "names">;

// Loaded on demand, so that quick commands do not wait for ZeroMQ.
const loadRunner = () => import("../lab/runner.ts");

function requestOf(catalogue: Catalogue, words: string[], flags: Flags): RunRequest {
  const names = words.map((word) => findExperiment(catalogue, word));
  return { ...flags, names: names.length > 0 ? names : undefined };
}

async function runNamed(catalogue: Catalogue, request: RunRequest): Promise<Run> {
  const { runExperiments } = await loadRunner();
  const made = await runExperiments(
    catalogue,
    request,
    { start: (name, note) => new ProgressBar(name, note) },
  );
  if (made.sources.size > 1) {
    const tookMs = performance.now(), serial = 100 * (1 - made.parallelMs / tookMs);
    console.error(
      `${made.sources.size} notebooks ran in ${formatNumber(tookMs / 1000, 1)} s. ` +
        `For ${formatNumber(serial, 1)}% of that time, there was work for only one core.`,
    );
  }
  for (const advice of made.advice) console.error(advice);
  return made;
}

function printDifferences(differences: Difference[]): void {
  for (const { path, change } of differences) console.log(`  ${change.padEnd(8)}${path}`);
}

function printLapses(lapses: Lapse[]): void {
  for (const [isBreach, alike] of Map.groupBy(lapses, (lapse) => lapse.isBreach)) {
    const heading = isBreach ? "Outside" : "Not checked against";
    console.log(`${heading} the limits in experiments/decisions.jsonc:`);
    for (const { message } of alike) console.log(`  ${message}`);
  }
}

export function printStale(stale: Stale[]): void {
  if (stale.length === 0) return;
  console.log(`Out of date until the next \`${TYPED_COMMAND} run\`:`);
  printColumns(stale.map(({ experiment, reasons }) => [`  ${experiment}`, listReasons(reasons)]));
}

/** What comes next, if git is in the middle of a merge. */
export function printMergeStep(stale: Stale[]): void {
  const marked = [...INDEX_PATHS, SCORE_DATA_PATH, LOCK_PATH].filter(hasConflict);
  for (const path of marked) {
    console.log(`${path} has a merge conflict until the next \`${TYPED_COMMAND} run\`.`);
  }
  if (marked.length + stale.length > 0) return;
  if (!git("ls-files", "--unmerged", "--", "notebooks", "results")) return;
  console.log("The outputs are merged. Next: git add notebooks results, and see git status.");
}

/** The experiments whose own inputs changed while they were being run. */
function overtakenIn({ visited }: Run, stale: Stale[]): Stale[] {
  return stale.filter(({ experiment, isIndirect }) => visited.includes(experiment) && !isIndirect);
}

async function run(words: string[], flags: Flags): Promise<void> {
  const catalogue = await readCatalogue(), request = requestOf(catalogue, words, flags);
  const { forecastRun } = await import("../lab/forecast.ts");
  const forecast = await forecastRun(catalogue, request);
  if (forecast) console.error(forecast);
  const made = await runNamed(catalogue, request);
  const { PREVIEW_FOLDER, savePreview, saveRun } = await loadRunner();
  if (flags.quick) {
    savePreview(made);
    return console.log(`The preview is in ${PREVIEW_FOLDER}/results/README.md.`);
  }
  saveRun(made);
  const stale = findStale(catalogue.keys());
  printDifferences(made.differences);
  printLapses(made.lapses);
  printStale(stale);
  if (overtakenIn(made, stale).length > 0) {
    Deno.exitCode = 1;
    return console.log("An input changed during the run. Run it again.");
  }
  const news = made.differences.length === 0 ? "Nothing changed." : "Done.";
  console.log(`${news} The results are in results/README.md.`);
  printMergeStep(stale);
}

async function check(words: string[], flags: Flags): Promise<void> {
  const catalogue = await readCatalogue();
  const made = await runNamed(catalogue, { ...requestOf(catalogue, words, flags), isCheck: true });
  const { differences, lapses } = made, breaches = lapses.filter(({ isBreach }) => isBreach);
  const overtaken = differences.length === 0 ? overtakenIn(made, findStale(catalogue.keys())) : [];
  if (differences.length > 0) {
    console.log(`The results are out of date. \`${TYPED_COMMAND} run\` would make these changes:`);
  } else if (overtaken.length === 0) console.log("The results are up to date.");
  printDifferences(differences);
  printStale(overtaken);
  printLapses(lapses);
  if (differences.length + overtaken.length + breaches.length > 0) Deno.exitCode = 1;
}

export function addRunCommands(program: LabCommand): void {
  const names = ["[names...]", "experiments, or the starts of their names (default: all)"] as const;
  program.command("run")
    .description("play the games and run the notebooks whose results are out of date")
    .argument(...names)
    .option("--only", "skip the experiments that the named ones need, and those that need them")
    .option("--force", "play the named experiments' games again, whatever is cached")
    .option("--quick", "preview on a twentieth of the games, and leave results/ as it is")
    .poolOptions()
    .example("run m1")
    .action(run);
  program.command("check")
    .description(
      "run every notebook without saving; exit with 1 if a result differs or breaks a limit",
    )
    .argument(...names)
    .poolOptions()
    .example("check")
    .action(check);
}
