export { botsOf, type DiceRecording, recordBotGame } from "./bot_game.ts";
export {
  COLONY,
  colonyBotToken,
  type ColonyStart,
  colonyStart,
  recordColonyGame,
} from "./colony.ts";
export { DICE, type DiceStart, diceStart } from "./dice.ts";
export type { RecordedGame } from "./game.ts";
export { type AnyGame, findGame, gameOf, GAMES } from "./games.ts";
export { LINES, type LinesStart, linesStart, type LinesState, recordLinesGame } from "./lines.ts";
export { type GameRecord, PERSON } from "./record.ts";
export { Recording } from "./recording.ts";
export { isOutdated, replay, ReplayError } from "./replay.ts";
export { positionAfter, type Roll, rollsOf, surpriseOf } from "./steps.ts";
export { makeLink, makeRecord, parseRecord } from "./text.ts";
export { CAMPAIGN, type MissionRecording, missionStart } from "./campaign.ts";
