import { CAMPAIGN_GAME } from "./campaign/game.ts";
import type { CampaignPrices } from "./campaign/rules.ts";
import { COLONY_GAME } from "./colony/game.ts";
import type { Decisions } from "./decisions/schema.ts";
import type { Vocabulary } from "./decisions/vocabulary.ts";
import { DICE_GAME } from "./dice/game.ts";
import type { Engine } from "./game/engine.ts";
import { type BotFiles, findBotFile, findOpponents } from "./game/function_bots.ts";
import type { Files, Game, Scenario } from "./game/game.ts";
import type { Prices } from "./game/prices.ts";
import type { GameRecord } from "./game/record.ts";
import { replay, ReplayError } from "./game/replay.ts";
import { findPlayer } from "./game/search.ts";
import type { AnySettings } from "./game/settings_model.ts";
import { LINES_GAME } from "./lines/game.ts";

/** All that games read of a lab. Each declares its own part, and the list below checks that it is here. */
export interface Sources extends Files, BotFiles {
  decisions: Decisions;
  /** That of a game, or without a name the one that the lab ships. */
  scoreData(game?: string): Prices | undefined;
  prices(): CampaignPrices;
  /** Throws `InputError` unless the lab has a pay rule of this name. `ruleIn` gives it its type. */
  payRule(name: string): Promise<unknown>;
}

export type AnyGame = Game<AnySettings, Sources>;
export type AnyScenario = Scenario<AnySettings, Sources>;

/** The lab's own games. `readGame` also finds a designer's. */
export const GAMES: readonly AnyGame[] = [DICE_GAME, COLONY_GAME, LINES_GAME, CAMPAIGN_GAME];

export const isSubject = ({ name }: AnyGame, { decisions }: Sources) =>
  name === decisions.subject.game;

/** Its name, settings and bots, by which decisions and commands speak of it. */
export const vocabularyOf = (game: AnyGame, files: Files): Vocabulary => ({
  name: game.name,
  space: game.space ?? { table: game.settings(files) },
  bots: game.bots,
});

/** Who plays a game, from names in any case. */
export function findPlayers(
  game: AnyGame,
  { player = game.usualPlayer, opponents }: { player?: string; opponents?: string },
  sources: Sources,
): Pick<AnyScenario, "player" | "opponents"> {
  return {
    player: findBotFile(game.bots, sources, player)?.name ?? findPlayer(game.engine, player),
    ...opponents !== undefined && { opponents: findOpponents(game.bots, sources, opponents).name },
  };
}

/** Where no player was named: seats the bot that prices the settings. The scenario's own changes win. */
export function asPriced(game: AnyGame, scenario: AnyScenario): AnyScenario {
  const { settings, sources, decided = sources, changes: own } = scenario;
  const { player = game.usualPlayer, changes } = game.pricedBy?.(settings, decided) ?? {};
  return {
    ...scenario,
    player,
    ...changes && { changes: { ...own, player: { ...changes, ...own?.player } } },
  };
}

export function describePlayer({ player, changes }: AnyScenario): string {
  const words = Object.entries(changes?.player ?? {}).map(([name, value]) => `${name}=${value}`);
  return words.length > 0 ? `${player} (${words.join(" ")})` : player;
}

/** The game that a record is of. */
export function findGame({ game: name }: Pick<GameRecord, "game">): AnyGame {
  const game = GAMES.find((game) => game.name === name);
  if (game) return game;
  throw new ReplayError(
    `The record is of the game ${JSON.stringify(name)}, and this lab has only ${
      GAMES.map((game) => game.name).join(", ")
    }. It may be from a newer lab.`,
    "wrong",
  );
}

/** The engine of the built-in game that a record is of, as in `replay(gameOf(record), record)`. */
export function gameOf(record: GameRecord): Engine {
  return findGame(record).engine;
}

/** What keeps a record of any game from replaying, if anything does. */
export function findProblem(record: GameRecord, engine?: Engine): ReplayError | undefined {
  try {
    replay(engine ?? gameOf(record), record);
  } catch (error) {
    if (error instanceof ReplayError) return error;
    throw error;
  }
}
