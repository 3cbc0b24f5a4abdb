// Several bots at one table, in any game with steps.

import { engineIn, type Position, type SeatedBot } from "../game/engine.ts";
import type { PlayedFacts } from "../game/facts.ts";
import type { GameParams } from "../game/game_trial.ts";
import { playOut, playTurn } from "../game/play_out.ts";
import { type Entrant, seatBots, usesChance, withExport } from "../game/seating.ts";
import type { Trial } from "../game/trial.ts";
import { Draws, hashText } from "../stats/hash.ts";

export interface MatchParams extends Omit<GameParams, "lineup"> {
  /**
   * A designer's bot is handed over among the job's modules, named `bot0`, `bot1` and so on by its
   * place in this list.
   */
  entrants: Entrant[];
}

export interface MatchGame extends PlayedFacts {
  seat: number;
  /** Which of the entrants had each seat. */
  bots: number[];
}

/**
 * An engine reports only the player's outcome, so each seed is played once for each entrant, with
 * that entrant in the player's seat. The others follow round the table in an order drawn from the
 * seed, and repeat if seats are left. So every entrant has every seat once, on the same deal.
 */
const matchTrial: Trial<MatchParams, MatchGame[]> = {
  url: import.meta.url,
  chunkSize: 25,
  prepare({ setup, entrants, cap }, modules = {}) {
    const engine = engineIn(modules), { opening } = engine;
    const seaters = entrants.map((named, i) => {
      const entrant = named.file ? withExport(engine, named, modules[`bot${i}`]) : named;
      return seatBots(engine, { player: entrant, opponents: entrant });
    });

    function play(start: unknown, order: number[], first: number): MatchGame {
      const state = engine.start(start), { player } = engine.turn(state);
      const occupants = seaters.map((seat) => seat(start).player);
      const entrantAt = (seat: number) =>
        order.at((order.indexOf(first) + seat - player) % order.length)!;
      let seats = engine.standings?.(state).length ?? player + 1;
      function toMove(state: Position): SeatedBot<Position> {
        const { seat } = engine.turn(state);
        seats = Math.max(seats, seat + 1);
        return occupants[entrantAt(seat)];
      }
      const isRandom = (state: Position) => usesChance(toMove(state), state);
      const choose = (state: Position) => toMove(state).choose(state);
      const all: SeatedBot<Position> = opening?.isNeeded(state, isRandom)
        ? { choose: (state) => opening.move(state) ?? choose(state) }
        : { choose, playTurn: (state) => playTurn(engine, state, toMove(state)) };
      const facts = playOut({ engine, state, bots: { player: all, opponents: all } }, cap);
      const bots = Array.from({ length: seats }, (_, seat) => entrantAt(seat));
      return { ...facts, ...engine.facts?.(state), seat: player, bots };
    }

    return (seed) => {
      const start = engine.parseStart(engine.startOn(setup, seed));
      const order = new Draws(hashText(seed, "match")).shuffle([...entrants.keys()]);
      return entrants.map((_, first) => play(start, order, first));
    };
  },
};

export default matchTrial;
