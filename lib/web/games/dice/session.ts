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
import { diceSeenBy } from "../../../dice/view.ts";
import type { Recording } from "../../../game/recording.ts";
import { stateAfter } from "../../../game/replay.ts";
import { lineupOf, nextMove, seatBots } from "../../../game/seating.ts";
import { Session } from "../../client/session.ts";
import { playWords } from "../../messages/play.ts";

/** A game on the dice engine. Its built-in bots are quick enough for the page's own thread. */
export abstract class DiceSession<Start = unknown> extends Session<Start, GameState> {
  lastRoll: ShownRoll | undefined =
    positionAt(this.recording, this.recording.decisions.length).roll;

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

  advise(token: string): string {
    const { advice, endTurn, reroll, keepLoss } = playWords;
    const move = parseMove(token);
    if (isAttack(move)) return advice.attack;
    if (isPlacement(move)) return advice.place;
    return `${move === END_TURN ? endTurn : move === ACCEPT_REROLL ? reroll : keepLoss}.`;
  }
}

/** An attack's source and target, or where a die is placed. */
export function territoriesIn(token: string | undefined): number[] {
  const move = token ? parseMove(token) : END_TURN;
  if (isAttack(move)) return [sourceOf(move), targetOf(move)];
  return isPlacement(move) ? [targetOf(move)] : [];
}

/** What the player may see of a position and its roll. Fog lifts only once the game is over. */
export function visiblePart(state: GameState, roll: ShownRoll | undefined, isOver: boolean) {
  const { fog, player } = state.setup;
  if (!fog || isOver) return { dice: state.dice, roll };
  const isOwn = roll?.seat === player || roll?.defender === player;
  return { dice: diceSeenBy(state, player), roll: isOwn ? roll : undefined };
}

/** The position after some decisions, with the last one's roll and the territories to point at. */
export function positionAt(recording: Recording<unknown, GameState>, step: number) {
  const state = stateAfter(recording, Math.max(0, step - 1));
  if (step === 0) return { state };
  const token = recording.decisions[step - 1], move = parseMove(token);
  const roll = shownRollOf(state, move, step - 1, state.setup.settings.ties);
  apply(state, move);
  const pointed = roll ? [roll.from, roll.to] : territoriesIn(token);
  return { state, roll, pointed, isQuick: isPlacement(move) };
}
