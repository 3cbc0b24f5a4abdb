/**
 * The dice game: its settings, rules and bots. See `docs/dice.md`. Trials and bots import this in
 * place of `lib/mod.ts`, which loads much more.
 *
 * @module
 */

export { chanceOf } from "./battle.ts";
export { type Bot, BOTS, PLACEMENT_STYLES, type PlacementStyle } from "./bots/bot.ts";
export { chooseMove } from "./bots/choose.ts";
export { compileSettings } from "./compile.ts";
export type { Outcome } from "../game/facts.ts";
export { outcomeFor } from "./setup.ts";
export { mapGeometry } from "./map/geometry.ts";
export { attack, END_TURN, makeMove, type Move, parseMove, place } from "./move.ts";
export { attackChance } from "./odds.ts";
export { type GameFacts, playOut, tableMaker } from "./play.ts";
export { freeGameWith } from "./free_game.ts";
export { randomSettings } from "./random_settings.ts";
export { apply, forkGame, IllegalMove, legalMoves, startGame } from "./rules.ts";
export {
  DEFAULT_SETTINGS,
  makeSettings,
  parseSettings,
  SETTING_NAMES,
  SETTINGS,
  type Settings,
  settingsWith,
} from "./settings.ts";
export { NAMED_SETTINGS, SETTING_VALUES } from "./named_settings.ts";
export { NEUTRAL, type Setup } from "./setup.ts";
export type { GameState } from "./state.ts";
export { View } from "./view.ts";
