import { existsSync } from "node:fs";
import { Option } from "commander";
import { requireSteps } from "../game/engine.ts";
import type { Receipt } from "../game/receipt.ts";
import { type GameRecord, PERSON } from "../game/record.ts";
import { makeLink, makeRecord } from "../game/record_text.ts";
import recordTrial from "../game/record_trial.ts";
import { type AnyGame, type AnyScenario, describePlayer, findGame, findProblem } from "../games.ts";
import { InputError } from "../input_error.ts";
import { readOwnGameOf } from "../lab/outside/games.ts";
import { collect, playJobs } from "../lab/pool/jobs.ts";
import { readSources } from "../lab/results/score_data.ts";
import { outputPath, readRecord, RECORD_ARGUMENT, writeOutput } from "./files.ts";
import type { LabCommand } from "./options.ts";
import { LOCAL_PAGE } from "./play.ts";
import { pricedSources, receiptFor } from "./prices.ts";
import {
  describeScenario,
  gameCommand,
  type GameFlags,
  gameIn,
  opponentsOption,
  playerOption,
  readScenario,
} from "./scenario.ts";
import { plainLines, printColumns, printProblem } from "./terminal.ts";

const isBotsGame = ({ hands }: GameRecord) => hands.every(({ by }) => by !== PERSON);

/**
 * Whether a file holds a game between bots. Only such a file is safe to replace, since it can be
 * played again.
 */
function holdsBotsGame(path: string): boolean {
  try {
    return isBotsGame(readRecord(path));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function saveRecord(game: GameRecord, path: string): void {
  if (existsSync(path) && !holdsBotsGame(path)) {
    throw new InputError(
      `${path} exists, and is not a game between bots, so it is kept. Choose another name.`,
    );
  }
  writeOutput(path, `${makeRecord(game)}\n`);
  console.error(`Wrote ${path}`);
}

async function playAndRecord(game: AnyGame, scenario: AnyScenario): Promise<GameRecord> {
  const seed = scenario.sources.decisions.rootSeed;
  const job = { ...game.job(scenario), trial: recordTrial, seeds: [seed], count: 1 };
  return (await collect(1, playJobs([job], { rootSeed: seed, threads: 1 })))[0][0];
}

async function record(
  words: string[],
  flags: GameFlags & { link?: boolean; out?: string },
): Promise<void> {
  const game = await gameIn(flags);
  requireSteps(game.engine, "record it");
  // With a seed, the words of a measurement give the very game that it played.
  const settings = flags.seed === undefined ? undefined : game.measuredAt;
  const scenario = readScenario(game, words, flags, { settings });
  if (scenario.changes) {
    throw new InputError(
      `These settings are priced by ${
        describePlayer(scenario)
      }, which a record cannot name. Give --player.`,
    );
  }
  const played = await playAndRecord(game, scenario), cap = game.cap?.(scenario.sources);
  if (flags.out || flags.link) console.error(`Played ${describeScenario(game, scenario)}.`);
  if (!played.summary.outcome) {
    console.error(
      `The game reached the measuring cap of ${cap} rounds, and is recorded as in progress.`,
    );
  }
  if (flags.out) return saveRecord(played, flags.out);
  console.log(
    flags.link
      ? makeLink(played, `http://${LOCAL_PAGE.host}:${LOCAL_PAGE.port}/`)
      : makeRecord(played),
  );
}

/** A win's score needs the game's prices. Its pay may not, so a game that has none is still paid. */
async function scoringSources({ summary }: GameRecord, game: AnyGame) {
  const sources = readSources();
  if (summary.outcome !== "win") return sources;
  return await pricedSources(game, sources).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    printProblem(`No score: ${error.message}`);
    return sources;
  });
}

/** A game verifies even if it has no price, as on a value outside the table. */
async function receiptIfPriced(record: GameRecord, game: AnyGame): Promise<Receipt | undefined> {
  try {
    return await receiptFor(record, game, await scoringSources(record, game));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printProblem(`No score or pay: ${error.message}`);
  }
}

function shownOf(record: GameRecord, game: AnyGame): Record<string, unknown> {
  return game.show?.(game.engine.parseStart(record.start)) ?? {};
}

/** A start may hold a whole file, such as a mission. */
function inOneLine(text: string): string {
  return text.includes("\n") ? `${text.trim().replace(/\s+/g, " ").slice(0, 70)}…` : text;
}

function rowsOf(fields: Record<string, unknown>): string[][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined && value !== "").map((
    [name, value],
  ) => [
    name.replace(/^./, (first) => first.toUpperCase()),
    typeof value === "string" ? inOneLine(value) : JSON.stringify(value),
  ]);
}

async function summarise(source: string, { json }: { json?: boolean }): Promise<void> {
  const game = readRecord(source);
  const outside = await readOwnGameOf(game), problem = findProblem(game, outside?.engine);
  const played = problem ? undefined : outside ?? findGame(game);
  const receipt = played && await receiptIfPriced(game, played);
  const earned = receipt && { score: receipt.score, pay: receipt.xp, gold: receipt.gold };
  const { summary, start, hands, hints, turns } = game;
  if (problem) Deno.exitCode = 1;
  if (json) {
    const verdict = {
      verified: !problem,
      outdated: problem?.kind === "outdated",
      problem: problem?.message,
      turn: problem?.turn,
    };
    return console.log(
      JSON.stringify({
        ...summary,
        ...earned,
        ...verdict,
        game: game.game,
        rules: game.rules,
        start,
        hands,
        hints: hints?.length,
        turns: turns.length,
      }),
    );
  }
  const { outcome, onPoints, rounds, attacks, seconds, score: _score, pay: _pay, ...own } = summary;
  const isBotsWin = outcome === "win" && earned?.pay === 0 && isBotsGame(game);
  const reason = summary.opponents
    ? "since prices are for built-in opponents"
    : isBotsWin
    ? "since a bot played every turn"
    : "under the present decisions";
  console.log(
    problem ? `Not verified. ${plainLines(problem.message)}\nThe record says:\n` : "Verified.\n",
  );
  printColumns([
    ["Game", game.game + (outside ? "" : `, rules version ${game.rules}`)],
    ...rowsOf({ ...start, ...played && shownOf(game, played) }),
    ["Player", hands.map(({ by, turns }) => `${by} for ${turns} turns`).join(", then ")],
    ...rowsOf({
      "Result": (outcome ?? "in progress") + (onPoints ? " on points" : ""),
      "Rounds": rounds,
      "Player's attacks": attacks,
      ...own,
      "Hints": hints?.length,
      "Score": earned?.score,
      "Pay": earned &&
        `${earned.pay} XP${earned.gold ? ` and ${earned.gold} gold dice` : ""}, ${reason}`,
      "Active seconds": seconds,
    }),
  ]);
}

export function addRecordCommands(program: LabCommand): void {
  gameCommand(program, "record", "record a game between bots")
    .addOption(playerOption())
    .addOption(opponentsOption())
    .seedOption("the game's seed, such as a measured row's (default: the root seed)")
    .addOption(
      new Option("--out <FILE>", "write the record to this file, in place of printing it")
        .argParser(outputPath(/\.json$/i, "game.dwr.json")).conflicts("link"),
    )
    .option("--link", "print a link in place of the file's content")
    .addOption(new Option("--json").conflicts("link").hideHelp())
    .example("record opponents=1 --seed 7 --out duel.dwr.json")
    .action(record);
  program.command("replay")
    .description("verify a record and summarise its game; exit with 1 if it does not verify")
    .argument(...RECORD_ARGUMENT)
    .jsonOption()
    .example("replay duel.dwr.json")
    .action(summarise);
}
