import type { Review } from "../tools/review/changes.ts";
import {
  type Answers,
  headingOf,
  methodOf,
  type Table,
  textSectionsOf,
  verdictOf,
} from "../tools/review/report.ts";
import { plainLine, printColumns } from "./terminal.ts";

const WIDTH = 100;

/** A longer cell, such as a mix of settings, goes on over further lines. */
const CELL_WIDTH = 56;

function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S(.{0,${width - 1}}(?=\\s|$)|\\S*)`, "g")) ?? [""];
}

function printParagraph(text: string): void {
  if (text) console.log(`\n${wrap(plainLine(text), WIDTH).join("\n")}`);
}

function printAnswers({ title, answers }: Answers): void {
  console.log(`\n${title}:`);
  for (const { experiment, phrases } of answers) {
    const words = phrases.map((phrase) =>
      "same" in phrase ? phrase.same : `[${`${phrase.before} → ${phrase.after}`.trim()}]`
    );
    const lines = wrap(plainLine(`${experiment}: ${words.join(" ")}`), WIDTH - 2);
    console.log(lines.join("\n  "));
  }
}

function linesOf(cells: string[]): string[][] {
  const wrapped = cells.map((cell) => cell.length > CELL_WIDTH ? wrap(cell, CELL_WIDTH) : [cell]);
  const height = Math.max(...wrapped.map((lines) => lines.length));
  return Array.from({ length: height }, (_, line) => wrapped.map((lines) => lines[line] ?? ""));
}

function printTable({ title, note, header, wordColumns, rows }: Table, showsAll: boolean): void {
  const name = wordColumns - 1, blank = header.map(() => "");
  const lines = rows.flatMap(({ cells, more }) => {
    const others = !more
      ? []
      : showsAll || more.rows.length === 1
      ? more.rows
      : [blank.with(name, more.gist)];
    const indented = others.flatMap(linesOf)
      .map((line) => line.with(name, `  ${line[name]}`).fill("", 0, name));
    return [...linesOf(cells), ...indented];
  });
  console.log(`\n${title}:`);
  printColumns([header, ...lines], [...header.keys()].slice(wordColumns));
  if (note) console.log(note);
}

/** A terminal cannot fold a table, and the news would scroll out of sight behind the rest. */
export function printReview(review: Review, ref?: string, showsAll = false): void {
  console.log(plainLine(headingOf(review, ref)));
  printParagraph(verdictOf(review));
  const sections = textSectionsOf(review);
  for (const section of sections) {
    if (!("rows" in section)) printAnswers(section);
    else if (showsAll || !section.isFolded) printTable(section, showsAll);
  }
  printParagraph(methodOf(review));
  const hasMore = sections.some((section) =>
    "rows" in section && (section.isFolded || section.rows.some(({ more }) => more))
  );
  if (hasMore && !showsAll) printParagraph("Add --all for every row.");
}
