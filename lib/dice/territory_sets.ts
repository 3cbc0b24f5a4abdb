import { zeros } from "./zeros.ts";

/**
 * A numbered row of territory sets, one bit a territory, in a single array. The engine's bit tricks
 * live here. Methods that list territories write into an array that the caller reuses, in rising
 * order, and return how many they wrote.
 */
export class TerritorySets {
  readonly #width: number;
  readonly #words: number[];

  constructor(sets: number, territories: number) {
    this.#width = (territories + 31) >> 5;
    this.#words = zeros(sets * this.#width);
  }

  /** 1 if the set has the territory, else 0, for sums that need no branch. */
  count(set: number, territory: number): number {
    return this.#words[set * this.#width + (territory >> 5)] >>> territory & 1;
  }

  has(set: number, territory: number): boolean {
    return this.count(set, territory) !== 0;
  }

  add(set: number, territory: number): void {
    this.#words[set * this.#width + (territory >> 5)] |= 1 << territory;
  }

  /** Where each territory has a set, puts two of them in each other's. */
  link(one: number, other: number): void {
    this.add(one, other);
    this.add(other, one);
  }

  remove(set: number, territory: number): void {
    this.#words[set * this.#width + (territory >> 5)] &= ~(1 << territory);
  }

  /** Makes a set equal to one of `others`. */
  assign(set: number, others: TerritorySets, other: number): void {
    const width = this.#width;
    for (let i = 0; i < width; i++) this.#words[set * width + i] = others.#words[other * width + i];
  }

  addAll(set: number, others: TerritorySets, other: number): void {
    const width = this.#width;
    for (let i = 0; i < width; i++) this.#words[set * width + i] |= others.#words[other * width + i];
  }

  intersects(set: number, others: TerritorySets, other: number): boolean {
    const width = this.#width;
    let common = 0;
    for (let i = 0; i < width; i++) {
      common |= this.#words[set * width + i] & others.#words[other * width + i];
    }
    return common !== 0;
  }

  /** Lists what a set has in common with one of `others`. */
  listCommon(set: number, others: TerritorySets, other: number, into: number[]): number {
    const width = this.#width;
    let count = 0;
    for (let i = 0; i < width; i++) {
      let bits = this.#words[set * width + i] & others.#words[other * width + i];
      for (; bits !== 0; bits &= bits - 1) into[count++] = i << 5 | 31 - Math.clz32(bits & -bits);
    }
    return count;
  }

  list(set: number, into: number[]): number {
    return this.listCommon(set, this, set, into);
  }

  /** A set as a new array, for code that is not in a hurry. */
  toArray(set: number): number[] {
    const territories: number[] = [];
    this.list(set, territories);
    return territories;
  }
}
