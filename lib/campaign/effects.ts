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
  /** Added to its sum in every attack, and in those on large stacks. */
  edge: 0,
  aim: 0,
  /** Added to its sum in every defence, and in that of small stacks. */
  guard: 0,
  armour: 0,
  /** Territories that defend like towers while it holds them: its largest stacks at the start. */
  forts: 0,
  /** Dice for the turn's first conquest: new ones, and those from the largest enemy stack. */
  loot: 0,
  plunder: 0,
  /** Dice that a failed attack leaves, beyond the usual one. It still loses one. */
  spared: 0,

  /** From 1, loot or plunder comes with every conquest. */
  lootsAlways: 0,
  plundersAlways: 0,
  /** From 1, a failed attack may lose no die at all. Only a rejected version has it. */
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
