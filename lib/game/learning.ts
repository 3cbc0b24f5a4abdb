// What a game tells the search that trains a player.

import type { Scenario } from "./game.ts";

/** One number that a search may change: where it starts, and how far a first try may stray. */
export interface Learnable {
  meaning: string;
  start: number;
  spread: number;
}

/** A learned player, as plain data. */
export type Weights = Record<string, number>;

/** Looks at a player's moves, to say how it plays. It is the default export of its own module. */
export interface Watcher<Turn = never, Move = never> {
  url: string;
  /** For each habit, the words before and after its mean. */
  habits: Record<string, [before: string, after: string]>;
  /** Calls `note` with a value for each habit that this move shows. */
  watch(turn: Turn, move: Move, note: (habit: string, value: number) => void): void;
}

export interface Learning<Settings, Sources> {
  /** The weights that can affect play on these settings. */
  weights(scenario: Scenario<Settings, Sources>): Record<string, Learnable>;
  watcher?: Watcher;
}
