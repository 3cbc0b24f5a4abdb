import { hash, toFraction } from "../stats/hash.ts";
import { isJump, type Move } from "./move.ts";
import { Negamax, UNBOUNDED } from "./negamax.ts";
import { apply, legalMoves } from "./rules.ts";
import { search } from "./search.ts";
import { type ColonyState, forkGame, isThirdRepetition, movesMade } from "./state.ts";

interface Choice {
  move: Move;
  value: number;
  depth: number;
}

/** Chooses among some of the legal moves. Two choices can be compared if they have one depth. */
export type Chooser = (among: Move[], depth?: number) => Choice;

/** What a bot gives up, in piece difference, to avoid a repetition. */
const GUARD_PRICE = 1;

/** Even a bot without noise gets this much. It is less than a piece, so it only breaks ties. */
const LEAST_NOISE = 0.5;

function fallibleChooser(state: ColonyState, { noise, slip, miss }: Errors, key: number): Chooser {
  // Each move's noise is the draw at its own number. No move is below −1, so −2 and −3 are free.
  const draw = (index: number) => toFraction(hash(key, index));
  const depth = draw(-2) < miss ? 0 : draw(-3) < slip ? 1 : 2;
  const negamax = new Negamax(state), spread = Math.max(noise, LEAST_NOISE);
  return (among) => {
    let move = among[0], value = 0, best = -UNBOUNDED;
    for (let i = 0; i < among.length; i++) {
      const added = spread * toFraction(hash(key, among[i]));
      const own = depth === 0 ? 0 : negamax.valueOf(among[i], depth, Math.floor(best - added) | 0);
      if (own + added > best) best = own + added, move = among[i], value = own;
    }
    return { move, value, depth };
  };
}

function bringsThirdTime(state: ColonyState, move: Move): boolean {
  // Third repetitions are rare, and the copy of the game is costly, so rule out what is easy first.
  if (!isJump(move) || state.history.length < 4) return false;
  const after = forkGame(state);
  apply(after, move);
  return isThirdRepetition(after);
}

/** The chooser's move, unless that brings a position about for the third time and another will do. */
export function guarded(state: ColonyState, choose: Chooser, moves = legalMoves(state)): Move {
  const first = choose(moves);
  if (!bringsThirdTime(state, first.move)) return first.move;
  const fresh = moves.filter((move) => !bringsThirdTime(state, move));
  if (fresh.length === 0) return first.move;
  const second = choose(fresh, first.depth);
  return second.value >= first.value - GUARD_PRICE ? second.move : first.move;
}

/** A bot's move in a game that is not over. The same game and seed always give the same move. */
export function chooseMove(
  state: ColonyState,
  bot: ColonyBot,
  seed: number,
  { guard = true, among: moves = legalMoves(state) } = {},
): Move {
  if (state.result) throw new Error("The game is over.");
  if (moves.length === 1) return moves[0];
  const choose: Chooser = "nodes" in bot
    ? (among, depth) => search(state, { nodes: bot.nodes, among, depth })
    : fallibleChooser(state, bot, hash(seed, movesMade(state)));
  return guard ? guarded(state, choose, moves) : choose(moves).move;
}

/** A player who looks no further than the reply, and errs in three ways. */
export interface Errors {
  /** Up to this many pieces are added to each move's value. */
  noise: number;
  /** The share of moves made without looking at the reply. */
  slip: number;
  /** The share of random moves. */
  miss: number;
}

export type ColonyBot = Errors | { nodes: number };

export interface ColonyLevels {
  level1: Errors;
  level2: { nodes: number };
  level3: { nodes: number };
}

/** The players that the levels are measured against. */
export const YARDSTICKS = {
  random: { noise: 0, slip: 0, miss: 1 },
  greedy: { noise: 0, slip: 1, miss: 0 },
  reply: { noise: 0, slip: 0, miss: 0 },
} satisfies Record<string, Errors>;

export type ColonyLevel = 1 | 2 | 3;
export type ColonyBotName = keyof ColonyLevels | keyof typeof YARDSTICKS;

export const COLONY_BOT_NAMES = [
  ...Object.keys(YARDSTICKS),
  "level1",
  "level2",
  "level3",
] as ColonyBotName[];

export function colonyBots(levels: ColonyLevels): Record<ColonyBotName, ColonyBot> {
  return { ...YARDSTICKS, ...levels };
}
