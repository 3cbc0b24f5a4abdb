// A table as people save it: under a title, with empty rows, and split by any usual delimiter.

// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { InputError } from "../../input_error.ts";
import { isFilled } from "./cells.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_ROWS_ABOVE_HEADER = 100;

export interface Row {
  cells: string[];
  /** From 1, as in a spreadsheet. */
  number: number;
  /** Its file and number, for messages. */
  place: string;
}

export interface Layout {
  /** The tests that recognise the header row. The first that any row passes is used. */
  headerTests: ((cells: string[]) => boolean)[];
  /** The headings that those tests need, in words for an error message. */
  headings: string;
  /** What a row holds, as in "a game". */
  entry: string;
  /**
   * Whether a row holds data. Above the header, such a row is refused, and not skipped as a title.
   */
  looksLikeEntry(row: Row, header: string[]): boolean;
}

/**
 * Tries each delimiter until a header appears. Guessing it from the first rows would go wrong under
 * a title.
 */
function findTable(text: string, fileName: string, { headerTests, headings }: Layout) {
  for (const isHeader of headerTests) {
    for (const delimiter of DELIMITERS) {
      const top = Papa.parse<string[]>(text, { delimiter, preview: MOST_ROWS_ABOVE_HEADER + 1 });
      const headerAt = top.data.findIndex(isHeader);
      if (headerAt >= 0) return { headerAt, ...Papa.parse<string[]>(text, { delimiter }) };
    }
  }
  throw new InputError(`${fileName}: no row has the headings ${headings}.`);
}

/** The header, and the rows below it that are neither empty nor the header again. */
export function readTable(text: string, fileName: string, layout: Layout) {
  // Papa Parse takes one kind of line end, but rows pasted from another file may have another.
  const { data, errors, headerAt } = findTable(text.replace(/\r\n?/g, "\n"), fileName, layout);
  const rowAt = (at: number): Row => (
    { cells: data[at], number: at + 1, place: `${fileName}, row ${at + 1}` }
  );
  if (errors.length > 0) {
    throw new InputError(`${rowAt(errors[0].row ?? 0).place}: ${errors[0].message}.`);
  }
  const header = rowAt(headerAt), headings = header.cells.join(), rows: Row[] = [];
  for (const [at, cells] of data.entries()) {
    if (!cells.some(isFilled) || cells.join() === headings) continue;
    const row = rowAt(at);
    if (at > headerAt) rows.push(row);
    else if (layout.looksLikeEntry(row, header.cells)) {
      throw new InputError(
        `${row.place} looks like ${layout.entry}, but is above the header. Move it below, or delete it.`,
      );
    }
  }
  return { header, rows };
}

/** Refuses a row with more cells than the header, since its values may be in the wrong columns. */
export function checkWidths(rows: Row[], header: Row): void {
  const width = header.cells.length;
  // Some programs end every row with a delimiter.
  const shortest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const wide = rows.find(({ cells }) =>
    cells.slice(width).some(isFilled) || cells.length > Math.max(width, shortest)
  );
  if (!wide) return;
  throw new InputError(
    `${wide.place} has more cells than the header. Among commas, a decimal comma needs quotes.`,
  );
}

/**
 * Parses a cell. If `parse` throws, its reason goes into a message with the row and the column's
 * `name`.
 */
export function readCell<Value>(
  { cells, place }: Row,
  at: number,
  name: string,
  parse: (cell: string) => Value,
): Value {
  const cell = cells[at] ?? "";
  try {
    return parse(cell);
  } catch (error) {
    const problem = isFilled(cell)
      ? `${JSON.stringify(cell.slice(0, 40))} ${(error as Error).message}`
      : "it is empty";
    throw new InputError(`${place}, column ${name}: ${problem}.`);
  }
}
