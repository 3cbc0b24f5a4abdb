// What a game really costs a farmer. No pay rule has a say in it.

import type { MeasuredGame } from "../../game/game.ts";
import { WATCHED_ROUND_MINUTES } from "../../game/time.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { menuMinutesOf } from "../../pay/earnings.ts";

/** No one has timed these: a new game with a look at its price, and a press that takes no thought. */
export const RESTART_SECONDS = 10, PRESS_SECONDS = 1;

export interface Tempo {
  /** Seconds a round. Without it, the pace is the usual. */
  pace?: number;
  /** Seconds that the player lets pass in each turn. */
  idle?: number;
  /** The player knows every move beforehand. */
  isByRote?: boolean;
  /** The games that the player starts and drops for each one that they play. */
  restarts?: number;
}

/** One to start the game, and one for each attack, end of a turn, hint and handover. */
export function pressesIn(one: Omit<MeasuredGame, "seed">): number {
  const { playerTurns, playerAttacks = 0, hints = 0, sharedTurns = 0, botTurns = 0 } = one;
  return 1 + playerTurns + playerAttacks + hints + sharedTurns + Math.min(1, botTurns);
}

/**
 * The clocks of each game. A farmer's real `seconds` have a quick restart in place of the menus.
 * `minutes` are an honest player's time for the same game, so they keep the menus.
 */
export function clocksOf(
  game: AnyGame,
  scenario: AnyScenario,
  games: MeasuredGame[],
  { pace, idle = 0, isByRote, restarts = 0 }: Tempo,
) {
  const menus = menuMinutesOf(game, scenario.sources);
  return games.map((one) => {
    const presses = pressesIn(one);
    const playing = isByRote || one.hints || one.sharedTurns
      ? (presses - 1) * PRESS_SECONDS / 60 + one.rounds * WATCHED_ROUND_MINUTES
      : game.minutes(scenario, one, pace) - menus;
    const spent = playing + one.playerTurns * idle / 60;
    return {
      minutes: menus + spent,
      seconds: (1 + restarts) * RESTART_SECONDS + 60 * spent,
      presses: presses + restarts,
    };
  });
}
