import { casualCell, chooseLinesCell } from "../lib/lines/bots.ts";
import { LinesGame } from "../lib/lines/rules.ts";
import { isDecided, Search } from "../lib/lines/search.ts";
import type { LinesRules } from "../lib/lines/variant.ts";
import { Draws } from "../lib/random/draws.ts";
import { hash } from "../lib/random/hash.ts";
import type { Trial } from "../lib/trials/trial.ts";

export interface LinesFacts {
  winner: number;
  rounds: number;
  /** A hash of the moves, which tells how many games were different. */
  moves: number;
}

const OPENING_ROUNDS = 2;

/** Whether a duel is won by force within a few moves. Larger tables have no such search. */
function isSettled(game: LinesGame): boolean {
  return game.rules.players === 2 &&
    isDecided(new Search(game, { nodes: 100, breadth: 6 }).valueAt(3));
}

/** A casual move, unless that throws a win or the game away. Returns whether it was made. */
function playCasually(game: LinesGame, draws: Draws): boolean {
  // The playouts of larger tables vary by themselves, and nothing would check a second round.
  if (game.round > (game.rules.players === 2 ? OPENING_ROUNDS : 1) || isSettled(game)) return false;
  game.play(casualCell(game, draws));
  if (!isSettled(game)) return true;
  game.undo();
  return false;
}

/** A game between bots of level 2, from a varied opening. */
const linesTrial: Trial<LinesRules, LinesFacts> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare: (rules) => (seed) => {
    const game = new LinesGame(rules), opening = new Draws(~seed);
    while (!game.isOver) {
      if (!playCasually(game, opening)) game.play(chooseLinesCell(2, game, seed));
    }
    return { winner: game.winner, rounds: game.round, moves: game.moves.reduce(hash, 0) };
  },
};

export default linesTrial;
