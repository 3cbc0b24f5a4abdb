// A recorded game under a pay rule. All that the rule is shown comes from the record, so the page and
// the command line pay it alike.

import { type Engine, findBot } from "../game/engine.ts";
import { memoised } from "../game/memo.ts";
import type { Finish, Receipt } from "../game/receipt.ts";
import type { GameRecord } from "../game/record.ts";
import { countStartWins, pricedStart } from "../game/start_trial.ts";
import { type Career, type CareerGame, questRewardOf } from "./career.ts";
import type { Economy } from "./economy.ts";
import { effortIn } from "./recorded_games.ts";
import type { NamedRule } from "./rule.ts";
import type { ScoreData } from "./score_data.ts";
import { type FinishedGame, readOnlyTerms, settle } from "./settle.ts";

/** What a rule may ask of a recorded game, beyond its receipt. */
export interface RecordedFinish {
  engine: Engine;
  record: Pick<GameRecord, "start" | "hints"> & Partial<Pick<GameRecord, "turns">>;
  finish: Finish;
  /** As the career counts them. */
  minutes: number;
  economy: Economy;
  scoreData(): ScoreData;
  /** `pay.startChance.rollouts`. */
  rollouts: number;
  /** What the lab has decided about the bots. */
  botData?: unknown;
}

export interface PaidReceipt extends Receipt {
  /** What the career gets, with the coins and any reason. */
  paid: CareerGame;
  /** The reward of the quests that the game completes, before the rule had a say. */
  questsDue: number;
}

/** A finished game's receipt under a rule, with what the rule changed in the XP as one more line. */
export function applyRule(
  rule: NamedRule,
  receipt: Receipt,
  career: Career,
  { engine, record, finish, minutes, economy, scoreData, rollouts, botData }: RecordedFinish,
): PaidReceipt {
  const { settings, counters, score, xp: decided, gold, terms } = receipt;
  const winsOf = memoised((player: string) =>
    countStartWins(engine, {
      start: pricedStart(engine, record.start),
      player,
      data: botData,
      rollouts,
    })
  );
  const { day = career.recent[0]?.day ?? 0, ...effort } = effortIn(engine, record, finish, minutes);
  const { outcome, onPoints, rounds, attacks } = finish, { multiplier, cap } = terms;
  const finished: FinishedGame = {
    facts: {
      ...effort,
      game: engine.name,
      outcome,
      onPoints,
      rounds,
      attacks,
      botTurns: counters.botTurns,
      sharedTurns: counters.sharedTurns,
      class: receipt.class,
      hints: record.hints?.length,
      minutes,
      score,
    },
    terms: readOnlyTerms({ settings, bots: engine.bots, scoreData }),
    due: () => ({ xp: decided, gold }),
    tariff: () => multiplier === undefined ? undefined : { multiplier, cap },
    startChance: (bot) => winsOf(findBot(engine.bots, bot)) / rollouts,
  };
  const paid = settle(rule, finished, { day, career, economy }), { xp, coins } = paid;
  const line = { key: "rule", label: "Pay rule", value: xp - decided, note: rule.name };
  return {
    ...receipt,
    xp,
    ...gold !== undefined && { gold: coins },
    ...xp !== decided &&
      { ruleLine: { ...line, of: career.games, ...xp > decided && { sign: "+" } } },
    paid,
    questsDue: receipt.class === "void" ? 0 : questRewardOf(career, paid, economy),
  };
}

/** The pay, as a record's summary stores it. `careerGameOf` reads it back. */
export function summaryOf({ score, xp, gold, paid }: Receipt & Partial<PaidReceipt>) {
  const { coins, quests, reason, notes } = paid ?? {};
  const isOwn = gold === undefined && coins !== xp;
  return { score, pay: xp, gold, coins: isOwn ? coins : undefined, quests, reason, notes };
}
