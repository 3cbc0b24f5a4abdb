import * as moves from "../move.ts";
import * as odds from "../odds.ts";
import type { Powers } from "../setup.ts";
import * as survey from "../survey.ts";
import type { View } from "../view.ts";

// V8 checks an import at every use, and a constant only once.
const { sourceOf, targetOf } = moves, { CERTAIN } = odds;
const { isFromFullStack, moveOf, oddsOf, openings } = survey;

/**
 * What things are worth, in territories of the largest region. With two enemies or more, a fight
 * weakens both sides for the third, so a conquest that joins nothing is worth less than none.
 */
const WORTH = {
  amongMany: { conquest: -1, enemyDie: 0.2 },
  inDuel: { conquest: 0, enemyDie: 0.55 },
  ownDie: 0.35,
  exposedSource: 0.4,
  exposedTarget: 0.5,
};

/**
 * A lower bound on an attack's risk. It is zero apart from rounding, unless a power guards small
 * stacks better than large ones.
 */
const LEAST_RISK = { usually: -1e-9, betterGuarded: -WORTH.exposedSource };

const guardOf = (powers: Powers | undefined, territory: number, stack: number) =>
  powers === undefined ? 0 : powers.guard(territory, stack);

/** In thousandths of a territory. A full stack always finds some worth in attacking. */
const worthOf = (opening: survey.Opening, stack: number, gain: number) => {
  const basisPoints = oddsOf(opening), chance = basisPoints / CERTAIN;
  const worth = 1000 * (chance * gain - (1 - chance) * WORTH.ownDie * (stack - 1));
  // `Math.round` compiles to a branch that is a coin toss.
  return Math.max(
    worth + 0.5 | 0,
    Math.max(basisPoints >> 9, 1) & -Number(isFromFullStack(opening)),
  );
};

/**
 * Turns `worths` from the gain of each of the survey's openings into what the attack is expected to
 * bring, less what it leaves open to the next enemy turn. Risk is slow to judge, so an attack gets 0
 * if it is worthless even without any or, with `bestOnly`, if it cannot be the best.
 */
export function weighExposure(view: View, worths: Int32Array, count: number, bestOnly: boolean) {
  const { conquest, enemyDie } = view.isDuel ? WORTH.inDuel : WORTH.amongMany;
  // What fog hides is taken to be half a stack.
  const { powers } = view, guess = view.maxDice >> 1;
  let toBeat = 1;
  for (let i = 0; i < count; i++) {
    const opening = openings[i], from = sourceOf(moveOf(opening)), to = targetOf(opening);
    const stack = view.diceInSight(from),
      moving = view.diceMovingIn(stack),
      staying = stack - moving;
    const guardBefore = guardOf(powers, from, stack), guardAfter = guardOf(powers, from, staying);
    const gain = worths[i] + conquest + enemyDie * view.diceInSight(to);
    const leastRisk = guardAfter > guardBefore ? LEAST_RISK.betterGuarded : LEAST_RISK.usually;
    worths[i] = 0;
    if (worthOf(opening, stack, gain - leastRisk) < toBeat) continue;

    const behind = view.worstThreat(from, to, guess), ahead = view.worstThreat(to, to, guess);
    const sourceRisk = view.danger(behind, staying, guardAfter) -
      view.danger(behind, stack, guardBefore);
    const targetRisk = view.danger(ahead, moving, guardOf(powers, to, moving));
    const risk = WORTH.exposedSource * sourceRisk + WORTH.exposedTarget * targetRisk;
    worths[i] = worthOf(opening, stack, gain - risk);
    if (bestOnly) toBeat = Math.max(toBeat, worths[i]);
  }
}
