// Lets bots play a recorded game. The rollouts in `play_out.ts` are kept apart to avoid a cycle of
// imports: seating needs the search bot, which needs rollouts.

import type { Engine, Position, StoredStart } from "./engine.ts";
import type { GameRecord } from "./record.ts";
import { Recording } from "./recording.ts";
import { findPlayer } from "./search.ts";
import { type Bots, type Lineup, nextMove, seatBots } from "./seating.ts";

export * from "./play_out.ts";

/** Lets the bots play a recorded game until the player's fate is known, or `mayGoOn` says no. */
export function playOn<State>(
  recording: Recording<unknown, State>,
  bots: Bots<State>,
  mayGoOn = () => true,
): void {
  const { engine, state } = recording;
  while (!recording.isOver && mayGoOn()) recording.decide(nextMove(engine, bots, state));
}

/** Records a game between bots. One that reaches the cap, in rounds, stays a game in progress. */
export function recordGame<Start, State extends Position>(
  engine: Engine<Start, State>,
  start: StoredStart,
  { player, opponents }: Lineup,
  cap = Infinity,
): GameRecord {
  const by = player.file ?? findPlayer(engine, player.name!);
  const recording = new Recording(engine, start, by);
  const bots = seatBots(engine, { player, opponents, isBotsGame: true })(recording.start);
  if (opponents.file) recording.nameOpponents(opponents.file);
  playOn(recording, bots, () => recording.state.round <= cap);
  return recording.toRecord();
}
