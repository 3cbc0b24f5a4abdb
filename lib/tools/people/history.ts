import { InputError } from "../../input_error.ts";
import { checkWidths, type Layout, readTable } from "../../report/csv/reader.ts";
import { formatNumber } from "../../report/format.ts";
import {
  columnOf,
  isOutcomeHeader,
  isTimedHeader,
  NEEDED_HEADINGS,
  problemOfHeader,
} from "./headings.ts";
import { HistoryRow, type RowGame } from "./history_row.ts";
import { OutcomeColumns, type RowOutcome, type Vocabulary } from "./outcome_columns.ts";

const MOST_GAMES = 100_000;

const LAYOUT: Layout = {
  headerTests: [isTimedHeader, isOutcomeHeader],
  headings: NEEDED_HEADINGS,
  entry: "a game",
  looksLikeEntry: (row, header) => new HistoryRow(row, header.map(columnOf)).looksLikeGame,
};

export interface HistoryGame {
  game: RowGame;
  /** Unless the row lacks its outcome or a setting. */
  outcome?: RowOutcome;
  person?: string;
  /** The minute in which it began, if that has a date, under each way to read one like 10/3/2026. */
  starts: string[];
  place: string;
}

export interface History {
  file: string;
  games: HistoryGame[];
  /** Whether it has columns for the time. */
  hasTimes: boolean;
  totals: { row: number; label: string }[];
  /** About games that count, but look wrong. */
  warnings: string[];
  /** Cells of outcomes and settings that cannot be read, or are empty. Their games are still timed. */
  mistakes: string[];
  gaps: string[];
  /** The headings that mean nothing here. */
  ignored: string[];
}

/** Reads a designer's history. A row under the header is a game, a labelled total, empty or refused. */
export function parseHistory(
  text: string,
  fileName: string,
  vocabulary: Vocabulary = { table: {} },
): History {
  const { header, rows: all } = readTable(text, fileName, LAYOUT);
  const problem = problemOfHeader(header.cells);
  if (problem) throw new InputError(`${header.place}: ${problem}.`);
  const columns = header.cells.map(columnOf);

  const rows: HistoryRow[] = [], totals: History["totals"] = [], warnings: string[] = [];
  for (const saved of all) {
    const row = new HistoryRow(saved, columns), label = row.totalLabel;
    if (label) totals.push({ row: row.number, label });
    else rows.push(row);
  }
  if (rows.length > MOST_GAMES) {
    throw new InputError(`${fileName} is over the limit of ${formatNumber(MOST_GAMES)} games.`);
  }
  checkWidths(rows, header);
  const outcomes = new OutcomeColumns(header.cells, vocabulary);
  const games = rows.map((row) => {
    const game = row.toGame((warning) => warnings.push(warning));
    const outcome = outcomes.read(row, game.players);
    if (outcome && outcomes.isFreeGame(outcome)) game.isFreeGame = true;
    // These may stand under another heading, or in another spelling, than the time model reads.
    if (outcome) game.won = outcome.won;
    if (outcome?.settings.placement) game.placement = `${outcome.settings.placement}`;
    return { game, outcome, person: outcomes.personOf(row), starts: row.starts, place: row.place };
  });
  const { mistakes, gaps, ignored } = outcomes;
  const hasTimes = isTimedHeader(header.cells);
  return { file: fileName, games, hasTimes, totals, warnings, mistakes, gaps, ignored };
}

/** The fields of both. Where both have one, the first's value is kept. */
const merged = <Details extends object>(first: Details, second?: Details): Details => ({
  ...first,
  ...second,
  ...Object.fromEntries(Object.entries(first).filter(([, value]) => value !== undefined)),
});

/** Why a row that starts in the same minute as another is not the same game, if it is not. */
function differenceOf(a: HistoryGame, b: HistoryGame): string | undefined {
  const differ = (x: unknown, y: unknown) => x !== undefined && y !== undefined && x !== y;
  if (differ(a.person, b.person)) return "another tester";
  if (a.game.rounds !== b.game.rounds) return "other rounds";
  if (differ(a.outcome?.won ?? a.game.won, b.outcome?.won ?? b.game.won)) return "another result";
}

/**
 * Two exports of a growing history share games, and only a start time can show which. This gives
 * each game once, with the details of all its rows. For each history, `repeats` counts the games
 * that it repeats, by the file that had them first.
 */
export function withoutRepeats(histories: History[]) {
  const rows: (HistoryGame & { file: string })[] = [], warnings: string[] = [];
  const byStart = new Map<string, typeof rows>();
  const owners = new Map<string, string>();
  const repeats = histories.map(({ file, games }) => {
    const counts = new Map<string, number>();
    owners.set(file, file);
    for (const row of games) {
      const { game, outcome, starts, place } = row;
      const alike = starts.flatMap((start) => byStart.get(start) ?? []);
      // Two people can begin in the same minute.
      const first = alike.find((other) => !differenceOf(other, row));
      if (first) {
        first.person ??= row.person;
        first.game = merged(first.game, game);
        first.outcome = first.outcome && outcome
          ? {
            ...merged(first.outcome, outcome),
            settings: merged(first.outcome.settings, outcome.settings),
          }
          : first.outcome ?? outcome;
        counts.set(first.file, (counts.get(first.file) ?? 0) + 1);
        owners.set(file, owners.get(first.file)!);
        continue;
      }
      // Rows that share a start get a warning, unless they name different testers.
      const odd = alike.find(({ person }) => !person || !row.person || person === row.person);
      if (odd) {
        warnings.push(
          `${place} has the start of ${odd.place}, but ${differenceOf(odd, row)}. Both count.`,
        );
      }
      rows.push({ ...row, file });
      for (const start of starts) byStart.set(start, [...byStart.get(start) ?? [], rows.at(-1)!]);
    }
    return counts;
  });
  // A history that names nobody is one person's, and so are those that share a game with it.
  const outcomes = rows.flatMap(({ game: { rounds }, outcome, file }) =>
    outcome ? { ...outcome, person: outcome.person ?? owners.get(file)!, rounds } : []
  );
  const people = rows.map(({ person, file }) => person ?? owners.get(file)!);
  return { games: rows.map(({ game }) => game), people, outcomes, repeats, warnings };
}

/** With fewer games than this, two histories could be alike by chance. */
const LEAST_ALIKE = 5;

/** Whether one history is the other, or the other with more games at one end. */
export function isExportOf(a: History, b: History): boolean {
  const [short, long] = [a, b].map(({ games }) =>
    games.map(({ game: { rounds, minutes }, starts }) => `${rounds} ${minutes} ${starts}`)
  ).sort((a, b) => a.length - b.length);
  if (short.length < LEAST_ALIKE) return false;
  return [0, long.length - short.length].some((from) =>
    short.every((game, i) => game === long[from + i])
  );
}
