/**
 * All that a bonus, a companion, a trait or Threat can give a seat. Effects add up. Half a die a
 * turn is a die in every second turn.
 */
const NO_EFFECTS = {
  /** Scattered over its land at the start. */
  startDice: 0,
  /** Dice a turn. */
  income: 0,
  /** Lost attacks that it may roll again, in the whole mission. */
  rerolls: 0,
  /** Percent of its reinforcements that go to the front. */
  frontPercent: 0,
  /** Dice that move from inland to its largest front stack with room, at the end of a turn. */
  regroup: 0,
  /** Added to its roll: `edge` in every attack, and `aim` in attacks on large stacks. */
  edge: 0,
  aim: 0,
  /** Added to its roll: `guard` in every defence, and `armour` when a small stack defends. */
  guard: 0,
  armour: 0,
  /** Territories that defend like towers while it holds them: its largest stacks at the start. */
  forts: 0,
  /** Dice for the turn's first conquest. `loot` is new dice, and `plunder` steals an enemy's. */
  loot: 0,
  plunder: 0,
  /** Dice that survive a failed attack, beyond the usual one. At least one die is always lost. */
  spared: 0,

  // The rest are switches, which are on at 1 or more.

  /** Loot or plunder comes with every conquest, and not only with the turn's first. */
  lootsAlways: 0,
  plundersAlways: 0,
  /** A failed attack may lose no die at all. The notebook uses it to show why that was rejected. */
  retreatsFreely: 0,
};

export type Effects = typeof NO_EFFECTS;

/** The largest stack that has armour, and the smallest that can be aimed at. */
export const SMALL_STACK = 3, LARGE_STACK = 4;

export function combine(parts: Partial<Effects>[]): Effects {
  const sum = { ...NO_EFFECTS };
  for (const part of parts) {
    for (const name in part) sum[name as keyof Effects] += part[name as keyof Effects]!;
  }
  return sum;
}
