import type { Command } from "commander";
import { findCommit } from "../lab/git.ts";
import { snapshotAt, workingSnapshot } from "../lab/snapshots.ts";
import { type Review, reviewChanges } from "../review/changes.ts";
import { toMarkdown } from "../review/markdown.ts";
import { changeOf, textSectionsOf, verdictOf } from "../review/report.ts";
import { resultJson } from "../text/serialise.ts";
import { outputPath, writeOutput } from "./files.ts";
import { example, jsonOption, printColumns } from "./options.ts";

/** A terminal cannot fold a table, and the news would scroll out of sight behind the rest. */
export function printReview(review: Review, ref: string): void {
  console.log(`What changed since ${ref}\n\n${verdictOf(review)}`);
  const sections = textSectionsOf(review);
  for (const { title, header, rows } of sections.filter(({ isFolded }) => !isFolded)) {
    console.log(`\n${title}:`);
    printColumns([header, ...rows]);
  }
  const folded = sections.filter(({ isFolded }) => isFolded)
    .map(({ title, rows }) => `${title} (${rows.length})`);
  if (folded.length > 0) console.log(`\nOnly in the page of --html: ${folded.join(", ")}.`);
}

async function diff(
  ref: string | undefined,
  { html, json }: { html?: string; json?: boolean },
): Promise<void> {
  const { commit, name } = findCommit(ref);
  const review = reviewChanges(snapshotAt(commit), workingSnapshot());
  if (html) writeOutput(html, (await import("../review/html.ts")).toHtml(review, name));
  if (!json && Deno.stdout.isTerminal()) return printReview(review, name);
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
    .description("what moved in the results since a git ref; as Markdown in a pipe or file")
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
