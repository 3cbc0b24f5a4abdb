import type { FreeGameTime, TimeDecisions } from "./decisions.ts";
import type { Value } from "./settings.ts";

/** A round that the player only watches: the autopilot's, or an ally's after the player is out. */
export const WATCHED_ROUND_MINUTES = 2 / 60;

/** How long a game of this many rounds takes a person, menus included. */
export function minutesFor(rounds: number, time: TimeDecisions): number {
  return time.minutesPerGame + time.minutesPerRound * rounds;
}

/** What an hour earns, from the mean pay and the mean length of the games played in it. */
export function perHour(meanPay: number, meanRounds: number, time: TimeDecisions): number {
  return 60 * meanPay / minutesFor(meanRounds, time);
}

export interface TimeSources {
  time: TimeDecisions;
  freeGameTime: FreeGameTime;
}

/** Seconds a round that a player in a hurry might reach, the quickest last. */
export const PACES = [15, 7];

/** The minutes of a player's turns at a pace. No game is quicker than its attacks allow. */
export function minutesOfTurns(
  { playerTurns, playerAttacks }: { playerTurns: number; playerAttacks: number },
  minutesPerRound: number,
  { minutesPerAttack }: FreeGameTime,
): number {
  return Math.max(playerTurns * minutesPerRound, playerAttacks * minutesPerAttack);
}

/**
 * How long a game of rounds takes a person: at the usual pace, whose rounds were timed with
 * their attacks, or in a hurry, at so many seconds a round. Placing dice by hand comes on top.
 */
export function minutesByRounds(
  settings: { placement?: Value },
  game: { rounds: number; playerTurns: number; playerAttacks?: number; botTurns?: number },
  { time, freeGameTime: free }: TimeSources,
  hurry?: number,
): number {
  // The round in which the player goes out counts in full.
  const own = Math.min(game.rounds, game.playerTurns + (game.botTurns ? 0 : 1));
  const placing = freeGameTime(settings, free).minutesPerRound - free.minutesPerRound;
  const playing = hurry === undefined ? minutesFor(own, time) : time.minutesPerGame +
    minutesOfTurns({ playerAttacks: 0, ...game, playerTurns: own }, hurry / 60, free);
  return playing + own * placing + (game.rounds - own) * WATCHED_ROUND_MINUTES;
}

/** The designer's rougher figures for a free game, whose rounds take longer when each die is placed by hand. */
export function freeGameTime(
  { placement }: { placement?: Value },
  time: FreeGameTime,
): TimeDecisions {
  const minutesPerRound = placement === "manual"
    ? time.minutesPerManualRound
    : time.minutesPerRound;
  return { minutesPerGame: time.minutesPerGame, minutesPerRound };
}
