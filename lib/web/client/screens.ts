import { LINK_MARK } from "../../game/link.ts";
import { type GameRecord, MOST_CHARACTERS, ownOpponentsIn } from "../../game/record.ts";
import { parseRecord } from "../../game/record_text.ts";
import { replay } from "../../game/replay.ts";
import { splitBundle } from "../../tools/people/copies.ts";
import { LoadError, loadOnce, pageAt, pageOf } from "../games/mod.ts";
import type { PageGame } from "../games/page_game.ts";
import { valueIn } from "./address.ts";
import { deviceGames, deviceKeeper } from "./device_games.ts";
import { type Entry, listOf, type Screen, setupAt } from "./navigation.ts";
import { newRecording } from "./new_recording.ts";
import { chosenOpponents, withBot } from "./own_bots.ts";
import type { Session } from "./session.ts";
import { messages, quietly, tell, WordedError } from "./settings.ts";
import { idOf, type StoredGame } from "./storage.ts";

/** Where earlier releases kept the key of a tab's game. */
const RELEASED_GAME = "audamir-current";

function addressOf(game: PageGame, recording: Session["recording"]): string {
  return withBot(game.addressOf(recording.start), ownOpponentsIn(recording.toRecord().summary));
}

export async function replayOf(record: GameRecord): Promise<Screen> {
  const game = await pageOf(record), recording = replay(game.engine, record);
  return { kind: "replay", address: addressOf(game, recording), recording, record };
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

/** A game goes on where it stood, and a finished one shows its end card. */
export async function resume({ key, text }: StoredGame): Promise<Screen> {
  const record = parseRecord(text), game = await pageOf(record);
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

async function findScreen(): Promise<Screen> {
  const { hash, search } = location;
  const entry: Entry = history.state ??
    { game: quietly(() => sessionStorage.getItem(RELEASED_GAME)) };
  if (hash.startsWith(LINK_MARK)) return replayOf(parseRecord(hash));
  if (valueIn(search, "list")) return listOf(entry.file);
  const stored = entry.game && deviceGames.find(entry.game);
  const resumed = stored ? await resume(stored) : undefined;
  if (resumed?.address === search) return resumed;
  return await (await pageAt(search)).reopen?.(search, resumed) ?? setupAt(search);
}

/** The screen of the history's present entry. If that cannot be had, a set-up stands in. */
export async function screenFromAddress(): Promise<Screen> {
  try {
    return await findScreen();
  } catch (error) {
    // A set-up would replace the address, which the reload needs.
    if (error instanceof LoadError) throw error;
    tell(error);
    return setupAt(location.search);
  }
}
