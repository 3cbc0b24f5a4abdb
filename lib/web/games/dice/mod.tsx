import { DICE, type DiceStart } from "../../../dice/engine.ts";
import type { GameState } from "../../../dice/state.ts";
import type { PageGame } from "../page_game.ts";
import { describeSettings, formatAddress, modeOf, Setup } from "./setup.tsx";

export const DICE_PAGE: PageGame<DiceStart, GameState> = {
  engine: DICE,
  addressOf: formatAddress,
  // With another seed, the daily challenge would count as a free game, and replace the person's
  // own.
  keepsSeed: (start) => modeOf(start) === "daily",
  describe: ({ settings }) => describeSettings(settings),
  Setup,
  loadScreens: () => import("./screens.ts"),
};
