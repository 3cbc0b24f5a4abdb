import { hash } from "../stats/hash.ts";

/** A Zobrist key for each side on each cell, combined in advance for each byte of the four words. */
const KEYS = Int32Array.from({ length: 16 * 256 }, (_, index) => {
  let key = 0;
  for (let bit = 0; bit < 8; bit++) if (index >> bit & 1) key ^= hash(0, 8 * (index >> 8) + bit);
  return key;
});

const MOST_SLOTS = 1 << 18;

// A slot starts with the four words of its position, so two positions are never taken for each other.
const SLOT_SIZE = 8, STAMP = 4, ENTRY = 5;

const slots = new Int32Array(MOST_SLOTS * SLOT_SIZE);
let lastStamp = 0;

// An entry is one word. From its lowest bit up, it has the landing to try first (7 bits), the depth
// that was searched (7 bits), two flags for the kind of bound, and the value (16 bits).
const AT_LEAST = 1 << 14, AT_MOST = 1 << 15;

export const NO_ENTRY = 0;

/** The entry for a search between `alpha` and `beta`. A value outside them is only a bound. */
export function entryOf(value: number, hint: number, depth: number, alpha: number, beta: number) {
  return value << 16 | (value > alpha ? AT_LEAST : 0) | (value < beta ? AT_MOST : 0) | depth << 7 |
    hint;
}

export const hintIn = (entry: number): number => entry & 127;
export const valueIn = (entry: number): number => entry >> 16;

/** Whether the entry's value can stand in for a search to this depth. */
export function settles(entry: number, depth: number, alpha: number, beta: number): boolean {
  return (entry >> 7 & 127) >= depth && ((entry & AT_MOST) !== 0 || entry >> 16 >= beta) &&
    ((entry & AT_LEAST) !== 0 || entry >> 16 <= alpha);
}

/**
 * What one search has learnt about positions. All tables share one block of memory, but each reads
 * only the entries with its own stamp, so a move does not depend on what was searched before.
 */
export class TranspositionTable {
  private readonly stamp = ++lastStamp;
  declare private readonly mask: number;

  /** A small search gets a small table, which stays in the processor's cache. */
  constructor(nodes: number) {
    this.mask = (1 << 32 - Math.clz32(Math.min(nodes / 16, MOST_SLOTS - 1))) - 1;
  }

  slotOf(myLow: number, myHigh: number, theirLow: number, theirHigh: number): number {
    let key = 0;
    for (let at = 0; at < 1024; at += 256) {
      key ^= KEYS[at + (myLow & 255)] ^ KEYS[at + 1024 + (myHigh & 255)] ^
        KEYS[at + 2048 + (theirLow & 255)] ^ KEYS[at + 3072 + (theirHigh & 255)];
      myLow >>= 8, myHigh >>= 8, theirLow >>= 8, theirHigh >>= 8;
    }
    return (key & this.mask) * SLOT_SIZE;
  }

  get(slot: number, myLow: number, myHigh: number, theirLow: number, theirHigh: number): number {
    const differs = slots[slot] ^ myLow | slots[slot + 1] ^ myHigh | slots[slot + 2] ^ theirLow |
      slots[slot + 3] ^ theirHigh | slots[slot + STAMP] ^ this.stamp;
    return differs === 0 ? slots[slot + ENTRY] : NO_ENTRY;
  }

  // deno-fmt-ignore
  set(
    slot: number, myLow: number, myHigh: number, theirLow: number, theirHigh: number, entry: number,
  ): void {
    slots[slot] = myLow;
    slots[slot + 1] = myHigh;
    slots[slot + 2] = theirLow;
    slots[slot + 3] = theirHigh;
    slots[slot + STAMP] = this.stamp;
    slots[slot + ENTRY] = entry;
  }
}
