import { type Move, sourceOf, targetOf } from "../move.ts";
import type { View } from "../view.ts";
import { zeros } from "../zeros.ts";

export const X = { base: 1, kill: 0.3, behind: 1, ahead: 0.5, lose: 0.3, growth: 1 };

const enemies = zeros(256);

/** The chance that the strongest enemy beside a territory would take it from these dice. */
function danger(view: View, territory: number, dice: number, except: number): number {
  let worst = 0;
  for (let i = view.listEnemiesAround(territory, enemies) - 1; i >= 0; i--) {
    if (enemies[i] === except) continue;
    // What fog hides is taken to be half a stack.
    const enemyDice = view.dice(enemies[i]) || view.maxDice >> 1;
    worst = Math.max(worst, view.danger(enemies[i], enemyDice, territory, dice));
  }
  return worst;
}

/** What an attack is expected to gain, less what it leaves open to the enemy's next turn. */
export function worthAfterExposure(view: View, move: Move, chance: number, full: number): number {
  const from = sourceOf(move), to = targetOf(move);
  const stack = view.dice(from), moving = view.diceMovingIn(stack);
  const gain = X.base + X.growth * view.growth(to) + X.kill * view.dice(to) -
    X.ahead * danger(view, to, moving, -1) - X.behind * danger(view, from, stack - moving, to);
  const loss = X.lose * (stack - 1) + X.behind * danger(view, from, 1, -1);
  const worth = chance * gain - (1 - chance) * loss + X.behind * danger(view, from, stack, -1);
  return stack === full ? Math.max(worth, chance / 1000) : worth;
}
