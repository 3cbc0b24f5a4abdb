import { dirname, join, relative, resolve } from "node:path";
import { InputError } from "../input_error.ts";
import { readCatalogue } from "../lab/catalogue.ts";
import { findStale, listReasons, type Stale } from "../lab/freshness/staleness.ts";
import { findCommit, git } from "../lab/git.ts";
import { inLab } from "../lab/project.ts";
import { fileAt, snapshotAt, workingSnapshot } from "../lab/snapshots.ts";
import { compareCharts } from "../report/charts/compare.ts";
import { resultJson } from "../report/serialise.ts";
import { type Review, reviewChanges } from "../tools/review/changes.ts";
import { type Images, toMarkdown } from "../tools/review/markdown.ts";
import { changeOf } from "../tools/review/snapshot.ts";
import { printReview } from "./diff_terminal.ts";
import { outputPath, userFolder, writeOutput } from "./files.ts";
import type { LabCommand } from "./options.ts";

export interface ReviewFlags {
  all?: boolean;
  html?: string;
  json?: boolean;
}

interface Flags extends ReviewFlags {
  charts?: string;
  images?: string;
  repo?: string;
  commit?: string;
}

function matching(pattern: RegExp, wanted: string): (text: string) => string {
  return (text) => {
    if (pattern.test(text)) return text;
    throw new InputError(`"${text}" is not ${wanted}.`);
  };
}

function chartsFolder(name: string): string {
  const folder = resolve(userFolder(), name);
  if (relative(inLab("results"), folder) !== "") return folder;
  throw new InputError("--charts would overwrite the charts in results/. Choose another folder.");
}

const inAddress = (path: string) => path.split("/").map(encodeURIComponent).join("/");

/** Where a reader of the Markdown will find the charts, if anywhere. */
function imagesOf({ images, repo, commit }: Flags, base: string): Images | undefined {
  if (images) {
    return ({ name }) => `${images.replace(/\/$/, "")}/${inAddress(name)}`;
  }
  if (!repo || !commit) return undefined;
  const labFolder = git("rev-parse", "--show-prefix")!.trim();
  const isFetched = git("cat-file", "-e", commit) !== undefined;
  return ({ name, before, after }) => {
    const path = `results/${name}`;
    const at = (commit: string) =>
      `https://github.com/${repo}/raw/${commit}/${inAddress(labFolder + path)}`;
    // If the last run was not committed, the commit's chart would not match the figures.
    const isCommitted = !isFetched || fileAt(commit, path) === after;
    return { before: before && at(base), after: after && isCommitted ? at(commit) : undefined };
  };
}

function writeCharts({ charts }: Review, folder: string): void {
  Deno.mkdirSync(folder, { recursive: true });
  for (const chart of charts) {
    const path = join(folder, chart.name);
    Deno.mkdirSync(dirname(path), { recursive: true });
    writeOutput(path, compareCharts(chart));
  }
}

function jsonOf(review: Review, stale: Stale[], commit?: string): string {
  return resultJson({
    commit: commit ?? null,
    ...review,
    stale,
    charts: review.charts.map((chart) => {
      // A chart that sums up all experiments lies in no experiment's folder.
      const [, experiment, file] = chart.name.match(/^(?:([^/]+)\/)?(.*)/s)!;
      return { experiment, file, change: changeOf(chart) };
    }),
    files: review.files.map((file) => ({ path: file.name, change: changeOf(file) })),
  });
}

export const whysOf = (stale: Stale[]) =>
  stale.map(({ experiment, reasons }) => ({ experiment, why: listReasons(reasons) }));

/** A tryout is compared with no commit, so it has no `base`. */
export async function showReview(
  review: Review,
  { stale, base, images }: {
    stale: Stale[];
    base?: { commit: string; name: string };
    images?: Images;
  },
  { all, html, json }: ReviewFlags,
): Promise<void> {
  if (html) writeOutput(html, (await import("../tools/review/html.ts")).toHtml(review, base?.name));
  if (json) console.log(jsonOf(review, stale, base?.commit));
  else if (Deno.stdout.isTerminal() && !images) printReview(review, base?.name, all);
  else console.log(toMarkdown(review, base?.name, images));
}

export function addReviewOptions(command: LabCommand): LabCommand {
  return command.option("--all", "in a terminal, print every row")
    .option(
      "--html <FILE>",
      "also write a page with the charts before and after",
      outputPath(/\.html?$/i, "review.html"),
    )
    .jsonOption();
}

async function diff(ref: string | undefined, flags: Flags): Promise<void> {
  if (!flags.repo !== !flags.commit) throw new InputError("Give --repo and --commit together.");
  const { commit, name: given } = findCommit(ref);
  const name = given === commit ? commit.slice(0, 7) : given;
  const [before, after] = [snapshotAt(commit), workingSnapshot()];
  const stale = findStale((await readCatalogue()).keys());
  const review = reviewChanges(before, after, whysOf(stale)), images = imagesOf(flags, commit);
  if (flags.charts) writeCharts(review, flags.charts);
  await showReview(review, { stale, base: { commit, name }, images }, flags);
}

export function addDiffCommand(program: LabCommand): void {
  const command = program.command("diff")
    .description(
      "review how the results changed since a commit; prints Markdown into a pipe or file",
    )
    .argument(
      "[ref]",
      "the commit or branch to compare with (default: where this branch left main)",
    );
  addReviewOptions(command)
    .option(
      "--charts <DIR>",
      "also write each comparison to DIR, laid out as results/ is",
      chartsFolder,
    )
    .option(
      "--images <URL>",
      "write a comment that shows the files of --charts from this address",
      matching(/^https?:\/\/[^\s<>\\|?#]+$/, "a folder's address, such as https://example.com/7"),
    )
    .option(
      "--repo <OWNER/NAME>",
      "write a comment that shows the committed charts from GitHub",
      matching(/^[\w-]+\/[\w.-]+$/, "a repository's OWNER/NAME"),
    )
    .option(
      "--commit <SHA>",
      "with --repo, the commit that holds the new charts",
      matching(/^[\da-f]{7,64}$/i, "a commit's hash"),
    )
    .example("diff --html review.html")
    .action(diff);
}
