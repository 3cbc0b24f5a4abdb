import { type Command, Option } from "commander";
import type { PayDecisions } from "../decisions/schema.ts";
import type { Outcome } from "../dice/goals.ts";
import { makeSettings } from "../dice/settings.ts";
import { InputError } from "../input_error.ts";
import { readDecisions } from "../lab/project.ts";
import { readScoreData } from "../lab/results/score_data.ts";
import {
  allowanceFor,
  CLASSES,
  type Counters,
  dailyChallenge,
  paidRounds,
  principalitiesTariff,
  settlePay,
  shareOf,
  type Tariff,
  tariffOf,
} from "../pay/mod.ts";
import { recordedCounters } from "../pay/settlement.ts";
import { DICE, replay } from "../record/mod.ts";
import { formatNumber } from "../text/format.ts";
import { resultJson } from "../text/serialise.ts";
import { readDiceRecord } from "./files.ts";
import { example, jsonOption, printColumns, wholeNumber } from "./options.ts";

interface Flags {
  players?: number;
  rounds?: number;
  aiTurns?: number;
  handedBack?: boolean;
  onPoints?: boolean;
  record?: string;
  json?: boolean;
}

interface Game {
  ending: { outcome: Outcome; onPoints?: boolean };
  counters: Counters;
  tariff: Tariff;
  /** Where the multiplier comes from. */
  reason: string;
}

function describedGame(
  { players, rounds, aiTurns = 0, handedBack, onPoints }: Flags,
  rules: PayDecisions,
): Game {
  if (players === undefined || rounds === undefined) {
    throw new InputError("Give --players and --rounds, or --record.");
  }
  if (rounds + aiTurns === 0) {
    throw new InputError("A win takes at least one turn. Raise --rounds or --ai-turns.");
  }
  return {
    ending: { outcome: "win", onPoints },
    counters: { playerTurns: rounds, botTurns: aiTurns, isOneStretch: !handedBack },
    tariff: principalitiesTariff(players, rules),
    reason: `for ${players} players`,
  };
}

function recordedGame(source: string, rules: PayDecisions): Game {
  const record = readDiceRecord(source, "pay");
  const recording = replay(DICE, record);
  const { outcome, onPoints } = record.summary;
  if (!outcome) throw new InputError("The game is still in progress, so it has no pay yet.");
  const { startWins, ...tariff } = tariffOf(recording, readScoreData, rules);
  const reason = startWins === undefined
    ? `for ${recording.state.setup.seats.length} players`
    : `${rules.startChance.standIn} won ${startWins} of ${rules.startChance.rollouts} rollouts from the start`;
  return {
    ending: { outcome, onPoints },
    counters: recordedCounters(record.hands),
    tariff,
    reason,
  };
}

function pay(flags: Flags): void {
  const rules = readDecisions().pay;
  const { ending, counters, tariff, reason } = flags.record
    ? recordedGame(flags.record, rules)
    : describedGame(flags, rules);
  const { playerTurns, botTurns, isOneStretch } = counters;
  const settled = settlePay(ending, counters, tariff, rules);
  const allowance = allowanceFor(playerTurns, rules.autopilot),
    share = shareOf(settled.class, counters);
  if (flags.json) {
    return console.log(
      resultJson({ ...settled, share, allowance, ...tariff, playerTurns, botTurns }),
    );
  }

  const turns = playerTurns + botTurns;
  const winLines = [
    ["Rounds", `${paidRounds(turns, tariff)}`, `of ${turns}; the cap is ${tariff.cap}`],
    ["Base", `+${rules.baseRounds}`, "rounds"],
    ["XP a round", `×${rules.perRound}`, ""],
    ["Multiplier", `×${formatNumber(tariff.multiplier, 2)}`, reason],
    ...ending.onPoints ? [["On points", `×${rules.onPoints}`, ""]] : [],
  ];
  const stretch = isOneStretch ? `the allowance is ${allowance}` : "the seat was handed back";
  printColumns([
    ...ending.outcome === "win" ? winLines : [["Not won", "0", `a ${ending.outcome} pays nothing`]],
    ...botTurns === 0 ? [] : [
      ["Full pay", `${settled.full}`, ""],
      [
        "Autopilot",
        `${formatNumber(100 * share, 0)}%`,
        `the bot played ${botTurns} of ${turns} turns; ${stretch}`,
      ],
    ],
    [
      "XP and coins",
      `${settled.xp}`,
      `class ${settled.class}, which counts as ${CLASSES[settled.class]}`,
    ],
  ], [1]);
}

function daily(date = new Date().toISOString().slice(0, 10), { json }: { json?: boolean }): void {
  const { settings, seed } = dailyChallenge(date);
  console.log(
    json ? resultJson({ date, seed, settings }) : `${makeSettings(settings)} --seed ${seed}`,
  );
}

export function addPayCommands(program: Command): void {
  const turns = (name: string) => wholeNumber(name, 0, 100_000);
  program.command("pay")
    .description("what a won game of Principalities pays, or any recorded game, line by line")
    .option("--players <N>", "2 to 8", wholeNumber("--players", 2, 8))
    .option("--rounds <R>", "the player's own turns", turns("--rounds"))
    .option("--ai-turns <K>", "the turns that the autopilot played", turns("--ai-turns"))
    .option("--handed-back", "the player took the seat back from it")
    .option("--on-points", "won at a round limit")
    .addOption(
      new Option("--record <FILE|LINK>", "in place of all those").conflicts([
        "players",
        "rounds",
        "aiTurns",
        "handedBack",
        "onPoints",
      ]),
    )
    .addOption(jsonOption())
    .addHelpText("after", example("pay --players 4 --rounds 12 --ai-turns 5"))
    .action(pay);
  program.command("daily")
    .description("the daily challenge's settings and seed, as words for `record`")
    .argument("[date]", "such as 2026-10-19 (default: today in UTC)")
    .addOption(jsonOption())
    .addHelpText("after", example("daily 2026-10-19"))
    .action(daily);
}
