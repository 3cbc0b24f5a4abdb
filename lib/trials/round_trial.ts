// A measured game of any kind, round by round.

import { standInsOf } from "../game/events.ts";
import { dealer, type GameParams } from "../game/game_trial.ts";
import type { PlayedFacts } from "../game/facts.ts";
import { playOut, rollOutMany } from "../game/play_out.ts";
import type { Trial } from "../game/trial.ts";
import { worthOf } from "./probe_trial.ts";

export interface RoundParams extends GameParams {
  /** For each round's win chance. Without them it is not measured. */
  rollouts?: number;
}

/** Each list has an entry for the deal, at 0, and then one for the end of each round. */
export interface GameByRound {
  /** The same as `gameTrial` gives on this seed. */
  facts: PlayedFacts;
  seats: number;
  /** A number for each seat, if the game has standings. */
  standings?: number[][];
  /** Each seat's team, beside the standings. */
  teams?: number[];
  /** The player's, from 0 to 1, as an analysis takes it: with the game's stand-in playing on. */
  chances?: number[];
}

const roundTrial: Trial<RoundParams, GameByRound> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare({ rollouts, ...params }, modules) {
    const deal = dealer(params, modules);
    return (seed) => {
      const table = deal(seed), { engine, state } = table;
      const standIns = rollouts ? standInsOf(table) : undefined;
      const standings: number[][] = [], chances: number[] = [];
      let noted = 0, seats = engine.turn(state).player + 1;

      function chanceNow(): number {
        const known = engine.outcome(state), hasOdds = engine.events.odds !== undefined;
        if (known) return worthOf(known, hasOdds);
        const endings = rollOutMany({ ...table, bots: standIns! }, "round", rollouts!);
        return endings.reduce((sum, { outcome }) => sum + worthOf(outcome, hasOdds), 0) / rollouts!;
      }

      function noteUpTo(round: number): void {
        for (; noted <= round; noted++) {
          if (engine.standings) standings.push([...engine.standings(state)]);
          if (standIns) chances.push(chanceNow());
        }
      }

      const played = playOut(table, params.cap, () => {
        seats = Math.max(seats, engine.turn(state).seat + 1);
        noteUpTo(state.round - 1);
        return true;
      });
      noteUpTo(played.rounds);
      return {
        facts: Object.assign(played, engine.facts?.(state)),
        seats: standings[0]?.length ?? seats,
        ...engine.standings && { standings, teams: Array.from(engine.events.teams(state)) },
        ...standIns && { chances },
      };
    };
  },
};

export default roundTrial;
