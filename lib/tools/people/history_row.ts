import type { InputError } from "../../input_error.ts";
import { isFilled, parseCount, plainText } from "../../report/csv/cells.ts";
import { readCell, type Row } from "../../report/csv/reader.ts";
import { formatNumber } from "../../report/format.ts";
import { minutesBetween, parseMinutes, parseMoment, parseWon } from "./cells.ts";
import type { Column } from "./headings.ts";
import type { TimedGame } from "./timed_game.ts";

const TOTAL = /^(grand |sub)?(totals?|sum|spolu|celkom|sucet)( ?\(.*\))?:?$/;
const AVERAGE = /^(average|mean|priemer):?$/;

const MOST_MINUTES = 1000;

/** People take under a minute a round. A slip of the unit is a factor of 60 or more. */
const MOST_MINUTES_A_ROUND = 5;
const MOST_ROUNDS_A_MINUTE = 100;

/** A clock that shows no seconds can be this far off. */
const CLOCK_MINUTES = 1;

/** Menus and short breaks make a game longer on the clock than in active play. */
const mostOnClock = (activeMinutes: number) => 1.5 * activeMinutes + 2;

function checkLength(minutes: number, rounds: number): number {
  if (!(minutes > 0 && minutes <= MOST_MINUTES)) {
    throw new Error(`does not give a length over 0 and up to ${MOST_MINUTES} minutes`);
  }
  // One round more allows for a first look at the map.
  const isTooLong = minutes > MOST_MINUTES_A_ROUND * (rounds + 1);
  if (!isTooLong && minutes >= rounds / MOST_ROUNDS_A_MINUTE) return minutes;
  throw new Error(
    `gives ${formatNumber(minutes)} minutes for ${rounds} rounds, which is too ${
      isTooLong ? "long" : "short"
    } for active play. ` +
      "Check the unit: three and a half minutes are 3.5 or 0:03:30",
  );
}

/** A history may have outcomes and no times. */
export type RowGame = Omit<TimedGame, "minutes"> & { minutes?: number };

export class HistoryRow implements Row {
  readonly cells: string[];
  readonly number: number;
  readonly place: string;

  constructor(row: Row, readonly columns: (Column | undefined)[]) {
    ({ cells: this.cells, number: this.number, place: this.place } = row);
  }

  /** Whether it has numbers or times where a game has them, plausible or not. */
  get looksLikeGame(): boolean {
    const isNumeric = (column: Column) =>
      /^\d[\d\s.,:/+tz-]*(min\.?|[ap]m|utc)?$/.test(this.#text(column));
    return isNumeric("rounds") &&
      (!this.#isTimed || isNumeric("minutes") || isNumeric("start") && isNumeric("end"));
  }

  /** The cell that calls it a total. A note on a game may say "average" too, so that must lead. */
  get totalLabel(): string | undefined {
    return this.cells.filter(isFilled).find((cell, i) =>
      TOTAL.test(plainText(cell)) || i === 0 && AVERAGE.test(plainText(cell))
    )?.trim();
  }

  /** Whole minutes, since a spreadsheet saves only the digits that it shows. */
  get starts(): string[] {
    try {
      const { dayFirst, monthFirst, hasDate } = parseMoment(this.#text("start"));
      const [day, month] = [dayFirst || monthFirst, monthFirst || dayFirst].map(Math.floor);
      return hasDate ? [`day first ${day}`, `month first ${month}`] : [];
    } catch {
      // A row that has its minutes needs no start.
      return [];
    }
  }

  toGame(warn: (message: string) => void): RowGame {
    const rounds = this.#read("rounds", (text) => parseCount(text, 1, 10_000));
    return {
      rounds,
      minutes: this.#isTimed ? this.#readMinutes(rounds, warn) : undefined,
      attacks: this.#optional("attacks", (text) => parseCount(text, 0, 1_000_000)),
      players: this.#optional("players", (text) => parseCount(text, 2, 8)),
      won: this.#optional("won", parseWon),
      device: this.#optional("device", (text) => text),
      placement: this.#optional("placement", (text) => text),
    };
  }

  get #hasClock(): boolean {
    return this.columns.includes("start") && this.columns.includes("end");
  }

  get #isTimed(): boolean {
    return this.#hasClock || this.columns.includes("minutes");
  }

  #readMinutes(rounds: number, warn: (message: string) => void): number {
    if (this.#hasClock && !this.#text("minutes")) {
      return this.#readClock((minutes) => checkLength(minutes, rounds));
    }
    const minutes = this.#read("minutes", (text) => checkLength(parseMinutes(text), rounds));
    const conflict = this.#conflictWithClock(minutes);
    if (conflict) warn(`${conflict} The minutes are used.`);
    return minutes;
  }

  #conflictWithClock(minutes: number): string | undefined {
    if (!this.#text("start") || !this.#text("end")) return;
    try {
      const onClock = this.#readClock((minutes) => minutes);
      if (minutes <= onClock + CLOCK_MINUTES && onClock <= mostOnClock(minutes)) return;
      return `${this.place} gives ${formatNumber(minutes)} minutes, but ${
        formatNumber(onClock)
      } from start to end.`;
    } catch (error) {
      return (error as InputError).message;
    }
  }

  #readClock(check: (minutes: number) => number): number {
    const start = this.#read("start", parseMoment);
    return this.#read("end", (text) => check(minutesBetween(start, parseMoment(text))));
  }

  #cell(column: Column): string {
    return this.cells[this.columns.indexOf(column)] ?? "";
  }

  #text(column: Column): string {
    return plainText(this.#cell(column));
  }

  #optional<Value>(column: Column, parse: (text: string) => Value): Value | undefined {
    return this.#text(column) ? this.#read(column, parse) : undefined;
  }

  #read<Value>(column: Column, parse: (text: string) => Value): Value {
    return this.readAt(this.columns.indexOf(column), column, parse);
  }

  /** Parses the plain text of a cell. Messages call its column by `name`. */
  readAt<Value>(at: number, name: string, parse: (text: string) => Value): Value {
    return readCell(this, at, name, (cell) => parse(plainText(cell)));
  }
}
