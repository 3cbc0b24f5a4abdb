import { makeSettings } from "../../../dice/settings.ts";
import type { GameState } from "../../../dice/state.ts";
import { DICE, type DiceStart } from "../../../record/mod.ts";
import type { PageGame } from "../page_game.ts";
import { makeAddress } from "./address.ts";
import { Play } from "./play.tsx";
import { Replay } from "./replay.tsx";
import { DiceSession } from "./session.ts";
import { describeSettings, Setup } from "./setup.tsx";

export const DICE_PAGE: PageGame<DiceStart, GameState, DiceSession> = {
  rules: DICE,
  addressOf: makeAddress,
  describe: ({ settings }) => describeSettings(makeSettings(settings)),
  open: (recording, keep, { data }) => new DiceSession(recording, keep, data),
  Setup,
  Play,
  Replay,
};
