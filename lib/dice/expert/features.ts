// Sums a position up as a fixed number of features, whatever the map and the number of seats. Most
// are shares of the map's land or dice, so that what is learnt on one map holds on another.

import { NEUTRAL } from "../setup.ts";
import { MAX_TERRITORIES } from "../territory_sets.ts";
import type { Board } from "./board.ts";
import * as prospects from "./prospects.ts";

// V8 checks an import at every use, and a constant only once.
const { LAND, REGION, INCOME, DICE, STOCK, FRONT, FRONT_DICE, STRIKING, STRUCK } = prospects;
const { REGION_LOSSES, SUMS, sums, cuts, regionOf, regionSizes, defences, isFront } = prospects;
const { pressures, dangers, invaders, openings } = prospects;
const { surveyLand, expectReinforcements, surveyAttacks, regionSaferThan, expectCutOff } =
  prospects;

/** Rows of `grouped`: the mover, its allies, its enemies, and a mean of the strong and of the weak ones. */
const OWN = 0, ALLIES = SUMS, ENEMIES = 2 * SUMS, STRONG = 3 * SUMS, WEAK = 4 * SUMS;
const GROUPS = 5;
export const FEATURES = GROUPS * SUMS + 35;

const grouped = new Float64Array(GROUPS * SUMS), units = new Float64Array(SUMS);
/** The mover's regions that one conquest would join. */
const joining = new Int32Array(MAX_TERRITORIES);
const strengths = new Float64Array(NEUTRAL);

/**
 * Sums the owners' rows into the groups, and returns the number of enemies that are left. Ranking the
 * enemies would make the features jump when two swap places, so each counts by its weight.
 */
function groupOwners(board: Board): number {
  const { seat, stocks: { length: seats } } = board;
  let enemies = 0, allStrong = 0, allWeak = 0;
  for (let owner = 0; owner < seats; owner++) {
    const strength = sums[owner * SUMS + DICE] + 3 * sums[owner * SUMS + INCOME];
    strengths[owner] = board.isEnemy(owner) ? strength * strength : 0;
    if (strengths[owner] === 0) continue;
    enemies++;
    allStrong += strengths[owner] * strengths[owner];
    allWeak += 1 / strengths[owner];
  }
  grouped.fill(0);
  for (let owner = 0; owner < seats; owner++) {
    const strength = strengths[owner], row = owner * SUMS;
    if (strength > 0) {
      const strong = strength * strength / allStrong, weak = 1 / (strength * allWeak);
      for (let sum = 0; sum < SUMS; sum++) {
        grouped[STRONG + sum] += strong * sums[row + sum];
        grouped[WEAK + sum] += weak * sums[row + sum];
        grouped[ENEMIES + sum] += sums[row + sum];
      }
    } else {
      const group = owner === seat ? OWN : ALLIES;
      for (let sum = 0; sum < SUMS; sum++) grouped[group + sum] += sums[row + sum];
    }
  }
  return enemies;
}

/** Features of about this size learn best. A seat's share of the land is about a quarter. */
const SHARE = 3;

