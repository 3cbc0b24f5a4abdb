// A simulated player's career, with the clocks by which its pay is judged.

import { hash } from "../stats/hash.ts";
import {
  afterGame,
  type Career,
  type CareerGame,
  NEW_CAREER,
  questsPaidIn,
  startWord,
} from "./career.ts";
import type { Economy } from "./economy.ts";
import { BY_ROUNDS, type NamedRule, type PlayedGame, watching } from "./rule.ts";
import { type FinishedGame, settle } from "./settle.ts";

/** A rule may pay a beginner more, so its pay is the mean over a career of at least this length. */
export const CAREER_HOURS = 20;
const MOST_CAREER_GAMES = 2000;

export const USUAL_MINUTES_PER_DAY = 60;

/** A Monday, so that every career begins with a whole week of quests. */
export const FIRST_DAY = 20458;

export interface LedgerOptions {
  minutesPerDay?: number;
  /** The player so far, and the days that they have been away since. */
  career?: Career;
  daysAway?: number;
}

export class Ledger {
  career: Career;
  games = 0;
  /** Real time. */
  seconds = 0;
  /** From games, and apart from them from quests, which pay as many coins as XP. */
  xp = 0;
  coins = 0;
  quests = 0;

  readonly #rule: NamedRule;
  readonly #economy: Economy;
  readonly #firstDay: number;
  readonly #secondsPerDay: number;

  constructor(rule: NamedRule, economy: Economy, options: LedgerOptions = {}) {
    const { minutesPerDay = USUAL_MINUTES_PER_DAY, career = NEW_CAREER, daysAway = 0 } = options;
    this.#rule = rule;
    this.#economy = economy;
    this.#secondsPerDay = 60 * minutesPerDay;
    this.#firstDay = (career.recent[0]?.day ?? FIRST_DAY) + daysAway;
    this.career = career;
  }

  /**
   * What the game would pay now. One measured game stands for many like it, so it counts as a new
   * start each time, unless the player really plays it again.
   */
  offer(game: FinishedGame, isReplay = false): CareerGame {
    const day = this.#firstDay + Math.floor(this.seconds / this.#secondsPerDay);
    if (!isReplay) {
      game = { ...game, facts: { ...game.facts, start: startWord(hash(day, this.career.games)) } };
    }
    return settle(this.#rule, game, day, this.career, this.#economy);
  }

  play(game: FinishedGame, isReplay = false): CareerGame {
    const paid = this.offer(game, isReplay), before = questsPaidIn(this.career);
    this.career = afterGame(this.career, paid, this.#economy);
    this.games++;
    this.seconds += game.facts.seconds;
    this.xp += paid.xp;
    this.coins += paid.coins!;
    this.quests += questsPaidIn(this.career) - before;
    return paid;
  }
}

/** The same rule, which also tells whether it has looked at a career yet. */
function spiedOn(rule: NamedRule) {
  let latest = NEW_CAREER, seen: Career | undefined;
  const spy = {} as Career;
  for (const key of Object.keys(NEW_CAREER) as (keyof Career)[]) {
    Object.defineProperty(spy, key, { enumerable: true, get: () => (seen ??= latest)[key] });
  }
  Object.freeze(spy);
  function pay(game: PlayedGame, career: Career) {
    latest = career;
    return rule.pay(game, seen ? career : spy);
  }
  return {
    rule: rule === BY_ROUNDS ? rule : { ...rule, pay },
    readsCareer: () => seen !== undefined,
  };
}

/** A search compares thousands of plans, so it follows a career only for twice this many games. */
const SEARCHED_GAMES = 64;

/**
 * What each game pays a new player who plays them in this order, as often as it takes to fill a
 * career. Quests are left out. The wins and losses are those that the career counts, in one pass.
 *
 * A rule that ignores the career pays the same in every pass, so a search gives it only one. Under any
 * other rule a search counts only the later games, or else a gift to new players would decide it. A single
 * measurement makes all the passes, as they are its only chance to catch a rule that keeps state.
 */
export function payCareer(
  given: NamedRule,
  games: FinishedGame[],
  economy: Economy,
  { isSearch = false, ...options }: LedgerOptions & { isSearch?: boolean } = {},
) {
  const { rule, readsCareer } = spiedOn(given), ledger = new Ledger(rule, economy, options);
  function playWhile(goesOn: () => boolean) {
    const earned = games.map(() => ({ xp: 0, coins: 0 })), { wins, losses } = ledger.career;
    let passes = 0;
    do {
      for (const [i, game] of games.entries()) {
        const { xp, coins } = ledger.play(game);
        earned[i].xp += xp;
        earned[i].coins += coins!;
      }
      passes++;
    } while (games.length > 0 && goesOn());
    return {
      earned: earned.map(({ xp, coins }) => ({ xp: xp / passes, coins: coins / passes })),
      wins: (ledger.career.wins - wins) / passes,
      losses: (ledger.career.losses - losses) / passes,
    };
  }
  const isShort = () => ledger.seconds < 3600 * CAREER_HOURS && ledger.games < MOST_CAREER_GAMES;
  return watching(rule, games.length, () => {
    if (!isSearch) return playWhile(() => rule !== BY_ROUNDS && isShort());
    const early = playWhile(() => readsCareer() && ledger.games < SEARCHED_GAMES);
    return readsCareer() ? playWhile(() => ledger.games < 2 * SEARCHED_GAMES) : early;
  });
}
