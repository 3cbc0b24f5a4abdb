import { Histogram } from "../stats/histogram.ts";
import { allowanceFor, countersOf } from "./autopilot.ts";
import type { AutopilotDecisions } from "./decisions.ts";
import type { Position } from "./engine.ts";
import { rollOut, rolloutSalts } from "./play.ts";
import type { Recording } from "./recording.ts";
import { type Bots, mapRoles } from "./seating.ts";

/** What a player learns before handing over. */
export interface HandoverForecast {
  /** The turns that the bot may play at full pay. */
  allowance: number;
  /** A search is slow, so fewer rollouts may be played than were decided. */
  played: number;
  won: number;
  /** How many of the rollouts were different games. Without dice, many can be the same. */
  distinct: number;
  chance: number;
  /** The turns that the bot needs, in the rollouts that it wins. */
  botTurns?: { typical: number; nineInTen: number };
}

/**
 * Plays rollouts from a game's present position: as many as the decisions say, or fewer if
 * `mayGoOn` stops them.
 */
export function forecast<Start, State extends Position>(
  recording: Recording<Start, State>,
  bots: Bots<State>,
  autopilot: AutopilotDecisions,
  mayGoOn?: () => boolean,
): HandoverForecast {
  const { engine, state } = recording, turns = new Histogram(), games = new Set<string | number>();
  let played = 0, moves: string[] = [];
  const watched = engine.hasChance ? bots : mapRoles((role) => ({
    choose: (state: State) => moves[moves.length] = bots[role].choose(state),
  }));
  for (const salt of rolloutSalts(state, "handover", autopilot.rollouts)) {
    moves = [];
    const ending = rollOut({ engine, state, bots: watched }, salt, mayGoOn);
    if (ending.capped && mayGoOn?.() === false) break;
    games.add(engine.hasChance ? played : moves.join());
    played++;
    if (ending.outcome === "win") turns.add(ending.playerTurns);
  }
  const won = turns.total;
  return {
    allowance: allowanceFor(countersOf(recording.toRecord().hands).playerTurns, autopilot),
    played,
    won,
    distinct: games.size,
    chance: won / played,
    ...won > 0 && { botTurns: { typical: turns.valueAt(0.5), nineInTen: turns.valueAt(0.9) } },
  };
}
