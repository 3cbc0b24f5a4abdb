import { resolve } from "node:path";
import type { Game } from "../game/game.ts";
import { allAt } from "../game/settings.ts";
import { type AnyGame, type AnyScenario, GAMES, type Sources } from "../games.ts";
import { InputError } from "../input_error.ts";
import { settingWords } from "../setting_names.ts";
import { plainText } from "../report/csv/cells.ts";
import {
  type FiledRecord,
  outcomesOf,
  personOf,
  type PersonsGame,
} from "../tools/people/comparison.ts";
import { isJson } from "../tools/people/copies.ts";
import { type History, parseHistory, withoutRepeats } from "../tools/people/history.ts";
import { type TimedGame, timedGameOf } from "../tools/people/timed_game.ts";
import { catchBadInput } from "./bad_input.ts";
import { readTextFile } from "./disk.ts";
import { listFolder, readInput, readTexts, ROOT } from "./project.ts";
import { type NamedRecord, readRecords, replayed, withoutCopies } from "./records.ts";

export const PLAYTESTS_FOLDER = "experiments/playtests";

const MOST_WARNINGS_OF_A_KIND = 10;

export interface TimedGames {
  games: TimedGame[];
  /** Files and rows that add no game, each with the reason. */
  leftOut: { file: string; reason: string }[];
  /** About games that count, but look wrong. */
  warnings: string[];
}

function stop(message: string): never {
  throw new InputError(message);
}

export function firstFew(warnings: string[]): string[] {
  const more = warnings.length - MOST_WARNINGS_OF_A_KIND;
  return more > 0 ? [...warnings.slice(0, -more), `There are ${more} more like these.`] : warnings;
}

/** All that a history needs of its game. */
type GameWithSettings = Pick<AnyGame, "name" | "settings">;

/** The game that a history is of, unless it is told otherwise. */
export const TIMED_GAME: GameWithSettings = GAMES.find(({ playtest }) => playtest)!;

/** Any other game's histories have a folder of their own. */
export const historyFolderOf = ({ name }: GameWithSettings) =>
  name === TIMED_GAME.name ? PLAYTESTS_FOLDER : `${PLAYTESTS_FOLDER}/${name}`;

const tableOf = (game: GameWithSettings) => game.settings({ texts: readTexts });

export function readHistory(text: string, name: string, game = TIMED_GAME): History {
  const names = [settingWords(0), settingWords(1)];
  return parseHistory(text, name, { table: tableOf(game), names });
}

const isTimed = (game: { minutes?: number }): game is TimedGame => game.minutes !== undefined;

function joinHistories(histories: History[]): TimedGames {
  const { games, people, repeats, warnings } = withoutRepeats(histories);
  const leftOut = histories.flatMap(({ file, games, totals, hasTimes }, i) =>
    [
      ...games.length === 0 ? ["it has no games"] : [],
      ...hasTimes ? [] : ["it has no minutes, or start and end"],
      ...totals.map(({ row, label }) => `only row ${row}, which is labelled "${label}"`),
      ...[...repeats[i]].map(([first, count]) =>
        `${count} of its ${games.length} games, which ${first} has with the same start`
      ),
    ].map((reason) => ({ file, reason }))
  );
  const lists = [...histories.map(({ warnings }) => warnings), warnings];
  const timed = games.flatMap((game, i) => isTimed(game) ? { ...game, person: people[i] } : []);
  return { games: timed, leftOut, warnings: lists.flatMap(firstFew) };
}

/** Reads histories and records. Their paths start at `folder`. */
export function readTimedGames(files: string[], folder: string, of = TIMED_GAME): TimedGames {
  const histories: History[] = [], records: NamedRecord[] = [];
  for (const file of new Set(files)) {
    const text = readTextFile(resolve(folder, file), file);
    if (isJson(text)) records.push(...readRecords(text, file, stop));
    else histories.push(readHistory(text, file, of));
  }
  const { games, leftOut, warnings } = joinHistories(histories);
  const distinct = withoutCopies(
    records,
    (file, first) => leftOut.push({ file, reason: `it repeats ${first}` }),
  );
  const bySummary: string[] = [];
  for (const { name, record } of distinct.map(replayed)) {
    const game = timedGameOf(record);
    if (typeof game === "string") leftOut.push({ file: name, reason: game });
    else {
      games.push({ ...game, person: plainText(personOf(record)) });
      if (record.replayProblem) {
        bySummary.push(
          `${name} counts by its summary, as it does not replay. ${record.replayProblem}`,
        );
      }
    }
  }
  return { games, leftOut, warnings: [...warnings, ...firstFew(bySummary)] };
}

