import { InputError } from "../input_error.ts";
import { canReach, firstBit, sizeOf } from "./cell_set.ts";
import { CLOCK_LIMIT } from "./rules.ts";
import { sidesOf } from "./sides.ts";
import type { ColonyState } from "./state.ts";

/** The benchmark writes each leaf here, so that the compiler cannot optimise its work away. */
const sink = new Int32Array(1);

/**
 * Counts the games of exactly `depth` more moves, passes included, as Ataxx programs do: without
 * `fill` or the cap. The last move is only counted, unless a benchmark asks for `makesLeaves`.
 */
export function perft(state: ColonyState, depth: number, { makesLeaves = false } = {}): number {
  if (state.pieces.length !== 2) {
    throw new InputError(`Perft is for two seats, and this board has ${state.pieces.length}.`);
  }
  const { myLow, myHigh, theirLow, theirHigh, openLow, openHigh } = sidesOf(state);
  const { reach } = state.board;
  const clockLimit = state.rules.limit === "clock" ? CLOCK_LIMIT : 2 ** 30;

  /** Lands on each of these targets in turn. The mover's pieces are already without a jump's source. */
  // deno-fmt-ignore
  function landOn(
    toLow: number, toHigh: number, myLow: number, myHigh: number, theirLow: number, theirHigh: number,
    clock: number, depth: number,
  ): number {
    if (depth === 1 && !makesLeaves) return sizeOf(toLow, toHigh);
    let games = 0;
    while ((toLow | toHigh) !== 0) {
      const bitLow = toLow & (0 - toLow), bitHigh = bitLow === 0 ? toHigh & (0 - toHigh) : 0;
      const at = 4 * (firstBit(bitLow | bitHigh) + (bitLow === 0 ? 32 : 0));
      toLow ^= bitLow;
      toHigh ^= bitHigh;
      const flipLow = reach[at] & theirLow, flipHigh = reach[at + 1] & theirHigh;
      const low = myLow | flipLow | bitLow, high = myHigh | flipHigh | bitHigh;
      const leftLow = theirLow ^ flipLow, leftHigh = theirHigh ^ flipHigh;
      if (depth > 1) games += count(leftLow, leftHigh, low, high, clock, depth - 1);
      else games++, sink[0] = low + high + leftLow + leftHigh;
    }
    return games;
  }

  // deno-fmt-ignore
  function count(
    myLow: number, myHigh: number, theirLow: number, theirHigh: number, clock: number, depth: number,
  ): number {
    if (clock >= clockLimit || (myLow | myHigh) === 0 || (theirLow | theirHigh) === 0) return 0;
    const emptyLow = openLow & ~(myLow | theirLow), emptyHigh = openHigh & ~(myHigh | theirHigh);
    let games = 0, nearLow = 0, nearHigh = 0, targets = 0;
    for (let low = myLow, high = myHigh; (low | high) !== 0;) {
      const bitLow = low & (0 - low), bitHigh = bitLow === 0 ? high & (0 - high) : 0;
      const at = 4 * (firstBit(bitLow | bitHigh) + (bitLow === 0 ? 32 : 0));
      low ^= bitLow;
      high ^= bitHigh;
      nearLow |= reach[at] & emptyLow;
      nearHigh |= reach[at + 1] & emptyHigh;
      const farLow = reach[at + 2] & emptyLow, farHigh = reach[at + 3] & emptyHigh;
      targets |= farLow | farHigh;
      games += landOn(
        farLow, farHigh, myLow ^ bitLow, myHigh ^ bitHigh, theirLow, theirHigh, clock + 1, depth,
      );
    }
    if ((targets | nearLow | nearHigh) !== 0) {
      return games + landOn(nearLow, nearHigh, myLow, myHigh, theirLow, theirHigh, 0, depth);
    }
    if (!canReach(reach, theirLow, theirHigh, emptyLow, emptyHigh)) return 0;
    return depth === 1 ? 1 : count(theirLow, theirHigh, myLow, myHigh, clock + 1, depth - 1);
  }
  return depth === 0 ? 1 : count(myLow, myHigh, theirLow, theirHigh, state.clock, depth);
}
