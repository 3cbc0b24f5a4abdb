// What the tools know of a game. `engine.ts` has the part that plays it.

import {
  type BotChanges,
  type BotChoice,
  type Engine,
  requireSteps,
  type StoredStart,
} from "./engine.ts";
import type { PlayedFacts, PlayerFacts } from "./facts.ts";
import { type BotFiles, findBotFile, findOpponents } from "./function_bots.ts";
import gameTrial, { type GameParams } from "./game_trial.ts";
import type { Learning, Weights } from "./learning.ts";
import type { Finish, Receipt } from "./receipt.ts";
import { findPlayer, isSearch, rolloutsIn } from "./search.ts";
import { type ByRole, type Entrant, mapRoles, ROLES } from "./seating.ts";
import type { SettingsTable, Value } from "./settings.ts";
import type { AnySettings, SettingsSpace } from "./settings_model.ts";
import { type Job, USUAL_PATIENCE } from "./trial.ts";

export interface TextFile {
  /** In lower case, without `.txt`. */
  name: string;
  path?: string;
  text: string;
}

/**
 * The files of a lab that any game may read. A game's own `Sources` type adds the decisions and
 * results that it needs.
 */
export interface Files {
  /** The text files in a folder of `experiments/`, in order. */
  texts(folder: string): TextFile[];
}

/** All that a game between bots depends on, except its seed. */
export interface Scenario<Settings, Sources> {
  settings: Settings;
  /** A built-in bot, or a function bot. */
  player: string;
  /** A function bot for every other seat, in place of those that the settings name. */
  opponents?: string;
  /** Parameters to change in the player's bot, and in all others. */
  changes?: Partial<ByRole<BotChanges>>;
  /** The weights of a trained player, which then plays in place of the named one. */
  weights?: Weights;
  sources: Sources;
  /**
   * When a sweep varies a decision, these are the sources without that change. The player's bot is
   * built from them, so that every variant is measured by the same player.
   */
  decided?: Sources;
}

/** A measured game, with all that its pay may depend on. */
export interface MeasuredGame extends PlayerFacts {
  seed: number;
  onPoints?: boolean;
  playerAttacks?: number;
  /** The turns and attacks that the autopilot made in the player's seat. */
  botTurns?: number;
  botAttacks?: number;
  sharedTurns?: number;
  isHandedBack?: boolean;
  hints?: number;
}

/** How many rollouts a built-in bot wins from the first position of the game on this seed. */
export type StartWins = (seed: number, bot: string) => number;

/** The numbers and choices that steer a game's own bots. */
export interface BotParameters {
  names: string[];
  /** Returns the changes as the engine takes them, or throws `InputError`. */
  check(changes: BotChanges): BotChanges;
  /** A bot's present values. A trained bot has none for the parameters that its weights replace. */
  of(bot: BotChoice): BotChanges;
  /** The values that a hunt tries. A parameter that has no effect on these settings has none. */
  tried(settings: AnySettings): Record<string, readonly Value[]>;
}

export interface Playtest<Settings> {
  /** The game's settings, unless the record uses one that this lab does not know. */
  known?: { settings: Settings; words: string };
  /** What the time of a game may depend on. */
  players?: number;
  placement?: string;
}

/** How a game is timed and paid. `paidByRounds` gives the usual way. */
export interface Economy<Settings, Sources, Start> {
  /** How long a game takes a person, menus included. It is the game's only model of time. */
  minutes(
    scenario: Scenario<Settings, Sources>,
    game: Omit<MeasuredGame, "seed">,
    pace?: number,
  ): number;
  /**
   * For a game that can be rushed: the seconds that a hurried player takes for a round, with the
   * quickest pace last.
   */
  paces?: readonly number[];
  /** What the decided formulas pay for each measured game, had a person played every turn. */
  pay(scenario: Scenario<Settings, Sources>, games: MeasuredGame[], startWins: StartWins): number[];
  /** The same for coins, in a game where they are not as many as the XP. */
  gold?(scenario: Scenario<Settings, Sources>, games: MeasuredGame[]): number[];
  score?(scenario: Scenario<Settings, Sources>, games: Omit<MeasuredGame, "seed">[]): number[];
  /** What the player chose, for a pay rule to read. It is the same on every seed. */
  settingsIn(start: Start): Receipt["settings"];
  /** Throws `InputError` for a game that has no price. */
  receipt(start: Start, finish: Finish, sources: Sources): Receipt;
}

