// The front page of the results: what is wrong with the game, and then each notebook's answer.

import { basename } from "node:path";
import { compare, type Comparison, missingFigures } from "../../report/figures/comparison.ts";
import { overviewChart } from "../../report/figures/overview_chart.ts";
import type { Published } from "../../report/figures/published.ts";
import { describeFactor, describeRemedy, oneLine } from "../../report/finding.ts";
import { escapeMarkdown, markdownTable } from "../../report/markdown.ts";
import { byCodeUnit } from "../../report/serialise.ts";
import { notebookPath } from "../catalogue.ts";
import { headlineOf, publishedPage } from "./published_page.ts";
import { INDEX_PATH, OVERVIEW_PATH, PUBLISHED_PAGE_PATH, type Summary } from "./summary.ts";

export interface IndexEntry extends Summary {
  name: string;
  question: string;
}

/** M1 to M8 come first, and then the rest by name. */
function inReadingOrder(a: IndexEntry, b: IndexEntry): number {
  const rank = ({ name }: IndexEntry) => /^m\d-/.test(name) ? 0 : 1;
  return rank(a) - rank(b) || byCodeUnit(a.name, b.name);
}

const notebookLink = (name: string) => `[${name}](../${notebookPath(name)})`;

function findingsIn(entries: IndexEntry[]): string[] {
  const findings = entries
    .flatMap(({ name, findings = [] }) => findings.map((finding) => ({ ...finding, name })))
    .sort((a, b) => b.factor - a.factor);
  if (findings.length === 0) return ["No notebook finds anything wrong with the game."];
  const rows = findings.map((finding, i) => [
    `[${i + 1}](#finding-${i + 1})`,
    finding.title,
    describeFactor(finding),
    `\`${finding.edit}\``,
  ]);
  return [
    markdownTable(["", "Worst first", "Off by", "Edit"], rows, [true, false, true]),
    "A finding goes away once its figure is within the decided `tolerance` of what it should be.",
    ...findings.flatMap((finding, i) => [
      `### Finding ${i + 1}`,
      `**${finding.title}** See ${notebookLink(finding.name)}.`,
      `![The chart of finding ${i + 1}](${finding.name}/${finding.chart}.svg)`,
      describeRemedy(finding),
    ]),
  ];
}

/** The first sentence, or the first two if it is as short as "Yes." */
const openingOf = (answer: string) => oneLine(answer).replace(/^(.{40,}?[.!?]) [A-Z].*/, "$1");

function answerOf({ name, question, answer = "", headline }: IndexEntry): string {
  const chart = headline ? ` [Chart](${name}/${headline.file})` : "";
  return `- ${notebookLink(name)}: **${escapeMarkdown(question)}** ${openingOf(answer)}${chart}`;
}

function rowsOf(entry: IndexEntry, published: Published[]): Comparison[] {
  const { name, figures, unmeasurable, reasons } = entry;
  const own = published.filter(({ notebook }) => notebook === name);
  const missing = unmeasurable ? missingFigures(figures, own, unmeasurable) : [];
  return compare(name, [...figures, ...missing], own, reasons);
}

/** By their paths: the front page, and any published figures beside ours. */
export function makeIndex(unsorted: IndexEntry[], published: Published[]): Map<string, string> {
  const entries = unsorted.toSorted(inReadingOrder).map((entry) => (
    { ...entry, rows: rowsOf(entry, published) }
  ));
  const all = entries.flatMap(({ rows }) => rows), overview = overviewChart(all);
  const text = (paragraphs: string[]) => paragraphs.join("\n\n") + "\n";
  const front = [
    "# What is wrong with the game",
    ...findingsIn(entries),
    "## What each notebook found",
    entries.map(answerOf).join("\n"),
    "## Where the figures come from",
    "They are from games that this lab's engine played. `deno task lab run` writes this folder, so " +
    "do not edit it.",
    ...all.length > 0
      ? [`${headlineOf(all)} [See each beside ours](${basename(PUBLISHED_PAGE_PATH)}).`]
      : [],
  ];
  const pages = new Map([[INDEX_PATH, text(front)]]);
  if (all.length > 0) {
    const page = publishedPage(entries, published.length - all.length, overview);
    pages.set(PUBLISHED_PAGE_PATH, text(page));
  }
  return overview ? pages.set(OVERVIEW_PATH, overview.svg) : pages;
}
