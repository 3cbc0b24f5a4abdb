// The columns of a history that say who played, on which settings, and how it ended.

import {
  choicesOf,
  parseValue,
  type Setting,
  type SettingsTable,
  type Value,
} from "../../game/settings.ts";
import { InputError } from "../../input_error.ts";
import { isFilled, plainText } from "../../report/csv/cells.ts";
import { NO, parseWon, withoutZeroDecimals, YES } from "./answers.ts";
import { columnOf, findLoose, plainHeading } from "./headings.ts";
import type { HistoryRow } from "./history_row.ts";

/** A game's settings, with what each language calls them and their values. */
export interface Vocabulary {
  table: SettingsTable;
  names?: Record<"settings" | "values", Record<string, string>>[];
}

export interface RowOutcome {
  person?: string;
  /** Only those that have a column. */
  settings: Record<string, Value>;
  won: boolean;
}

const ON = [...YES, "on", "zap", "zapnuta", "zapnute", "zapnuty"];
const OFF = [...NO, "off", "vyp", "vypnuta", "vypnute", "vypnuty"];

/** What people type for values that many games have. A limit of 0 need not mean no limit. */
const SPELLINGS = new Map([
  ["on", ON],
  ["off", OFF],
  ["true", ON],
  ["false", OFF],
  ["none", [...OFF.filter((word) => word !== "0"), "ziadna", "ziadne", "ziadny", "bez limitu"]],
  ["manual", ["manually", "manualne", "rucna", "rucny"]],
  ["random", ["randomly", "nahodna", "nahodny"]],
  ["mixed", ["mix", "zmiesana", "zmiesane", "zmiesani", "zmiesany"]],
]);

/** The same for their settings. */
const HEADINGS = new Map([
  ["opponents", ["superov", "protihraci", "protihracov"]],
  ["fog", ["mlha", "fog of war"]],
]);

/** `Map size`, `map_size` and `mapSize` are one name. */
const lettersOf = (text: string) => plainHeading(text).replace(/[^\p{L}\p{N}]/gu, "");

function valueReader(name: string, setting: Setting, { names = [] }: Vocabulary) {
  const spelled = new Map([
    ...setting.values.flatMap((value) =>
      [...SPELLINGS.get(`${value}`) ?? [], ...names.flatMap(({ values }) => values[value] ?? [])]
        .map((spelling) => [plainText(spelling), value] as const)
    ),
    ...setting.values.map((value) => [plainText(`${value}`), value] as const),
  ]);
  return (text: string): Value => {
    // A spreadsheet keeps +1 as text behind an apostrophe.
    const word = withoutZeroDecimals(text.replace(/^'|(?<=\d) ?%$/g, "").replace(/^[−–]/, "-"));
    try {
      return spelled.get(word) ?? parseValue(name, setting, word.replace(/,(?=\d\d?$)/, "."));
    } catch {
      throw new Error(`is none of its values. Choose from: ${choicesOf(setting)}`);
    }
  };
}

/**
 * Reads each row's outcome. A row with a cell that cannot be read has none, and the cell is listed
 * in `mistakes`, or in `gaps` if it is empty.
 */
export class OutcomeColumns {
  readonly mistakes: string[] = [];
  readonly gaps: string[] = [];
  readonly ignored: string[];
  readonly #table: SettingsTable;
  readonly #won: number;
  readonly #person: number;
  readonly #players: number;
  readonly #settings: { at: number; name: string; parse: (text: string) => Value }[];

  constructor(header: string[], vocabulary: Vocabulary) {
    const { table, names = [] } = vocabulary;
    this.#table = table;
    this.#won = findLoose(header, "won");
    this.#person = findLoose(header, "person");
    this.#settings = header.flatMap((heading, at) => {
      const name = Object.keys(table).find((name) =>
        [
          name,
          ...HEADINGS.get(name) ?? [],
          ...names.flatMap(({ settings }) => settings[name] ?? []),
        ]
          .some((label) => lettersOf(label) === lettersOf(heading))
      );
      return name ? { at, name, parse: valueReader(name, table[name], vocabulary) } : [];
    });
    this.#players = "opponents" in table ? header.map(columnOf).indexOf("players") : -1;
    const used = [this.#won, this.#person, ...this.#settings.map(({ at }) => at)];
    this.ignored = header.filter((heading, at) =>
      isFilled(heading) && !columnOf(heading) && !used.includes(at)
    );
  }

  /** `players` is the row's, which gives the opponents. */
  read(row: HistoryRow, players?: number): RowOutcome | undefined {
    if (this.#won < 0) return;
    const columns = [...this.#settings];
    if (this.#players >= 0 && (players || !columns.some(({ name }) => name === "opponents"))) {
      const parse = () => parseValue("opponents", this.#table.opponents, `${players! - 1}`);
      columns.push({ at: this.#players, name: "opponents", parse });
    }
    const won = this.#cell(row, this.#won, "won", parseWon);
    if (won === undefined) return;
    const settings: RowOutcome["settings"] = {};
    let isWhole = true;
    for (const { at, name, parse } of columns) {
      const value = this.#cell(row, at, row.columns[at] ?? name, parse);
      if (value === undefined) isWhole = false;
      else if ((settings[name] ??= value) !== value) {
        this.mistakes.push(`${row.place} gives ${name} as ${settings[name]} and as ${value}.`);
        isWhole = false;
      }
    }
    return isWhole ? { person: this.personOf(row), settings, won } : undefined;
  }

  personOf(row: HistoryRow): string | undefined {
    return plainText(row.cells[this.#person] ?? "") || undefined;
  }

  /** Whether it changes a setting other than those that the time model has columns for. */
  isFreeGame({ settings }: RowOutcome): boolean {
    return Object.entries(settings).some(([name, value]) =>
      name !== "opponents" && !columnOf(name) && value !== this.#table[name].default
    );
  }

  #cell<Read>(row: HistoryRow, at: number, name: string, parse: (text: string) => Read) {
    if (!isFilled(row.cells[at] ?? "")) {
      this.gaps.push(`${row.place}, column ${name}: it is empty, so the game tests no price.`);
      return undefined;
    }
    try {
      return row.readAt(at, name, parse);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.mistakes.push(error.message);
    }
  }
}
