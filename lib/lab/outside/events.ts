// What happens in a game of the designer's, as far as its steps show it.

import type { Engine } from "../../game/engine.ts";
import type { Events, GameEvent } from "../../game/event.ts";
import { seatLetter } from "../../game/facts.ts";
import { formatNumber } from "../../report/format.ts";
import { hashText, toIndex } from "../../stats/hash.ts";
import type { OutsideState } from "./steps.ts";

interface OutsideMove extends GameEvent {
  /** What it ended, where the move's own name does not say so. */
  ends?: "game" | "turn";
  /** Those that it changed. */
  standings: { seat: number; from: number; to: number }[];
}

/** The lab cannot tell what a move means, so each gets one of these pitches by its name. */
const HEIGHTS = [0, 1 / 3, 2 / 3, 1];

/** Adds to an engine's plain events what each move led to. */
export function outsideEvents(
  engine: Engine<unknown, OutsideState>,
): Events<OutsideState, OutsideMove> {
  const plain = engine.events, { endTurn } = engine;
  return {
    teams: plain.teams,
    of(state, move, decision) {
      const before = engine.standings?.(state) ?? [], after = engine.fork(state, state.salt);
      engine.apply(after, move);
      const isCutShort = endTurn !== undefined && move !== endTurn &&
        (after.seat !== state.seat || after.round !== state.round);
      return {
        ...plain.of(state, move, decision)!,
        isRandom: after.wasRandom,
        height: HEIGHTS[toIndex(hashText(0, move), HEIGHTS.length)],
        ends: after.outcome ? "game" : isCutShort ? "turn" : undefined,
        standings: (engine.standings?.(after) ?? [])
          .map((to, seat) => ({ seat, from: before[seat] ?? to, to }))
          .filter(({ from, to }) => from !== to),
      };
    },
    describe(event, player) {
      const changes = event.standings.map(({ seat, from, to }) =>
        `${seat === player ? "player" : seatLetter(seat)} ${formatNumber(from)} → ${
          formatNumber(to)
        }`
      );
      return plain.describe(event, player) + (event.ends ? `, which ends the ${event.ends}` : "") +
        (changes.length > 0 ? ` (${changes.join(", ")})` : "");
    },
  };
}
