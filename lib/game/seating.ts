// Seats bots in any game: its own, trained ones, and the designer's functions.

import type { BotChoice, Engine, Position, SeatedBot } from "./engine.ts";
import type { Weights } from "./learning.ts";
import { memoised } from "./memo.ts";
import { findPlayer, isSearch, searchBot } from "./search.ts";
import { Decision, type FunctionBot } from "./turn.ts";

/** `opponents` is every seat but the player's. */
export const ROLES = ["player", "opponents"] as const;
export type Role = (typeof ROLES)[number];
export type ByRole<Own> = Record<Role, Own>;

export const mapRoles = <Own>(make: (role: Role) => Own): ByRole<Own> => (
  { player: make("player"), opponents: make("opponents") }
);

/**
 * The bot in one role. If it is a function bot (`choose`), the other fields describe the built-in
 * bots that it may ask for advice.
 */
export interface Entrant extends BotChoice {
  /** The name of a designer's bot, which has the role in place of a built-in one. */
  file?: string;
  choose?: FunctionBot;
}

export interface Lineup extends ByRole<Entrant> {
  /**
   * Whether bots play the whole game. If so, bots that use no chance get random first moves, which
   * differ by seed.
   */
  isBotsGame?: boolean;
}

export type Bots<State> = ByRole<SeatedBot<State>>;

/** A built-in bot in the player's seat, against the opponents that the start names. */
export function lineupOf(player: string, data?: unknown, isBotsGame?: boolean): Lineup {
  return { player: { name: player, data }, opponents: { data }, isBotsGame };
}

/** An entrant with what its file exports. Throws if that is nothing that this game can play. */
export function withExport(engine: Engine, entrant: Entrant, exported: unknown): Entrant {
  if (typeof exported === "function") return { ...entrant, choose: exported as FunctionBot };
  const isWeights = Object.values(Object(exported)).some((value) => typeof value === "number");
  if (isWeights && engine.seatsWeights) return { ...entrant, weights: exported as Weights };
  const learned = isWeights ? "This game has no learned players, so " : "";
  throw new Error(`${learned}${entrant.file} needs: export default function choose(turn) { … }`);
}

/** Like `engine.bot`, for any bot that the lab brings: one of the game's own, or `search`. */
export function builtInBot<Start, State extends Position>(
  engine: Engine<Start, State>,
  choice: BotChoice,
): (start: Start) => SeatedBot<State> {
  const name = choice.name === undefined ? undefined : findPlayer(engine, choice.name);
  if (isSearch(engine, name) && !choice.weights) return searchBot(engine, choice);
  const { rollouts: _, ...changes } = choice.changes ?? {};
  return engine.bot({ ...choice, changes });
}

/** A function bot can tell whether it uses chance only by making its move in a position. */
type Occupant<State> = SeatedBot<State> & { usesChance?(state: State): boolean };

/** Whether a bot's move in this position depends on chance. */
export const usesChance = <State>(bot: Occupant<State>, state: State) =>
  bot.usesChance?.(state) ?? !bot.isForeseeable?.(state);

function functionBot<Start, State extends Position>(
  engine: Engine<Start, State>,
  { file = "The bot", choose, ...choice }: Entrant,
): (start: Start) => Occupant<State> {
  const advisers = memoised((name: string) => builtInBot(engine, { ...choice, name }));
  return (start) => {
    const adviser = memoised((name: string) => advisers(name)(start));
    function decide(state: State) {
      const decision = new Decision(engine, state, adviser);
      const move = decision.identify(choose!(engine.showTurn(decision, start) as never), file);
      return { move, usedChance: decision.usedChance };
    }
    return {
      choose: (state) => decide(state).move,
      usesChance: (state) => decide(state).usedChance,
    };
  };
}

/** Prepares a lineup for a whole job, and returns the function that seats its bots in one game. */
export function seatBots<Start, State extends Position>(
  engine: Engine<Start, State>,
  lineup: Lineup,
): (start: Start) => Bots<State> {
  const makers = mapRoles((role): (start: Start) => Occupant<State> =>
    lineup[role].choose ? functionBot(engine, lineup[role]) : builtInBot(engine, lineup[role])
  );
  return (start) => {
    const bots = { player: makers.player(start), opponents: makers.opponents(start) };
    const isRandom = (state: State) => usesChance(botToMove(engine, bots, state), state);
    const { opening } = engine;
    if (!lineup.isBotsGame || !opening?.isNeeded(engine.start(start), isRandom)) return bots;
    return mapRoles((role) => (
      { choose: (state) => opening.move(state) ?? bots[role].choose(state) }
    ));
  };
}

export function botToMove<State, Bot>(
  engine: Engine<unknown, State>,
  bots: ByRole<Bot>,
  state: State,
): Bot {
  const { seat, player } = engine.turn(state);
  return seat === player ? bots.player : bots.opponents;
}

/** The move of whichever bot has the turn. */
export function nextMove<State>(engine: Engine<unknown, State>, bots: Bots<State>, state: State) {
  return botToMove(engine, bots, state).choose(state);
}
