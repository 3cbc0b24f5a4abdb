// Several bots at one table, in any game with steps.

import { engineIn, type Position, type SeatedBot } from "../game/engine.ts";
import type { PlayedFacts } from "../game/facts.ts";
import type { GameParams } from "../game/game_trial.ts";
import { playOut, playTurn } from "../game/play_out.ts";
import { type Entrant, seatBots, withExport } from "../game/seating.ts";
import type { Trial } from "../game/trial.ts";
import { Draws, hashText } from "../stats/hash.ts";

export interface MatchParams extends Omit<GameParams, "lineup"> {
  /** A designer's bot is among the job's modules as `bot` and its place here. */
  entrants: Entrant[];
}

export interface MatchGame extends PlayedFacts {
  seat: number;
  /** Which of the entrants had each seat. */
  bots: number[];
}

/** A designer's bot tells only in a position whether it draws on chance. */
type Occupant = SeatedBot<Position> & { usesChance?(state: Position): boolean };

/**
 * An engine tells only the player's fate, so a seed is played once for each entrant, with that one
 * in the player's seat. The others follow it round the table in an order that the seed draws, and
 * come again if seats are left. So each has every seat once, on the same deal.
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
      const occupants = seaters.map((seat): Occupant => seat(start).player);
      const entrantAt = (seat: number) =>
        order.at((order.indexOf(first) + seat - player) % order.length)!;
      let seats = engine.standings?.(state).length ?? player + 1;
      function toMove(state: Position): Occupant {
        const { seat } = engine.turn(state);
        seats = Math.max(seats, seat + 1);
        return occupants[entrantAt(seat)];
      }
      const usesChance = (state: Position) =>
        toMove(state).usesChance?.(state) ?? !toMove(state).isForeseeable?.(state);
      const choose = (state: Position) => toMove(state).choose(state);
      const all: SeatedBot<Position> = opening?.isNeeded(state, usesChance)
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
