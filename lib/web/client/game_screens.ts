// The screens that a record makes. A set-up needs none of them, so they are not in the first load.

import { LINK_MARK } from "../../game/link.ts";
import { type GameRecord, MOST_CHARACTERS, ownOpponentsIn } from "../../game/record.ts";
import { makeRecord, parseRecord } from "../../game/record_text.ts";
import { replay } from "../../game/replay.ts";
import { splitBundle } from "../../tools/people/copies.ts";
import { loadOnce, pageOf } from "../games/mod.ts";
import type { PageGame } from "../games/page_game.ts";
import { askForLastingStorage, deviceGames, markEntry } from "./device_games.ts";
import { listOf, type Screen } from "./navigation.ts";
import { newRecording } from "./new_recording.ts";
import { chosenOpponents, withBot } from "./own_bots.ts";
import type { Keeper, Session } from "./session.ts";
import { messages, quietly, WordedError } from "./settings.ts";
import { linkTo } from "./share.ts";
import { idOf, type StoredGame } from "./storage.ts";

/** Keeps a game among the device's games. It goes on even if storage is full. */
function deviceKeeper(key?: string): Keeper {
  let markedId: string | undefined;
  return (record) => {
    key = deviceGames.save(makeRecord(record), key);
    if (idOf(key) !== markedId) markEntry(key);
    markedId = idOf(key);
    askForLastingStorage();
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

/** Nothing if the part of an address after its `#` is no link. */
export function screenOfLink(hash: string): Promise<Screen> | undefined {
  return hash.startsWith(LINK_MARK) ? replayOf(parseRecord(hash)) : undefined;
}

async function playOf(
  game: PageGame,
  recording: Session["recording"],
  key?: string,
): Promise<Screen> {
  const session = (await loadOnce(game.loadTables)).open(recording, deviceKeeper(key));
  return { kind: "play", address: addressOf(game, recording), session };
}

export function begin(game: PageGame, start: GameRecord["start"]): Promise<Screen> {
  const recording = newRecording(game.engine, start);
  recording.nameOpponents(chosenOpponents.value || undefined);
  return playOf(game, recording);
}

/** A game goes on where it stood, and a finished one shows its end card. One that was given up replays. */
export async function resume({ key, text }: StoredGame): Promise<Screen> {
  const record = parseRecord(text), game = await pageOf(record);
  if (record.summary.isGivenUp) return replayOf(record);
  return { ...await playOf(game, replay(game.engine, record), key), entry: { game: idOf(key) } };
}

/** One game opens as its replay, and several as their list. */
export async function screenOfFile(file: File): Promise<Screen> {
  // Enough to pass the limit, if the file does.
  const bytes = await file.slice(0, 4 * MOST_CHARACTERS).arrayBuffer();
  const content = quietly(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  if (content === undefined) throw new WordedError(messages.value.notUtf8);
  const texts = splitBundle(content);
  return texts.length > 1 ? listOf({ name: file.name, texts }) : replayOf(parseRecord(texts[0]));
}
