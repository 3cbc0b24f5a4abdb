// Finds a game by its name: one of the lab's own, or a file of the designer's in `experiments/games/`.

import type { PlayedFacts } from "../../game/facts.ts";
import type { GameParams } from "../../game/game_trial.ts";
import type { GameRecord } from "../../game/record.ts";
import { parsePairs } from "../../game/settings.ts";
import type { Job } from "../../game/trial.ts";
import {
  type AnyGame,
  type AnyScenario,
  asPriced,
  findGame,
  findPlayers,
  GAMES,
  type Sources,
  vocabularyOf,
} from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { checkDecisionsFor, listModules, readTexts, refuseSkipped } from "../project.ts";
import { readSources } from "../results/score_data.ts";
import type { OutsideValue } from "./game_file.ts";
import { readOutsideGame } from "./load.ts";

const FOLDER = "experiments/games";

/** The name of a game, from that name in any case. */
export function findGameName(text: string): string {
  const names = [...GAMES, ...listModules(FOLDER)].map(({ name }) => name);
  const [name, second] = names.filter((name) => name === text.toLowerCase());
  if (second) throw new InputError(`Two games are named ${name}. Rename the file in ${FOLDER}/.`);
  if (name) return name;
  refuseSkipped(FOLDER, text);
  throw new InputError(`Unknown game "${text}". Choose from: ${names.join(", ")}.`);
}

/**
 * Loads a game by name: a built-in one, or one from `experiments/games/`, which is checked first.
 */
export async function readGame(text: string): Promise<AnyGame> {
  const name = findGameName(text), isNamed = (game: { name: string }) => game.name === name;
  const game = GAMES.find(isNamed) ?? await readOutsideGame(listModules(FOLDER).find(isNamed)!);
  checkDecisionsFor(vocabularyOf(game, { texts: readTexts }));
  return game;
}

/** The designer's game that a record is of, if it is of one. */
export async function readOwnGameOf({ game }: GameRecord): Promise<AnyGame | undefined> {
  return listModules(FOLDER).some(({ name }) => name === game) ? await readGame(game) : undefined;
}

/** The game that a record is of. */
export const readGameOf = async (record: GameRecord) =>
  await readOwnGameOf(record) ?? findGame(record);

export interface Sample {
  settings?: Record<string, OutsideValue>;
  player?: string;
  /** A function bot for every other seat. */
  opponents?: string;
  seeds: string;
  count: number;
}

/** A game with some settings changed. They are checked, and so are the bots. */
export function scenarioOf(
  game: AnyGame,
  { settings = {}, ...players }: Omit<Sample, "seeds" | "count">,
  sources: Sources,
): AnyScenario {
  const scenario = {
    settings: parsePairs(game.settings(sources), Object.entries(settings), game.measuredAt),
    ...findPlayers(game, players, sources),
    sources,
  };
  return players.player === undefined ? asPriced(game, scenario) : scenario;
}

/** The job that plays a sample of any game, with the settings and bots checked. */
export function gameJob(
  game: AnyGame,
  { seeds, count, ...sample }: Sample,
  sources = readSources(),
): Job<GameParams, PlayedFacts> {
  return { ...game.job(scenarioOf(game, sample, sources)), seeds, count };
}
