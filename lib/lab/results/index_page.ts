// The front page of the results: what is wrong with the game, and then each notebook's answer.

import { basename } from "node:path";
import { compare, type Comparison, missingFigures } from "../../report/figures/comparison.ts";
import { overviewChart } from "../../report/figures/overview_chart.ts";
import { type Published, untuned } from "../../report/figures/published.ts";
import { oneLine } from "../../report/finding.ts";
import { type ListedFinding, listFindings } from "../../report/finding_list.ts";
import { escapeMarkdown, unescapeMarkdown } from "../../report/markdown.ts";
import { byCodeUnit } from "../../report/serialise.ts";
import { findingsPart, notebookLink, OWN_GAMES, withGames } from "./findings_page.ts";
import type { PackageOutcome } from "./package.ts";
import { headlineOf, publishedPage, rowsIn } from "./published_page.ts";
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

const gameOf = ({ read }: Summary) => read?.subject ? escapeMarkdown(read.subject.game) : OWN_GAMES;
const isOfOtherGame = ({ read }: Summary) => read?.subject?.isReconstruction === false;

/** The findings as they are numbered and worded everywhere. */
export function findingsIn(entries: IndexEntry[]): ListedFinding[] {
  const findings = listFindings(entries.map((entry) => [entry.name, entry]));
  return entries.some(isOfOtherGame) ? withGames(findings) : findings;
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
  return compare(
    name,
    [...figures, ...missing],
    isOfOtherGame(entry) ? own.map(untuned) : own,
    reasons,
  );
}

/** Such as `**pig**, at a sample of 0.02`. After a run of only some notebooks, there may be several. */
function subjectsIn(entries: IndexEntry[]): string[] {
  return [...Map.groupBy(entries, gameOf)].flatMap(([game, alike]) => {
    const subject = alike[0].read?.subject;
    if (!subject) return [];
    const samples = new Set(alike.flatMap(({ read }) => read?.decisions["subject.sample"] ?? []));
    const sample = samples.size > 0 ? `, at a sample of ${[...samples].join(" or ")}` : "";
    return `**${game}**${subject.isReconstruction ? ", our reconstruction" : ""}${sample}`;
  });
}

function introduce(entries: IndexEntry[]): string[] {
  const subjects = subjectsIn(entries);
  if (subjects.length === 0) return [];
  const rest = entries.some(({ read }) => !read?.subject)
    ? " [Some notebooks](#about-the-labs-own-games) are always about the lab's own games."
    : "";
  return [
    `These results describe ${
      subjects.join(", and ")
    }. The decision \`subject\` chooses the game, ` +
    `and scales the number of games that are played: a sample of 1 is the full number.${rest}`,
  ];
}

function answersIn(entries: IndexEntry[]): string[] {
  const byGame = [...Map.groupBy(entries, gameOf)]
    .sort(([a], [b]) => Number(a === OWN_GAMES) - Number(b === OWN_GAMES));
  return byGame.flatMap(([game, alike]) => [
    ...byGame.length > 1 ? [`### About ${game}`] : [],
    alike.map(answerOf).join("\n"),
  ]);
}

/** By their paths: the front page, and any published figures beside ours. */
export function renderIndexPages(
  unsorted: IndexEntry[],
  published: Published[],
  outcome?: PackageOutcome,
): Map<string, string> {
  const entries = unsorted.toSorted(inReadingOrder)
    .map((entry) => ({ ...entry, rows: rowsOf(entry, published) }));
  const ofOther = entries.filter(isOfOtherGame), main = ofOther.length > 0 ? ofOther : entries;
  const other = ofOther.length === 0 ? undefined : {
    subject: [...new Set(ofOther.map(gameOf))].join(" and "),
    rest: entries.filter((entry) => !isOfOtherGame(entry)),
  };
  const compared = rowsIn(entries).length,
    overview = overviewChart(rowsIn(main), other && unescapeMarkdown(other.subject));
  const text = (paragraphs: string[]) => paragraphs.join("\n\n") + "\n";
  const front = [
    "# What is wrong with the game",
    ...introduce(entries),
    ...findingsPart(findingsIn(entries), outcome),
    "## What each notebook found",
    ...answersIn(entries),
    "## Where the figures come from",
    "They are from games that were played in this lab. `deno task lab run` writes this folder, so " +
    "do not edit it.",
    ...compared > 0
      ? [
        `${headlineOf(rowsIn(main))} [See each beside ${
          other ? `that of ${other.subject}` : "ours"
        }](${basename(PUBLISHED_PAGE_PATH)}).`,
      ]
      : [],
  ];
  const pages = new Map([[INDEX_PATH, text(front)]]);
  if (compared > 0) {
    const page = publishedPage({ main, other, uncovered: published.length - compared, overview });
    pages.set(PUBLISHED_PAGE_PATH, text(page));
  }
  return overview ? pages.set(OVERVIEW_PATH, overview.svg) : pages;
}
