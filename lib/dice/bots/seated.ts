// The dice bots, as tools that know no game take them.

import type { BotChoice, SeatedBot } from "../../game/engine.ts";
import { makeMove, type Move, parseMove, place } from "../move.ts";
import { playTurn } from "../play.ts";
import { GameState } from "../state.ts";
import { bringForward, type Standards } from "../survey.ts";
import { View } from "../view.ts";
import { type Bot, BOTS, learnedBot, parseBot } from "./bot.ts";
import { chooseMove } from "./choose.ts";

/** Shows a built-in bot only some of the attacks, and of the places for a die. */
class NarrowView extends View {
  constructor(state: GameState, readonly among: Move[]) {
    super(state);
  }

  override surveyAttacks(standards: Standards): number {
    return bringForward(this.among, super.surveyAttacks(standards));
  }

  override listWithRoom(frontOnly: boolean, into: Int32Array): number {
    const kept = into.subarray(0, super.listWithRoom(frontOnly, into))
      .filter((territory) => this.among.includes(place(territory)));
    into.set(kept);
    return kept.length;
  }
}

/**
 * The parameters that a chosen bot sets. The others come from the game's settings, so an opponent
 * keeps their aggression, and places dice as they say unless it has a style of its own.
 */
export function parametersOf({ name, weights, changes }: BotChoice): Partial<Bot> {
  if (name === undefined && !weights) return { ...changes };
  const { aggression: _, placement, ...own } = weights ? learnedBot(weights) : parseBot(name!);
  return { ...own, ...placement !== BOTS.level2.placement && { placement }, ...changes };
}

/** `botIn` gives the bot of the seat that is to move. */
export function seated(botIn: (state: GameState) => Bot): SeatedBot<GameState> {
  return {
    choose(state, among) {
      if (state.phase === "reroll" && among && new Set(among).size === 1) return among[0];
      const view = among ? new NarrowView(state, among.map(parseMove)) : new View(state);
      return makeMove(chooseMove(botIn(state), view));
    },
    isForeseeable: (state) => botIn(state).judgement !== "random",
    playTurn: (state) => playTurn(state, botIn(state), new View(state)),
  };
}
