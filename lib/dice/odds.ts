import { type Settings, SETTINGS } from "./settings.ts";

type Ties = Settings["ties"];

export const MAX_STACK = Math.max(...SETTINGS.maxDice.values);

/** For 0 to MAX_STACK dice, the chance of each sum. */
const SUM_CHANCES = [[1]];
for (let dice = 1; dice <= MAX_STACK; dice++) {
  const chances = new Array<number>(6 * dice + 1).fill(0);
  SUM_CHANCES[dice - 1].forEach((chance, sum) => {
    for (let face = 1; face <= 6; face++) chances[sum + face] += chance / 6;
  });
  SUM_CHANCES.push(chances);
}

/** The exact chance that an attack wins. The bonus is added to the defender's sum. */
export function attackChance(attack: number, defence: number, bonus: number, ties: Ties): number {
  const attackSums = SUM_CHANCES[attack];
  const defenceSums = SUM_CHANCES[defence];
  let greater = 0, equal = 0, defenceBelow = 0;
  for (let sum = bonus; sum < attackSums.length; sum++) {
    const defenceEqual = defenceSums[sum - bonus] ?? 0;
    greater += attackSums[sum] * defenceBelow;
    equal += attackSums[sum] * defenceEqual;
    defenceBelow += defenceEqual;
  }
  const chance = { defender: greater, attacker: greater + equal, reroll: greater / (1 - equal) };
  return Math.min(1, chance[ties]);
}

const MAX_BONUS = 15;
const STRIDE = MAX_STACK + 1;

/** `attackChance` for one rule on ties, looked up. Each entry is worked out when first needed. */
export class OddsTable {
  static #tables: Partial<Record<Ties, OddsTable>> = {};

  #ties: Ties;
  #chances = new Float64Array((MAX_BONUS + 1) * STRIDE * STRIDE).fill(-1);

  private constructor(ties: Ties) {
    this.#ties = ties;
  }

  static for(ties: Ties): OddsTable {
    return OddsTable.#tables[ties] ??= new OddsTable(ties);
  }

  chance(attack: number, defence: number, bonus: number): number {
    const index = (bonus * STRIDE + attack) * STRIDE + defence;
    const known = this.#chances[index];
    if (known >= 0) return known;
    return this.#chances[index] = attackChance(attack, defence, bonus, this.#ties);
  }
}
