// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { InputError } from "../input_error.ts";
import { formatNumber } from "../text/format.ts";
import {
  minutesBetween,
  parseCount,
  parseMinutes,
  parseMoment,
  parseYesNo,
  plainText,
} from "./cells.ts";
import type { TimedGame } from "./timed_game.ts";

/** Each column's headings, as `plainText`. Other columns are ignored. */
const HEADINGS = {
  rounds: ["rounds", "kola"],
  minutes: ["minutes", "minuty"],
  start: ["start", "zaciatok"],
  end: ["end", "koniec"],
  attacks: ["attacks", "utoky"],
  players: ["players", "hraci"],
  won: ["won", "vyhra"],
  device: ["device", "zariadenie"],
  placement: ["placement", "rozmiestnenie"],
};
type Column = keyof typeof HEADINGS;

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_ROWS = 100_000;
const MOST_ROWS_ABOVE_HEADER = 100;
const MOST_MINUTES = 1000;

const SUMMARY_LABEL = /^(grand |sub)?(totals?|sum|average|mean|spolu|celkom|sucet|priemer):?$/;

/** A note in brackets, as in `Minutes (active)`, is no part of a heading. */
function columnOf(heading: string): Column | undefined {
  const plain = plainText(heading).replace(/ ?[([].*/, "");
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].includes(plain));
}

function isHeader(cells: string[]): boolean {
  const has = (column: Column) => cells.some((cell) => columnOf(cell) === column);
  return has("rounds") && (has("minutes") || has("start") && has("end"));
}

/** The delimiter is the one under which a header appears. A title above would mislead a guess. */
function findTable(text: string, fileName: string) {
  for (const delimiter of DELIMITERS) {
    const headerAt = Papa.parse<string[]>(text, { delimiter, preview: MOST_ROWS_ABOVE_HEADER }).data
      .findIndex(isHeader);
    if (headerAt >= 0) return { headerAt, ...Papa.parse<string[]>(text, { delimiter }) };
  }
  const encoding = text.includes("\ufffd")
    ? " The file is not UTF-8 either: save it as CSV UTF-8."
    : "";
  throw new InputError(
    `${fileName}: no row has the headings rounds and minutes, or rounds, start and end.${encoding}`,
  );
}

function readGame(cells: string[], columns: (Column | undefined)[], place: string): TimedGame {
  const cellIn = (column: Column) => cells[columns.indexOf(column)] ?? "";
  function read<Value>(column: Column, parse: (text: string) => Value): Value {
    const cell = cellIn(column);
    try {
      if (cell.includes("\ufffd")) throw new Error("is not UTF-8. Save the file as CSV UTF-8");
      return parse(plainText(cell));
    } catch (error) {
      const problem = plainText(cell)
        ? `${JSON.stringify(cell.slice(0, 40))} ${(error as Error).message}`
        : "it is empty";
      throw new InputError(`${place}, column ${column}: ${problem}.`);
    }
  }
  const optional = <Value>(column: Column, parse: (text: string) => Value) =>
    plainText(cellIn(column)) ? read(column, parse) : undefined;
  function plausible(minutes: number): number {
    if (minutes > 0 && minutes <= MOST_MINUTES) return minutes;
    throw new Error(`does not give a length over 0 and up to ${MOST_MINUTES} minutes`);
  }

  const rounds = read("rounds", (text) => parseCount(text, 1, 10_000));
  const byClock = columns.includes("start") && columns.includes("end") &&
    !plainText(cellIn("minutes"));
  const start = byClock ? read("start", parseMoment) : undefined;
  return {
    rounds,
    minutes: start
      ? read("end", (text) => plausible(minutesBetween(start, parseMoment(text))))
      : read("minutes", (text) => plausible(parseMinutes(text))),
    attacks: optional("attacks", (text) => parseCount(text, 0, 1_000_000)),
    players: optional("players", (text) => parseCount(text, 2, 8)),
    won: optional("won", parseYesNo),
    device: optional("device", (text) => text),
    placement: optional("placement", (text) => text),
  };
}

/** A last row that is the sum of the others would pass for one very long game. */
function isUnlabelledTotal(games: TimedGame[]): boolean {
  const isSum = (key: "rounds" | "minutes") =>
    Math.abs(games.reduce((sum, game) => sum + game[key], 0) - 2 * games.at(-1)![key]) < 0.5;
  return games.length > 3 && isSum("rounds") && isSum("minutes");
}

/** Reads a designer's history of games. Every row under the header is a game, is empty, or is refused. */
export function parseHistory(text: string, fileName: string): TimedGame[] {
  const { data: rows, errors, headerAt } = findTable(text, fileName);
  const placeOf = (row: number) => `${fileName}, row ${row + 1}`;
  if (errors.length > 0) {
    throw new InputError(`${placeOf(errors[0].row ?? 0)}: ${errors[0].message}.`);
  }
  if (rows.length > MOST_ROWS) {
    throw new InputError(`${fileName} is over the limit of ${formatNumber(MOST_ROWS)} rows.`);
  }

  const header = rows[headerAt], columns = header.map(columnOf);
  const twice = columns.find((column, i) => column && columns.indexOf(column) !== i);
  if (twice) throw new InputError(`${placeOf(headerAt)}: there are two columns of ${twice}.`);

  const isFilled = (cell: string) => plainText(cell) !== "";
  const gameRows = [...rows.keys()].filter((row) =>
    row > headerAt && rows[row].some(isFilled) && rows[row].join() !== header.join()
  );
  // Some programs end every row with a delimiter. One longer row means that a cell was split.
  const width = Math.max(
    header.length,
    gameRows.reduce((least, row) => Math.min(least, rows[row].length), Infinity),
  );
  const games = gameRows.map((row) => {
    const cells = rows[row];
    if (cells.slice(header.length).some(isFilled) || cells.length > width) {
      throw new InputError(
        `${
          placeOf(row)
        } has more cells than the header. Among commas, a decimal comma needs quotes.`,
      );
    }
    const label = cells.find((cell) => SUMMARY_LABEL.test(plainText(cell)));
    if (label) {
      throw new InputError(`${placeOf(row)} says "${label}", so it is no game. Delete it.`);
    }
    return readGame(cells, columns, placeOf(row));
  });
  if (isUnlabelledTotal(games)) {
    throw new InputError(`${placeOf(gameRows.at(-1)!)} is the sum of the rows above. Delete it.`);
  }
  return games;
}
