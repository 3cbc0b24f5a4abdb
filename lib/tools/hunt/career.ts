// A farmer's whole career on the three clocks: real time, own actions and the calendar.

import { type Career, NEW_CAREER } from "../../pay/career.ts";
import type { Economy } from "../../pay/economy.ts";
import { CAREER_HOURS, Ledger } from "../../pay/ledger.ts";
import { type NamedRule, watching } from "../../pay/rule.ts";
import type { FinishedGame } from "../../pay/settle.ts";
import type { Estimate } from "../../stats/estimate.ts";
import { bootstrapWithRare } from "../../stats/rare.ts";

/** A game, and the presses that it took the person. Its real time is among its facts. */
export interface ClockedGame {
  game: FinishedGame;
  presses: number;
  /** Whether the player repeats this very game, so that a rule sees the same `start` each time. */
  isReplay?: boolean;
}

/** What a player can do across games. */
export interface CareerTricks {
  /** Without it, the farmer plays as long each day as the yardstick's player. */
  minutesPerDay?: number;
  /**
   * Before each game, loses at once, again and again, until a win would pay `until` times what the
   * formulas say. Each of those games may be left open for some seconds.
   */
  bank?: { until: number; idle: number };
  /** Has played honestly for a long time, and comes back after a month. */
  isVeteran?: boolean;
}

/** Each trick by the scope of its find, with the values to try. */
export const CAREER_TRICKS = {
  "banking": [1, 3].flatMap((until) => [0, 300].map((idle) => ({ bank: { until, idle } }))),
  "returning": [{ isVeteran: true }],
  "calendar": [3, 15, 480].map((minutesPerDay) => ({ minutesPerDay })),
} satisfies Record<string, CareerTricks[]>;

export function describeCareerTricks({ minutesPerDay, bank, isVeteran }: CareerTricks): string[] {
  return [
    ...bank ? [`bankUntil=${bank.until}x`] : [],
    ...bank?.idle ? [`bankIdle=${bank.idle}s`] : [],
    ...isVeteran ? ["veteran"] : [],
    ...minutesPerDay ? [`minutesPerDay=${minutesPerDay}`] : [],
  ];
}

/**
 * A career must be long both in hours and in presses, or a gift to new players would be mistaken
 * for a steady rate. Honest play takes about this many presses in `CAREER_HOURS`.
 */
const CAREER_PRESSES = 12_000, MOST_GAMES = 4000;

/** A farmer who has banked this many games in a row plays on whatever a win would pay. */
const MOST_BANKED = 100;

export const VETERAN_HOURS = 100;
const DAYS_AWAY = 30;

export interface CareerPlan extends CareerTricks {
  rule: NamedRule;
  economy: Economy;
  /** The game that is lost at once, for a plan that banks. */
  filler?: ClockedGame;
  /** The player before the plan begins. */
  past?: Career;
}

/** The career of someone who has played these games again and again, for so many hours or games. */
export function careerAfter(
  games: ClockedGame[],
  { rule, economy }: CareerPlan,
  { hours = Infinity, count = MOST_GAMES },
): Career {
  const ledger = new Ledger(rule, economy);
  watching(rule, count, () => {
    while (ledger.seconds < 3600 * hours && ledger.games < count) {
      ledger.play(games[ledger.games % games.length].game);
    }
  });
  return ledger.career;
}

/** What a career earns, quests included, for a real hour and for each press. */
export function ratesOf(games: ClockedGame[], plan: CareerPlan) {
  const { rule, economy, minutesPerDay, bank, filler, past: career = NEW_CAREER } = plan;
  const ledger = new Ledger(rule, economy, {
    minutesPerDay,
    career,
    daysAway: plan.past && DAYS_AWAY,
  });
  const win = bank && games.find(({ game }) => game.due().xp > 0);
  let presses = 0;
  function play(clocked: ClockedGame): void {
    ledger.play(clocked.game, clocked.isReplay);
    presses += clocked.presses;
  }
  const hasBankedEnough = () =>
    !win || ledger.offer(win.game, win.isReplay).xp >= bank.until * win.game.due().xp;
  const isLongEnough = () => ledger.seconds >= 3600 * CAREER_HOURS && presses >= CAREER_PRESSES;
  watching(rule, 2 * MOST_GAMES, () => {
    do {
      for (const clocked of games) {
        for (let banked = 0; banked < MOST_BANKED && !hasBankedEnough(); banked++) play(filler!);
        play(clocked);
        if (bank && ledger.games >= MOST_GAMES) break;
      }
    } while (!isLongEnough() && ledger.games < MOST_GAMES);
  });
  const { xp, coins, quests } = ledger, hours = ledger.seconds / 3600;
  return {
    hour: (xp + quests) / hours,
    coinsPerHour: (coins + quests) / hours,
    perAction: (xp + quests) / presses,
    coinsPerAction: (coins + quests) / presses,
    /** In XP or coins, whichever is more. */
    withoutQuests: Math.max(xp, coins) / hours,
  };
}

export type Rates = ReturnType<typeof ratesOf>;

export type MeasuredRates = Record<keyof Rates, Estimate | undefined>;

/** `ratesOf` with intervals. `bootstrapWithRare` explains the last two parameters. */
export function measureRates(
  games: ClockedGame[],
  plan: CareerPlan,
  longShot?: ClockedGame,
  independent?: number,
): MeasuredRates {
  const estimate = bootstrapWithRare(games, longShot, (some) => ratesOf(some, plan), independent);
  return {
    hour: estimate(({ hour }) => hour),
    coinsPerHour: estimate(({ coinsPerHour }) => coinsPerHour),
    perAction: estimate(({ perAction }) => perAction),
    coinsPerAction: estimate(({ coinsPerAction }) => coinsPerAction),
    withoutQuests: estimate(({ withoutQuests }) => withoutQuests),
  };
}

/** A farm is judged in XP or in coins, whichever it earns more of. */
export const CLOCKS = {
  hour: ({ hour, coinsPerHour }: Rates) => Math.max(hour, coinsPerHour),
  action: ({ perAction, coinsPerAction }: Rates) => Math.max(perAction, coinsPerAction),
};

export type Clock = keyof typeof CLOCKS;

/** More than any formula pays for a game. */
const FORTUNE = 1e7;

/** It stands in for the real tariff, which would take rollouts for each lost game. */
const PLAIN_TARIFF = { multiplier: 1, cap: 100 };

/**
 * The most that the rule would pay for a career with these clocks, found by making every game a win
 * that is worth a fortune. This cannot find the limit of a rule that ignores what the formulas pay.
 */
export function limitOf(games: ClockedGame[], plan: CareerPlan): Rates | undefined {
  const usual = games.map(({ game }) => game.due().xp).find(Boolean) ?? 0;
  function ratesAt(amount: number): Rates {
    const won = games.map(({ game, ...clocked }) => {
      const facts = { ...game.facts, outcome: "win" as const, class: "own" as const };
      const due = { xp: amount, gold: game.due().gold === undefined ? undefined : amount };
      return {
        ...clocked,
        game: {
          ...game,
          facts,
          due: () => due,
          tariff: () => game.facts.score === undefined ? undefined : PLAIN_TARIFF,
        },
      };
    });
    // The farmer banks up to the same amount as before.
    const bank = plan.bank && { ...plan.bank, until: plan.bank.until * usual / amount };
    return ratesOf(won, { ...plan, bank });
  }
  const limit = ratesAt(FORTUNE);
  return ratesAt(1 / FORTUNE).withoutQuests < limit.withoutQuests / 2 ? limit : undefined;
}
