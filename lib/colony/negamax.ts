// The hot loops of the search. A position is two sets of cells, the mover's and the enemy's, and each
// set is two words (see `cell_set.ts`). `lead` is the mover's pieces less the enemy's. Nothing here
// allocates, and tests that the processor cannot predict are written as masks in place of branches.
//
// The bots' budgets count positions, so a change in the order of moves changes how the bots play.

import * as cellSets from "./cell_set.ts";
import { isJump, type Move, PASS, sourceOf, targetOf } from "./move.ts";
import { type Sides, sidesOf } from "./sides.ts";
import type { ColonyState } from "./state.ts";
import * as tables from "./transposition_table.ts";

// V8 checks an import at every use, and a constant only once.
const { canReach, firstBit, highBit, lowBit, sizeOf } = cellSets;
const { entryOf, hintIn, NO_ENTRY, settles, valueIn } = tables;

/**
 * Added for taking the last enemy piece. Any other end counts only its pieces: a bot that feared
 * a narrow loss would put it off by jumping to and fro, up to the cap.
 */
export const WIN = 1000;
export const UNBOUNDED = 2 * WIN;
export const MOST_DEPTH = 64;

/** A search against the clock looks at the clock after this many positions. */
const CHECK_EVERY = 4000;

// A landing is a target cell. It stands for the copy there or, with `JUMPS` added, for all the jumps
// there. Until it is tried, a listed landing also has its rank added, as a multiple of `RANK`.
const JUMPS = 64, RANK = 128, NO_LANDING = -1;

/** The listed landings, with room for 64 at each depth. */
const landings = new Int32Array(64 * (MOST_DEPTH + 1));

/** A copy of the searched board's `reach`. V8 reads a constant array faster than a field. */
const reach = new Int32Array(4 * cellSets.MOST_CELLS);
let copiedReach: Int32Array | undefined;

/** All ones if any bit is set, and otherwise 0. */
const maskIfAny = (bits: number) => (bits | 0 - bits) >> 31;

/** Negamax with fail-soft alpha-beta, from one position. It ignores the cap and the move clock. */
export class Negamax {
  /** Positions that were searched or scored. */
  nodes = 0;

  private nextCheck = Infinity;
  private mostNodes = Infinity;
  private isStopped?: () => boolean;
  // These are `declare`d so that they never hold `undefined`, which lets V8 rely on their types.
  declare private readonly state: ColonyState;
  declare private readonly root: Sides;
  declare private readonly lead: number;
  declare private readonly fill: boolean;
  declare private readonly table?: tables.TranspositionTable;

  constructor(state: ColonyState, table?: tables.TranspositionTable) {
    const root = this.root = sidesOf(state);
    this.state = state;
    this.lead = sizeOf(root.myLow, root.myHigh) - sizeOf(root.theirLow, root.theirHigh);
    this.fill = state.rules.fill;
    this.table = table;
  }

  /** Once a limit is reached the search unwinds, and what it returns means nothing. */
  limit(nodes: number, isStopped?: () => boolean): void {
    this.nextCheck = 0;
    this.mostNodes = nodes;
    this.isStopped = isStopped;
  }

  get isSpent(): boolean {
    return this.nodes >= this.nextCheck && this.checkLimits();
  }

  private checkLimits(): boolean {
    if (this.nodes >= this.mostNodes || this.isStopped?.()) return true;
    this.nextCheck = Math.min(this.mostNodes, this.nodes + CHECK_EVERY);
    return false;
  }

  /**
   * The value of a legal move, looking `depth` moves ahead, of which this is the first. A result of
   * `alpha` or less is only an upper bound.
   */
  valueOf(move: Move, depth: number, alpha = -UNBOUNDED): number {
    if (copiedReach !== this.state.board.reach) reach.set(copiedReach = this.state.board.reach);
    let { myLow, myHigh, theirLow, theirHigh } = this.root, lead = this.lead;
    if (move !== PASS) {
      const from = sourceOf(move), to = targetOf(move);
      const flipLow = reach[4 * to] & theirLow, flipHigh = reach[4 * to + 1] & theirHigh;
      myLow = myLow & ~lowBit(from) | lowBit(to) | flipLow;
      myHigh = myHigh & ~highBit(from) | highBit(to) | flipHigh;
      theirLow ^= flipLow;
      theirHigh ^= flipHigh;
      lead += 2 * sizeOf(flipLow, flipHigh) + (isJump(move) ? 0 : 1);
    }
    if (depth > 1) {
      return this.afterMove(myLow, myHigh, theirLow, theirHigh, lead, depth - 1, alpha, UNBOUNDED);
    }
    this.nodes++;
    return lead;
  }

