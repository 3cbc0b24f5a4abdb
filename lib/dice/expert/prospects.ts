// What each owner holds, and what is likely to happen to it before the mover's next turn. The search
// asks this of thousands of positions a game, so the answers stay in arrays that are used again.

import { BARRACKS } from "../map/game_map.ts";
import { baseIncome } from "../reinforcement.ts";
import { MAX_STACK } from "../settings.ts";
import { NEUTRAL } from "../setup.ts";
import { MAX_TERRITORIES } from "../territory_sets.ts";
import type { Board } from "./board.ts";

/** What is summed for each owner, as places in its row of `sums`. */
export const LAND = 0, REGION = 1, INCOME = 2, DICE = 3, STOCK = 4, FRONT = 5, FRONT_DICE = 6;
/** Territories that it is likely to win and lose next, and the dice that strike and are struck. */
export const GAINS = 7, LOSSES = 8, STRIKING = 9, STRUCK = 10, REGION_LOSSES = 11;
/** Its land beside the mover's, and what it is likely to take from the mover. */
const BORDER = 12, THREAT = 13;
export const SUMS = 14;

export const sums = new Float64Array((NEUTRAL + 1) * SUMS);

/** By territory: its region's number, and for the mover's the dice that it can expect to defend with. */
export const regionOf = new Int32Array(MAX_TERRITORIES),
  defences = new Float64Array(MAX_TERRITORIES);
/** By territory: the chance that it is taken, the best chance against it, and the dice that would move in. */
export const pressures = new Float64Array(MAX_TERRITORIES),
  dangers = new Float64Array(MAX_TERRITORIES);
export const invaders = new Float64Array(MAX_TERRITORIES);
/** By territory: the mover's best chance to take it, and whether it touches another team's land. */
export const openings = new Float64Array(MAX_TERRITORIES),
  isFront = new Uint8Array(MAX_TERRITORIES);
export const regionSizes = new Int32Array(MAX_TERRITORIES);
const stack = new Int32Array(MAX_TERRITORIES);
const chances = new Float64Array(MAX_TERRITORIES), marks = new Int32Array(MAX_TERRITORIES);

const appeals = new Float64Array(MAX_TERRITORIES), targets = new Int32Array(MAX_TERRITORIES);

/** The stacks that are likely to move into a territory, and may go on from there. */
const invasions = {
  count: 0,
  at: new Int32Array(MAX_TERRITORIES),
  owner: new Int32Array(MAX_TERRITORIES),
  dice: new Int32Array(MAX_TERRITORIES),
  weight: new Float64Array(MAX_TERRITORIES),
};
const LEAST_INVASION = 0.2;

/** Finds every owner's regions, and sums what takes no odds. */
export function surveyLand(
  { size, links: { first, to }, owners, dice, teams, seat, setup, stocks }: Board,
) {
  sums.fill(0);
  regionOf.fill(-1, 0, size);
  for (let start = 0, region = 0; start < size; start++) {
    if (regionOf[start] >= 0) continue;
    const owner = owners[start], team = teams[owner], row = owner * SUMS;
    let count = 1;
    regionOf[stack[0] = start] = region;
    for (let next = 0; next < count; next++) {
      const at = stack[next];
      let front = 0, border = 0;
      for (let link = first[at], end = first[at + 1]; link < end; link++) {
        const other = to[link], theirs = owners[other];
        if (theirs === owner) {
          if (regionOf[other] < 0) regionOf[stack[count++] = other] = region;
        } else if (teams[theirs] !== team) {
          front = 1;
          if (theirs === seat) border = 1;
        }
      }
      isFront[at] = front;
      sums[row + DICE] += dice[at];
      sums[row + FRONT] += front;
      sums[row + FRONT_DICE] += front * dice[at];
      sums[row + BORDER] += border;
      sums[row + INCOME] += setup.map.sites.count(BARRACKS, at);
    }
    sums[row + LAND] += regionSizes[region++] = count;
    if (count > sums[row + REGION]) sums[row + REGION] = count;
  }
  for (let owner = 0; owner < stocks.length; owner++) {
    const row = owner * SUMS, rules = setup.seats[owner];
    if (sums[row + LAND] === 0) continue;
    const earned = baseIncome(rules.reinforce, sums[row + LAND], sums[row + REGION]);
    sums[row + INCOME] += Math.max(0, earned + rules.extraDice);
    sums[row + STOCK] = stocks[owner];
  }
}