/** What a game gives besides its engine. */
export interface GameDefinition<Settings, Sources, Start>
  extends Economy<Settings, Sources, Start> {
  engine: Engine<Start>;
  settings(files: Files): SettingsTable<Settings>;
  /**
   * What the engine needs to start games on these settings, as plain data. Throws `InputError` if they
   * do not go together.
   */
  setup(settings: Settings, sources: Sources): unknown;

  /** The bot that stands for the average player. By default it is the first. */
  usualPlayer?: string;
  /**
   * The bot whose games price these settings, in a game where that is not always the usual one. A
   * calibration names each of its bots in turn, to learn how that one plays them.
   */
  pricedBy?(
    settings: Settings,
    sources: Sources,
    bot?: string,
  ): { player: string; changes?: BotChanges };
  /** The bot to which a player in a hunt hands over. By default it is the last. */
  autopilot?: string;
  /**
   * The bots that a hunt leaves out, because they are slow or because changing another bot's
   * parameters gives the same play.
   */
  skippedBots?: readonly string[];
  /**
   * The bots that are too slow for a tool to play thousands of games with, unless the user asks
   * for them.
   */
  slowBots?: readonly string[];
  /** The most rounds that someone who farms sits through. By default it is `cap`. */
  farmedRounds?: number;
  botParameters?: BotParameters;
  /** What the lab has decided about the bots, as plain data. */
  botData?(sources: Sources): unknown;
  /**
   * For a decision that steers this game's bots: the settings and player on which a sweep shows
   * its effect by default.
   */
  showing?(decision: string): { settings: Partial<Settings>; player: string } | undefined;
  /** For a game in which some settings need or undo others. Its table is that of `settings`. */
  space?: SettingsSpace<Settings & AnySettings>;
  /** A module whose default export is `space`, for the exported scripts to carry. */
  spaceUrl?: string;
  /**
   * Defaults for measuring that differ from those of a single game, such as a random seat in place
   * of the first.
   */
  measuredAt?: Partial<Settings>;
  /** The rounds after which a measured game is stopped, if the rules do not end every game. */
  cap?(sources: Sources): number;
  /** The games in one piece of work, which should take about a tenth of a second. */
  chunkSize?(scenario: Scenario<Settings, Sources>): number;
  /** For an engine that the designer wrote: the seconds after which a game counts as endless. */
  patience?: number;
  /** Fields to show in place of a stored start's, where those are hard to read. */
  show?(start: Start): Record<string, unknown>;
  /** For a game in which a player can be trained. Its engine then seats weights. */
  learning?: Learning<Settings, Sources>;
  /** For a game whose playtests are timed and compared with bots. It reads any stored start. */
  playtest?(start: StoredStart): Playtest<Settings>;
  /** Mixes of settings, as words, that a review compares besides each value alone. */
  namedSettings?: string[];
}

/** A job without its seeds. Any trial that calls `dealer` can take the place of its trial. */
export type GameJob = Omit<Job<GameParams, PlayedFacts>, "seeds" | "count">;

export interface Game<Settings, Sources, Start = unknown>
  extends GameDefinition<Settings, Sources, Start> {
  name: string;
  bots: readonly string[];
  usualPlayer: string;
  autopilot: string;
  /** As a record holds it: the game that a job plays on this seed. */
  start(settings: Settings, seed: number, sources: Sources): StoredStart;
  /** Throws `InputError` if the settings do not go together, or a bot is unknown. */
  job(scenario: Scenario<Settings, Sources>): GameJob;
}

/** Completes a game with what follows from its definition. */
export function defineGame<Settings, Sources extends BotFiles, Start>(
  own: GameDefinition<Settings, Sources, Start>,
): Game<Settings, Sources, Start> {
  const { engine } = own, { name, bots } = engine;

  function job(scenario: Scenario<Settings, Sources>): GameJob {
    const { settings, player, opponents, changes, weights, sources, decided = sources } = scenario;
    const files = {
      player: bots.includes(player) ? undefined : findBotFile(bots, sources, player),
      opponents: opponents === undefined ? undefined : findOpponents(bots, sources, opponents),
    };
    const lineup = mapRoles((role): Entrant => ({
      file: files[role]?.name,
      changes: changes?.[role],
      data: own.botData?.(role === "player" ? decided : sources),
    }));
    if (!files.player) Object.assign(lineup.player, { name: findPlayer(engine, player), weights });
    const urls = ROLES.flatMap((role) => files[role] ? [[role, files[role].url]] : []);
    if (urls.length > 0) requireSteps(engine, "seat a bot of yours");
    const patience = own.patience ?? (urls.length > 0 ? USUAL_PATIENCE : undefined);
    const searches = isSearch(engine, lineup.player.name) && !weights;
    const chunkSize = searches ? 1 : own.chunkSize?.(scenario) ?? gameTrial.chunkSize;
    return {
      trial: { ...gameTrial, chunkSize },
      params: {
        setup: own.setup(settings, sources),
        lineup: { ...lineup, isBotsGame: true },
        cap: own.cap?.(sources),
      },
      modules: { ...engine.modules, ...Object.fromEntries(urls) },
      patience: patience && patience * (searches ? rolloutsIn(changes?.player) : 1),
    };
  }

  return {
    name,
    bots,
    usualPlayer: bots[0],
    autopilot: bots.at(-1)!,
    start: (settings, seed, sources) => engine.startOn(own.setup(settings, sources), seed),
    job,
    ...own,
  };
}
