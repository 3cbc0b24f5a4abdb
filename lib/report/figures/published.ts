import { InputError } from "../../input_error.ts";
import {
  isFilled,
  mayBeThousands,
  parseCount,
  plainText,
  withoutGroupSpaces,
} from "../csv/cells.ts";
import { checkWidths, type Layout, readCell, readTable, type Row } from "../csv/reader.ts";

/**
 * Where a published figure comes from. A `rule` follows from a formula, and a `simulated` one from
 * bots' games. A `human` one cannot be measured without people. A `profile` one is a person's too,
 * but is compared with the games of a profile. `content` was measured on missions or maps that we
 * do not have.
 */
const KINDS = ["rule", "simulated", "human", "profile", "content"] as const;
const TUNINGS = ["", "yes", "follows"] as const;

/** A figure that Audamir's designer published. `low` and `high` differ for a range. */
export interface Published {
  id: string;
  notebook: string;
  figure: string;
  /** Numbers stay text, with a decimal point, because their digits tell how they were rounded. */
  low: string;
  high: string;
  unit: string;
  games: string;
  kind: (typeof KINDS)[number];
  tuned_to: (typeof TUNINGS)[number];
}

const COLUMNS: (keyof Published)[] = [
  "id",
  "notebook",
  "figure",
  "low",
  "high",
  "unit",
  "games",
  "kind",
  "tuned_to",
];

/** How much it proves if we agree with a figure, from most to least. */
export const STANDINGS = ["held out", "fitted", "arithmetic", "not compared"] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingOf({ kind, tuned_to }: Published): Standing {
  if (kind === "human" || kind === "content") return "not compared";
  if (kind === "rule") return "arithmetic";
  return tuned_to ? "fitted" : "held out";
}

/**
 * The row for a designer's own game. Only the built-in engine was tuned to any published figure.
 */
export const untuned = (row: Published): Published => ({ ...row, tuned_to: "" });

const DECIMAL = /^-?\d+([.,]\d+)?$/;
const MOST_GAMES = 1e12;

const numberIn = (cell = "") =>
  withoutGroupSpaces(plainText(cell).replace(/^[−–]/, "-").replace(/^\+/, ""));
const endsOf = ({ cells }: Row, headings: string[]) =>
  ["low", "high"].map((end) => numberIn(cells[headings.indexOf(end)]));

const LAYOUT: Layout = {
  headerTests: [(cells) => COLUMNS.every((column) => cells.map(plainText).includes(column))],
  headings: COLUMNS.join(", "),
  entry: "a figure",
  looksLikeEntry: (row, header) =>
    endsOf(row, header.map(plainText)).every((end) => DECIMAL.test(end)),
};

/**
 * The decimal marks that the file's unambiguous numbers use. If it has no such number, the point.
 */
function decimalMarksIn(numbers: string[]): string[] {
  const plain = numbers.filter((text) => DECIMAL.test(text) && !mayBeThousands(text));
  const marks = [".", ","].filter((mark) => plain.some((text) => text.includes(mark)));
  return marks.length > 0 ? marks : ["."];
}

function parseEnd(cell: string, decimalMarks: string[]): string {
  const text = numberIn(cell);
  if (!DECIMAL.test(text)) throw new Error("is not a number like 23.5 or 23,5");
  if (mayBeThousands(text) && !decimalMarks.every((mark) => text.includes(mark))) {
    throw new Error(
      "could be thousands or a fraction. Write thousands without a mark, and every fraction with the same one",
    );
  }
  return text.replace(",", ".");
}

const oneOf = <Word extends string>(words: readonly Word[]) => (cell: string): Word => {
  const word = words.find((word) => word === plainText(cell));
  if (word !== undefined) return word;
  throw new Error(`is none of ${words.map((word) => word || "nothing").join(", ")}`);
};

function parseName(cell: string): string {
  if (!isFilled(cell)) throw new Error("is empty");
  return cell.trim();
}

export function parsePublished(text: string, fileName: string): Published[] {
  const { header, rows } = readTable(text, fileName, LAYOUT);
  const headings = header.cells.map(plainText);
  const twice = COLUMNS.find((name) => headings.indexOf(name) !== headings.lastIndexOf(name));
  if (twice) throw new InputError(`${header.place}: there are two columns of ${twice}.`);
  checkWidths(rows, header);
  const decimalMarks = decimalMarksIn(rows.flatMap((row) => endsOf(row, headings)));
  return rows.map((row) => {
    // Or else a row that lost its last cell, `tuned_to`, would be read as held out.
    if (COLUMNS.some((name) => headings.indexOf(name) >= row.cells.length)) {
      throw new InputError(`${row.place} has fewer cells than the header.`);
    }
    const read = <Value>(name: keyof Published, parse: (cell: string) => Value) =>
      readCell(row, headings.indexOf(name), name, parse);
    return {
      id: read("id", parseName),
      notebook: read("notebook", parseName),
      figure: read("figure", (cell) => cell.trim()),
      low: read("low", (cell) => parseEnd(cell, decimalMarks)),
      high: read("high", (cell) => parseEnd(cell, decimalMarks)),
      unit: read("unit", (cell) => cell.trim()),
      games: read(
        "games",
        (cell) => isFilled(cell) ? `${parseCount(plainText(cell), 1, MOST_GAMES)}` : "",
      ),
      kind: read("kind", oneOf(KINDS)),
      tuned_to: read("tuned_to", oneOf(TUNINGS)),
    };
  });
}

export function publishedNumber(all: Published[], id: string, end?: "low" | "high"): number {
  const row = all.find((row) => row.id === id);
  if (!row) throw new Error(`published.csv has no row "${id}".`);
  if (!end && row.low !== row.high) {
    throw new Error(
      `${id} is a range, ${row.low} to ${row.high}. Ask for its "low" or "high" end.`,
    );
  }
  return Number(row[end ?? "low"]);
}
