import type { Command } from "commander";
import { findExperiment, readCatalogue } from "../lab/catalogue.ts";
import type { Difference } from "../lab/results/store.ts";
import type { Run, RunRequest } from "../lab/runner.ts";
import { example, threadsOption } from "./options.ts";
import { ProgressBar } from "./progress_bar.ts";
import { TYPED_COMMAND } from "./typed_command.ts";

type Flags = Omit<RunRequest, "names">;

// Loaded on demand, so that quick commands do not wait for ZeroMQ.
const loadRunner = () => import("../lab/runner.ts");

async function runNamed(words: string[], flags: Flags): Promise<Run> {
  const catalogue = await readCatalogue();
  const names = words.map((word) => findExperiment(catalogue, word));
  const { runExperiments } = await loadRunner();
  let bar: ProgressBar | undefined;
  try {
    return await runExperiments(catalogue, { ...flags, names }, {
      start: (name, note) => bar = new ProgressBar(name, note),
      progress: (progress) => bar!.update(progress),
      finish: () => console.error(bar!.summary()),
    });
  } finally {
    bar?.[Symbol.dispose]();
  }
}

function printDifferences(differences: Difference[]): void {
  for (const { path, change } of differences) console.log(`  ${change.padEnd(8)}${path}`);
}

function printBreaches(breaches: string[]): void {
  if (breaches.length > 0) console.log("Outside the limits in experiments/decisions.jsonc:");
  for (const breach of breaches) console.log(`  ${breach}`);
}

async function run(words: string[], flags: Flags): Promise<void> {
  const made = await runNamed(words, flags);
  const { PREVIEW_FOLDER, savePreview, saveRun } = await loadRunner();
  if (flags.quick) {
    savePreview(made);
    return console.log(`The preview is in ${PREVIEW_FOLDER}/results/README.md.`);
  }
  saveRun(made);
  printDifferences(made.differences);
  printBreaches(made.breaches);
  const news = made.differences.length === 0 ? "Nothing changed." : "Done.";
  console.log(`${news} The results are in results/README.md.`);
}

async function check(words: string[], flags: Flags): Promise<void> {
  const { differences, breaches } = await runNamed(words, flags);
  console.log(
    differences.length === 0
      ? "The results are up to date."
      : `The results are out of date. \`${TYPED_COMMAND} run\` would make these changes:`,
  );
  printDifferences(differences);
  printBreaches(breaches);
  if (differences.length + breaches.length > 0) Deno.exitCode = 1;
}

export function addRunCommands(program: Command): void {
  const names = ["[names...]", "experiments, or the starts of their names (default: all)"] as const;
  program.command("run")
    .description("measure, run the notebooks and write the results")
    .argument(...names)
    .option("--force", "play the named experiments' games again, whatever is cached")
    .option("--quick", "preview on a twentieth of the games, outside git")
    .addOption(threadsOption())
    .addHelpText("after", example("run m1"))
    .action(run);
  program.command("check")
    .description("the same, writing nothing; status 1 if the results differ or break a limit")
    .argument(...names)
    .addOption(threadsOption())
    .addHelpText("after", example("check"))
    .action(check);
}
