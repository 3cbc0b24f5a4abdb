import { DICE, type DiceStart } from "../../../dice/engine.ts";
import type { GameState } from "../../../dice/state.ts";
import type { PageGame } from "../page_game.ts";
import { describeSettings, formatAddress, modeOf, Setup } from "./setup.tsx";

export const DICE_PAGE: PageGame<DiceStart, GameState> = {
  engine: DICE,
  addressOf: formatAddress,
  // On another map, the daily challenge would take the place of the person's free game.
  keepsSeed: (start) => modeOf(start) === "daily",
  describe: ({ settings }) => describeSettings(settings),
  Setup,
  loadTables: () => import("./play.ts"),
};