/** The chance that one of the mover's open territories gets no new die, one, two and so on. */
const newDice = new Float64Array(MAX_STACK + 1);

/** Spreads the mover's new dice where they would go, and returns those that would not fit. */
export function expectReinforcements({ size, owners, dice, seat, setup }: Board): number {
  const { maxDice, placement } = setup.seats[seat], goesAnywhere = placement === "random";
  const supply = sums[seat * SUMS + INCOME] + sums[seat * SUMS + STOCK];
  let left = supply, open = 0, each = 0;
  for (let at = 0; at < size; at++) {
    defences[at] = dice[at];
    if (owners[at] === seat && dice[at] < maxDice && (goesAnywhere || isFront[at])) {
      stack[open++] = at;
    }
  }
  for (let pass = 0; pass < 3 && open > 0; pass++) {
    const share = left / open, count = open;
    each += share;
    open = 0;
    for (let i = 0; i < count; i++) {
      const at = stack[i], added = Math.min(share, maxDice - defences[at]);
      defences[at] += added;
      left -= added;
      if (defences[at] < maxDice) stack[open++] = at;
    }
    if (open === count) break;
  }
  // Each die lands on a territory with the same chance, so their number is binomial.
  const lands = Math.min(0.9, each / (supply || 1)), ratio = lands / (1 - lands);
  let chance = open === 0 && left > 0 ? 0 : 1;
  for (let die = 0; die < supply; die++) chance *= 1 - lands;
  for (let count = 0; count < maxDice; count++) {
    newDice[count] = chance;
    chance *= ratio * (supply - count) / (count + 1);
  }
  return left;
}

/**
 * Lets a stack, which is there with the chance `weight`, make one attack as a bot would: at odds of
 * `least` or better, and on the easier targets first.
 */
function strike(board: Board, from: number, owner: number, attack: number, weight: number) {
  const { links: { first, to }, owners, dice, guards, teams, seat, setup } = board;
  const { odds } = setup, { maxDice } = setup.seats[seat], team = teams[owner];
  const least = attack === maxDice ? 0 : owner === seat ? 0.5 : board.opponentsThreshold;
  let count = 0, allAppeal = 0, holdsBack = 1;
  for (let link = first[from], end = first[from + 1]; link < end; link++) {
    const target = to[link];
    if (teams[owners[target]] === team) continue;
    let willing = 0, won = 0;
    if (owners[target] === seat) {
      for (let defence = dice[target], added = 0; defence <= maxDice; defence++, added++) {
        const chance = odds.chance(attack, defence, guards[target]);
        if (chance < least) break;
        const share = defence === maxDice ? 1 - willing : newDice[added];
        willing += share;
        won += share * chance;
      }
    } else {
      const chance = odds.chance(attack, dice[target], guards[target]);
      if (owner === seat && weight * chance > openings[target]) openings[target] = weight * chance;
      if (chance >= least) willing = 1, won = chance;
    }
    if (won < 0.01) continue;
    if (weight * won > dangers[target]) dangers[target] = weight * won;
    const chance = won / willing;
    holdsBack *= 1 - willing;
    allAppeal += appeals[count] = won * chance * chance * chance;
    chances[count] = chance;
    targets[count++] = target;
  }
  const row = owner * SUMS, scale = weight * (1 - holdsBack) / allAppeal;
  for (let i = 0; i < count; i++) {
    const target = targets[i], taken = scale * appeals[i] * chances[i] * (1 - pressures[target]);
    pressures[target] += taken;
    invaders[target] += taken * (attack - 1);
    sums[row + GAINS] += taken;
    sums[row + STRIKING] += taken * (attack - 1);
    if (owners[target] === seat) sums[row + THREAT] += taken;
    if (attack > 2 && taken > LEAST_INVASION && invasions.count < invasions.at.length) {
      const place = invasions.count++;
      invasions.at[place] = target, invasions.owner[place] = owner;
      invasions.dice[place] = attack - 1, invasions.weight[place] = taken;
    }
  }
}

