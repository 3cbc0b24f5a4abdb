// Careers that are dealt from games which bots played.

import { mean, quantile, sampleStandardDeviation, sum } from "simple-statistics";
import { afterGame, type CareerGame, NEW_CAREER } from "../../lib/pay/career.ts";
import {
  type AutopilotGrade,
  canBuy,
  type Economy,
  GRADES,
  realmOf,
} from "../../lib/pay/economy.ts";
import { normalEstimate } from "../../lib/stats/estimate.ts";
import { Draws, hash } from "../../lib/stats/hash.ts";
import { bootstrap, type Estimate } from "../../lib/stats/mod.ts";

/** A way to spend one's hours. */
export interface Habit {
  /** All of one size and realm. Each has the games of one setting or mission. */
  decks: CareerGame[][];
  /** How much each deck is played. Without shares they are played in order, each until it is won. */
  shares?: number[];
  /** Lost games are skipped, and take no time. */
  winsOnly?: boolean;
}

/** A career is given up after this many games, some years of play. */
const MOST_GAMES = 100_000;

const isWon = ({ outcome }: CareerGame) => outcome === "win";

/** What an hour earns in the long run. There is no such hour where a mission is never won. */
export function ratesOf({ decks, shares, winsOnly }: Habit) {
  const estimate = bootstrap(decks, (resampled) => {
    const total = { xp: 0, coins: 0, minutes: 0 };
    resampled.forEach((deck, i) => {
      const wins = deck.filter(isWon), games = winsOnly ? wins : deck;
      const weight = shares ? shares[i] / games.length : 1 / wins.length;
      for (const { xp, coins = xp, minutes } of games) {
        total.xp += weight * xp;
        total.coins += weight * coins;
        total.minutes += weight * minutes;
      }
      if (games.length === 0) total.minutes = NaN;
    });
    return total;
  });
  return {
    xpPerHour: estimate(({ xp, minutes }) => 60 * xp / minutes),
    coinsPerHour: estimate(({ coins, minutes }) => 60 * coins / minutes),
  };
}

function dealer({ decks, shares, winsOnly }: Habit, draws: Draws): () => CareerGame {
  const dealt = winsOnly ? decks.map((deck) => deck.filter(isWon)) : decks;
  let mission = 0;
  function nextDeck() {
    if (!shares) return mission % dealt.length;
    let left = sum(shares) * draws.below(2 ** 20) / 2 ** 20;
    return shares.findIndex((share) => (left -= share) < 0);
  }
  return () => {
    const game = draws.pick(dealt[nextDeck()]);
    if (isWon(game)) mission++;
    return game;
  };
}

/** Without minutes a day there are no days, and so no quests. */
function liveCareer(deal: () => CareerGame, economy: Economy, minutesPerDay?: number) {
  const hours: Partial<Record<AutopilotGrade, number>> = {};
  let career = NEW_CAREER, wanted = GRADES, fromQuests = 0;
  while (wanted.length > 0 && career.games < MOST_GAMES) {
    const game = deal(), realm = realmOf(game.game, economy);
    const day = minutesPerDay && Math.floor((career.minutes + game.minutes) / minutesPerDay);
    career = afterGame(career, day === undefined ? game : { ...game, day }, economy);
    const own = career.realms[realm];
    for (const grade of wanted) {
      if (!canBuy(own, realm, grade, economy)) continue;
      hours[grade] = career.minutes / 60;
      wanted = wanted.filter((other) => other !== grade);
    }
    fromQuests = own.quests.paid / own.coins;
  }
  return { hours, fromQuests };
}

export interface Purchase {
  grade: AutopilotGrade;
  /** The mean over careers, unless one of them never got there. */
  hours?: Estimate;
  /** Eight careers in ten lie between these. */
  lucky?: number;
  unlucky?: number;
}

/**
 * When each autopilot can be had, saving for it alone. More careers cannot make up for the luck of
 * the games that they are dealt from, so the error of the habit's `rate` is added to their own.
 */
export function simulateCareers(
  habit: Habit,
  rate: Estimate | undefined,
  economy: Economy,
  { careers, seed, minutesPerDay }: { careers: number; seed: number; minutesPerDay?: number },
): { purchases: Purchase[]; questPercent?: number } {
  if (!rate?.value) return { purchases: GRADES.map((grade) => ({ grade })) };
  const lives = Array.from(
    { length: careers },
    (_, i) => liveCareer(dealer(habit, new Draws(hash(seed, i))), economy, minutesPerDay),
  );
  const purchases = GRADES.map((grade) => {
    const all = lives.flatMap(({ hours }) => hours[grade] ?? []);
    if (all.length < careers) return { grade };
    const value = mean(all), [lucky, unlucky] = quantile(all, [0.1, 0.9]);
    const error = Math.hypot(
      sampleStandardDeviation(all) / Math.sqrt(careers),
      value * rate.standardError / rate.value,
    );
    return { grade, hours: normalEstimate(value, error, rate.sampleSize), lucky, unlucky };
  });
  return { purchases, questPercent: 100 * mean(lives.map(({ fromQuests }) => fromQuests)) };
}
