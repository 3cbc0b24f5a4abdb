import * as hashes from "../stats/hash.ts";
import type { Cell, Spans } from "./grid.ts";
import type { LinesGame } from "./rules.ts";
import { LINES_LIMITS } from "./variant.ts";

// V8 checks an import at every use, and a constant only once.
const { hash } = hashes;

export const NO_CELL = -1;

/** What a span is worth to the one seat that has pieces in it, by their number. */
export const WORTH = Int32Array.of(0, 1, 5, 25, 125, 625, 3125);

/** What such a span adds to the priority of its cells. The values 0 to 7 are left to break ties. */
const PRIORITY = Int32Array.of(8, 32, 160, 800, 4000, 20000, 0);

/** Subtracted from the priority of a taken cell, which puts it below zero. */
const TAKEN = 1 << 28;

/** A span's tally counts each seat's pieces in three bits. This gives its only seat, or -1. */
const LONE_SEAT = new Int8Array(1 << 3 * LINES_LIMITS.players.most).fill(-1);
for (let seat = 0; seat < LINES_LIMITS.players.most; seat++) {
  for (let pieces = 1; pieces < 8; pieces++) LONE_SEAT[pieces << 3 * seat] = seat;
}

/**
 * A position as the bots see it: which spans can still be completed, and by whom. Each move updates
 * only the spans through its cell. A winning move is never made on it, only found.
 */
export class SearchPosition {
  // Fields are `declare`d so that they never hold `undefined`, which lets V8 rely on their types.
  declare readonly players: number;
  declare readonly size: number;
  moves = 0;
  seat = 0;
  /** Spans in which at most one seat has pieces. Without any, the game is drawn. */
  declare openSpans: number;
  /** Two halves of a Zobrist key. The first picks a table's entry, and the second confirms it. */
  key = 0;
  lock = 0;

  declare private readonly spans: Spans;
  declare private readonly line: number;
  /** The board's width if pieces fall, and otherwise 0. */
  declare private readonly columns: number;
  /** Holds all the arrays below, so that one copy saves or restores them. */
  declare private readonly memory: Int32Array;
  /**
   * The cells that may be free. With gravity that is the lowest empty one of each column, which for a
   * full column is in an extra row above the board.
   */
  declare private readonly candidates: Int32Array;
  declare private readonly tallies: Int32Array;
  /** The sum of a span's taken cells, from which its last empty one follows. */
  declare private readonly takenSums: Int32Array;
  /** How much a cell matters to anyone. Bots try the cells of the highest priority. */
  declare private readonly priorities: Int32Array;
  declare private readonly worth: Int32Array;
  /** Spans that lack one piece: by seat, and by cell and seat. */
  declare private readonly threats: Int32Array;
  declare private readonly threatsAt: Int32Array;

  /** The seed orders cells of equal priority. */
  constructor(
    { rules: { width, line, gravity, players }, spans, owners, moves }: LinesGame,
    seed = 0,
  ) {
    const size = this.size = owners.length, padded = size + width;
    this.players = players;
    this.openSpans = spans.count;
    this.spans = spans;
    this.line = line;
    this.columns = gravity ? width : 0;
    this.memory = new Int32Array(2 * spans.count + 2 * players + (players + 2) * padded);
    let used = 0;
    const part = (length: number) => this.memory.subarray(used, used += length);
    this.candidates = part(gravity ? width : size);
    for (let i = 0; i < this.candidates.length; i++) this.candidates[i] = i;
    this.tallies = part(spans.count);
    this.takenSums = part(spans.count);
    this.priorities = part(padded).fill(-TAKEN, size);
    for (let cell = 0; cell < size; cell++) {
      this.priorities[cell] = PRIORITY[0] * spans.through[cell].length + (hash(seed, cell) & 7);
    }
    this.worth = part(players);
    this.threats = part(players);
    this.threatsAt = part(players * padded);
    for (const cell of moves) this.play(cell);
  }

  get nextSeat(): number {
    return this.seat + 1 === this.players ? 0 : this.seat + 1;
  }

  /**
   * After a move that `isLast` in a search, nothing is listed or looked up. So it skips the priorities
   * and the key, which are most of the work. It must be undone with the same flag.
   */
  play(cell: Cell, isLast = false): void {
    this.change(cell, 1, isLast);
    this.seat = this.nextSeat;
  }

