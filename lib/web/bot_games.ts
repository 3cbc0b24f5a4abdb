// Which games each of the designer's bots can play. A bot does not say, so it is tried in each.

import { Worker } from "node:worker_threads";
import type { StoredStart } from "../game/engine.ts";
import type { BotFile } from "../game/function_bots.ts";
import { namesBesides } from "../game/record.ts";
import { allAt } from "../game/settings.ts";
import { valuesIn } from "../game/settings_model.ts";
import { USUAL_PATIENCE } from "../game/trial.ts";
import { type AnyGame, GAMES, type Sources } from "../games.ts";
import { InputError } from "../input_error.ts";
import type { BotCheck } from "./bot_check.ts";

function ifValid<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/**
 * A position to try bots in. It has more than two seats if some setting gives that, since in a duel
 * many bots just ask a built-in one. There is none if the lab has no boards or missions for the game.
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

function startsIn(sources: Sources): BotCheck["starts"] {
  return GAMES.flatMap((game) => {
    const start = startOf(game, sources);
    return start ? [{ game: game.name, start, data: game.botData?.(sources) }] : [];
  });
}

/**
 * The games in which a bot fails. It is tried in a worker, which reads its file anew. A bot that
 * does not load fails in none, so that it is offered and the page shows its mistake.
 */
function failedGamesOf({ url }: BotFile, starts: BotCheck["starts"]): Promise<string[]> {
  const workerData: BotCheck = { url, starts };
  const worker = new Worker(new URL("bot_check.ts", import.meta.url), { workerData });
  let patience: ReturnType<typeof setTimeout> | undefined;
  worker.unref();
  return new Promise<string[]>((resolve) => {
    patience = setTimeout(() => resolve([]), 1000 * USUAL_PATIENCE);
    worker.on("message", resolve).on("error", () => resolve([]));
  }).finally(() => (clearTimeout(patience), void worker.terminate()));
}

/** The games in which each bot fails, by its path and text, so that only an edit tries it again. */
const tried = new Map<string, Promise<string[]>>();

/** For each game, the names of the designer's bots that can play it. */
export async function botsByGame(sources: Sources): Promise<Record<string, string[]>> {
  const failures = new Map<string, string[]>();
  for (const bot of sources.botFiles()) {
    const key = bot.path + Deno.readTextFileSync(new URL(bot.url));
    const failed = await tried.getOrInsertComputed(
      key,
      () => failedGamesOf(bot, startsIn(sources)),
    );
    failures.set(bot.name, failed);
  }
  return Object.fromEntries(GAMES.map(({ name: game, bots }) => [
    game,
    [...failures.keys()].filter((name) =>
      !failures.get(name)!.includes(game) && !namesBesides(bots).includes(name)
    ),
  ]));
}
