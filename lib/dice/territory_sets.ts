import { zeros } from "./zeros.ts";

export const MAX_TERRITORIES = 256;

/** Words that hold a set of this many territories. */
export function widthFor(territories: number): number {
  return (territories + 31) >> 5;
}

/**
 * A numbered row of territory sets, one bit a territory, in a single array. Every set has room for
 * eight words, of which the first `width` are in use. Methods that list territories write into an
 * array that the caller reuses, in rising order, and return how many they wrote.
 */
export class TerritorySets {
  declare private readonly words: Int32Array;

  constructor(sets: number) {
    this.words = zeros(sets << 3);
  }

  word(set: number, index: number): number {
    return this.words[set << 3 | index];
  }

  setWord(set: number, index: number, bits: number): void {
    this.words[set << 3 | index] = bits;
  }

  /** The lowest territory among some bits of word `index`. */
  lowest(index: number, bits: number): number {
    return index << 5 | 31 - Math.clz32(bits & -bits);
  }

  /** 1 if the set has the territory, else 0, for sums that need no branch. */
  count(set: number, territory: number): number {
    return this.words[set << 3 | territory >> 5] >> territory & 1;
  }

  has(set: number, territory: number): boolean {
    return this.count(set, territory) === 1;
  }

  add(set: number, territory: number): void {
    this.words[set << 3 | territory >> 5] |= 1 << territory;
  }

  remove(set: number, territory: number): void {
    this.words[set << 3 | territory >> 5] &= ~(1 << territory);
  }

  /** Where each territory has a set, puts two of them in each other's. */
  link(one: number, other: number): void {
    this.add(one, other);
    this.add(other, one);
  }

  get isEmpty(): boolean {
    let bits = 0;
    for (let i = 0; i < this.words.length; i++) bits |= this.words[i];
    return bits === 0;
  }

  intersects(set: number, others: TerritorySets, other: number, width: number): boolean {
    let common = 0, i = 0;
    do common |= this.words[set << 3 | i] & others.words[other << 3 | i]; while (++i < width);
    return common !== 0;
  }

  listCommon(
    set: number,
    others: TerritorySets,
    other: number,
    width: number,
    into: Int32Array,
  ): number {
    let count = 0;
    for (let i = 0; i < width; i++) {
      let bits = this.word(set, i) & others.word(other, i);
      for (; bits !== 0; bits &= bits - 1) into[count++] = this.lowest(i, bits);
    }
    return count;
  }

  /** Lists the territories of a set whose value is under a limit. */
  listBelow(
    set: number,
    values: Int32Array,
    limit: number,
    width: number,
    into: Int32Array,
  ): number {
    let count = 0;
    for (let i = 0; i < width; i++) {
      for (let bits = this.word(set, i); bits !== 0; bits &= bits - 1) {
        const territory = into[count] = this.lowest(i, bits);
        count = count + (values[territory] - limit >>> 31) | 0;
      }
    }
    return count;
  }

  /** A set as a new array, for code that is not in a hurry. */
  toArray(set: number): number[] {
    const count = this.listCommon(set, this, set, widthFor(MAX_TERRITORIES), listed);
    return Array.from(listed.subarray(0, count));
  }
}

const listed = zeros(MAX_TERRITORIES);
