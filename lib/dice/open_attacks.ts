import { type Move, sourceOf, targetOf } from "./move.ts";

/** The attacks that the seat to move may make, in no fixed order, each with its chance. */
export class OpenAttacks {
  count = 0;
  readonly moves: Move[] = [];
  readonly chances: number[] = [0.5];

  clear(): void {
    this.count = 0;
  }

  add(move: Move, chance: number): void {
    this.moves[this.count] = move;
    this.chances[this.count++] = chance;
  }

  /** The attack's place in the list, or -1. */
  indexOf(move: Move): number {
    for (let i = 0; i < this.count; i++) if (this.moves[i] === move) return i;
    return -1;
  }

  /** Drops the attacks from one territory, and those on another. */
  drop(source: number, target: number): void {
    const { moves, chances } = this;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      const move = moves[i];
      moves[kept] = move;
      chances[kept] = chances[i];
      kept += +(sourceOf(move) !== source) & +(targetOf(move) !== target);
    }
    this.count = kept;
  }
}
