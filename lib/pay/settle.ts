// The one step that pays a finished game under a rule. Measurements, the hunt, the playtest page and
// the exported payer all take it, so they cannot disagree about what a rule sees or pays.

import type { Counters } from "../game/autopilot.ts";
import type { Tariff } from "../game/pay.ts";
import { type Career, type CareerGame, questRewardOf, startOfSeed } from "./career.ts";
import type { Economy } from "./economy.ts";
import { BY_ROUNDS, type NamedRule, payUnder, type PlayedGame, readOnly } from "./rule.ts";
import type { ScoreData } from "./score_data.ts";

type Given = "game" | "outcome" | "rounds" | "playerTurns" | "class" | "actions" | "minutes";
type Optional = "onPoints" | "attacks" | "botTurns" | "sharedTurns" | "hints" | "seconds" | "score";

/** How a game went. A count that is left out is 0, and `seconds` default to the `minutes`. */
export interface GameFacts extends Pick<PlayedGame, Given>, Partial<Pick<PlayedGame, Optional>> {
  /** In a game without chance, the moves take the place of the seed. */
  seed: unknown;
}

/** What all games on the same settings have in common. */
export interface Terms {
  settings: PlayedGame["settings"];
  bots: readonly string[];
  scoreData(): ScoreData;
}

/** A game before it is paid. The functions may play rollouts, so they are only called on demand. */
export interface FinishedGame {
  facts: GameFacts;
  terms: Terms;
  /** The pay by the designer's formulas. Only a mission has gold. */
  due(): { xp: number; gold?: number };
  tariff(): Tariff | undefined;
  startChance(bot: string): number;
}

/** The same terms as copies that a rule cannot change. */
export function readOnlyTerms({ settings, bots, scoreData }: Terms): Terms {
  return {
    settings: Object.freeze({ ...settings }),
    bots: Object.freeze([...bots]),
    scoreData: () => readOnly(scoreData()),
  };
}

export const secondsOf = ({ minutes, seconds = 60 * minutes }: GameFacts) => seconds;

/** When a game is paid, and to whom. */
export interface Occasion {
  day: number;
  /** The player before this game. */
  career: Career;
  economy: Economy;
  /** In place of the word that the game's seed gives. */
  start?: string;
}

interface ShownGame extends PlayedGame {
  __defineGetter__(name: string, get: () => unknown): void;
}

/** What a rule sees of a game. */
class ShownGame {
  // These become each instance's own properties, so that a rule can copy a game with `{ ...game }`.
  // A hunt shows millions of games, and an object literal with getters takes five times as long.
  static readonly #ON_DEMAND = Object.entries<(this: ShownGame) => unknown>({
    decided() {
      return this.#finished.due().xp;
    },
    coins() {
      const { xp, gold = xp } = this.#finished.due();
      return gold;
    },
    quests() {
      return questRewardOf(this.#occasion.career, this, this.#occasion.economy);
    },
    tariff() {
      return this.#finished.tariff();
    },
  });

  readonly #finished: FinishedGame;
  readonly #occasion: Occasion;

  constructor(finished: FinishedGame, occasion: Occasion, start: string) {
    this.#finished = finished;
    this.#occasion = occasion;
    const { facts, terms } = finished;
    this.game = facts.game;
    this.settings = terms.settings;
    this.start = start;
    this.outcome = facts.outcome;
    this.onPoints = facts.onPoints ?? false;
    this.rounds = facts.rounds;
    this.attacks = facts.attacks ?? 0;
    this.playerTurns = facts.playerTurns;
    this.botTurns = facts.botTurns ?? 0;
    this.sharedTurns = facts.sharedTurns ?? 0;
    this.class = facts.class;
    this.actions = facts.actions;
    this.hints = facts.hints ?? 0;
    this.seconds = secondsOf(facts);
    this.minutes = facts.minutes;
    this.day = occasion.day;
    this.score = facts.score;
    this.bots = terms.bots;
    this.startChance = finished.startChance;
    this.scoreData = terms.scoreData;
    for (const [name, get] of ShownGame.#ON_DEMAND) this.__defineGetter__(name, get);
  }
}

/** Pays a game. `addGame` then adds the result to the career. */
export function settle(rule: NamedRule, finished: FinishedGame, occasion: Occasion): CareerGame {
  const { facts, terms: { settings }, due } = finished, { game, score, class: kind } = facts;
  const { day, career, start = startOfSeed(game, facts.seed, settings) } = occasion;
  const { xp, coins, quests, reason, notes } = rule === BY_ROUNDS || kind === "void"
    ? { xp: due().xp }
    : payUnder(rule, new ShownGame(finished, occasion, start), career);
  // A game with a score has no gold, and calling `due` for it could play rollouts.
  const gold = score === undefined && coins === undefined ? due().gold : undefined;
  return {
    game,
    settings,
    start,
    outcome: facts.outcome,
    class: kind,
    day,
    minutes: facts.minutes,
    seconds: secondsOf(facts),
    actions: facts.actions,
    score,
    xp,
    coins: coins ?? gold ?? xp,
    quests,
    reason,
    notes,
  };
}

/** The player's turns as a rule sees them. A pass is made for the player, so it is no turn of theirs. */
export function turnsWithoutPasses({ playerTurns, botTurns }: Counters, moves: unknown): number {
  return typeof moves === "number"
    ? Math.max(0, Math.min(playerTurns, moves - botTurns))
    : playerTurns;
}
