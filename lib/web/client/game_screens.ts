// The screens that play or replay a game. A set-up needs none of them, so they are not in the first
// load.

import { LINK_MARK } from "../../game/link.ts";
import { type GameRecord, MOST_CHARACTERS, ownOpponentsIn } from "../../game/record.ts";
import { makeRecord, parseRecord } from "../../game/record_text.ts";
import { replay } from "../../game/replay.ts";
import { splitBundle } from "../../tools/people/copies.ts";
import { loadOnce, pageOf } from "../games/mod.ts";
import type { PageGame } from "../games/page_game.ts";
import { messages } from "../messages/mod.ts";
import { progressIn } from "../progress/restore.ts";
import { chosenOpponents, withBot } from "./address.ts";
import { attempt } from "./attempt.ts";
import { askForPersistentStorage, deviceGames, rememberInHistory } from "./device_games.ts";
import { listOf, type Screen } from "./navigation.ts";
import { TranslatedError } from "./notices.ts";
import { newRecording, type SaveStep, type Session } from "./session.ts";
import { linkTo } from "./share.ts";
import { idOf, type StoredGame } from "./storage.ts";

/** Saves each step among the device's games. The game goes on even if storage is full. */
function saveToDevice(key?: string): SaveStep {
  let markedId: string | undefined;
  return (record) => {
    key = deviceGames.save(makeRecord(record), key);
    if (idOf(key) !== markedId) rememberInHistory(key);
    markedId = idOf(key);
    askForPersistentStorage();
    return true;
  };
}

function addressOf(game: PageGame, recording: Session["recording"]): string {
  return withBot(game.addressOf(recording.start), ownOpponentsIn(recording.toRecord().summary));
}

export async function replayOf(record: GameRecord): Promise<Screen> {
  const game = await pageOf(record), recording = replay(game.engine, record);
  return {
    kind: "replay",
    address: addressOf(game, recording),
    link: linkTo(record),
    recording,
    record,
  };
}

/** The replay that the part of an address after its `#` holds, if it holds one. */
export function screenOfLink(hash: string): Promise<Screen> | undefined {
  return hash.startsWith(LINK_MARK) ? replayOf(parseRecord(hash)) : undefined;
}

async function playOf(
  game: PageGame,
  recording: Session["recording"],
  key?: string,
): Promise<Screen> {
  const session = (await loadOnce(game.loadScreens)).open(recording, saveToDevice(key));
  return { kind: "play", address: addressOf(game, recording), session };
}

export function begin(game: PageGame, start: GameRecord["start"]): Promise<Screen> {
  const recording = newRecording(game.engine, start);
  recording.nameOpponents(chosenOpponents.value || undefined);
  return playOf(game, recording);
}

/**
 * A game goes on where it stood, and a finished one shows its end card. One that was given up
 * replays.
 */
export async function resume({ key, text }: StoredGame): Promise<Screen> {
  const record = parseRecord(text), game = await pageOf(record);
  if (record.summary.isGivenUp) return replayOf(record);
  return { ...await playOf(game, replay(game.engine, record), key), entry: { game: idOf(key) } };
}

/** One record opens as its replay, and a file from Export all as its list of games. */
export async function screenOfFile(file: File): Promise<Screen> {
  // A character has at most four bytes, so a file that is cut here is refused as too long.
  const bytes = await file.slice(0, 4 * MOST_CHARACTERS).arrayBuffer();
  const content = attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  if (content === undefined) throw new TranslatedError(messages.notUtf8);
  const progress = progressIn(content);
  // A person who has deleted every game still has progress to export.
  const texts = progress?.gameKeys?.length === 0 ? [] : splitBundle(content);
  if (progress || texts.length > 1) return listOf({ name: file.name, texts, progress });
  return replayOf(parseRecord(texts[0]));
}
