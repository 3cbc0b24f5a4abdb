// The receipt of a single game in a lab, under the rule in force.

import { type Finish, finishOf } from "../game/receipt.ts";
import type { GameRecord } from "../game/record.ts";
import { type AnyGame, findGame, type Sources } from "../games.ts";
import { NEW_CAREER } from "./career.ts";
import { menuMinutesOf, ruleIn, scoreDataFor } from "./earnings.ts";
import { applyRule, type PaidReceipt, type RecordedFinish } from "./receipts.ts";
import { careerIn, timedMinutes } from "./recorded_games.ts";

/** By default the player is new. A game that was not timed counts as taking the usual time. */
export async function firstReceipt(
  game: AnyGame,
  record: RecordedFinish["record"],
  finish: Finish,
  sources: Sources,
  career = NEW_CAREER,
): Promise<PaidReceipt> {
  const { engine } = game, receipt = game.receipt(engine.parseStart(record.start), finish, sources);
  const scenario = { settings: receipt.settings, player: game.usualPlayer, sources };
  const minutes = finish.seconds === undefined
    ? game.minutes(scenario, { ...finish, ...finish.counters, capped: false })
    : timedMinutes(finish, menuMinutesOf(game, sources));
  return applyRule(await ruleIn(sources), receipt, career, {
    engine,
    record,
    finish,
    minutes,
    economy: sources.decisions.economy,
    scoreData: () => scoreDataFor(game, sources),
    rollouts: sources.decisions.pay.startChance.rollouts,
    botData: game.botData?.(sources),
  });
}

/** The same for a verified record, if its game is over, with the career that it notes. */
export function recordReceipt(
  record: GameRecord,
  sources: Sources,
  game = findGame(record),
): Promise<PaidReceipt> | undefined {
  const finish = finishOf(record);
  return finish && firstReceipt(game, record, finish, sources, careerIn(record));
}
