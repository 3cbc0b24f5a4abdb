export type { Board as ColonyBoard, Cell as ColonyCell } from "./board.ts";
export { makeBoard, parseBoard } from "./board_text.ts";
export {
  type ColonyBot,
  type ColonyBotName,
  colonyBots,
  type ColonyLevel,
  type ColonyLevels,
} from "./levels.ts";
export type { ColonyState } from "./state.ts";
