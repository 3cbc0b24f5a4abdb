/**
 * What notebooks and other projects import. `docs/library.md` lists every name by topic.
 * Experiments and trials import from the folders instead, so that workers and quick commands do not
 * load the charts, and so that an edit elsewhere in the library leaves their cached games valid.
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
  attack,
  type Bot,
  BOTS,
  chanceOf,
  chooseMove,
  compileSettings,
  END_TURN,
  forkGame,
  type GameFacts,
  type GameState,
  IllegalMove,
  legalMoves,
  makeMove,
  makeSettings,
  mapGeometry,
  type Move,
  parseMove,
  parseSettings,
  place,
  PLACEMENT_STYLES,
  type PlacementStyle,
  playOut,
  SETTINGS,
  type Settings,
  settingsWith,
  type Setup,
  startGame,
  tableMaker,
  View,
} from "./dice/mod.ts";
export { principalities } from "./dice/named_settings.ts";

// The other games
export {
  BONUSES,
  COMPANIONS,
  ironOdds,
  type Mission,
  missionBots,
  missionStarter,
  parseMission,
  TRAITS,
} from "./campaign/mod.ts";
export { parseBoard } from "./colony/board_text.ts";
export {
  chooseLinesToken,
  describeLines,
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
export { COLONY, colonyOpeningToken, colonyStart } from "./colony/engine.ts";
export { diceStart } from "./dice/engine.ts";
export { DICE_WITH_EXPERT as DICE } from "./dice/expert/engine.ts";
export { gameOf } from "./games.ts";
export { type GameRecord, PERSON } from "./game/record.ts";
export { LINES, linesStart } from "./lines/engine.ts";
export { makeLink, makeRecord, parseRecord } from "./game/record_text.ts";
export { stateAfter as positionAfter } from "./game/replay.ts";
export { recordBotGame } from "./dice/bot_game.ts";
export { Recording } from "./game/recording.ts";
export { replay } from "./game/replay.ts";

// Score and pay
export {
  boardPay,
  canBuy,
  countersOf,
  forecastHandover,
  linesDiscount,
  perHour,
  settlePay,
} from "./pay/mod.ts";
export { effortFactor, scoreWin } from "./game/score.ts";
export { rescore, stakeOf } from "./dice/score/score.ts";
export type { Career } from "./pay/career.ts";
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
