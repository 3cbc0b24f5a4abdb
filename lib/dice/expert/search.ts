// How the expert chooses: it weighs each attack's two outcomes by their exact odds, and lets its
// network judge the positions that come of them.

import { attack, END_TURN, type Move, sourceOf } from "../move.ts";
import { Board } from "./board.ts";
import { FEATURES, readFeatures } from "./features.ts";
import { GO_ON, Network, STOP } from "./network.ts";

/** It does not think about attacks that are less likely than this. */
const LEAST_CHANCE = 0.15;
/** On a large map it thinks only about so many of the likeliest. */
const MOST_ATTACKS = 16;

export interface Option {
  move: Move;
  chance: number;
  /** The chance to win the game, with this move. */
  value: number;
}

interface Limits {
  deepened: number;
  isAllowed(attack: Option): boolean;
  mayStop: boolean;
}

function listAttacks(board: Board): Option[] {
  const { size, links: { first, to }, owners, dice, seat } = board, options: Option[] = [];
  if (board.attacksLeft === 0) return options;
  for (let from = 0; from < size; from++) {
    if (owners[from] !== seat || dice[from] < 2) continue;
    for (let link = first[from]; link < first[from + 1]; link++) {
      if (!board.isTarget(owners[to[link]])) continue;
      const chance = board.chanceOf(from, to[link]);
      if (chance >= LEAST_CHANCE) options.push({ move: attack(from, to[link]), chance, value: 0 });
    }
  }
  if (options.length <= MOST_ATTACKS) return options;
  return options.sort((a, b) => b.chance - a.chance).slice(0, MOST_ATTACKS);
}

export class Search {
  readonly features = new Float64Array(FEATURES);

  constructor(readonly network: Network) {}

  /** The network's own opinion. Its `outputs` and the `features` stay until the next call. */
  judge(board: Board): number {
    if (board.enemyLand === 0) return 1;
    const canAttack = readFeatures(board, this.features), { outputs } = this.network;
    this.network.run(this.features);
    return canAttack ? Math.max(outputs[STOP], outputs[GO_ON]) : outputs[STOP];
  }

  /** Values each option by the positions after it. A lost attack leaves the same one, whatever its target. */
  #weigh(board: Board, options: Option[], valueOf: () => number): Option[] {
    const ifLost = new Map<number, number>();
    for (const option of options) {
      const { move, chance } = option, from = sourceOf(move);
      if (!ifLost.has(from)) ifLost.set(from, board.after(move, false, valueOf));
      option.value = chance * board.after(move, true, valueOf) + (1 - chance) * ifLost.get(from)!;
    }
    return options.sort((a, b) => b.value - a.value);
  }

  /** The attacks, best first, by the positions one move ahead. */
  rateAttacks(board: Board): Option[] {
    return this.#weigh(board, listAttacks(board), () => this.judge(board));
  }

  #stopValue(board: Board): number {
    this.judge(board);
    return this.network.outputs[STOP];
  }

  /** The best move. `deepened` of the most promising attacks are looked at two moves ahead. */
  choose(board: Board, { deepened, isAllowed, mayStop }: Limits): Move {
    const all = this.rateAttacks(board).filter(isAllowed);
    if (all.length === 0) return END_TURN;
    const stop = mayStop ? this.#stopValue(board) : 0;
    const [best] = deepened === 0 ? all : this.#weigh(board, all.slice(0, deepened), () => {
      if (board.enemyLand === 0) return 1;
      return Math.max(this.#stopValue(board), this.rateAttacks(board)[0]?.value ?? 0);
    });
    return best.value >= stop ? best.move : END_TURN;
  }
}
