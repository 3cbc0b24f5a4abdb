import { Option } from "commander";
import { allowanceFor, CLASSES, shareOf } from "../game/autopilot.ts";
import type { Line } from "../game/receipt.ts";
import { replay } from "../game/replay.ts";
import type { Sources } from "../games.ts";
import { InputError } from "../input_error.ts";
import { readGameOf } from "../lab/outside/games.ts";
import { readDecisions, readTexts } from "../lab/project.ts";
import { ruleIn } from "../pay/earnings.ts";
import { firstReceipt } from "../pay/first_receipt.ts";
import type { PaidReceipt } from "../pay/receipts.ts";
import type { NamedRule, PayRule } from "../pay/rule.ts";
import { formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { readRecord } from "./files.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { pricedFor, receiptFor } from "./prices.ts";
import {
  gameCommand,
  type GameFlags,
  gameIn,
  readScenario,
  ruleOption,
  sourcesIn,
} from "./scenario.ts";
import { printColumns } from "./terminal.ts";

interface Flags extends GameFlags {
  players?: number;
  rounds?: number;
  aiTurns?: number;
  attacks?: number;
  handedBack?: boolean;
  onPoints?: boolean;
  record?: string;
  json?: boolean;
}

/** Makes a rule fail if it reads the attacks. It would otherwise pay as if there had been none. */
function withoutAttacks(sources: Sources): Sources {
  async function payRule(): Promise<NamedRule> {
    const rule = await ruleIn(sources);
    const pay: PayRule = (game, career) =>
      rule.pay({
        ...game,
        get attacks(): never {
          throw new Error("it reads the attacks, so give --attacks.");
        },
      }, career);
    return { ...rule, pay };
  }
  return { ...sources, payRule };
}

async function describedWin(words: string[], flags: Flags): Promise<PaidReceipt> {
  const { players, rounds, aiTurns = 0, handedBack, onPoints } = flags;
  const game = await gameIn(flags);
  if (rounds === undefined) throw new InputError("Give --rounds, or --record.");
  if (rounds + aiTurns === 0) {
    throw new InputError("A win takes at least one turn. Raise --rounds or --ai-turns.");
  }
  const table = game.settings({ texts: readTexts });
  const seats = !players
    ? []
    : ["opponents" in table ? `opponents=${players - 1}` : `players=${players}`];
  const typed = readScenario(game, [...words, ...seats], flags);
  const { settings, sources } = await pricedFor(game, typed, {});
  const start = game.start(settings, sources.decisions.rootSeed, sources);
  const counters = { playerTurns: rounds, botTurns: aiTurns, isOneStretch: !handedBack };
  const win = {
    outcome: "win",
    rounds: rounds + aiTurns,
    onPoints,
    attacks: flags.attacks,
  } as const;
  const isUnknown = win.attacks === undefined && game.engine.isAttack !== undefined;
  const paying = isUnknown ? withoutAttacks(sources) : sources;
  return firstReceipt(game, { start }, { ...win, counters }, paying);
}

async function recordedGame(words: string[], flags: Flags): Promise<PaidReceipt> {
  if (words.length > 0) {
    throw new InputError(`A record has its own settings. Leave out ${words[0]}.`);
  }
  const record = readRecord(flags.record!);
  const game = await readGameOf(record);
  replay(game.engine, record);
  const receipt = await receiptFor(record, game, sourcesIn(flags));
  if (receipt) return receipt;
  throw new InputError("The game is still in progress, so it has no pay yet.");
}

function rowOf({ label, value, sign, note = "" }: Line): string[] {
  return [label, (sign ?? "") + formatNumber(value), note];
}

function jsonOf(receipt: PaidReceipt, allowance: number): string {
  const { class: kind, counters, xp, gold, usedHints, terms, ruleLine, accounts } = receipt;
  const { playerTurns, botTurns } = counters, { coins, reason } = receipt.paid;
  return resultJson({
    class: kind,
    full: accounts.xp.full,
    xp,
    coins,
    gold,
    reason,
    usedHints,
    byRule: ruleLine?.value,
    share: shareOf(kind, counters),
    allowance,
    ...terms,
    playerTurns,
    botTurns,
  });
}

function rowsOf(receipt: PaidReceipt, allowance: number): string[][] {
  const { class: kind, counters, xp, gold, score, usedHints, ruleLine, paid: { coins } } = receipt;
  const { lines, full } = receipt.accounts.xp, { playerTurns, botTurns, isOneStretch } = counters;
  const rows = lines.map(rowOf);
  if (botTurns > 0) {
    const stretch = isOneStretch ? `the allowance is ${allowance}` : "the seat was handed back";
    rows.push(["Full pay", `${full}`, ""], [
      "Autopilot",
      `${formatNumber(100 * shareOf(kind, counters), 0)}%`,
      `the bot played ${botTurns} of ${playerTurns + botTurns} turns; ${stretch}`,
    ]);
  }
  if (ruleLine) {
    const note = `${ruleLine.note}, for a player's game ${ruleLine.of! + 1}`;
    rows.push(rowOf({ ...ruleLine, note }));
  }
  const counts = `class ${kind}, which counts as ${CLASSES[kind]}`;
  if (gold === undefined && coins === xp) rows.push(["XP and coins", `${xp}`, counts]);
  else {
    rows.push(["XP", `${xp}`, counts]);
    rows.push([gold === undefined ? "Coins" : "Gold dice", `${coins}`, ""]);
  }
  if (usedHints) {
    const lowered = score ? `, and lower the score to ${score}` : "";
    rows.push(["Hints", "used", `the formulas take no XP for them${lowered}`]);
  }
  return rows;
}

async function pay(words: string[], flags: Flags): Promise<void> {
  const receipt = await (flags.record ? recordedGame : describedWin)(words, flags);
  const allowance = allowanceFor(receipt.counters.playerTurns, readDecisions().pay.autopilot);
  if (flags.json) return console.log(jsonOf(receipt, allowance));
  printColumns(rowsOf(receipt, allowance), [1]);
  if (receipt.paid.reason) console.log(`\nThe rule says: ${receipt.paid.reason}`);
}

export function addPayCommand(program: LabCommand): void {
  const turns = (name: string) => wholeNumber(name, 0, 100_000);
  gameCommand(program, "pay", "what a win pays, or any recorded game, line by line")
    .option("--players <N>", "2 to 8, in place of the setting", wholeNumber("--players", 2, 8))
    .option("--rounds <R>", "the turns that the player played themselves", turns("--rounds"))
    .option("--ai-turns <K>", "the turns that the autopilot played", turns("--ai-turns"))
    .option(
      "--attacks <N>",
      "the attacks made from the player's seat, which a pay rule may read",
      turns("--attacks"),
    )
    .option("--handed-back", "the player took the seat back from the autopilot")
    .option("--on-points", "won at a round limit")
    .seedOption(
      "a free game's seed, since its first position sets its pay (default: the decision rootSeed)",
    )
    .addOption(
      new Option(
        "--record <FILE|LINK>",
        "pay a recorded game, in place of one that the options describe",
      )
        .conflicts([
          "game",
          "freeGame",
          "players",
          "rounds",
          "aiTurns",
          "attacks",
          "handedBack",
          "onPoints",
          "seed",
        ]),
    )
    .addOption(ruleOption())
    .jsonOption()
    .example("pay --players 4 --rounds 12 --ai-turns 5")
    .action(pay);
}
