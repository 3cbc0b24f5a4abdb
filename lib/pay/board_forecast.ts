import type { PayDecisions } from "../decisions/schema.ts";
import { hash } from "../random/hash.ts";
import { stateAfter } from "../record/positions.ts";
import type { Recording } from "../record/recording.ts";
import { forecastFrom, type HandoverForecast } from "./forecast.ts";

/** A search is slow, so there may be few trial games, and the player is told how many. */
export type BoardForecast = Omit<HandoverForecast, "chance"> & { won: number; played: number };

/**
 * Plays a board game out from its present position, each time on a new seed, up to the decided number
 * of rollouts or until `mayGoOn` says no. A game that is cut short does not count.
 */
export function forecastBoardHandover<Start extends { seed: number }, State>(
  recording: Recording<Start, State>,
  choose: (state: State, isPlayers: boolean, seed: number) => string,
  rules: PayDecisions["autopilot"],
  mayGoOn: () => boolean,
): BoardForecast {
  const { game, start, decisions } = recording, wins: number[] = [];
  let played = 0;
  for (; played < rules.rollouts; played++) {
    const state = stateAfter(recording, decisions.length), seed = hash(start.seed, played);
    let turns = 0;
    while (!game.standing(state).outcome && mayGoOn()) {
      const isPlayers = game.turn(state).seat === game.player(state);
      if (isPlayers) turns++;
      game.play(state, choose(state, isPlayers, seed));
    }
    const { outcome } = game.standing(state);
    if (!outcome) break;
    if (outcome === "win") wins.push(turns);
  }
  return { ...forecastFrom(wins, recording.toRecord(), rules), won: wins.length, played };
}
