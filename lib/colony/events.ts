import { CERTAIN, type Events, type GameEvent } from "../game/event.ts";
import { SEAT_MARKS } from "./board.ts";
import { isJump, parseMove, PASS } from "./move.ts";
import { apply } from "./rules.ts";
import { type ColonyState, forkGame } from "./state.ts";

interface Landing extends GameEvent {
  token: string;
  isJump: boolean;
  flips: number;
}

/** In a game's music, a move that turns this many pieces gets the highest note. */
const MANY_FLIPS = 4;

/** The events of a game are its copies and jumps. A pass is forced, so it is not an event. */
export const LANDINGS: Events<ColonyState, Landing> = {
  of(state, token, decision) {
    const move = parseMove(token, state.board), after = forkGame(state);
    if (move === PASS) return undefined;
    apply(after, move);
    const { round, seat } = state, flips = after.last!.flipped.length;
    const eliminates = after.eliminated.length > state.eliminated.length;
    const height = Math.min(1, flips / MANY_FLIPS);
    return {
      decision,
      round,
      seat,
      ...CERTAIN,
      eliminates,
      height,
      token,
      isJump: isJump(move),
      flips,
    };
  },
  describe: ({ seat, token, isJump, flips }, player) =>
    `${seat === player ? "The player" : SEAT_MARKS[seat]} ${
      isJump ? "jumps" : "copies to"
    } ${token}` +
    (flips > 0 ? ` and turns ${flips}` : ""),
  teams: ({ board }) => board.teams,
};
