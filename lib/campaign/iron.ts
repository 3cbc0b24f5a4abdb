import type { Campaign } from "./rules.ts";

/** An iron run's attempts: those it starts with, and those that each finished mission adds. */
export interface Bank {
  attempts: number;
  refills: number[];
}

export function bankOf({ missions, rules: { iron } }: Pick<Campaign, "missions" | "rules">): Bank {
  const isEarly = (chapter: string) => chapter.toLowerCase() === missions[0].chapter.toLowerCase();
  return {
    attempts: iron.attempts,
    refills: missions.map(({ chapter }) =>
      isEarly(chapter) ? iron.firstChapterRefill : iron.refill
    ),
  };
}

/** The first mission may be tried for free, as often as it takes. */
export function costOfTry(index: number): number {
  return index === 0 ? 0 : 1;
}

export interface IronOdds {
  finish: number;
  /** For each mission, the chance that the run ends there. With `finish` they add up to 1. */
  endsAt: number[];
  /** For each number of attempts, the chance to finish with so many left. */
  left: number[];
  /** Over all runs, where one that ends early leaves none. */
  meanLeft: number;
  meanMissionsWon: number;
}

/** A mission's chance to be won at one try: a number, or the games that it was measured on. */
export type Chance = number | { wins: number; games: number };

/**
 * The chance to win a try after this many lost ones. Tries are drawn from the measured games without
 * replacement. Using the same share of wins for every try would make runs look worse than they are,
 * since the sampling error of that share would count again at each retry.
 */
function chanceAfter(failures: number, chance: Chance): number {
  if (typeof chance === "number") return chance;
  return chance.wins / Math.max(chance.games - failures, chance.wins, 1);
}

/** The exact odds of an iron run, by dynamic programming over the bank. */
export function ironOdds(chances: Chance[], { attempts, refills }: Bank): IronOdds {
  const zeros = () => new Array<number>(refills.reduce((a, b) => a + b, attempts + 1)).fill(0);
  let banks = zeros();
  banks[attempts] = 1;
  const endsAt = chances.map((chance, index) => {
    const cost = costOfTry(index), next = zeros();
    let ended = 0;
    banks.forEach((reached, bank) => {
      for (let failures = 0; bank >= cost && reached > 0; failures++) {
        // Free tries go on until one is won.
        const wins = cost === 0 ? Math.sign(chanceAfter(0, chance)) : chanceAfter(failures, chance);
        bank -= cost;
        next[bank + refills[index]] += reached * wins;
        reached *= 1 - wins;
        if (cost === 0) break;
      }
      ended += reached;
    });
    banks = next;
    return ended;
  });
  const weighed = (chances: number[]) => chances.reduce((sum, chance, n) => sum + chance * n, 0);
  const finish = banks.reduce((sum, chance) => sum + chance);
  return {
    finish,
    endsAt,
    left: banks,
    meanLeft: weighed(banks),
    meanMissionsWon: weighed([...endsAt, finish]),
  };
}
