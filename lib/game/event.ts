// What an engine says has happened, for the analysis to rate and the music to sound.

import type { Engine } from "./engine.ts";
import { seatLetter } from "./facts.ts";

/** A roll of the dice or, in a game without them, a move. Each game adds fields of its own. */
export interface GameEvent {
  /** The number of decisions before it. */
  decision: number;
  round: number;
  seat: number;
  /** The seat that a roll is against. */
  defender?: number;
  /** The chance that it would succeed. */
  chance: number;
  won: boolean;
  /** Whether it put another seat out of the game. */
  eliminates: boolean;
  /** Whether a move was left to chance, in a game that does not know its odds. */
  isRandom?: boolean;
  /**
   * The pitch of a move in the music, from 0 to 1. A roll's pitch follows from its chance instead.
   */
  height?: number;
}

/** What a move without dice has in place of odds. */
export const CERTAIN = { chance: 1, won: true };

/** What the analysis rates and the music sounds. */
export interface Events<State, Event extends GameEvent = GameEvent> {
  /** The event that a decision is about to cause, if any. The state stays as it is. */
  of(state: State, token: string, decision: number): Event | undefined;
  /** Such as `The player takes d4`. */
  describe(event: Event, player: number): string;
  /** Each seat's team. */
  teams(state: State): ArrayLike<number>;
  /** For a game whose every roll is won or lost, at odds that are known exactly. */
  odds?: {
    /** Makes a decision, and lets its roll end as told. */
    force(state: State, token: string, won: boolean): void;
    /** How much is at stake in a roll, such as the number of dice on both sides. */
    stake(event: Event): number;
  };
}

/** Seats go by letter. */
const MOST_SEATS = 26;

/** Every move is an event, and every seat its own team. */
export function plainEvents<State>(
  { turn, standings }: Pick<Engine<unknown, State>, "turn" | "standings">,
): Events<State, GameEvent & { token: string }> {
  return {
    of(state, token, decision) {
      const { round, seat } = turn(state);
      return { decision, round, seat, ...CERTAIN, eliminates: false, token };
    },
    describe: ({ seat, token }, player) =>
      `${seat === player ? "The player" : seatLetter(seat)} plays ${token}`,
    teams: (state) => [...Array(standings?.(state).length ?? MOST_SEATS).keys()],
  };
}
