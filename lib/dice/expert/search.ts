// How the expert chooses: it weighs each attack's two outcomes by their exact odds, and lets its
// network judge the positions that come of them.

import { attack, END_TURN, type Move, sourceOf, targetOf } from "../move.ts";
import type { Board } from "./board.ts";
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
  /** The moves to look ahead, from 1 to 3. */
  depth: number;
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

/** With a chance like this, the game is all but won, and looking ahead would only cost time. */
const SURE = 0.96;
/** An attack that looks this much worse than the best move is not looked into. */
const MARGIN = 0.025;
/** By the moves that are left to look ahead: how many of the best attacks are looked into. */
const BREADTH = [0, 0, 3, 3];

export class Search {
  readonly features = new Float64Array(FEATURES);
  /** Attacks in another order often lead to the same position. By its key: the value, and that of stopping. */
  readonly #known = new Map<number, [value: number, stop: number]>();

  constructor(readonly network: Network) {}

  /** The network's own opinion. Its `outputs` and the `features` stay until the next call. */
  judge(board: Board): number {
    if (board.enemyLand === 0) return this.network.outputs[STOP] = 1;
    const canAttack = readFeatures(board, this.features), { outputs } = this.network;
    this.network.run(this.features);
    return canAttack ? Math.max(outputs[STOP], outputs[GO_ON]) : outputs[STOP];
  }

  #recall(board: Board): [value: number, stop: number] {
    const { key } = board;
    let known = this.#known.get(key);
    if (!known) this.#known.set(key, known = [this.judge(board), this.network.outputs[STOP]]);
    return known;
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

  /** The best of some attacks, looking so many moves ahead, unless stopping is worth more. */
  #best(
    board: Board,
    attacks: Option[],
    stop: number,
    depth: number,
  ): Pick<Option, "move" | "value"> {
    let options = this.#weigh(board, attacks, () => this.#recall(board)[0]);
    const most = Math.max(stop, options[0]?.value ?? 0);
    const close = options.filter(({ value }) => value > most - MARGIN).slice(0, BREADTH[depth]);
    if (close.length > 0 && most < SURE) {
      options = this.#weigh(board, close, () => {
        if (board.enemyLand === 0) return 1;
        return this.#best(board, listAttacks(board), this.#recall(board)[1], depth - 1).value;
      });
    }
    return options[0]?.value >= stop ? options[0] : { move: END_TURN, value: stop };
  }

  /** Any move of the board that it has just chosen on, by the positions one move ahead. */
  rate(board: Board, move: Move): Option {
    if (move === END_TURN) return { move, chance: 1, value: this.#recall(board)[1] };
    const option = { move, chance: board.chanceOf(sourceOf(move), targetOf(move)), value: 0 };
    return this.#weigh(board, [option], () => this.#recall(board)[0])[0];
  }

  choose(board: Board, { depth, isAllowed, mayStop }: Limits): Move {
    this.#known.clear();
    const attacks = listAttacks(board).filter(isAllowed);
    return this.#best(board, attacks, mayStop ? this.#recall(board)[1] : 0, depth).move;
  }
}
