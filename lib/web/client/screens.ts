import { InputError } from "../../input_error.ts";
import { LINK_MARK } from "../../record/link.ts";
import { type GameRecord, parseRecord, PERSON, Recording, replay } from "../../record/mod.ts";
import { quietly, telling } from "./failures.ts";
import { CURRENT_GAME, deviceKeeper } from "./keeper.ts";
import type { Session } from "./session.ts";
import { messages } from "./settings.ts";
import { readStored, type StoredGame } from "./storage.ts";
import { pageAt, pageOf } from "../games/mod.ts";
import type { PageGame } from "../games/page_game.ts";
import type { Site } from "../site.ts";

export type Screen =
  & { game: PageGame; address: string }
  & (
    | { kind: "setup" }
    | { kind: "play"; session: Session }
    | { kind: "replay"; recording: Session["recording"]; record: GameRecord }
  );

export const setupAt = (address: string): Screen => ({
  kind: "setup",
  game: pageAt(address),
  address,
});

export function replayOf(record: GameRecord): Screen {
  const game = pageOf(record), recording = replay(game.rules, record);
  return { kind: "replay", game, address: game.addressOf(recording.start), recording, record };
}

function playOf(game: PageGame, recording: Session["recording"], site: Site, key?: string): Screen {
  const session = game.open(recording, deviceKeeper(key), site);
  return { kind: "play", game, address: game.addressOf(recording.start), session };
}

export function begin(game: PageGame, start: GameRecord["start"], site: Site): Screen {
  return playOf(game, new Recording(game.rules, start, PERSON), site);
}

export function resume({ key, record }: StoredGame, site: Site): Screen {
  if (!record) throw new InputError(messages.value.damagedGames(1));
  const game = pageOf(record);
  return playOf(game, replay(game.rules, record), site, key);
}

/** A link comes first, then this tab's game if it is the one in the address, then the set-up. */
export function screenFromAddress(site: Site): Screen {
  const linked = location.hash.startsWith(LINK_MARK) &&
    telling(() => replayOf(parseRecord(location.hash)));
  if (linked) return linked;
  const key = quietly(() => sessionStorage.getItem(CURRENT_GAME));
  const resumed = key && key in localStorage &&
    telling(() => resume(readStored(localStorage, key), site));
  return resumed && resumed.address === location.search ? resumed : setupAt(location.search);
}
