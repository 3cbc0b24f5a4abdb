import { type ShownRoll, shownRollOf } from "../../../dice/faces.ts";
import {
  ACCEPT_REROLL,
  END_TURN,
  isAttack,
  isPlacement,
  parseMove,
  sourceOf,
  targetOf,
} from "../../../dice/move.ts";
import { apply } from "../../../dice/rules.ts";
import type { GameState } from "../../../dice/state.ts";
import type { Recording } from "../../../game/recording.ts";
import { stateAfter } from "../../../game/replay.ts";
import { lineupOf, nextMove, seatBots } from "../../../game/seating.ts";
import { Session } from "../../client/session.ts";
import { playWords } from "../../messages/play.ts";

/** A game on the dice engine. Its built-in bots are quick enough for the page's own thread. */
export abstract class DiceSession<Start = unknown> extends Session<Start, GameState> {
  lastRoll: ShownRoll | undefined = frameAt(this.recording, this.recording.decisions.length).roll;

  protected override make(token: string): void {
    const { state, decisions } = this.recording;
    const { ties } = state.setup.settings;
    this.lastRoll = shownRollOf(state, parseMove(token), decisions.length, ties) ?? this.lastRoll;
    super.make(token);
  }

  protected quickMoves() {
    const { engine, start, state } = this.recording;
    const bots = seatBots(engine, lineupOf(this.seating().player))(start);
    return () => this.ownBotToMove ? undefined : nextMove(engine, bots, state);
  }

  protected override isWorthSeeing(token: string): boolean {
    return isAttack(parseMove(token));
  }

  /** Level 3 attacks best, but spreads its dice, and stacking them wins twice as often. */
  override get strongestBot(): string {
    return this.recording.state.phase === "place" ? "stacker" : super.strongestBot;
  }

  advise(token: string): string {
    const { advice, endTurn, reroll, keepLoss } = playWords.value;
    const move = parseMove(token), [first, second] = territoriesIn(token);
    if (isAttack(move)) return advice.attack(first, second);
    if (isPlacement(move)) return advice.place(first);
    return `${move === END_TURN ? endTurn : move === ACCEPT_REROLL ? reroll : keepLoss}.`;
  }
}

/** An attack's source and target, or where a die is placed. */
export function territoriesIn(token: string | undefined): number[] {
  const move = token ? parseMove(token) : END_TURN;
  if (isAttack(move)) return [sourceOf(move), targetOf(move)];
  return isPlacement(move) ? [targetOf(move)] : [];
}

/** The position after some decisions, with the last one's roll and the territories to point at. */
export function frameAt(recording: Recording<unknown, GameState>, step: number) {
  const state = stateAfter(recording, Math.max(0, step - 1));
  if (step === 0) return { state };
  const token = recording.decisions[step - 1], move = parseMove(token);
  const roll = shownRollOf(state, move, step - 1, state.setup.settings.ties);
  apply(state, move);
  const pointed = roll ? [roll.from, roll.to] : territoriesIn(token);
  return { state, roll, pointed, isQuick: isPlacement(move) };
}
