import type { Command } from "commander";
import { BOTS } from "../dice/bots/bot.ts";
import { makeSettings, parseSettings } from "../dice/settings.ts";
import { readDecisions } from "../lab/project.ts";
import { findScoreData } from "../lab/results/score_data.ts";
import { settleGame } from "../pay/settlement.ts";
import {
  DICE,
  type GameRecord,
  isOutdated,
  makeLink,
  makeRecord,
  recordBotGame,
  replay,
  ReplayError,
} from "../record/mod.ts";
import { readRecord, RECORD_ARGUMENT } from "./files.ts";
import { example, jsonOption, printColumns, seedOption, settingsHelp } from "./options.ts";
import { LOCAL_PAGE } from "./play.ts";

function record(words: string[], flags: { player: string; seed?: number; link?: boolean }): void {
  const settings = parseSettings(words.join(" "));
  const { rootSeed, measuringCap } = readDecisions();
  const game = recordBotGame(settings, {
    seed: flags.seed ?? rootSeed,
    player: flags.player,
    cap: measuringCap,
  });
  if (!game.summary.outcome) {
    console.error(
      `The game reached the measuring cap of ${measuringCap} rounds, and is recorded as in progress.`,
    );
  }
  console.log(
    flags.link ? makeLink(game, `http://${LOCAL_PAGE.host}:${LOCAL_PAGE.port}/`) : makeRecord(game),
  );
}

function verify(
  game: GameRecord,
): { settings?: string; earned?: { score: number; pay: number }; problem?: ReplayError } {
  try {
    const recording = replay(DICE, game), data = findScoreData();
    const settled = data && settleGame(recording, data);
    return {
      settings: makeSettings(recording.start.settings) || "the defaults",
      earned: settled && { score: settled.score, pay: settled.pay },
    };
  } catch (error) {
    if (error instanceof ReplayError) return { problem: error };
    throw error;
  }
}

function summarise(source: string, { json }: { json?: boolean }): void {
  const game = readRecord(source);
  const { settings, earned, problem } = verify(game);
  const { summary, start, hands, turns } = game;
  if (problem) Deno.exitCode = 1;
  if (json) {
    const outdated = game.game === DICE.name && isOutdated(game, DICE);
    const verdict = {
      verified: !problem,
      outdated,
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
        turns: turns.length,
      }),
    );
  }
  console.log(problem ? `Not verified. ${problem.message}\nThe record says:\n` : "Verified.\n");
  printColumns([
    ["Game", `${game.game}, rules version ${game.rules}`],
    ...Object.entries({ ...start, ...settings && { settings } })
      .map((
        [name, value],
      ) => [
        name.replace(/^./, (first) => first.toUpperCase()),
        typeof value === "string" ? value : JSON.stringify(value),
      ]),
    ["Player", hands.map(({ by, turns }) => `${by} for ${turns} turns`).join(", then ")],
    ["Result", (summary.outcome ?? "in progress") + (summary.onPoints ? " on points" : "")],
    ["Rounds", `${summary.rounds}`],
    ...summary.attacks === undefined ? [] : [["Player's attacks", `${summary.attacks}`]],
    ...earned
      ? [["Score and pay", `${earned.score} and ${earned.pay} XP, under the present decisions`]]
      : [],
    ...summary.seconds === undefined ? [] : [["Active seconds", `${summary.seconds}`]],
  ]);
}

export function addRecordCommands(program: Command): void {
  program.command("record")
    .description("print the record of a game between bots")
    .argument("[settings...]", "name=value words")
    .option("--player <BOT>", Object.keys(BOTS).join(", "), "level2")
    .addOption(seedOption("the game's seed (default: the root seed)"))
    .option("--link", "print a link in place of the file's content")
    .addOption(jsonOption().conflicts("link").hideHelp())
    .addHelpText("after", settingsHelp())
    .addHelpText("after", example("record opponents=1 --seed 7 > duel.dwr.json"))
    .action(record);
  program.command("replay")
    .description("verify a record and sum it up; status 1 if it does not verify")
    .argument(...RECORD_ARGUMENT)
    .addOption(jsonOption())
    .addHelpText("after", example("replay duel.dwr.json"))
    .action(summarise);
}
