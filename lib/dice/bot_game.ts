import { recordGame } from "../game/play.ts";
import type { GameRecord } from "../game/record.ts";
import { lineupOf } from "../game/seating.ts";
import { diceStart } from "./engine.ts";
import { DICE_WITH_EXPERT } from "./expert/engine.ts";
import { type Settings, settingsWith } from "./settings.ts";

/** Lets bots play a game and records it. One that reaches the cap stays a game in progress. */
export function recordBotGame(
  settings: Partial<Settings>,
  { seed, player = "level2", cap = 400 }: { seed: number; player?: string; cap?: number },
): GameRecord {
  return recordGame(
    DICE_WITH_EXPERT,
    diceStart(settingsWith(settings), seed),
    lineupOf(player),
    cap,
  );
}
