import { engineIn, type Position } from "../../lib/game/engine.ts";
import { isWon } from "../../lib/game/facts.ts";
import { dealer, type GameParams } from "../../lib/game/game_trial.ts";
import { memoised } from "../../lib/game/memo.ts";
import { playTurn, rollOut, rollOutMany, rolloutSalts, type Table } from "../../lib/game/play.ts";
import { botToMove } from "../../lib/game/seating.ts";
import type { Trial } from "../../lib/game/trial.ts";

export interface HandoverParams extends GameParams {
  /** The bots that finish a game that is as good as won. */
  finishers: string[];
  /** How many turns before the end the seat is handed over, and at what chances. */
  turnsLeft: number[];
  thresholds: number[];
  /** The chance at or under which a game is hopeless. */
  hopeless: number;
  /** For the chance at each turn, and for each handover. */
  chanceRollouts: number;
  rollouts: number;
}

/** For each rollout, the turns that the bot took to win, or 0 if it did not. */
export interface Handover {
  playerTurns: number;
  botTurns: number[];
}

export interface HandoverFacts {
  won: boolean;
  drawn: boolean;
  playerTurns: number;
  /** Whether the game was hopeless at the start of any of the player's turns. */
  wasHopeless: boolean;
  /** Of a won game: for each of `turnsLeft` that leaves the player a turn. */
  late: (Handover | null)[];
  /** Of a won game: for each threshold that it reached, and each of the finishers. */
  sure: (Handover[] | null)[];
}

/**
 * Tells whether the win chance, from this many rollouts, passes a test of being above or below some
 * mark. It plays only until the rest of them could not change the answer.
 */
export function chanceOf(table: Table, rollouts: number) {
  const salts = rolloutSalts(table.state, "chance", rollouts);
  let wins = 0;
  return (test: (chance: number) => boolean): boolean => {
    while (test(wins / rollouts) !== test((wins + salts.length) / rollouts)) {
      wins += Number(isWon(rollOut(table, salts.pop()!)));
    }
    return test(wins / rollouts);
  };
}

/** The game is handed over again and again from its turns. */
const handoverTrial: Trial<HandoverParams, HandoverFacts> = {
  url: import.meta.url,
  chunkSize: 25,
  prepare(params, modules) {
    const { cap = Infinity, finishers, turnsLeft, thresholds, hopeless, rollouts } = params;
    const deal = dealer(params, modules), { player: usual } = params.lineup;
    const seatFinisher = memoised((name: string) => engineIn(modules).bot({ ...usual, name }));
    return (seed) => {
      const { engine, start, state, bots } = deal(seed), turns: Position[] = [];
      while (!engine.outcome(state) && state.round <= cap) {
        const { seat, player } = engine.turn(state);
        if (seat === player) turns.push(engine.fork(state, state.salt));
        playTurn(engine, state, botToMove(engine, bots, state));
      }
      const won = engine.outcome(state) === "win";
      const chances = turns.map((state) =>
        chanceOf({ engine, state, bots }, params.chanceRollouts)
      );
      // Several thresholds are often reached on one turn.
      const handovers = new Map<string, Handover>();
      const handOver = (playerTurns: number, finisher = usual.name!): Handover =>
        handovers.getOrInsertComputed(`${playerTurns} ${finisher}`, () => ({
          playerTurns,
          botTurns: rollOutMany(
            {
              engine,
              state: turns[playerTurns],
              bots: { ...bots, player: seatFinisher(finisher)(start) },
            },
            "handover",
            rollouts,
          ).map((game) => isWon(game) ? game.playerTurns : 0),
        }));
      return {
        won,
        drawn: engine.outcome(state) === "draw",
        playerTurns: turns.length,
        // A lost game is most hopeless at its end, where rollouts are short too.
        wasHopeless:
          chances.findLast((passes) => passes((chance) => chance <= hopeless)) !== undefined,
        late: turnsLeft.map((left) =>
          won && turns.length > left ? handOver(turns.length - left) : null
        ),
        sure: thresholds.map((threshold) => {
          const turn = won
            ? chances.findIndex((passes) => passes((chance) => chance >= threshold))
            : -1;
          return turn >= 0 ? finishers.map((finisher) => handOver(turn, finisher)) : null;
        }),
      };
    };
  },
};

export default handoverTrial;
