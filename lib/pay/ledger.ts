// A simulated player's career, with the clocks by which its pay is judged.

import { memoised } from "../game/memo.ts";
import { hash } from "../stats/hash.ts";
import { addGame, type Career, type CareerGame, NEW_CAREER, startWord } from "./career.ts";
import type { Economy } from "./economy.ts";
import { BY_ROUNDS, type NamedRule, watching } from "./rule.ts";
import { type FinishedGame, settle } from "./settle.ts";

/** A rule may pay a beginner more, so its pay is the mean over a career of at least this length. */
export const CAREER_HOURS = 20;
const MOST_CAREER_GAMES = 2000;

const USUAL_MINUTES_PER_DAY = 60;

/** A Monday, so that every career begins with a whole week of quests. */
export const FIRST_DAY = 20458;

/** A start that no earlier game of a career has had. A hunt asks for the same few thousand again and again. */
const newStart = memoised((games: number) => startWord(hash(0, games)));

export interface LedgerOptions {
  minutesPerDay?: number;
  /** The player so far, and the days that they have been away since. */
  career?: Career;
  daysAway?: number;
}

/** Pays games one after another, and keeps the totals and the calendar. */
export class Ledger {
  career: Career;
  games = 0;
  /** Real time. */
  seconds = 0;
  /** What games have paid. */
  xp = 0;
  coins = 0;
  /** What quests have paid, in XP and as many coins. */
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
    const { career } = this, start = isReplay ? undefined : newStart(career.games);
    return settle(this.#rule, game, { day, career, economy: this.#economy, start });
  }

  play(game: FinishedGame, isReplay = false): CareerGame {
    const paid = this.offer(game, isReplay);
    const { career, quests } = addGame(this.career, paid, this.#economy);
    this.career = career;
    this.games++;
    this.seconds += paid.seconds!;
    this.xp += paid.xp;
    this.coins += paid.coins!;
    this.quests += quests;
    return paid;
  }
}

export interface Earned {
  xp: number;
  coins: number;
}

/** Under the designer's formulas a game's pay does not depend on the career, so this needs none. */
export function earnedByFormulas({ due }: FinishedGame): Earned {
  const { xp, gold = xp } = due();
  return { xp, coins: gold };
}

/**
 * What each game pays on average, to a player who plays the list again and again until that fills a
 * career. Quests are left out.
 */
export function payCareer(
  rule: NamedRule,
  games: FinishedGame[],
  economy: Economy,
  options?: LedgerOptions,
): Earned[] {
  if (rule === BY_ROUNDS || games.length === 0) return games.map(earnedByFormulas);
  const ledger = new Ledger(rule, economy, options);
  const totals = games.map(() => ({ xp: 0, coins: 0 }));
  watching(rule, games.length, () => {
    while (ledger.seconds < 3600 * CAREER_HOURS && ledger.games < MOST_CAREER_GAMES) {
      for (const [i, game] of games.entries()) {
        const { xp, coins } = ledger.play(game);
        totals[i].xp += xp;
        totals[i].coins += coins!;
      }
    }
  });
  const passes = ledger.games / games.length;
  return totals.map(({ xp, coins }) => ({ xp: xp / passes, coins: coins / passes }));
}
