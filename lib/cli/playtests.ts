import { resolve } from "node:path";
import { LINK_MARK } from "../game/link.ts";
import type { GameRecord } from "../game/record.ts";
import { type AnyGame, findProblem } from "../games.ts";
import { InputError } from "../input_error.ts";
import { catchBadInput } from "../lab/bad_input.ts";
import { fileHistory, fileRecord, type Filing, findDamage } from "../lab/filing.ts";
import {
  findFiledHistories,
  findFiledRecords,
  firstFew,
  historyFolderOf,
  readHistory,
  TIMED_GAME,
} from "../lab/playtests.ts";
import { type NamedRecord, readRecords, readRecordText } from "../lab/records.ts";
import { isJson } from "../tools/people/copies.ts";
import type { History } from "../tools/people/history.ts";
import { timedGameOf } from "../tools/people/timed_game.ts";
import { userFolder } from "./files.ts";
import type { LabCommand } from "./options.ts";
import { gameIn } from "./scenario.ts";
import { printColumns, printProblem, TYPED_COMMAND } from "./terminal.ts";

const ACTIONS: Record<Filing["action"], string> = {
  added: "filed as",
  updated: "adds to",
  duplicate: "already in",
};

function notesOn(record: GameRecord): string[] {
  const timed = timedGameOf(record);
  return [
    ...findProblem(record)
      ? [
        `Counts by its summary: it is of version ${record.rules} of the rules, and does not replay.`,
      ]
      : [],
    ...typeof timed === "string" ? [`Not for timing: ${timed}.`] : [],
    ...record.otherValues
      ? ["Its copies name different testers or devices. The first one counts."]
      : [],
  ];
}

interface Added {
  source: string;
  action: Filing["action"];
  file: string;
  notes: string[];
}

type Refuse = (message: string) => void;

function addRecords(text: string, name: string, filed: NamedRecord[], refuse: Refuse): Added[] {
  return readRecords(text, name, refuse).flatMap(({ name: source, record }) => {
    const damage = findDamage(record);
    if (damage) {
      refuse(`${source}: ${damage}`);
      return [];
    }
    const filing = fileRecord(record, filed);
    return { source, action: filing.action, file: filing.name, notes: notesOn(filing.record) };
  });
}

function addHistory(
  text: string,
  source: string,
  game: AnyGame,
  filed: History[],
  refuse: Refuse,
): Added[] {
  const history = readHistory(text, source, game),
    { games, mistakes, gaps, warnings, ignored } = history;
  if (games.length === 0) throw new InputError(`${source} has no games.`);
  if (mistakes.length > 0) {
    firstFew(mistakes).forEach((mistake) => refuse(mistake));
    return [];
  }
  const bytes = Deno.readFileSync(resolve(userFolder(), source));
  const { action, name: file, repeats } = fileHistory(history, bytes, historyFolderOf(game), filed);
  if (action === "duplicate") return [{ source, action, file, notes: [] }];
  for (const warning of [warnings, gaps].flatMap(firstFew)) printProblem(`warning: ${warning}`);
  const timed = games.filter(({ game }) => game.minutes).length;
  const judged = games.filter(({ outcome }) => outcome).length;
  const notes = [
    `Games: ${games.length}, ${timed} timed, ${judged} with an outcome.`,
    ...[...repeats].map(([first, count]) => `${first} has ${count} of them, which count once.`),
    ...history.totals.map(({ row }) => `Row ${row} is a total.`),
    ...ignored.length > 0 ? [`Columns ignored: ${JSON.stringify(ignored).slice(1, -1)}.`] : [],
  ];
  return [{ source, action, file, notes }];
}

async function add(sources: string[], flags: { json?: boolean; game?: string }) {
  const game = await gameIn(flags);
  const warn = (message: string) => printProblem(`warning: ${message}`);
  const records = findFiledRecords(warn), histories = findFiledHistories(game, warn);
  const refused: string[] = [], refuse = (message: string) => void refused.push(message);
  const games = sources.flatMap((source, i) =>
    catchBadInput(() => {
      const text = readRecordText(source, userFolder());
      const name = source.includes(LINK_MARK) ? `link ${i + 1}` : source;
      return /\.[ct]sv$/i.test(name) && !isJson(text) && !text.includes(LINK_MARK)
        ? addHistory(text, source, game, histories, refuse)
        : addRecords(text, name, records, refuse);
    }, (message) => (refuse(message), []))
  );
  for (const message of refused) printProblem(`error: ${message}`);
  if (refused.length > 0) Deno.exitCode = 1;
  if (flags.json) return console.log(JSON.stringify({ games, refused }));
  if (games.length === 0) return;
  printColumns(
    games.map((
      { source, action, file, notes },
    ) => [source, ACTIONS[action], file, notes.join(" ")]),
  );
  if (game === TIMED_GAME && games.some(({ action }) => action !== "duplicate")) {
    console.log(`\nTo bring the results up to date: ${TYPED_COMMAND} run m3 playtests`);
  }
}

export function addPlaytestsCommand(program: LabCommand): void {
  const usage = "playtests add audamir-games.json";
  program.command("playtests")
    .description("file people's games in the lab")
    .example(usage)
    .command("add")
    .description("verify games and add them to the lab; exit with 1 if any is refused")
    .argument(
      "<games...>",
      "records, lists of records, links in quotes, or histories as .csv or .tsv",
    )
    .option("--game <NAME>", "the game that the histories are of, by default the lab's subject")
    .jsonOption()
    .example(usage)
    .action(add);
}