  /** The value for the side that has just moved. `0 - x` stays an integer where `-x` could be −0. */
  // deno-fmt-ignore
  private afterMove(
    myLow: number, myHigh: number, theirLow: number, theirHigh: number,
    lead: number, depth: number, alpha: number, beta: number,
  ): number {
    this.nodes++;
    if (depth === 0) return lead;
    const filled = this.fill ? this.gainByFill(myLow, myHigh, theirLow, theirHigh) : 0;
    if (filled !== 0) return lead + filled;
    return 0 - (depth === 1
      ? this.lastMove(theirLow, theirHigh, myLow, myHigh, 0 - lead, 0 - alpha)
      : this.search(theirLow, theirHigh, myLow, myHigh, 0 - lead, depth, 0 - beta, 0 - alpha));
  }

  /** What the rule `fill` adds to the lead if it ends the game here, or else 0. */
  private gainByFill(myLow: number, myHigh: number, theirLow: number, theirHigh: number): number {
    const emptyLow = this.root.openLow & ~(myLow | theirLow);
    const emptyHigh = this.root.openHigh & ~(myHigh | theirHigh);
    const mine = +canReach(reach, myLow, myHigh, emptyLow, emptyHigh);
    const theirs = +canReach(reach, theirLow, theirHigh, emptyLow, emptyHigh);
    const bonus = (theirLow | theirHigh) === 0 ? WIN : 0;
    return mine === theirs ? 0 : (mine - theirs) * sizeOf(emptyLow, emptyHigh) + bonus;
  }

  /** The value for a side without a move. */
  // deno-fmt-ignore
  private stuck(
    myLow: number, myHigh: number, theirLow: number, theirHigh: number,
    lead: number, depth: number, alpha: number, beta: number,
  ): number {
    const emptyLow = this.root.openLow & ~(myLow | theirLow);
    const emptyHigh = this.root.openHigh & ~(myHigh | theirHigh);
    if ((myLow | myHigh) === 0) return lead - WIN;
    return canReach(reach, theirLow, theirHigh, emptyLow, emptyHigh)
      ? this.afterMove(myLow, myHigh, theirLow, theirHigh, lead, depth - 1, alpha, beta)
      : lead;
  }

  /** The search at depth 1. Only the gain counts here, so each target is scored once. */
  // deno-fmt-ignore
  private lastMove(
    myLow: number, myHigh: number, theirLow: number, theirHigh: number, lead: number, beta: number,
  ): number {
    const enough = Math.max(beta - lead | 0, 0);
    const emptyHigh = this.root.openHigh & ~(myHigh | theirHigh);
    let empty = this.root.openLow & ~(myLow | theirLow), best = -1, scored = 0;
    for (let base = 0; base < 64; base += 32, empty = emptyHigh) {
      for (; empty !== 0; empty &= empty - 1) {
        const at = base + firstBit(empty) << 2;
        const near = reach[at] & myLow | reach[at + 1] & myHigh;
        if (near === 0 && (reach[at + 2] & myLow | reach[at + 3] & myHigh) === 0) continue;
        scored = scored + 1 | 0;
        const flips = sizeOf(reach[at] & theirLow, reach[at + 1] & theirHigh);
        best = Math.max(best, 2 * flips - maskIfAny(near));
        if (best < enough) continue;
        this.nodes += scored;
        return lead + best;
      }
    }
    this.nodes += scored;
    return scored > 0 ? lead + best : this.stuck(myLow, myHigh, theirLow, theirHigh, lead, 1, 0, 0);
  }