function listPlaytests(
  folder = PLAYTESTS_FOLDER,
): { files: string[]; unread: TimedGames["leftOut"] } {
  const files: string[] = [], unread: TimedGames["leftOut"] = [];
  for (const { name, isDirectory } of listFolder(folder)) {
    const file = `${folder}/${name}`;
    if (isDirectory) {
      unread.push({
        file,
        reason: `it is a folder. If its games are of ${TIMED_GAME.name}, move them up one level`,
      });
    } else if (/\.(csv|tsv|json)$/i.test(name)) files.push(file);
    else if (name !== "README.md") {
      unread.push({ file, reason: "it is not a .csv, .tsv or .json file" });
    }
  }
  return { files, unread };
}

/** The people's timed games of one game that are filed in the lab. */
export function readPlaytests(game = TIMED_GAME): TimedGames {
  const folder = historyFolderOf(game), { files, unread } = listPlaytests(folder);
  const timed = readTimedGames(files, ROOT, game);
  const reason = `it is filed under ${TIMED_GAME.name}. The games of ${game.name} go in ${folder}/`;
  const others = listPlaytests().files.filter((file) => !files.includes(file))
    .map((file) => ({ file, reason }));
  return { ...timed, leftOut: [...timed.leftOut, ...unread, ...others] };
}

/** The filed games that have a record, each once and under the name of its file. None is replayed. */
export function findFiledRecords(refuse: (message: string) => void): NamedRecord[] {
  const files = listPlaytests().files.filter((file) => /\.json$/i.test(file));
  return withoutCopies(files.flatMap((file) => readRecords(readInput(file), file, refuse)));
}

/** The records in `experiments/playtests/`, replayed. Throws if one is unreadable or fails to verify. */
export function readFiledRecords(): FiledRecord[] {
  return findFiledRecords(stop).map((filed) => replayed(filed).record);
}

/** A game's filed histories. Each that cannot be read goes to `refuse`, which may throw. */
export function findFiledHistories(
  game: GameWithSettings,
  refuse: (message: string) => void,
): History[] {
  const { files } = listPlaytests(historyFolderOf(game));
  function read(file: string): History[] {
    const text = readInput(file);
    return isJson(text) ? [] : [readHistory(text, file, game)];
  }
  return files.filter((file) => !/\.json$/i.test(file))
    .flatMap((file) => catchBadInput(() => read(file), (message) => (refuse(message), [])));
}

export interface Outcomes<Settings> {
  games: PersonsGame<Settings>[];
  /** The rows and columns of histories that add nothing, each with the reason. */
  leftOut: string[];
}

/** People's finished games with their settings, from the filed histories and these records. */
export function readOutcomes<Settings = AnyScenario["settings"]>(
  game: GameWithSettings & Pick<Game<Settings, Sources>, "playtest">,
  records: FiledRecord[] = [],
): Outcomes<Settings> {
  const histories = findFiledHistories(game, stop);
  const defaults = allAt(tableOf(game), "default");
  const rows = withoutRepeats(histories).outcomes.map((row) => (
    { ...row, settings: { ...defaults, ...row.settings } as Settings }
  ));
  const leftOut = histories.flatMap(({ file, games, mistakes, gaps, ignored }) => [
    ...[mistakes, gaps].flatMap(firstFew),
    ...ignored.length > 0 && games.some(({ outcome }) => outcome)
      ? [`${file} has columns that are no setting: ${ignored.join(", ")}.`]
      : [],
  ]);
  return { games: [...outcomesOf(game, records), ...rows], leftOut };
}
