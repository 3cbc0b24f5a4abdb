// The function that pays a finished game in the game. `export --part payer` bundles it with the rule
// in force, and with what both import.

import { payOfMission } from "../../campaign/mission_pay.ts";
import { classOf, paidPart } from "../../game/autopilot.ts";
import { type BoardGameResult, boardPay } from "../../game/board_pay.ts";
import { pricingBot, tariffsOn } from "../../game/tariff.ts";
import type { Outcome } from "../../game/facts.ts";
import { payOfWin, type Tariff } from "../../game/pay.ts";
import { scoreWin, stakeIn } from "../../game/score.ts";
import type { Value } from "../../game/settings.ts";
import type { AnySettings } from "../../game/settings_model.ts";
import { linesDiscount } from "../../lines/pay.ts";
import type { LinesRules } from "../../lines/variant.ts";
import { addGame, type Career, NEW_CAREER } from "../career.ts";
import type { NamedRule } from "../rule.ts";
import type { ScoreData } from "../score_data.ts";
import { type FinishedGame, readOnlyTerms, settle, turnsWithoutPasses } from "../settle.ts";
import { type Dialect, ourData, ourSettings } from "./translate.ts";

/** What the game tells of a finished game. `docs/pay.md` describes it. */
export interface ReportedGame {
  game: string;
  settings: Record<string, Value>;
  seed: Value;
  outcome: Outcome;
  rounds: number;
  playerTurns: number;
  actions: number;
  seconds: number;
  day: number;
  onPoints?: boolean;
  attacks?: number;
  botTurns?: number;
  sharedTurns?: number;
  handedBack?: boolean;
  hints?: number;
  minutes?: number;
  /** Of a board game, where passes make them fewer than its turns. */
  moves?: number;
  /** What a mission's file says it pays. */
  mission?: { xp: number; gold: number };
  /** By bot, its wins among the rollouts from the start. */
  startWins?: Record<string, number> | ((bot: string) => number);
}

export interface PayerParts extends Dialect {
  rule: NamedRule;
  subject: string;
  /** The built-in bots of each game. */
  bots: Record<string, readonly string[]>;
}

const isAmount = (value: unknown) => Number.isFinite(value) && (value as number) >= 0;
const isCount = (value: unknown) => Number.isInteger(value) && isAmount(value);

/** Without this, a wrong field would pay a wrong amount or NaN, which would stay in the career. */
function check(game: ReportedGame, stored: unknown, { bots }: PayerParts): void {
  function need(what: string, isGiven: boolean): void {
    if (!isGiven) throw new Error(`The payer needs the game's ${what}.`);
  }
  const games = Object.keys(bots), { settings, mission } = game;
  need(`game, one of ${games.join(", ")}`, games.includes(game.game));
  need("outcome: win, draw or loss", ["win", "draw", "loss"].includes(game.outcome));
  need("seed", ["number", "string"].includes(typeof game.seed));
  need("settings, as an object", typeof settings === "object" && settings !== null);
  for (const name of ["rounds", "playerTurns", "actions", "day"] as const) {
    need(`${name}, as a whole number`, isCount(game[name]));
  }
  for (const name of ["attacks", "botTurns", "sharedTurns", "hints", "moves"] as const) {
    need(`${name}, as a whole number`, game[name] === undefined || isCount(game[name]));
  }
  need("seconds, as a number", isAmount(game.seconds));
  need("minutes, as a number", game.minutes === undefined || isAmount(game.minutes));
  for (const name of ["onPoints", "handedBack"] as const) {
    need(`${name}, as true or false`, [undefined, true, false].includes(game[name]));
  }
  if (game.game === "campaign") {
    need("mission, with its xp and gold", isAmount(mission?.xp) && isAmount(mission?.gold));
    need("settings.mission", settings.mission !== undefined);
    need("settings.threat, as a whole number", isCount(settings.threat ?? 0));
  }
  if (game.game === "colony" || game.game === "lines") {
    need("settings.level: 1, 2 or 3", [1, 2, 3].includes(settings.level as number));
  }
  if (game.game === "lines") {
    for (const name of ["width", "height", "line", "players"]) {
      need(`settings.${name}, as a whole number`, isCount(settings[name]));
    }
    need('settings.gravity: "on" or "off"', ["on", "off"].includes(settings.gravity as string));
  }
  if (stored !== undefined && typeof stored !== "object") {
    throw new Error("The payer needs the career as an object. Read stored text with JSON.parse.");
  }
}

