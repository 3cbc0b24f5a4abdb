import { recordGame } from "../../game/play.ts";
import type { GameRecord } from "../../game/record.ts";
import { lineupOf } from "../../game/seating.ts";
import { DECISIONS } from "../../pay/testing/sample_data.ts";
import { Draws } from "../../stats/hash.ts";
import type { Board } from "../board.ts";
import { parseBoard } from "../board_text.ts";
import { COLONY, colonyStart } from "../engine.ts";
import { formatMove, parseMove } from "../move.ts";
import { apply, legalMoves, startGame } from "../rules.ts";
import type { ColonyState, Rules } from "../state.ts";

/** Rows are separated by `/`. */
export function squareBoard(rows: string, heading = ""): Board {
  return parseBoard(`grid: square\n${heading}\n${rows.replaceAll("/", "\n")}`, "test");
}

export function played(state: ColonyState, tokens: string): ColonyState {
  for (const token of tokens.split(" ")) apply(state, parseMove(token, state.board));
  return state;
}

export function tokensOf(state: ColonyState): string[] {
  return legalMoves(state).map((move) => formatMove(move, state.board));
}

/** The position after up to this many random moves. It is never a finished game. */
export function randomPosition(
  board: Board,
  plies: number,
  seed: number,
  rules?: Partial<Rules>,
): ColonyState {
  const state = startGame(board, rules), draws = new Draws(seed);
  for (let ply = 0; ply < plies; ply++) {
    apply(state, draws.pick(legalMoves(state)));
    if (state.result) return randomPosition(board, ply, seed, rules);
  }
  return state;
}

/** Golden games for the rules that random games on the usual boards miss: teams, and the cap. */
export function recordColonyCorners(): GameRecord[] {
  return [
    squareBoard("A.....B/C.....D/......./......./.......", "teams: AC BD"),
    squareBoard("A-.--B-.--B"),
  ]
    .map((board) =>
      recordGame(COLONY, colonyStart(board), lineupOf("level2", DECISIONS.colony.levels))
    );
}
