import { sourceOf, targetOf } from "../move.ts";
import { CERTAIN } from "../odds.ts";
import { isFromFullStack, moveOf, oddsOf, type Opening } from "../survey.ts";
import { MAX_TERRITORIES } from "../territory_sets.ts";
import type { View } from "../view.ts";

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

const enemies = new Int32Array(MAX_TERRITORIES);

/** The neighbour with the most dice that could attack a territory, or -1. */
function worstThreat(view: View, territory: number, except: number): number {
  let worst = -1, most = 1;
  for (let i = view.listEnemiesAround(territory, enemies) - 1; i >= 0; i--) {
    const dice = likelyDice(view, enemies[i]);
    if (dice > most && enemies[i] !== except && !view.isUnowned(enemies[i])) {
      worst = enemies[i];
      most = dice;
    }
  }
  return worst;
}

/** What fog hides is taken to be half a stack. */
function likelyDice(view: View, territory: number): number {
  return view.dice(territory) || view.maxDice >> 1;
}

/** The chance that this threat takes a territory from that many dice. */
function danger(view: View, territory: number, dice: number, threat: number): number {
  return threat < 0 ? 0 : view.chanceAgainst(likelyDice(view, threat), threat, dice, territory);
}

/**
 * What an attack is expected to gain, less what it leaves open to the next enemy turn, in
 * thousandths of a territory. A full stack always finds some worth in attacking.
 */
export function worthAfterExposure(view: View, opening: Opening, growth: number): number {
  const from = sourceOf(moveOf(opening)), to = targetOf(opening);
  const stack = view.dice(from), moving = view.diceMovingIn(stack);
  const behind = worstThreat(view, from, to), ahead = worstThreat(view, to, -1);
  const sourceRisk = danger(view, from, stack - moving, behind) - danger(view, from, stack, behind);
  const risk = WORTH.exposedSource * sourceRisk +
    WORTH.exposedTarget * danger(view, to, moving, ahead);
  const { conquest, enemyDie } = view.isDuel ? WORTH.inDuel : WORTH.amongMany;
  const gain = growth + conquest + enemyDie * view.dice(to) - risk;
  const chance = oddsOf(opening) / CERTAIN;
  const worth = Math.round(1000 * (chance * gain - (1 - chance) * WORTH.ownDie * (stack - 1)));
  return isFromFullStack(opening) ? Math.max(worth, oddsOf(opening) >> 9, 1) : worth;
}