/** Lets every stack attack, and go on from the land that it is likely to take. */
export function surveyAttacks(board: Board): void {
  const { size, owners, dice, seat } = board;
  for (const list of [pressures, dangers, invaders, openings]) list.fill(0, 0, size);
  invasions.count = 0;
  for (let from = 0; from < size; from++) {
    const owner = owners[from];
    if (dice[from] > 1 && isFront[from] && owner !== NEUTRAL && owner !== seat) {
      strike(board, from, owner, dice[from], 1);
    }
  }
  for (let i = 0; i < invasions.count; i++) {
    strike(board, invasions.at[i], invasions.owner[i], invasions.dice[i], invasions.weight[i]);
  }
  for (let at = 0; at < size; at++) {
    const row = owners[at] * SUMS, lost = pressures[at];
    sums[row + LOSSES] += lost;
    sums[row + STRUCK] += lost * defences[at];
    if (regionSizes[regionOf[at]] === sums[row + REGION]) sums[row + REGION_LOSSES] += lost;
    // The mover's own attacks come before all those, so they start from a clean slate.
    if (owners[at] !== seat) pressures[at] = 0;
  }
  invasions.count = 0;
  for (let from = 0; from < size; from++) {
    if (dice[from] > 1 && isFront[from] && owners[from] === seat) {
      strike(board, from, seat, dice[from], 1);
    }
  }
  for (let i = 0; i < invasions.count; i++) {
    strike(board, invasions.at[i], seat, invasions.dice[i], invasions.weight[i]);
  }
}

/** The mover's largest region, were it to lose all land that is in more danger than this. */
export function regionSaferThan(
  { size, links: { first, to }, owners, seat }: Board,
  danger: number,
) {
  let largest = 0;
  for (let at = 0; at < size; at++) {
    marks[at] = owners[at] === seat && pressures[at] < danger ? 1 : 0;
  }
  for (let start = 0; start < size; start++) {
    if (marks[start] === 0) continue;
    let count = 1;
    marks[stack[0] = start] = 0;
    for (let next = 0; next < count; next++) {
      for (let link = first[stack[next]], end = first[stack[next] + 1]; link < end; link++) {
        if (marks[to[link]] === 1) marks[stack[count++] = to[link]] = 0;
      }
    }
    if (count > largest) largest = count;
  }
  return largest;
}

/** For the depth-first search below: when each territory was reached, and the expected land cut off. */
export const cuts = { time: 0, cutOff: 0, size: 0 };

/**
 * Tarjan's search for the territories whose loss would split a region. It returns the earliest
 * territory that this one's subtree links back to, and leaves the subtree's size in `cuts`.
 */
function findCuts(board: Board, at: number, region: number): number {
  const { links: { first, to }, owners, seat } = board, reached = marks[at] = ++cuts.time;
  let earliest = reached, size = 1, split = 0, largest = 0;
  for (let link = first[at], end = first[at + 1]; link < end; link++) {
    const other = to[link];
    if (owners[other] !== seat) continue;
    if (marks[other] > 0) earliest = Math.min(earliest, marks[other]);
    else {
      const back = findCuts(board, other, region);
      earliest = Math.min(earliest, back);
      size += cuts.size;
      if (back >= reached) split += cuts.size, largest = Math.max(largest, cuts.size);
    }
  }
  cuts.cutOff += pressures[at] * (region - 1 - Math.max(largest, region - 1 - split));
  cuts.size = size;
  return earliest;
}

/** The land that the mover's largest region can expect to have cut off. */
export function expectCutOff(board: Board, region: number): number {
  marks.fill(0, 0, board.size);
  cuts.time = cuts.cutOff = 0;
  let start = 0;
  while (board.owners[start] !== board.seat || regionSizes[regionOf[start]] !== region) start++;
  findCuts(board, start, region);
  return cuts.cutOff;
}
