import { hashText, toIndex } from "../stats/hash.ts";

export type Outcome = "win" | "draw" | "loss";

/** How a game of any kind went for the player. */
export interface Facts {
  outcome: Outcome;
  /** Stopped by a limit that is no rule of the game. Its true length is `rounds` or more. */
  capped: boolean;
  rounds: number;
  /** By all seats, in a game that has them. */
  attacks?: number;
  /**
   * For games that bots may repeat exactly on several seeds: two games have the same identity only
   * if they have the same moves.
   */
  identity?: number;
}

/** The facts from which a game's pay and time follow. */
export interface PlayerFacts extends Facts {
  /** The turns that the player had, not counting passes. */
  playerTurns: number;
}

/** What the lab itself counts in a game that bots play. */
export interface PlayedFacts extends PlayerFacts {
  /** Decided by a limit on rounds, of the rules or of the measurement. */
  onPoints: boolean;
  /** The player's place in the order of play, from 0. A game without steps need not tell. */
  seat?: number;
  playerAttacks?: number;
}

export const isWon = ({ outcome }: Pick<Facts, "outcome">) => outcome === "win";

/** The player's seat from 0, where a setting counts from 1 or leaves it to the seed. */
export function seatOn(seed: number, seat: number | "random", seats: number): number {
  return seat === "random" ? toIndex(hashText(seed, "seat"), seats) : seat - 1;
}

/** Seats go by letter, in the order of play. */
export function seatLetter(seat: number): string {
  return String.fromCharCode(65 + seat);
}

/** For a legend or a track. */
export function seatName(seat: number, player: number): string {
  return seatLetter(seat) + (seat === player ? " (the player)" : "");
}
