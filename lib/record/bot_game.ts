import { type Bot, parseBot } from "../dice/bots/bot.ts";
import { chooseMove } from "../dice/bots/choose.ts";
import { lineupMaker } from "../dice/bots/lineup.ts";
import { makeMove } from "../dice/move.ts";
import { resolveSettings, type Settings, settingsWith } from "../dice/settings.ts";
import { View } from "../dice/view.ts";
import type { GameState } from "../dice/state.ts";
import { DICE, type DiceStart, diceStart } from "./dice.ts";
import type { GameRecord } from "./record.ts";
import { Recording } from "./recording.ts";

export type DiceRecording = Recording<DiceStart, GameState>;

/** The bots of a recorded game: the opponents that its settings name, and this one for the player. */
export function botsOf({ start, state }: DiceRecording, player: Bot): Bot[] {
  return lineupMaker(resolveSettings(start.settings), { player })(state.setup, start.seed);
}

/** Lets bots play a game and records it. One that reaches the cap stays a game in progress. */
export function recordBotGame(
  settings: Partial<Settings>,
  { seed, player = "level2", cap = 400 }: { seed: number; player?: string; cap?: number },
): GameRecord {
  const recording = new Recording(
    DICE,
    diceStart(settingsWith(settings), seed),
    player.toLowerCase(),
  );
  const { state } = recording;
  const bots = botsOf(recording, parseBot(player)), view = new View(state);
  while (!recording.isOver && state.round <= cap) {
    recording.decide(makeMove(chooseMove(bots[state.seat], view)));
  }
  return recording.toRecord();
}
