import { type Engine, engineIn } from "../../game/engine.ts";
import { playOn } from "../../game/play.ts";
import { type GameRecord, STRATEGY } from "../../game/record.ts";
import { Recording } from "../../game/recording.ts";
import { seatBots } from "../../game/seating.ts";
import type { Trial } from "../../game/trial.ts";
import { type LineParams, recite } from "./memorised_line_trial.ts";
import type { StrategyParams } from "./strategy_trial.ts";

export interface FindParams {
  /** Those of the trial that played the game. */
  played: StrategyParams | LineParams;
  autopilot: string;
  /** In turns of the player's seat. */
  handOverAfter?: number;
  giveUpAfter?: number;
  relay?: boolean;
  hints?: boolean;
}

function playAgain(engine: Engine, { played, handOverAfter }: FindParams, seed: number) {
  if ("start" in played) return recite(engine, played, seed);
  const { setup, lineup, autopilot, cap = Infinity } = played;
  const recording = new Recording(engine, engine.startOn(setup, seed), STRATEGY);
  const bots = seatBots(engine, lineup)(recording.start);
  const isOpen = () => recording.state.round <= cap;
  playOn(recording, bots, () => isOpen() && recording.playerTurns !== handOverAfter);
  if (autopilot) bots.player = engine.bot(autopilot)(recording.start);
  playOn(recording, bots, isOpen);
  return recording;
}

/** The same moves, each by whoever had the seat. A game that is resigned stays a game in progress. */
function withHands(engine: Engine, { start, turns }: GameRecord, params: FindParams): GameRecord {
  const { autopilot, handOverAfter, giveUpAfter, relay, hints } = params;
  const recording = new Recording(engine, start, STRATEGY);
  const hasLongTurns = engine.endTurn !== undefined;
  for (const turn of turns) {
    const moves = [...engine.splitTurn(turn)], { isPlayersTurn, playerTurns } = recording;
    if (isPlayersTurn && playerTurns === giveUpAfter) break;
    if (isPlayersTurn && playerTurns === handOverAfter) recording.handOver(autopilot);
    const isRelayed = relay && isPlayersTurn;
    if (isRelayed) recording.handOver(hasLongTurns || playerTurns % 2 === 1 ? autopilot : STRATEGY);
    for (const [i, move] of moves.entries()) {
      if (isRelayed && hasLongTurns && i === moves.length - 1) recording.handOver(STRATEGY);
      if (hints && isPlayersTurn) recording.noteHint();
      recording.decide(move);
    }
  }
  return recording.toRecord();
}

/** The record of a find's game. It is a trial, so that a designer's engine runs only in workers. */
const findTrial: Trial<FindParams, GameRecord> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare(params, modules) {
    const engine = engineIn(modules);
    return (seed) => withHands(engine, playAgain(engine, params, seed).toRecord(), params);
  },
};

export default findTrial;