  /**
   * Lists one landing for each target, from `first` on, and returns their number. It is the copy if
   * there is one. Its rank is twice its flips, and 3 more for a copy, which leaves no gap behind.
   */
  // deno-fmt-ignore
  private list(
    myLow: number, myHigh: number, theirLow: number, theirHigh: number, first: number,
  ): number {
    const emptyHigh = this.root.openHigh & ~(myHigh | theirHigh);
    let empty = this.root.openLow & ~(myLow | theirLow), end = first | 0;
    for (let base = 0; base < 64; base += 32, empty = emptyHigh) {
      for (; empty !== 0; empty &= empty - 1) {
        const to = base + firstBit(empty), at = to << 2;
        const near = reach[at] & myLow | reach[at + 1] & myHigh;
        if (near === 0 && (reach[at + 2] & myLow | reach[at + 3] & myHigh) === 0) continue;
        const flips = sizeOf(reach[at] & theirLow, reach[at + 1] & theirHigh);
        landings[end++] = 2 * RANK * flips + to + JUMPS + (3 * RANK - JUMPS & maskIfAny(near));
      }
    }
    return end - first;
  }

  /**
   * The search at depth 2 or more. It tries the table's hint, then the listed landings by rank, and
   * last the jumps to cells that a copy reaches too, which are rarely right. Most positions are
   * settled by their first move, so each step is worked out only when it is reached.
   */
  // deno-fmt-ignore
  private search(
    myLow: number, myHigh: number, theirLow: number, theirHigh: number,
    lead: number, depth: number, alpha: number, beta: number,
  ): number {
    const { table } = this, first = depth << 6;
    const slot = table ? table.slotOf(myLow, myHigh, theirLow, theirHigh) : 0;
    const entry = table ? table.get(slot, myLow, myHigh, theirLow, theirHigh) : NO_ENTRY;
    if (settles(entry, depth, alpha, beta)) return valueIn(entry);
    const hint = entry === NO_ENTRY ? NO_LANDING : hintIn(entry);

    let best = -UNBOUNDED, bestLanding = NO_LANDING, count = 0;
    for (let step = hint === NO_LANDING ? 0 : -1; best < beta; step++) {
      let landing = hint;
      if (step >= 0) {
        if (step === 0) count = this.list(myLow, myHigh, theirLow, theirHigh, first);
        if (step === 2 * count) break;
        landing = step < count
          ? takeBest(first + step, first + count)
          : landings[first + step - count] + JUMPS;
        // Adding `JUMPS` twice marks jumps that were tried in the first pass.
        if (landing === hint || landing >= 2 * JUMPS) continue;
      }
      const to = landing & ~JUMPS, at = to << 2, jumps = maskIfAny(landing & JUMPS);
      let fromLow = jumps & reach[at + 2] & myLow, fromHigh = jumps & reach[at + 3] & myHigh;
      if ((fromLow | fromHigh | ~jumps) === 0) continue;
      const flipLow = reach[at] & theirLow, flipHigh = reach[at + 1] & theirHigh;
      const low = myLow | flipLow | lowBit(to), high = myHigh | flipHigh | highBit(to);
      const newLead = lead + 2 * sizeOf(flipLow, flipHigh) + (1 & ~jumps) | 0;
      // Each source of a jump is one pass through this loop. A copy is one pass with no source.
      do {
        const leftLow = fromLow & (0 - fromLow);
        const leftHigh = fromHigh & (0 - fromHigh) & ~maskIfAny(leftLow);
        fromLow ^= leftLow;
        fromHigh ^= leftHigh;
        const value = this.afterMove(
          low ^ leftLow, high ^ leftHigh, theirLow ^ flipLow, theirHigh ^ flipHigh,
          newLead, depth - 1, Math.max(alpha, best), beta,
        );
        if (this.isSpent) return 0;
        if (value > best) best = value, bestLanding = landing;
      } while ((fromLow | fromHigh) !== 0 && best < beta);
    }
    if (bestLanding === NO_LANDING) {
      return this.stuck(myLow, myHigh, theirLow, theirHigh, lead, depth, alpha, beta);
    }
    const learnt = entryOf(best, bestLanding, depth, alpha, beta);
    table?.set(slot, myLow, myHigh, theirLow, theirHigh, learnt);
    return best;
  }
}

/** One step of a selection sort: moves the highest landing to `first`, and strips its rank. */
function takeBest(first: number, end: number): number {
  // Each landing is compared with its index in the low 13 bits, so that the maximum tells both.
  let top = 0;
  for (let i = first; i < end; i++) top = Math.max(top, landings[i] << 13 | i);
  landings[top & 8191] = landings[first];
  return landings[first] = top >> 13 & RANK - 1;
}
