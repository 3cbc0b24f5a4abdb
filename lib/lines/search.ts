import { hash, toIndex } from "../stats/hash.ts";
import type { Cell } from "./grid.ts";
import { NO_CELL, SearchPosition } from "./search_position.ts";
import type { LinesGame } from "./rules.ts";

/** A win with the game's move number `n` is worth `WIN - n`, which is more than any lead. */
export const WIN = 1 << 24;
const isDecided = (value: number) => Math.abs(value) > WIN / 2;

export interface SearchLimits {
  /** The search stops after this many positions. It always looks one move ahead. */
  nodes: number;
  /** How many cells it tries in a position, by their priority. */
  breadth?: number;
  /** Orders cells that look alike, and draws the noise. */
  seed?: number;
  /** Less than this is added to each move's value, unless the move wins or loses by force. */
  noise?: number;
  /** The table may answer with a deeper value than was asked for, so tests can turn it off. */
  useTable?: boolean;
}

const MOST_TABLE_BITS = 20;
const EXACT = 0, AT_LEAST = 1, AT_MOST = 2;

/**
 * Negamax with alpha-beta and a Zobrist table, for two players. Whoever can win does, and whoever
 * must block does, at no cost in depth.
 */
export class Search {
  nodes = 0;
  /** The best move of the last `valueAt`. */
  cell = NO_CELL;

  readonly #position: SearchPosition;
  readonly #rootMoves: number;
  readonly #breadth: number;
  readonly #budget: number;
  readonly #seed: number;
  readonly #noise: number;
  #limit = Infinity;
  /** Each entry is a lock, a value, and `cell << 12 | depth << 2 | bound`. */
  readonly #table?: Int32Array;
  readonly #lists: Cell[] = [];

  constructor(
    game: LinesGame,
    { nodes, breadth = Infinity, seed = 0, noise = 0, useTable = true }: SearchLimits,
  ) {
    this.#position = new SearchPosition(game, seed);
    this.#rootMoves = game.moves.length;
    this.#breadth = Math.min(breadth, game.owners.length);
    this.#budget = nodes;
    this.#seed = seed;
    this.#noise = noise;
    const bits = 32 - Math.clz32(Math.min(nodes, 2 ** MOST_TABLE_BITS - 1));
    this.#table = useTable ? new Int32Array(3 << bits) : undefined;
  }

  /** Deepens while the budget lasts. Once all moves lose, it keeps the one that held out longest. */
  bestCell(): Cell {
    const position = this.#position;
    const forced = position.forcedCell();
    if (forced !== NO_CELL) return forced;

    let value = this.valueAt(1), best = this.cell;
    this.#limit = this.#budget;
    for (let depth = 2; depth <= position.size - position.moves && !isDecided(value); depth++) {
      if (position.openSpans === 0) break;
      value = this.valueAt(depth);
      if (this.nodes > this.#limit) break;
      if (value > 0 || !isDecided(value)) best = this.cell;
    }
    return best;
  }

  /** The position's value for the seat to move. */
  valueAt(depth: number): number {
    return this.#negamax(depth, -WIN, WIN, 0);
  }

  #negamax(depth: number, alpha: number, beta: number, first: number): number {
    const position = this.#position, list = this.#lists, table = this.#table;
    const { seat, moves } = position, isRoot = moves === this.#rootMoves;
    this.nodes++;
    if (position.winningCell(seat) !== NO_CELL) return WIN - moves - 1;
    if (position.openSpans === 0 && !isRoot) return 0;
    const block = position.winningCell(position.nextSeat);
    if (block !== NO_CELL) return this.#valueAfter(block, depth, alpha, beta, first);
    if (depth === 0) return position.lead;

    const entry = table ? 3 * ((position.key >>> 1) % (table.length / 3)) : 0;
    let bestCell = NO_CELL;
    if (table && table[entry] === position.lock && table[entry + 2] !== 0) {
      const value = table[entry + 1], facts = table[entry + 2], bound = facts & 3;
      const settles = bound === EXACT || (bound === AT_LEAST ? value >= beta : value <= alpha);
      if (settles && (facts >> 2 & 1023) >= depth && !isRoot) return value;
      bestCell = facts >> 12;
    }

    const end = position.listBest(list, first, this.#breadth);
    for (let at = end - 1; at > first; at--) {
      if (list[at] !== bestCell) continue;
      list[at] = list[at - 1];
      list[at - 1] = bestCell;
    }
    let best = -WIN;
    for (let at = first; at < end && best < beta; at++) {
      const added = isRoot ? toIndex(hash(this.#seed, list[at]), this.#noise) : 0;
      let value = this.#valueAfter(list[at], depth - 1, Math.max(alpha, best) - added, beta, end);
      if (this.nodes > this.#limit) return 0;
      if (!isDecided(value)) value += added;
      if (value <= best) continue;
      best = value;
      bestCell = list[at];
    }

    if (isRoot) this.cell = bestCell;
    if (table) {
      const bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACT;
      table[entry] = position.lock;
      table[entry + 1] = best;
      table[entry + 2] = bestCell << 12 | depth << 2 | bound;
    }
    return best;
  }

  #valueAfter(cell: Cell, depth: number, alpha: number, beta: number, first: number): number {
    const position = this.#position;
    position.play(cell, depth === 0);
    const value = 0 - this.#negamax(depth, 0 - beta, 0 - alpha, first);
    position.undo(cell, depth === 0);
    return value;
  }
}
