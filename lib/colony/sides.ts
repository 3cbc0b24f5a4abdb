import { firstCell, highBit, lowBit } from "./cell_set.ts";
import { type ColonyState, EMPTY } from "./state.ts";

/**
 * A position as sets of cells, for the seat to move. All its enemies count as one side, and a
 * teammate's cells as closed, so that with more than two seats this is only an approximation.
 */
export function sidesOf({ board: { teams }, owners, seat }: ColonyState) {
  let myLow = 0, myHigh = 0, theirLow = 0, theirHigh = 0, emptyLow = 0, emptyHigh = 0;
  for (let cell = 0; cell < owners.length; cell++) {
    const owner = owners[cell], low = lowBit(cell), high = highBit(cell);
    if (owner === EMPTY) emptyLow |= low, emptyHigh |= high;
    else if (owner === seat) myLow |= low, myHigh |= high;
    else if (teams[owner] !== teams[seat]) theirLow |= low, theirHigh |= high;
  }
  const openLow = myLow | theirLow | emptyLow, openHigh = myHigh | theirHigh | emptyHigh;
  return { myLow, myHigh, theirLow, theirHigh, openLow, openHigh };
}

export type Sides = ReturnType<typeof sidesOf>;

/** Whether any of these pieces is within two steps of one of these empty cells. */
export function canReach(
  reach: Int32Array,
  low: number,
  high: number,
  emptyLow: number,
  emptyHigh: number,
): boolean {
  while ((emptyLow | emptyHigh) !== 0) {
    const at = 4 * firstCell(emptyLow, emptyHigh);
    if (((reach[at] | reach[at + 2]) & low | (reach[at + 1] | reach[at + 3]) & high) !== 0) {
      return true;
    }
    if (emptyLow !== 0) emptyLow &= emptyLow - 1;
    else emptyHigh &= emptyHigh - 1;
  }
  return false;
}
