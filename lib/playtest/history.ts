// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { InputError } from "../input_error.ts";
import { formatNumber } from "../text/format.ts";
import { isFilled, plainText } from "./cells.ts";
import { columnOf, isHeader, NEEDED_HEADINGS, problemOfHeader } from "./headings.ts";
import { HistoryRow } from "./history_row.ts";
import { checkSplitCells } from "./split_cells.ts";
import type { TimedGame } from "./timed_game.ts";
import { findTotals } from "./totals.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_ROWS = 100_000;
const MOST_ROWS_ABOVE_HEADER = 100;

const SUMMARY_LABEL = /^(grand |sub)?(totals?|sum|average|mean|spolu|celkom|sucet|priemer):?$/;

/** The delimiter is the one under which a header appears. A title above would mislead a guess. */
function findTable(text: string, fileName: string) {
  for (const delimiter of DELIMITERS) {
    const headerAt = Papa.parse<string[]>(text, { delimiter, preview: MOST_ROWS_ABOVE_HEADER }).data
      .findIndex(isHeader);
    if (headerAt >= 0) return { headerAt, delimiter, ...Papa.parse<string[]>(text, { delimiter }) };
  }
  const encoding = text.includes("\ufffd")
    ? " The file is not UTF-8 either: save it as CSV UTF-8."
    : "";
  throw new InputError(
    `${fileName}: no row has the headings ${NEEDED_HEADINGS}.${encoding}`,
  );
}

/**
 * Reads a designer's history of games. Every row under the header is a game, is empty, or is
 * refused. `warn` hears of games that count but look wrong.
 */
export function parseHistory(
  text: string,
  fileName: string,
  warn: (message: string) => void,
): TimedGame[] {
  const { data, errors, headerAt, delimiter } = findTable(text, fileName);
  const placeOf = (row: number) => `${fileName}, row ${row + 1}`;
  if (errors.length > 0) {
    throw new InputError(`${placeOf(errors[0].row ?? 0)}: ${errors[0].message}.`);
  }
  if (data.length > MOST_ROWS) {
    throw new InputError(`${fileName} is over the limit of ${formatNumber(MOST_ROWS)} rows.`);
  }

  const header = data[headerAt], problem = problemOfHeader(header);
  if (problem) throw new InputError(`${placeOf(headerAt)}: ${problem}.`);
  const columns = header.map(columnOf);
  const all = data.map((cells, row) => new HistoryRow(cells, columns, placeOf(row)));
  const early = all.slice(0, headerAt).find((row) => row.looksLikeGame);
  if (early) {
    throw new InputError(
      `${early.place} looks like a game, but is above the header. Move it below, or delete it.`,
    );
  }

  const rows = all.slice(headerAt + 1).filter(({ cells }) =>
    cells.some(isFilled) && cells.join() !== header.join()
  );
  checkSplitCells(rows, header, delimiter);
  const games = rows.map((row) => {
    const label = row.cells.find((cell) => SUMMARY_LABEL.test(plainText(cell)));
    if (label) throw new InputError(`${row.place} says "${label}", so it is no game. Delete it.`);
    return row.toGame(warn);
  });
  const totals = findTotals(games).map(({ at, summed }) =>
    summed > 2
      ? `${rows[at].place} is the sum of other rows. Delete it.`
      : `${rows[at].place} is the sum of two rows next to it, so it could be a total or a game. ` +
        "Delete a total. Move a game between those two rows."
  );
  if (totals.length > 0) throw new InputError(totals.join("\n"));
  return games;
}
