// What the tools know of a game. `rules.ts` has the part that plays it.

import type { TimeDecisions } from "./decisions.ts";
import type { Facts, PlayerFacts } from "./facts.ts";
import type { Learning, Weights } from "./learning.ts";
import type { Finish, Receipt } from "./receipt.ts";
import type { GameRecord } from "./record.ts";
import type { Position, Rules } from "./rules.ts";
import type { SettingsTable, Value } from "./settings.ts";
import type { Job, JobPlayer } from "./trial.ts";
import type { Host } from "./turn.ts";

export interface TextFile {
  /** In lower case, without `.txt`. */
  name: string;
  path?: string;
  text: string;
}

/** The part of a lab that every game may read. Each game adds the decisions and results that it needs. */
export interface Files {
  /** The text files in a folder of `experiments/`, in order. */
  texts(folder: string): TextFile[];
}

export type BotChanges = Record<string, Value | boolean | Weights>;

/** All that a game between bots depends on, except its seed. */
export interface Scenario<Settings, Sources> {
  settings: Settings;
  /** A built-in bot, or a function bot. */
  player: string;
  /** A function bot for every other seat, in place of those that the settings name. */
  opponents?: string;
  /** Parameters to change in the player's bot, and in all others. */
  changes?: { player?: BotChanges; opponents?: BotChanges };
  sources: Sources;
  /** Where a decision is varied, the sources as decided, so that the player stays the same yardstick. */
  decided?: Sources;
}

/** Enough to measure, sweep and tune. */
export interface Measurable<Settings, Sources, Played extends Facts = Facts> {
  name: string;
  settings(files: Files): SettingsTable<Settings>;
  /** Where a fair measurement needs other defaults than a single game. */
  measuredAt?: Partial<Settings>;
  bots: readonly string[];
  usualPlayer: string;
  /** The bot whose games price these settings, in a game where that is not always the usual one. */
  pricedBy?(settings: Settings, sources: Sources): { player: string; changes?: BotChanges };
  /** `check` returns the changes as the job takes them, or throws `InputError`. */
  botParameters?: { names: string[]; check(changes: BotChanges): BotChanges };
  /** The rounds after which a measured game is stopped, if the rules do not end every game. */
  cap?(sources: Sources): number;
  /** For a decision that steers this game's bots: where it shows, unless told otherwise. */
  showing?(decision: string): { settings: Partial<Settings>; player: string } | undefined;
  /** Throws `InputError` if the settings do not go together. */
  job(scenario: Scenario<Settings, Sources>): Omit<Job<unknown, Played>, "seeds" | "count">;
}

/** A measured game, with all that its pay may depend on. */
export interface Outing extends PlayerFacts {
  seed: number;
  onPoints?: boolean;
  playerAttacks?: number;
  /** The autopilot's. */
  botTurns?: number;
  botAttacks?: number;
  sharedTurns?: number;
  isHandedBack?: boolean;
}

/** The wins of a built-in bot among the rollouts from the start of the game on a seed. */
export type StartWins = (seed: number, bot: string) => number;

/** What a player chooses: the settings, and whatever else its farm knows of. */
export interface Choice {
  settings: Record<string, Value>;
}

/** One change to a strategy. Its type is a method's, so that any farm passes for a `Farm`. */
export type Step<Strategy> = { step(strategy: Strategy): Strategy }["step"];

/** What the hunt searches: the ways of playing one game. No pay rule has a part in them. */
export interface Farm<Strategy extends Choice = Choice> {
  /** Where the search begins, and what its finds are compared with. */
  honest: Strategy;
  /** Each changes one thing in the way of playing. The honest values are among them. */
  styles: Step<Strategy>[];
  /** The bot to which a strategy hands over. */
  autopilot: string;
  /** On the same settings, with that bot making every move. */
  asAutopilot(strategy: Strategy): Strategy;
  /** With a learned player, in a game that has `learning`. */
  learned(strategy: Strategy, weights: Weights): Strategy;
  /** How the way of playing differs from the honest one, as `name=value` words. */
  describeStyle(strategy: Strategy): string;
  /** The same for strategies that play alike, where their words differ. Throws `InputError` if it cannot be played. */
  identify?(strategy: Strategy): string;
  play(
    pool: JobPlayer,
    strategies: Strategy[],
    sample: { seeds: string; count: number },
  ): Promise<Outing[][]>;
  record(strategy: Strategy, seed: number): GameRecord;
}

export interface Playtest<Settings> {
  /** Unless this lab lacks one of the settings. */
  known?: { settings: Settings; words: string };
  /** What the time of a game may depend on. */
  players?: number;
  placement?: string;
}

/** A win of the expected length. */
export type TypicalWin = Record<"score" | "rounds" | "pay", number>;

/** Also enough to record, replay, pay and time. */
export interface Game<Settings, Sources, Played extends Facts = Facts, Start = unknown>
  extends Measurable<Settings, Sources, Played> {
  rules: Rules<Start, Position>;
  host: Host<Start>;
  /** The `data` with which the rules seat their bots. */
  botData?(sources: Sources): unknown;
  /** As a record holds it: the game that the job plays on this seed. */
  start(settings: Settings, seed: number, sources: Sources): GameRecord["start"];
  /** Fields to show in place of a stored start's, where those are hard to read. */
  show(start: Start): Record<string, unknown>;
  /** How long a game takes a person, menus included. It is the game's only model of time. */
  minutes(scenario: Scenario<Settings, Sources>, game: Played, pace?: number): number;
  /** The seconds a round of a player in a hurry, the quickest last, if `minutes` knows of haste. */
  paces?: readonly number[];
  /** Those that think too long for a search to seat them as the player. */
  slowBots?: readonly string[];
  /** For a game in which a player can be trained. Its `host` then seats weights too. */
  learning?: Learning<Settings, Sources>;
  /** For a game with more ways of playing than its bots. */
  farm?(scenario: Scenario<Settings, Sources>): Farm;
  /** What the decided formulas pay for each measured game, had a person played every turn. */
  pay(
    scenario: Scenario<Settings, Sources>,
    games: (Played & { seed: number })[],
    startWins: StartWins,
  ): number[];
  score?(scenario: Scenario<Settings, Sources>, games: Played[]): number[];
  /** What the player chose, for a pay rule to read. It is the same on every seed. */
  settingsIn(start: Start): Receipt["settings"];
  /** Throws `InputError` for a game that has no price. */
  receipt(start: Start, finish: Finish, sources: Sources): Receipt;
  /** For a game whose playtests are timed and compared with bots. It reads any stored start. */
  playtest?(start: GameRecord["start"]): Playtest<Settings>;
  /** For the review, by the words of some settings. The data may be any commit's, of any shape. */
  typicalWins?(scoreData: unknown, decisions: unknown): Map<string, TypicalWin>;
}

/** A round that the player only watches: the autopilot's, or an ally's after the player is out. */
export const WATCHED_ROUND_MINUTES = 2 / 60;

/** How long a game of this many rounds takes a person, menus included. */
export function minutesFor(rounds: number, time: TimeDecisions): number {
  return time.minutesPerGame + time.minutesPerRound * rounds;
}

/** What an hour earns, from the mean pay and the mean length of the games played in it. */
export function perHour(meanPay: number, meanRounds: number, time: TimeDecisions): number {
  return 60 * meanPay / minutesFor(meanRounds, time);
}
