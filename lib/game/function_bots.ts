// Finds the designer's bots by name, and makes the jobs in which they play.

import { InputError } from "../input_error.ts";
import functionBotTrial, { type FunctionBotParams } from "./function_bot_trial.ts";
import type { Game, Scenario } from "./game.ts";
import habitsTrial from "./habits_trial.ts";
import type { Watcher } from "./learning.ts";
import { type GameRecord, namesBesides } from "./record.ts";
import { findBot } from "./rules.ts";
import { type Job, USUAL_PATIENCE } from "./trial.ts";
import { ROLES } from "./turn.ts";

export const BOTS_FOLDER = "experiments/bots";

export interface BotFile {
  /** In lower case, without its ending. */
  name: string;
  path: string;
  url: string;
}

export interface BotFiles {
  botFiles(): BotFile[];
  /** For a name that no bot has: throws the reason, if its file is there but is skipped. */
  refuseSkippedBot?(text: string): void;
}

/** The name of a built-in bot or a function bot, typed in any case. */
export function findAnyBot(builtIn: readonly string[], own: BotFiles, text: string): string {
  const files = own.botFiles(),
    names = [...new Set([...builtIn, ...files.map(({ name }) => name)])];
  if (!names.some((name) => name.toLowerCase() === text.toLowerCase())) {
    own.refuseSkippedBot?.(text);
  }
  const name = findBot(names, text);
  const [file, second] = files.filter((file) => file.name === name);
  if (second) throw new InputError(`${file.path} and ${second.path} have one name. Keep one.`);
  if (file && namesBesides(builtIn).includes(name)) {
    throw new InputError(`The lab uses the name ${name} itself. Rename ${file.path}.`);
  }
  return name;
}

/** The name of a function bot that is to take the opponents' seats. */
export function findOpponents(builtIn: readonly string[], own: BotFiles, text: string): string {
  const files = own.botFiles();
  if (files.some(({ name }) => name === text.toLowerCase())) return findAnyBot(builtIn, own, text);
  own.refuseSkippedBot?.(text);
  const choices = files.map(({ name }) => name).join(", ");
  throw new InputError(
    `${BOTS_FOLDER} has no bot "${text}".${choices && ` Choose from: ${choices}.`} ` +
      "The number and level of built-in opponents are settings.",
  );
}

/** The function bots of a scenario as a job takes them, and the built-in player that goes with them. */
function castOf<Settings, Sources extends BotFiles>(
  game: Game<Settings, Sources>,
  scenario: Omit<Scenario<Settings, Sources>, "settings">,
) {
  const { player, opponents, changes, sources, decided = sources } = scenario;
  if (!opponents && game.bots.includes(player)) return undefined;
  const files = sources.botFiles(), guests: FunctionBotParams["guests"] = {};
  const modules: Record<string, string> = { host: game.host.url };
  const names = {
    player: findAnyBot(game.bots, sources, player),
    opponents: opponents && findOpponents(game.bots, sources, opponents),
  };
  for (const role of ROLES) {
    const file = files.find(({ name }) => name === names[role]);
    if (!file) continue;
    const data = game.botData?.(role === "player" ? decided : sources);
    guests[role] = { name: file.name, data, changes: changes?.[role] };
    modules[role] = file.url;
  }
  return { guests, modules, player: guests.player ? game.usualPlayer : names.player };
}

/** A job of a game, with any function bots seated. One between built-in bots stays as it is. */
export function seatFunctionBots<
  Settings,
  Sources extends BotFiles,
  Own extends ReturnType<Game<Settings, Sources>["job"]>,
>(
  game: Game<Settings, Sources>,
  scenario: Omit<Scenario<Settings, Sources>, "settings">,
  jobOf: (builtInPlayer: string) => Own,
): Own {
  const cast = castOf(game, scenario), own = jobOf(cast?.player ?? scenario.player);
  return !cast ? own : {
    ...own,
    trial: { ...functionBotTrial, chunkSize: own.trial.chunkSize },
    params: { guests: cast.guests, measured: own.params },
    modules: cast.modules,
    patience: USUAL_PATIENCE,
  };
}

/** The same game, whose jobs may also seat function bots. */
export function withFunctionBots<Settings, Sources extends BotFiles>(
  game: Game<Settings, Sources>,
): Game<Settings, Sources> {
  return {
    ...game,
    job: (scenario) =>
      seatFunctionBots(game, scenario, (player) => game.job({ ...scenario, player })),
  };
}

/** The job in which a watcher sees every move of a built-in player, with the scenario's changes. */
export function habitsJob<Settings, Sources extends BotFiles>(
  game: Game<Settings, Sources>,
  scenario: Scenario<Settings, Sources>,
  watcher: Watcher,
) {
  const cast = castOf(game, scenario), { player: name, changes, sources } = scenario;
  const player = { name, data: game.botData?.(sources), changes: changes?.player };
  const measured = game.job({ ...scenario, opponents: undefined }).params;
  return {
    trial: habitsTrial,
    params: { guests: { ...cast?.guests, player }, measured },
    modules: { host: game.host.url, ...cast?.modules, watcher: watcher.url },
    patience: USUAL_PATIENCE,
  };
}

/** The job that records a game, if it has function bots. A pool can stop one that never returns. */
export function recordingJob<Settings, Sources extends BotFiles>(
  game: Game<Settings, Sources>,
  scenario: Scenario<Settings, Sources>,
  seed: number,
): Job<unknown, GameRecord> | undefined {
  const cast = castOf(game, scenario), { settings, sources } = scenario;
  if (!cast) return undefined;
  const recorded = {
    start: game.start(settings, seed, sources),
    player: cast.player,
    data: game.botData?.(sources),
    cap: game.cap?.(sources),
  };
  return {
    trial: functionBotTrial as Job<unknown, GameRecord>["trial"],
    params: { guests: cast.guests, recorded },
    modules: { ...cast.modules, rules: game.rules.url },
    patience: USUAL_PATIENCE,
    seeds: [seed],
    count: 1,
  };
}
