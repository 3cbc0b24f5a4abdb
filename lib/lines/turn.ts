// What a function bot is shown of a game of Lines.

import { BaseTurn, Decision } from "../game/turn.ts";
import type { LinesLevel } from "./bots.ts";
import { linesCell } from "./grid.ts";
import { type LinesState, NOBODY } from "./rules.ts";
import type { LinesRules } from "./variant.ts";

/**
 * A move that a bot may make in Lines. `to` is an index into the turn's `cells`. Columns and rows
 * count from 0, at the bottom left.
 */
export interface LinesMove {
  kind: "place";
  token: string;
  to: number;
  column: number;
  row: number;
}

export interface LinesCell {
  /** A seat, or `null` for an empty cell. */
  owner: number | null;
  column: number;
  row: number;
}

/** What a bot is handed for each move of Lines. */
export class LinesTurn extends BaseTurn<LinesMove, `level${LinesLevel}`> {
  readonly #state: LinesState;
  #cells: LinesCell[] | undefined;

  constructor(decision: Decision<LinesState>) {
    super(decision);
    this.#state = decision.state;
  }

  /** Row by row from the bottom, so a cell is at `row * width + column`. */
  get cells(): LinesCell[] {
    const { owners, rules: { width } } = this.#state;
    return this.#cells ??= [...owners].map((owner, at) => ({
      owner: owner === NOBODY ? null : owner,
      column: at % width,
      row: Math.floor(at / width),
    }));
  }

  /** `land` is a seat's pieces. */
  get seats(): { seat: number; isEnemy: boolean; isPlayer: boolean; land: number }[] {
    const { rules, seat: own, player, round } = this.#state;
    return Array.from({ length: rules.players }, (_, seat) => ({
      seat,
      isEnemy: seat !== own,
      isPlayer: seat === player,
      land: seat < own ? round : round - 1,
    }));
  }

  get rules(): LinesRules {
    return { ...this.#state.rules };
  }
}

export function showMove({ rules }: LinesState, token: string): LinesMove {
  const to = linesCell(rules, token)!;
  return { kind: "place", token, to, column: to % rules.width, row: Math.floor(to / rules.width) };
}
