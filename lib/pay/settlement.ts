import type { DiceRecording } from "../record/bot_game.ts";
import { type GameRecord, PERSON, STRATEGY } from "../record/record.ts";
import { scoreWin, stakeOf } from "../score/score.ts";
import type { ScoreData } from "../score/score_data.ts";
import { allowanceFor, countersOf, paidPart, settlePay, shareOf } from "./autopilot.ts";
import { paidRounds } from "./by_rounds.ts";
import { tariffOf } from "./game_pay.ts";

/** A strategy of the hunt stands for the player, and is paid as one. */
export function recordedCounters(hands: GameRecord["hands"]) {
  return countersOf(hands.map((hand) => hand.by === STRATEGY ? { ...hand, by: PERSON } : hand));
}

/** A finished game's score and pay, with every number that goes into them. */
export function settleGame(recording: DiceRecording, data: ScoreData) {
  const { hands, summary: { outcome, onPoints, rounds } } = recording.toRecord();
  if (!outcome) return undefined;
  const counters = recordedCounters(hands);
  const tariff = tariffOf(recording, () => data, data.pay);
  const pay = settlePay({ outcome, onPoints }, counters, tariff, data.pay);
  const stake = stakeOf(recording.start.settings, data);
  const factors = scoreWin(stake, { rounds, onPoints }, data.decisions);
  return {
    outcome,
    onPoints,
    rounds,
    counters,
    allowance: allowanceFor(counters.playerTurns, data.pay.autopilot),
    share: shareOf(pay.class, counters),
    tariff,
    paidRounds: paidRounds(counters.playerTurns + counters.botTurns, tariff),
    stake,
    factors,
    class: pay.class,
    score: outcome === "win" ? paidPart(factors.score, pay.class, counters) : 0,
    pay: pay.xp,
  };
}

export type Settlement = NonNullable<ReturnType<typeof settleGame>>;
