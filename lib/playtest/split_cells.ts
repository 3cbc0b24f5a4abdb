// A decimal comma among commas splits a cell, and moves the rest of its row one column on.

import { InputError } from "../input_error.ts";
import { isFilled, plainText } from "./cells.ts";
import { columnOf } from "./headings.ts";
import type { HistoryRow } from "./history_row.ts";

const HINT = "Among commas, a decimal comma needs quotes.";

const TEXT_HEADING = /^(notes?|comments?|remarks?|poznamk[ay]|komentar|)$/;
const HALF_OR_QUARTER = /^(50?|25|75)$/;

function checkWidths(rows: HistoryRow[], headerWidth: number): void {
  // Some programs end every row with a delimiter. One longer row means that a cell was split.
  const width = Math.max(
    headerWidth,
    rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity),
  );
  const wide = rows.find(({ cells }) =>
    cells.slice(headerWidth).some(isFilled) || cells.length > width
  );
  if (wide) throw new InputError(`${wide.place} has more cells than the header. ${HINT}`);
}

/**
 * Whole minutes beside a number are usual, so the number has to look more like decimals than like
 * what its heading says. Minutes with a fraction anywhere show how this file writes one.
 */
function holdsDecimals(rows: HistoryRow[], header: string[]): boolean {
  const at = header.map(columnOf).indexOf("minutes");
  if (rows.some(({ cells }) => /\d[.,:]\d/.test(cells[at]))) return false;
  const filled = rows.filter(({ cells }) => isFilled(cells[at + 1] ?? ""));
  if (!filled.every((row) => row.mayBeSplit)) return false;

  const heading = header[at + 1], column = columnOf(heading);
  const digits = filled.map(({ cells }) => cells[at + 1].match(/\d+/)![0]);
  if (TEXT_HEADING.test(plainText(heading)) || column === "device" || column === "placement") {
    return true;
  }
  const roundsAt = header.map(columnOf).indexOf("rounds");
  const areTooFewAttacks = column === "attacks" &&
    filled.every(({ cells }, i) => Number(digits[i]) < Math.min(10, Number(cells[roundsAt])));
  return areTooFewAttacks || column !== undefined && digits.some((text) => /^0\d/.test(text)) ||
    digits.length > 1 && digits.every((text) => HALF_OR_QUARTER.test(text));
}

/** Refuses rows in which a cell was split, or may have been. */
export function checkSplitCells(rows: HistoryRow[], header: string[], delimiter: string): void {
  checkWidths(rows, header.length);
  const split = rows.find((row) => row.mayBeSplit);
  if (delimiter !== "," || !split) return;

  const uneven = rows.find((row) => row.cells.length !== header.length && row.looksLikeGame);
  if (uneven) {
    throw new InputError(
      `${uneven.place} has ${uneven.cells.length} cells and the header ${header.length}, so minutes such as 3,5 may have been split. ` +
        `Give every row ${header.length} cells. ${HINT}`,
    );
  }
  if (!holdsDecimals(rows, header)) return;
  const [whole, rest] = split.cells.slice(split.columns.indexOf("minutes")).map((cell) =>
    cell.trim()
  );
  throw new InputError(
    `${split.place}: ${whole},${rest} could be the minutes with a decimal comma, or two cells. ` +
      `${HINT} If they are two cells, write the minutes as ${whole}.0, or save with semicolons.`,
  );
}
