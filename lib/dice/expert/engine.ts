// The dice engine with the expert among its bots. It is apart from the plain one, so that the page
// need not load the expert's weights before a game can start.

import { type BotChoice, type Engine, findBot, type SeatedBot } from "../../game/engine.ts";
import { InputError } from "../../input_error.ts";
import type { Bot } from "../bots/bot.ts";
import { DICE, type DiceStart } from "../engine.ts";
import { END_TURN, makeMove, parseMove } from "../move.ts";
import { UNLIMITED } from "../setup.ts";
import type { GameState } from "../state.ts";
import { Board } from "./board.ts";
import { Network } from "./network.ts";
import { type Option, Search } from "./search.ts";
import { WEIGHTS } from "./weights.ts";

export const EXPERT = "expert";

/** The moves that it looks ahead. */
const DEPTH = 2;

/** It places dice and takes rerolls as this bot does. */
const BASE = "stacker";
const PARAMETERS = ["threshold", "attacksPerTurn", "placement"];

/**
 * On a map with more territories than this, one attack changes the chance to win so little that the
 * network's errors decide. There it follows level 3, unless its own move looks better by the margin.
 */
const MOST_TERRITORIES = 48, MARGIN = 0.008;

let search: Search | undefined;

function expert({ changes = {} }: BotChoice): (start: DiceStart) => SeatedBot<GameState> {
  const other = Object.keys(changes).find((name) => !PARAMETERS.includes(name));
  if (other) {
    throw new InputError(`The expert has no ${other}. Choose from: ${PARAMETERS.join(", ")}.`);
  }
  const { threshold = 0, attacksPerTurn = UNLIMITED } = changes as Partial<Bot>;
  const seatBase = DICE.bot({ name: BASE, changes }), seatAdviser = DICE.bot({ name: "level3" });
  search ??= new Search(new Network(WEIGHTS));
  return (start) => {
    const base = seatBase(start), adviser = seatAdviser(start);
    return {
      choose(state, among) {
        if (state.phase !== "attack") return base.choose(state, among);
        const allowed = among?.map(parseMove), board = new Board(state);
        const mayAttack = state.attacksMade < attacksPerTurn && board.attacksLeft > 0;
        const isAllowed = ({ move, chance }: Option) =>
          mayAttack && chance >= threshold && (allowed?.includes(move) ?? true);
        const mayStop = allowed?.includes(END_TURN) ?? true;
        // Told that few attacks are left, the network hoards them, and plays far worse.
        board.attacksLeft = UNLIMITED;
        const move = search!.choose(board, { depth: DEPTH, isAllowed, mayStop });
        if (board.size > MOST_TERRITORIES) {
          const advice = adviser.choose(state, among),
            advised = search!.rate(board, parseMove(advice));
          const isClose = search!.rate(board, move).value - advised.value <= MARGIN;
          if (isClose && (advised.move === END_TURN ? mayStop : isAllowed(advised))) return advice;
        }
        return move === END_TURN && !mayStop ? among![0] : makeMove(move);
      },
      isForeseeable: () => true,
    };
  };
}

/** The dice game's engine, for `Recording` and `replay`. Its bots include `expert`. */
export const DICE_WITH_EXPERT: Engine<DiceStart, GameState> = {
  ...DICE,
  url: import.meta.url,
  modules: { engine: import.meta.url },
  bots: [...DICE.bots, EXPERT],
  strongest: { name: EXPERT },
  bot(choice) {
    const name = choice.name && findBot(DICE_WITH_EXPERT.bots, choice.name);
    return name === EXPERT && !choice.weights ? expert(choice) : DICE.bot(choice);
  },
};
export default DICE_WITH_EXPERT;