  undo(cell: Cell, isLast = false): void {
    this.seat = (this.seat || this.players) - 1;
    this.change(cell, -1, isLast);
  }

  /** Returns a function that brings this position back, far faster than undoing a playout's moves. */
  remember(): () => void {
    const memory = this.memory.slice(), { moves, seat, openSpans, key, lock } = this;
    return () => {
      this.memory.set(memory);
      this.moves = moves, this.seat = seat, this.openSpans = openSpans;
      this.key = key, this.lock = lock;
    };
  }

  /** How far the seat to move is ahead of the next one. */
  get lead(): number {
    return this.worth[this.seat] - this.worth[this.nextSeat];
  }

  /** A seat's share of all the worth, pulled toward an even one, as rivals unite against a leader. */
  share(seat: number): number {
    let total = 0;
    for (let each = 0; each < this.players; each++) total += this.worth[each] + 1;
    return ((this.worth[seat] + 1) / total + 3 / this.players) / 4;
  }

  /** The win of the seat to move, or else the cell that stops the next seat's. */
  forcedCell(): Cell {
    const win = this.winningCell(this.seat);
    return win === NO_CELL ? this.winningCell(this.nextSeat) : win;
  }

  /** A cell on which this seat would win, if it were to move. */
  winningCell(seat: number): Cell {
    if (this.threats[seat] === 0) return NO_CELL;
    const { candidates, threatsAt, players } = this;
    for (let i = 0; i < candidates.length; i++) {
      if (threatsAt[candidates[i] * players + seat] > 0) return candidates[i];
    }
    return NO_CELL;
  }

  /** Writes up to `most` legal cells to `list` from `first` on, by priority. Returns their end. */
  listBest(list: Cell[], first: number, most: number): number {
    const { candidates, priorities } = this, count = candidates.length;
    let end = first, lowest = -1;
    for (let i = 0; i < count; i++) {
      const cell = candidates[i], priority = priorities[cell];
      if (priority <= lowest) continue;
      let at = end - first < most ? end++ : end - 1;
      for (; at > first && priorities[list[at - 1]] < priority; at--) list[at] = list[at - 1];
      list[at] = cell;
      if (end - first === most) lowest = priorities[list[end - 1]];
    }
    return end;
  }

  /** Puts the present seat's piece on a cell (1), or takes it off again (-1). */
  private change(cell: Cell, sign: number, isLast: boolean): void {
    const { seat, line, priorities, tallies, takenSums, worth } = this;
    const { cells, through } = this.spans, spans = through[cell], piece = 1 << 3 * seat;
    for (let i = 0; i < spans.length; i++) {
      const span = spans[i];
      const without = tallies[span] - (piece & sign >> 1);
      tallies[span] += sign * piece;
      const holder = without === 0 ? seat : LONE_SEAT[without];
      if (holder < 0) continue;
      const pieces = without >> 3 * holder;
      let gain = 0 - PRIORITY[pieces];
      if (holder === seat) {
        gain += PRIORITY[pieces + 1];
        worth[seat] += Math.imul(sign, WORTH[pieces + 1] - WORTH[pieces]);
        if (sign > 0) takenSums[span] += cell;
        if (pieces + 2 === line) this.countThreat(seat, this.lastEmpty(span), sign);
        if (sign < 0) takenSums[span] -= cell;
      } else {
        this.openSpans -= sign;
        worth[holder] -= Math.imul(sign, WORTH[pieces]);
        if (pieces + 1 === line) this.countThreat(holder, cell, 0 - sign);
      }
      if (isLast) continue;
      gain = Math.imul(gain, sign);
      for (let at = span * line, end = at + line; at < end; at++) priorities[cells[at]] += gain;
    }
    if (this.columns > 0) this.candidates[cell % this.columns] += sign * this.columns;
    this.moves += sign;
    if (isLast) return;
    priorities[cell] -= sign * TAKEN;
    this.key ^= hash(seat, cell);
    this.lock ^= hash(~seat, cell);
  }

  /** A span's cells are evenly spaced, so their sum follows from its first and its last. */
  private lastEmpty(span: number): Cell {
    const { spans: { cells }, line } = this;
    return (line * (cells[span * line] + cells[span * line + line - 1]) >> 1) -
      this.takenSums[span];
  }

  private countThreat(seat: number, cell: Cell, change: number): void {
    this.threats[seat] += change;
    this.threatsAt[cell * this.players + seat] += change;
  }
}