/** Writes the features, and returns whether the mover has an attack worth a thought. */
export function readFeatures(board: Board, features: Float64Array): boolean {
  const { size, links: { first, to }, owners, dice, seat, round, setup } = board;
  surveyLand(board);
  const spare = expectReinforcements(board);
  surveyAttacks(board);
  const enemies = groupOwners(board);

  const allDice = grouped[DICE] + grouped[ALLIES + DICE] + grouped[ENEMIES + DICE];
  const allIncome = 1 + grouped[INCOME] + grouped[ALLIES + INCOME] + grouped[ENEMIES + INCOME];
  let n = 0;
  const perLand = SHARE / size, perDie = SHARE / allDice;
  units.fill(2 * perLand);
  units[LAND] = units[REGION] = units[FRONT] = perLand;
  units[DICE] = units[FRONT_DICE] = perDie;
  units[STRIKING] = units[STRUCK] = 2 * perDie;
  units[STOCK] = 1 / (allDice + 64);
  units[INCOME] = SHARE / allIncome;
  for (let group = 0; group < GROUPS; group++) {
    for (let sum = 0; sum < SUMS; sum++, n++) features[n] = grouped[n] * units[sum];
  }

  // The mover's own land in more detail: how far an invader could go on, and what it can take itself.
  const { maxDice, placement, movesHalf, defenderBonus } = setup.seats[seat];
  let danger = 0, invading = 0, breach = 0, scattered = 0, squares = 0, safeDice = 0;
  let bestOpening = 0, openLand = 0, openDice = 0, bestJoin = 0, easyLand = 0;
  for (let at = 0; at < size; at++) {
    if (owners[at] === seat) {
      danger += dangers[at];
      invading += invaders[at];
      squares += defences[at] * defences[at] * isFront[at];
      safeDice += (1 - dangers[at]) * defences[at] * isFront[at];
      if (regionSizes[regionOf[at]] < grouped[REGION]) scattered += dice[at];
      if (pressures[at] < 0.05) continue;
      const onward = invaders[at] / pressures[at];
      let weakest = onward;
      for (let link = first[at], end = first[at + 1]; link < end; link++) {
        if (owners[to[link]] === seat) weakest = Math.min(weakest, defences[to[link]]);
      }
      breach += Math.min(1, pressures[at]) * (onward - weakest);
    } else if (openings[at] > 0.1 && board.isTarget(owners[at])) {
      const chance = openings[at];
      let joined = 1, count = 0;
      for (let link = first[at], end = first[at + 1]; link < end; link++) {
        if (owners[to[link]] !== seat) continue;
        const region = regionOf[to[link]];
        let i = 0;
        while (i < count && joining[i] !== region) i++;
        if (i === count) joined += regionSizes[joining[count++] = region];
      }
      bestJoin = Math.max(bestJoin, chance * (joined - grouped[REGION]));
      bestOpening = Math.max(bestOpening, chance);
      openLand += chance * chance;
      openDice += chance * chance * dice[at];
      if (chance > 0.85) easyLand++;
    }
  }
  const ownLand = grouped[LAND], enemyLand = grouped[STRONG + LAND];
  const closing = 3 / (3 + setup.roundLimit - round), { settings } = setup;
  features[n++] = danger * perLand;
  features[n++] = invading * 2 * perDie;
  features[n++] = breach * 4 * perDie;
  features[n++] = scattered * perDie;
  features[n++] = safeDice * perDie;
  features[n++] = Math.sqrt(squares / (grouped[FRONT] + 0.1)) / maxDice;
  features[n++] = regionSaferThan(board, 0.5) * perLand;
  features[n++] = expectCutOff(board, grouped[REGION]) * 2 * perLand;
  features[n++] = (grouped[REGION] - grouped[REGION_LOSSES] - cuts.cutOff) / (1 + grouped[REGION]);
  features[n++] = spare / (spare + maxDice);
  features[n++] = grouped[DICE] / (ownLand * maxDice);
  features[n++] = grouped[STRONG + DICE] / (enemyLand * maxDice + 0.1);
  features[n++] = bestOpening;
  features[n++] = openLand * perLand;
  features[n++] = easyLand * perLand;
  features[n++] = openDice * 2 * perDie;
  features[n++] = bestJoin * 2 * perLand;
  features[n++] = 2 / (1 + board.enemyLand);

  // The stage of the game, and the rules that the sums do not show.
  features[n++] = enemies === 1 ? 1 : 0;
  features[n++] = 1 / enemies;
  features[n++] = 16 / size;
  features[n++] = allIncome * perDie;
  features[n++] = allDice / (size * maxDice);
  features[n++] = 8 / maxDice - 1;
  features[n++] = closing;
  features[n++] = closing *
    Math.max(-2, Math.min(2, (ownLand + grouped[ALLIES + LAND] - enemyLand) * 2 * perLand));
  features[n++] = 1 / (1 + board.attacksLeft);
  features[n++] = 2 / (1 + setup.seats[seat].attackLimit);
  features[n++] = Math.min(1, Math.max(0, setup.peaceRounds + 1 - round) / 2);
  features[n++] = seat === setup.player ? settings.aggression / 2 : 0;
  features[n++] = settings.opponentLevel === "mixed" ? 0 : settings.opponentLevel - 2;
  features[n++] = placement === "manual" ? 1 : 0;
  features[n++] = placement === "border" ? 1 : 0;
  features[n++] = movesHalf ? 1 : 0;
  features[n++] = defenderBonus / 3;
  return bestOpening > 0 && board.attacksLeft > 0;
}
