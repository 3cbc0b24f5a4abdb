/**
 * What notebooks and other projects import. `docs/library.md` describes every name, and a test
 * keeps the two alike. Experiments and trials import the folders that they need instead, which
 * spares workers and quick commands the charts.
 *
 * @module
 */

// Lets the value of a notebook's cell draw itself.
import "./lab/notebook/display.ts";
import type { Roll } from "./dice/rolls.ts";
import type { TurningPoint as AnyTurningPoint } from "./tools/analysis/analysis.ts";

// The dice game
export {
  apply,
  /** The move that attacks from one territory to another, as in `apply(state, attack(12, 13))`. */
  attack,
  type Bot,
  /** The built-in dice bots that are plain data, by name, such as `BOTS.level2`. */
  BOTS,
  chanceOf,
  chooseMove,
  compileSettings,
  /** The move that ends a turn's attacks. */
  END_TURN,
  forkGame,
  type GameFacts,
  type GameState,
  /** What `apply` throws for a move that the rules do not allow now. */
  IllegalMove,
  legalMoves,
  makeMove,
  makeSettings,
  mapGeometry,
  type Move,
  parseMove,
  parseSettings,
  place,
  /** The ways in which a bot can place its new dice. */
  PLACEMENT_STYLES,
  /** One of the `PLACEMENT_STYLES`. */
  type PlacementStyle,
  playOut,
  SETTINGS,
  /** A value for every setting of the dice game. `settingsWith` and `parseSettings` make one. */
  type Settings,
  settingsWith,
  type Setup,
  startGame,
  tableMaker,
  View,
} from "./dice/mod.ts";
export {
  /** The settings of the standard mode for 2 to 8 players, as in `principalities(4)`. */
  principalities,
} from "./dice/named_settings.ts";

// The other games
export {
  BONUSES,
  COMPANIONS,
  ironOdds,
  type Mission,
  missionBots,
  missionStarter,
  parseMission,
  /** The traits that a boss can have, by name. */
  TRAITS,
} from "./campaign/mod.ts";
export { parseBoard } from "./colony/board_text.ts";
export {
  chooseLinesToken,
  describeLines,
  /** The rules of the named variants: `three`, `four` and `five` in a row. */
  LINES_VARIANTS,
  linesCell,
  linesToken,
  problemWithLines,
} from "./lines/mod.ts";

// What a function bot is handed
export type { MissionTurn } from "./campaign/turn.ts";
export type { ColonyMove, ColonyTurn } from "./colony/turn.ts";
export type { DiceMove, Turn } from "./dice/turn.ts";
export type { OutsideTurn } from "./lab/outside/engine.ts";
export type { LinesMove, LinesTurn } from "./lines/turn.ts";

// Records, and what is made of one game
export { analyse } from "./tools/analysis/analysis.ts";
/** A move that changed the player's win chance greatly, split into luck and decision. */
export type TurningPoint<Event = Roll> = AnyTurningPoint<Event>;
export { analyseOn } from "./tools/analysis/pooled.ts";
export { describeRoll } from "./dice/rolls.ts";
export { compose } from "./tools/music/compose.ts";
export { type StyleName, STYLES } from "./tools/music/styles.ts";
export { toMidi } from "./tools/music/midi.ts";
export { CAMPAIGN, missionStart } from "./campaign/engine.ts";
export {
  /** Colony's engine, for `Recording` and `replay`. */
  COLONY,
  colonyOpeningToken,
  colonyStart,
} from "./colony/engine.ts";
export { diceStart } from "./dice/engine.ts";
export {
  /** The dice game's engine, for `Recording` and `replay`. Its bots include `expert`. */
  DICE_WITH_EXPERT as DICE,
} from "./dice/expert/engine.ts";
export { gameOf } from "./games.ts";
export {
  /** One game as plain data: its start, moves and checksums. See `docs/records.md`. */
  type GameRecord,
  PERSON,
} from "./game/record.ts";
export {
  /** The engine of Lines, for `Recording` and `replay`. */
  LINES,
  linesStart,
} from "./lines/engine.ts";
export { makeLink, makeRecord, parseRecord } from "./game/record_text.ts";
export { stateAfter as positionAfter } from "./game/replay.ts";
export { recordBotGame } from "./dice/bot_game.ts";
export { Recording } from "./game/recording.ts";
export { replay } from "./game/replay.ts";

// Score and pay
export {
  boardPay,
  canBuy,
  /** How many turns the player and the autopilot each played, from a record's `hands`. */
  countersOf,
  forecastHandover,
  linesDiscount,
  perHour,
  settlePay,
} from "./pay/mod.ts";
export {
  /** The score's factor for a setting's length: `lengthRatio ** exponent`, within its bounds. */
  effortFactor,
  scoreWin,
} from "./game/score.ts";
export { rescore, stakeOf } from "./dice/score/score.ts";
export type {
  /** What a player's games add up to. A pay rule gets it as it was before the game. */
  Career,
} from "./pay/career.ts";
export type { Pay, PayRule, PlayedGame } from "./pay/rule.ts";
export type { ScoreData } from "./pay/score_data.ts";

// Measuring
export { defineExperiment, type Experiment, type Lab } from "./lab/experiment.ts";
export { bootstrap, type Estimate, Histogram, percentOf, proportion, scale } from "./stats/mod.ts";
export { meanOf } from "./stats/mean.ts";
export { diceGame, type Job, proportionOfGames, Tally, type Trial } from "./trials/mod.ts";
export { gameJob, readGame } from "./lab/outside/games.ts";
export { tune } from "./tools/tuning/tune.ts";

// Notebooks
/** Observable Plot, with a document to draw in. */
export * as Plot from "./report/charts/plot.ts";
/** All of D3, for grouping and summing rows. */
// @ts-types="@types/d3"
export * as d3 from "d3";
export { chanceChart } from "./tools/analysis/chance_chart.ts";
export { chart, type ChartOptions } from "./report/charts/chart.ts";
export { COLOURS } from "./report/charts/palette.ts";
export { estimatesX, estimatesY } from "./report/charts/marks.ts";
export { mapChart } from "./dice/map/chart.ts";
export { pianoRoll } from "./tools/music/piano_roll.ts";
export { figure } from "./report/figures/figure.ts";
export { openLab } from "./lab/notebook/notebook_lab.ts";
export type { GameRow, RoundRow } from "./tools/rows.ts";
export { formatEstimate, formatNumber, formatSigned } from "./report/format.ts";
export { md } from "./report/markdown.ts";
export { sheet } from "./report/sheet.ts";

// The files of a lab
export { colonyBotToken, readBoard, readMissions } from "./lab/game_files.ts";
export { readFiledRecords, readOutcomes, readPlaytests } from "./lab/playtests.ts";
export { loadRecord } from "./lab/records.ts";
export { readScoreData } from "./lab/results/score_data.ts";
