import type { InputError } from "../../input_error.ts";
import { isFilled, parseCount, plainText } from "../../report/csv/cells.ts";
import { readCell, type Row } from "../../report/csv/reader.ts";
import { formatNumber } from "../../report/format.ts";
import { parseWon } from "./answers.ts";
import { lengthsAcrossClockChanges } from "./clock_changes.ts";
import type { Column } from "./headings.ts";
import type { TimedGame } from "./timed_game.ts";
import { minutesBetween, parseMinutes, parseMoment } from "./times.ts";

const TOTAL = /^(grand |sub)?(totals?|sum|spolu|celkom|sucet)( ?\(.*\))?:?$/;
const AVERAGE = /^(average|mean|priemer):?$/;

const MOST_MINUTES = 1000;

/** People take under a minute a round. These wide bounds only catch hours or seconds given as minutes. */
const MOST_MINUTES_A_ROUND = 5;
const MOST_ROUNDS_A_MINUTE = 100;

/** A clock that shows no seconds can be this far off. */
const CLOCK_MINUTES = 1;

/** Menus and short breaks make a game longer on the clock than in active play. */
const mostOnClock = (activeMinutes: number) => 1.5 * activeMinutes + 2;

/** One round more allows for a first look at the map. */
const mostMinutesFor = (rounds: number) => MOST_MINUTES_A_ROUND * (rounds + 1);

function checkLength(minutes: number, rounds: number): number {
  if (!(minutes > 0 && minutes <= MOST_MINUTES)) {
    throw new Error(`does not give a length over 0 and up to ${MOST_MINUTES} minutes`);
  }
  const isTooLong = minutes > mostMinutesFor(rounds);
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

  /** The cell that marks the row as a total. "Average" must be the first cell, since a note may say it too. */
  get totalLabel(): string | undefined {
    return this.cells.filter(isFilled).find((cell, i) =>
      TOTAL.test(plainText(cell)) || i === 0 && AVERAGE.test(plainText(cell))
    )?.trim();
  }

  /** Keys by which another export of this game is known. They omit seconds, as a spreadsheet may. */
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

  #readMinutes(rounds: number, warn: (message: string) => void): number | undefined {
    if (this.#hasClock && !this.#text("minutes")) {
      if (!this.#maySpanClockChange(rounds)) {
        return this.#readClock((minutes) => checkLength(minutes, rounds));
      }
      warn(
        `${this.place} is not timed: the clocks may have changed during this game, as they do in ` +
          "some countries at that hour. Give its minutes, or its times with a zone, as in 02:50+02:00.",
      );
      return undefined;
    }
    const minutes = this.#read("minutes", (text) => checkLength(parseMinutes(text), rounds));
    const conflict = this.#conflictWithClock(minutes);
    if (conflict) warn(`${conflict} The minutes are used.`);
    return minutes;
  }

  #maySpanClockChange(rounds: number): boolean {
    const start = this.#read("start", parseMoment), end = this.#read("end", parseMoment);
    // Without a date, every game at night could span a repeated hour. So it is taken to last over an
    // hour only if it has the rounds for that, at the slowest usual pace of a minute each.
    const most = Math.min(
      mostMinutesFor(rounds),
      MOST_MINUTES,
      start.hasDate ? Infinity : Math.max(60, rounds),
    );
    return lengthsAcrossClockChanges(start, end).some((length) => length <= most);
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
