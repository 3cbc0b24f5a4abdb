import { type ColonyState, EMPTY, setIndex } from "./state.ts";

/**
 * A position as the search sees it, for the seat to move. All its enemies count as one side, and a
 * teammate's cells as holes, so with more than two seats this is only an approximation. The `open`
 * cells are those of both sides and the empty ones.
 */
export function sidesOf({ board: { teams }, sets, seat }: ColonyState) {
  const myLow = sets[setIndex(seat)], myHigh = sets[setIndex(seat) + 1];
  let theirLow = 0, theirHigh = 0;
  for (let other = 0; other < teams.length; other++) {
    if (teams[other] === teams[seat]) continue;
    theirLow |= sets[setIndex(other)];
    theirHigh |= sets[setIndex(other) + 1];
  }
  const openLow = myLow | theirLow | sets[setIndex(EMPTY)];
  const openHigh = myHigh | theirHigh | sets[setIndex(EMPTY) + 1];
  return { myLow, myHigh, theirLow, theirHigh, openLow, openHigh };
}

export type Sides = ReturnType<typeof sidesOf>;
