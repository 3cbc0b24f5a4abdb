// A set of up to 64 cells is two 32-bit words, `low` and `high`, because BigInt is slow. They are
// passed side by side: an object for each set would cost more than the work on it.

export const MOST_CELLS = 64;

/** The low and the high word of the set that holds just this cell. */
export const lowBit = (cell: number): number => (~cell >> 5 & 1) << cell;
export const highBit = (cell: number): number => cell >> 5 << cell;

/** The place of a word's lowest bit. */
export const firstBit = (word: number): number => 31 - Math.clz32(word & -word);

/** Counts both words' bits in parallel, in pairs, then nibbles, then bytes. */
export function sizeOf(low: number, high: number): number {
  low = low - (low >>> 1 & 0x55555555) | 0;
  high = high - (high >>> 1 & 0x55555555) | 0;
  const nibbles = (low & 0x33333333) + (low >>> 2 & 0x33333333) +
      (high & 0x33333333) + (high >>> 2 & 0x33333333) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + (nibbles >>> 4 & 0x0f0f0f0f), 0x01010101) >>> 24;
}

export function setOf(cells: number[]): [low: number, high: number] {
  let low = 0, high = 0;
  for (const cell of cells) {
    low |= lowBit(cell);
    high |= highBit(cell);
  }
  return [low, high];
}

/** Whether any of these pieces is within two steps of one of these empty cells. */
export function canReach(
  reach: Int32Array,
  low: number,
  high: number,
  emptyLow: number,
  emptyHigh: number,
): boolean {
  for (let base = 0, empty = emptyLow; base < 64; base += 32, empty = emptyHigh) {
    for (; empty !== 0; empty &= empty - 1) {
      const at = 4 * (base + firstBit(empty));
      if ((reach[at] | reach[at + 2]) & low | (reach[at + 1] | reach[at + 3]) & high) return true;
    }
  }
  return false;
}
