// What happens in a game, as the analysis rates it and the music sounds it.

import type { Position } from "./engine.ts";
import type { GameEvent } from "./event.ts";
import type { Recording } from "./recording.ts";
import { type Bots, botToMove, seatBots } from "./seating.ts";

export type PlayedGame = Recording<unknown, Position>;

/** Each decision with the state before it. The state is one object, which moves on with the walk. */
export function* walk<Start, State>(
  { engine, start, decisions }: Recording<Start, State>,
): Generator<[state: State, token: string, decision: number]> {
  const state = engine.start(start);
  for (const [decision, token] of decisions.entries()) {
    yield [state, token, decision];
    engine.apply(state, token);
  }
}

/** Every event of a game, in order. A caller that knows the game may name their type. */
export function eventsOf<Event extends GameEvent>(recording: PlayedGame): Event[] {
  const { events } = recording.engine;
  return Array.from(walk(recording), (step) => events.of(...step) as Event | undefined)
    .filter((event) => event !== undefined);
}

/** How unlikely an event's outcome was. */
export function surpriseOf({ won, chance }: GameEvent): number {
  return won ? 1 - chance : chance;
}

/**
 * The player's luck in battles: how many went the player's way, minus how many the odds predicted.
 */
export function battleLuckOf(events: GameEvent[], player: number): number {
  return events.reduce((luck, { seat, defender, won, chance }) => {
    const side = Number(seat === player) - Number(defender === player);
    return luck + side * (Number(won) - chance);
  }, 0);
}

/** The bots that play a game's rollouts. */
export function standInsOf(
  { engine, start }: Pick<PlayedGame, "engine" | "start">,
): Bots<Position> {
  const { name, hasEverySeat } = engine.standIn;
  return seatBots(engine, { player: { name }, opponents: hasEverySeat ? { name } : {} })(start);
}

/** The decisions at which the bot of the rollouts would surely have made the same move. */
export function expectedDecisions(recording: PlayedGame): Set<number> {
  const bots = standInsOf(recording), expected = new Set<number>();
  for (const [state, token, decision] of walk(recording)) {
    const bot = botToMove(recording.engine, bots, state);
    if (bot.isForeseeable?.(state) && bot.choose(state) === token) expected.add(decision);
  }
  return expected;
}