function winsOf({ startWins }: ReportedGame, bot: string, rollouts: number): number {
  const wins = typeof startWins === "function" ? startWins(bot) : startWins?.[bot];
  if (isCount(wins) && wins! <= rollouts) return wins!;
  throw new Error(
    `The payer needs the game's startWins for ${bot}, as a whole number from 0 to ${rollouts}.`,
  );
}

/** By the designer's formulas, had the player played every turn. */
function fullPay(game: ReportedGame, data: ScoreData, tariff: () => Tariff | undefined) {
  const { outcome, onPoints, settings, mission } = game, isWon = outcome === "win";
  const turns = game.playerTurns + (game.botTurns ?? 0);
  if (game.game === "campaign") {
    const { xp, gold } = payOfMission(
      { pay: mission! },
      Number(settings.threat ?? 0),
      data.campaign,
    );
    return isWon ? { xp, gold } : { xp: 0, gold: 0 };
  }
  if (outcome === "loss") return { xp: 0 };
  const byRounds = tariff();
  if (byRounds) return { xp: isWon ? payOfWin({ turns, onPoints }, byRounds, data.pay) : 0 };
  const board = { ...settings, gravity: settings.gravity === "on" } as LinesRules;
  const discount = game.game === "lines" ? linesDiscount(board, data.pay.linesDiscount) : 1;
  const level = settings.level as BoardGameResult["level"];
  return { xp: boardPay({ outcome, moves: game.moves ?? turns, level, discount }, data.pay.board) };
}

export function payer(parts: PayerParts) {
  return (theirData: object, game: ReportedGame, stored?: Partial<Career>) => {
    check(game, stored, parts);
    const data = ourData(theirData, parts), { pay, economy } = data, { space, rule } = parts;
    // It is copied, since a rule is shown a frozen career. A new player's fields fill any gaps in it.
    const career: Career = { ...NEW_CAREER, ...JSON.parse(JSON.stringify(stored ?? {})) };
    const { outcome, onPoints, rounds, playerTurns, botTurns = 0, hints = 0 } = game;
    const counters = { playerTurns, botTurns, isOneStretch: !game.handedBack };
    const kind = classOf(outcome, counters, pay.autopilot), bots = parts.bots[game.game];
    const { rollouts } = pay.startChance;
    const isSubject = game.game === parts.subject;
    const settings: AnySettings = isSubject
      ? ourSettings(game.settings, data, parts)
      : { ...game.settings };

    function tariff(): Tariff | undefined {
      if (!isSubject) return undefined;
      const tariffOf = tariffsOn(space, settings, () => data, pay);
      const { multiplier, cap } = tariffOf(() => winsOf(game, pricingBot({ bots }, pay), rollouts));
      return { multiplier, cap };
    }
    function due() {
      const { xp, gold } = fullPay(game, data, tariff);
      return { xp: paidPart(xp, kind, counters), gold: gold && paidPart(gold, kind, counters) };
    }
    function scoreOf(): number {
      const win = { rounds, onPoints, usedHints: hints > 0 };
      const { score } = scoreWin(stakeIn(space, data, settings), win, data.decisions);
      return outcome === "win" ? paidPart(score, kind, counters) : 0;
    }
    const finished: FinishedGame = {
      facts: {
        ...game,
        playerTurns: turnsWithoutPasses(counters, game.moves),
        class: kind,
        minutes: game.minutes ?? game.seconds / 60,
        score: isSubject ? scoreOf() : undefined,
      },
      terms: readOnlyTerms({ settings, bots, scoreData: () => data }),
      due,
      tariff,
      startChance: (bot) => winsOf(game, bot, rollouts) / rollouts,
    };
    const paid = settle(rule, finished, { day: game.day, career, economy });
    const { xp, coins, reason } = paid, { quests, career: after } = addGame(career, paid, economy);
    return { xp, coins, quests, class: kind, reason, career: after };
  };
}
