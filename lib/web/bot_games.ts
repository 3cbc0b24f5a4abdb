// Which games each of the designer's bots can play. A bot does not say, so it is tried in each.

import type { StoredStart } from "../game/engine.ts";
import type { BotFile } from "../game/function_bots.ts";
import { namesBesides } from "../game/record.ts";
import { allAt } from "../game/settings.ts";
import { valuesIn } from "../game/settings_model.ts";
import { type AnyGame, GAMES, type Sources } from "../games.ts";
import { InputError } from "../input_error.ts";
import type { Tryout } from "./bot_tryout.ts";

/** A bot that takes longer for a few rounds is slow or stuck, which the page will tell. */
const PATIENCE_MS = 2000;

function ifValid<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/**
 * A start with more than two seats, if one setting gives that, since in a duel many a bot only asks
 * a built-in one. A lab without boards or missions has no start of those games.
 */
function startOf(game: AnyGame, sources: Sources): StoredStart | undefined {
  const { engine } = game, table = ifValid(() => game.settings(sources));
  if (!table) return undefined;
  const changes = [{}, ...valuesIn(table).map(({ name, value }) => ({ [name]: value }))];
  const starts = changes.flatMap<StoredStart>((change) =>
    ifValid(() => game.start({ ...allAt(table, "default"), ...change }, 1, sources)) ?? []
  );
  const seatsIn = (start: StoredStart) =>
    engine.events.teams(engine.start(engine.parseStart(start))).length;
  return starts.find((start) => seatsIn(start) > 2) ?? starts[0];
}

function startsIn(sources: Sources): Tryout["starts"] {
  return GAMES.flatMap((game) => {
    const start = startOf(game, sources);
    return start ? [{ game: game.name, start, data: game.botData?.(sources) }] : [];
  });
}

/**
 * A worker reads the file anew, and can be stopped. A bot that fails in every game has a mistake,
 * and stays on offer so that the page shows it.
 */
function failedGames({ url }: BotFile, starts: Tryout["starts"]): Promise<string[]> {
  const worker = new Worker(new URL("bot_tryout.ts", import.meta.url), { type: "module" });
  let patience: ReturnType<typeof setTimeout> | undefined;
  worker.postMessage({ url, starts } satisfies Tryout);
  return new Promise<string[]>((resolve) => {
    worker.onerror = (event) => (event.preventDefault(), resolve([]));
    worker.onmessage = ({ data }) => {
      if (data === "begun") patience = setTimeout(() => resolve([]), PATIENCE_MS);
      else resolve(data.length < starts.length ? data : []);
    };
  }).finally(() => (clearTimeout(patience), worker.terminate()));
}

/** By a bot's path and text. */
const tried = new Map<string, Promise<string[]>>();

export async function botsByGame(sources: Sources): Promise<Record<string, string[]>> {
  const failures = new Map<string, string[]>();
  for (const bot of sources.botFiles()) {
    const key = bot.path + Deno.readTextFileSync(new URL(bot.url));
    const failed = await tried.getOrInsertComputed(key, () => failedGames(bot, startsIn(sources)));
    failures.set(bot.name, failed);
  }
  return Object.fromEntries(GAMES.map(({ name: game, bots }) => [
    game,
    [...failures.keys()].filter((name) =>
      !failures.get(name)!.includes(game) && !namesBesides(bots).includes(name)
    ),
  ]));
}
