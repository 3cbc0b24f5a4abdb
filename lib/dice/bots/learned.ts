// How a player with learned weights rates an attack, and a place for a die.

import * as moves from "../move.ts";
import * as odds from "../odds.ts";
import * as regions from "../regions.ts";
import * as setups from "../setup.ts";
import * as survey from "../survey.ts";
import { MAX_TERRITORIES } from "../territory_sets.ts";
import type { View } from "../view.ts";
import type { Weights } from "./weights.ts";

// V8 checks an import at every use, and a constant only once.
const { sourceOf, targetOf } = moves, { CERTAIN } = odds, { NEUTRAL } = setups;
const { moveOf, oddsOf, openings } = survey, { growthWith } = regions;

const neighbours = new Int32Array(MAX_TERRITORIES), kin = new Int32Array(MAX_TERRITORIES);

/** What `lookAround` found. The `weakest` are territories, or -1, and `strongest` is dice. */
const around = { own: 0, enemies: 0, kin: 0, weakestOwn: 0, weakestEnemy: 0, strongest: 0 };

/** Counts a territory's neighbours but one, and lists in `kin` those that have its owner. */
function lookAround(view: View, territory: number, except: number): void {
  const { owners, seat } = view, owner = owners[territory];
  let own = 0, enemies = 0, kinCount = 0, strongest = 0;
  let weakestOwn = -1, fewestOwn = 99, weakestEnemy = -1, fewestEnemy = 99;
  for (let i = view.listAround(territory, neighbours) - 1; i >= 0; i--) {
    const other = neighbours[i];
    if (other === except) continue;
    const dice = view.dice(other);
    if (owners[other] === seat) {
      own++;
      if (dice < fewestOwn) fewestOwn = dice, weakestOwn = other;
    } else if (view.isEnemy(other)) {
      enemies++;
      if (owners[other] === owner) kin[kinCount++] = other;
      if (dice > 0 && dice < fewestEnemy) fewestEnemy = dice, weakestEnemy = other;
      strongest = Math.max(strongest, dice);
    }
  }
  around.own = own;
  around.enemies = enemies;
  around.kin = kinCount;
  around.weakestOwn = weakestOwn;
  around.weakestEnemy = weakestEnemy;
  around.strongest = strongest;
}

/** Whether the first so many of `kin` fall into groups that do not touch each other. */
function isParted(view: View, count: number): boolean {
  let groups = count;
  for (let i = 1; i < count; i++) {
    for (let j = 0; j < i; j++) if (view.touches(kin[i], kin[j])) groups--;
  }
  return groups > 1;
}

/** A stack once the new dice have filled this part of the room on it. */
const refilled = (stack: number, maxDice: number, part: number) =>
  stack + part * (maxDice - stack) + 0.5 | 0;

/** In thousandths, and small enough for `bestAttack` to subtract. */
const asWorth = (territories: number) => Math.max(0, Math.min(1000 * territories, 2 ** 28)) | 0;

/** Fills `worths` with what each of the survey's openings is worth. */
export function weighAttacks(w: Weights, view: View, worths: Int32Array, count: number): void {
  const { maxDice, powers, owners, strengths, holdings, room, supply } = view;
  const duel = Number(view.isDuel), guess = maxDice >> 1;
  const own = strengths[view.seat], rival = view.strongestEnemy;
  // A conquest makes room for a whole stack more.
  const refill = Math.min(1, supply / (room + maxDice));
  const spare = Math.max(0, supply - room);
  const ofAnyAttack = w.attack + w.refill * refill +
    w.spareDice * Math.min(1, spare / (2 * maxDice)) +
    w.attacksMade * Math.min(view.attacksMade, 8) +
    (w.lead + w.leadInDuel * duel) * (own - rival) / (own + rival) +
    w.opening / view.round + w.closing / (1 + view.roundsLeft);
  const conquest = w.conquest + w.conquestInDuel * duel;
  const enemyDie = w.enemyDice + w.enemyDiceInDuel * duel;

  for (let i = 0; i < count; i++) {
    const opening = openings[i], from = sourceOf(moveOf(opening)), to = targetOf(opening);
    const stack = view.diceInSight(from), defence = view.diceInSight(to), owner = owners[to];
    const moving = view.diceMovingIn(stack), staying = stack - moving;
    const growth = growthWith(to), grows = Math.min(growth, 1);

    const behind = view.worstThreat(from, to, guess), ahead = view.worstThreat(to, to, guess);
    const guard = powers === undefined ? 0 : powers.guard(from, stack);
    const riskNow = view.danger(behind, refilled(stack, maxDice, refill), guard);
    const sourceRisk = view.danger(behind, refilled(staying, maxDice, refill), guard) - riskNow;
    const targetRisk = view.danger(ahead, refilled(moving, maxDice, refill), 0);
    const stranded = staying > 1 && view.listEnemiesAround(from, neighbours) === 1
      ? staying - 1
      : 0;

    lookAround(view, to, from);
    let ifWon = conquest + enemyDie * defence + w.growth * grows + w.joining * (growth - grows) +
      w.ownNeighbours * (around.own - 1) + w.enemyNeighbours * (around.enemies - 2) +
      w.strandedDice * (stranded + (around.enemies === 0 ? moving - 1 : 0)) +
      (w.targetRisk + w.diceAtRisk * moving) * targetRisk +
      (w.sourceRisk + w.regionRisk * grows) * sourceRisk;
    if (around.weakestEnemy >= 0) {
      ifWon += w.onward * view.chanceWith(moving, to, around.weakestEnemy);
    }
    if (owner === NEUTRAL) ifWon += w.unowned;
    else {
      ifWon += w.weakEnemy * (1 - strengths[owner] / rival) + w.lastLand / holdings[owner];
      if (around.kin === 0) ifWon += w.loneTarget;
      else if (isParted(view, around.kin)) ifWon += w.cut;
      if (around.weakestOwn >= 0) {
        ifWon += w.relief * view.chanceWith(defence, to, around.weakestOwn);
      }
    }
    if (powers !== undefined) ifWon += w.goal * powers.lure(from, to);

    const threat = view.worstThreat(from, from, guess);
    const inDanger = view.danger(threat, stack, guard);
    const ifLost = w.lostDice * Math.max(0, stack - 1 - spare) +
      w.lostCover * (view.danger(threat, refilled(1, maxDice, refill), guard) - inDanger);

    const chance = oddsOf(opening) / CERTAIN;
    worths[i] = asWorth(
      ofAnyAttack + (stack === maxDice ? w.fullStack : 0) + w.stackSize * (stack / maxDice - 0.5) +
        w.sourceInDanger * inDanger + chance * ifWon + (1 - chance) * ifLost,
    );
  }
}

/** How much the next die is wanted on a front territory. No other die of this turn changes that. */
export function weighPlace(w: Weights, view: View, territory: number): number {
  lookAround(view, territory, territory);
  const stack = view.diceInSight(territory), prey = around.weakestEnemy;
  const threat = view.worstThreat(territory, territory, 0);
  const chance = view.chanceWith(stack, territory, prey);
  return w.placeOnStack * stack + w.placeWhenSure * chance +
    w.placeToAttack * (view.chanceWith(stack + 1, territory, prey) - chance) +
    w.placeToDefend * (view.danger(threat, stack, 0) - view.danger(threat, stack + 1, 0)) +
    w.placeByWeakest * view.diceInSight(prey) + w.placeByStrongest * around.strongest +
    w.placeByEnemies * around.enemies + w.placeByFriends * around.own;
}
