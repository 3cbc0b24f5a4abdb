import type { Command } from "commander";
import { findCommit } from "../lab/git.ts";
import { snapshotAt, workingSnapshot } from "../lab/snapshots.ts";
import { reviewChanges } from "../review/changes.ts";
import { toMarkdown } from "../review/markdown.ts";
import { changeOf } from "../review/report.ts";
import { resultJson } from "../text/serialise.ts";
import { outputPath, writeOutput } from "./files.ts";
import { example, jsonOption } from "./options.ts";

async function diff(
  ref: string | undefined,
  { html, json }: { html?: string; json?: boolean },
): Promise<void> {
  const { commit, name } = findCommit(ref);
  const review = reviewChanges(snapshotAt(commit), workingSnapshot());
  if (html) writeOutput(html, (await import("../review/html.ts")).toHtml(review, name));
  if (!json) return console.log(toMarkdown(review, name));
  const { figures, charts, files, ...rest } = review;
  console.log(resultJson({
    commit,
    changes: figures.map((change) => ({ id: (change.after ?? change.before)!.id, ...change })),
    charts: charts.map((chart) => ({
      experiment: chart.experiment,
      file: chart.file,
      change: changeOf(chart),
    })),
    files: files.map((file) => ({ path: file.name, change: changeOf(file) })),
    ...rest,
  }));
}

export function addDiffCommand(program: Command): void {
  program.command("diff")
    .description("what moved in the results since a git ref, as Markdown")
    .argument("[ref]", "default: where this branch left main")
    .option(
      "--html <FILE>",
      "also write a page with the charts before and after",
      outputPath(/\.html?$/i, "review.html"),
    )
    .addOption(jsonOption())
    .addHelpText("after", example("diff --html review.html"))
    .action(diff);
}
