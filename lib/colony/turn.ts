// What a function bot is shown of a game of Colony.

import { BaseTurn, Decision } from "../game/turn.ts";
import type { Board } from "./board.ts";
import type { ColonyBotName } from "./bots.ts";
import type { RecordedColony } from "./engine.ts";
import { isJump, parseMove, PASS, sourceOf, targetOf } from "./move.ts";
import { flippedAt } from "./rules.ts";
import { type ColonyState, EMPTY } from "./state.ts";

/**
 * A move that a bot may make in Colony. `from` and `to` are indexes into the turn's `cells`, and
 * `flips` counts the enemy pieces that change sides.
 */
export type ColonyMove =
  | { kind: "copy"; token: string; to: number; flips: number }
  | { kind: "jump"; token: string; from: number; to: number; flips: number }
  | { kind: "pass"; token: string; flips: 0 };

export interface ColonyCell {
  /** As in a token, such as `b2`. */
  name: string;
  /** A seat, or `null` for an empty cell. */
  owner: number | null;
  /** The cells that a piece here copies to and flips, and those that it jumps to. */
  neighbours: readonly number[];
  jumps: readonly number[];
}

/** All turns on a board share these lists, so they are frozen against a bot that edits them. */
const reaches = new WeakMap<Board, (readonly number[])[][]>();

function reachesOn(board: Board): (readonly number[])[][] {
  const copy = (cells: number[]) => Object.freeze([...cells]);
  return reaches.get(board) ??
    reaches.set(board, board.cells.map(({ near, far }) => [copy(near), copy(far)])).get(board)!;
}

/** What a bot is handed for each move of Colony. */
export class ColonyTurn extends BaseTurn<ColonyMove, ColonyBotName> {
  readonly #state: ColonyState;
  readonly #player: number;
  #cells: ColonyCell[] | undefined;

  constructor(decision: Decision<RecordedColony>) {
    super(decision);
    this.#state = decision.state;
    this.#player = decision.state.player;
  }

  /** Row by row from the top, without the holes. */
  get cells(): ColonyCell[] {
    const { board, owners } = this.#state;
    return this.#cells ??= reachesOn(board).map(([neighbours, jumps], at) => ({
      name: board.cells[at].name,
      owner: owners[at] === EMPTY ? null : owners[at],
      neighbours,
      jumps,
    }));
  }

  /** `land` is a seat's pieces. With none it is out. */
  get seats(): { seat: number; isEnemy: boolean; isPlayer: boolean; land: number }[] {
    const { board: { teams }, pieces, seat: own } = this.#state;
    return pieces.map((land, seat) => ({
      seat,
      isEnemy: teams[seat] !== teams[own],
      isPlayer: seat === this.#player,
      land,
    }));
  }
}

export function showMove(state: ColonyState, token: string): ColonyMove {
  const move = parseMove(token, state.board), to = targetOf(move);
  if (move === PASS) return { kind: "pass", token, flips: 0 };
  const flips = flippedAt(state, to).length;
  return isJump(move)
    ? { kind: "jump", token, from: sourceOf(move), to, flips }
    : { kind: "copy", token, to, flips };
}
