export { chanceOf } from "./battle.ts";
export { type Bot, BOTS, parseBot, PLACEMENT_STYLES, type PlacementStyle } from "./bots/bot.ts";
export { chooseMove } from "./bots/choose.ts";
export type { Cast } from "./bots/lineup.ts";
export { compileSettings } from "./compile.ts";
export { type Outcome, outcomeFor } from "./goals.ts";
export type { GameMap } from "./map/game_map.ts";
export { type Geometry, mapGeometry } from "./map/geometry.ts";
export {
  ACCEPT_REROLL,
  attack,
  DECLINE_REROLL,
  END_TURN,
  makeMove,
  type Move,
  parseMove,
  place,
} from "./move.ts";
export { attackChance } from "./odds.ts";
export { type GameFacts, playOut, type Table, tableMaker } from "./play.ts";
export { randomSettings } from "./random_settings.ts";
export { apply, forkGame, IllegalMove, legalMoves, startGame } from "./rules.ts";
export {
  DEFAULT_SETTINGS,
  makeSettings,
  parseSettings,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  type Settings,
  settingsWith,
} from "./settings.ts";
export { NAMED_SETTINGS, SETTING_VALUES } from "./setting_words.ts";
export { type Goal, NEUTRAL, type Result, type SeatRules, type Setup } from "./setup.ts";
export type { GameState } from "./state.ts";
export { View } from "./view.ts";
