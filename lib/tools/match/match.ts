// A match between any of a game's bots: who scores what, their Elo, and what each seat is worth.

import { requireSteps } from "../../game/engine.ts";
import type { Job } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { normalEstimate } from "../../stats/estimate.ts";
import { inverseOf } from "../../stats/logistic.ts";
import { type Estimate, proportion, scale } from "../../stats/mod.ts";
import matchTrial, { type MatchGame, type MatchParams } from "../../trials/match_trial.ts";
import { countIndependent } from "../tuning/measures.ts";

export function matchJob(
  game: AnyGame,
  scenario: AnyScenario,
  bots: string[],
): Omit<Job<MatchParams, MatchGame[]>, "seeds" | "count"> {
  requireSteps(game.engine, "seat its bots against each other");
  const alone = bots.map((player) => game.job({ ...scenario, player })),
    { setup, cap } = alone[0].params;
  const files = alone.flatMap(({ modules }, i) =>
    modules?.player ? [[`bot${i}`, modules.player]] : []
  );
  const chunkSize = Math.ceil(Math.min(...alone.map(({ trial }) => trial.chunkSize)) / bots.length);
  const patience = bots.length * Math.max(...alone.map(({ patience = 0 }) => patience));
  return {
    trial: { ...matchTrial, chunkSize },
    params: { setup, cap, entrants: alone.map(({ params }) => params.lineup.player) },
    modules: { ...game.engine.modules, ...Object.fromEntries(files) },
    patience: patience || undefined,
  };
}

export const POINTS = { win: 1, draw: 0.5, loss: 0 };

/** What one bot got from one seat. A game that repeats others weighs less than 1. */
interface Result {
  bot: number;
  seat: number;
  points: number;
  weight: number;
  rivals: number[];
}

function resultsOf(games: MatchGame[]): Result[] {
  return [...Map.groupBy(games, ({ bots }) => bots.join()).values()].flatMap((alike) => {
    const weight = countIndependent(alike) / alike.length;
    return alike.map(({ bots, seat, outcome }) => (
      { bot: bots[seat], seat, points: POINTS[outcome], weight, rivals: bots.toSpliced(seat, 1) }
    ));
  });
}

/** In a duel, the player's result also tells the other seat's. */
const bothSides = (result: Result): Result[] => {
  const { bot, seat, points, weight, rivals } = result;
  if (rivals.length !== 1) return [result];
  return [result, { bot: rivals[0], seat: 1 - seat, points: 1 - points, weight, rivals: [bot] }];
};

const sumOf = (results: Result[], of: (result: Result) => number) =>
  results.reduce((sum, result) => sum + of(result), 0);

/**
 * The percentage of the points. Each `together` results count as one trial, since they share a
 * deal.
 */
function scoreOf(results: Result[], together = 1): Estimate {
  const trials = sumOf(results, ({ weight }) => weight) / together;
  const share = sumOf(results, ({ points }) => points) / results.length;
  return scale({ ...proportion(share * trials, trials), sampleSize: Math.round(trials) }, 100);
}

const ELO_PER_LOG_ODDS = 400 / Math.LN10;

const NEWTON_STEPS = 30;

/**
 * Elo ratings, by a logistic regression of the points on a bot's rating less the mean of its
 * rivals'. In a duel that is Elo's own model. The first bot is fixed at 0, so its coefficient is
 * used as the intercept: what the player's seat scores among equals. Each bot gets one extra drawn
 * game, so that a bot which won every game still has a finite rating.
 */
function ratingsOf(results: Result[], bots: number): Estimate[] {
  const tables = [
    ...Map.groupBy(results, ({ bot, rivals }) => `${bot} ${rivals.toSorted()}`).values(),
  ]
    .map((alike, _, all) => {
      const [{ bot, rivals }] = alike, terms = Array<number>(bots).fill(0).with(bot, 1);
      for (const rival of rivals) terms[rival] -= 1 / rivals.length;
      const games = sumOf(alike, ({ weight }) => weight);
      const points = games * sumOf(alike, ({ points }) => points) / alike.length;
      const drawn = bots / all.length;
      return { terms: terms.with(0, 1), games: games + drawn, points: points + drawn / 2 };
    });
  const dot = (a: number[], b: number[]) => a.reduce((sum, one, i) => sum + one * b[i], 0);
  let fit = Array<number>(bots).fill(0), covariance: number[][] = [];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slopes = fit.map(() => 0);
    const information = fit.map(() => fit.map(() => 0));
    for (const { terms, games, points } of tables) {
      const chance = 1 / (1 + Math.exp(-dot(terms, fit)));
      terms.forEach((term, i) => {
        slopes[i] += term * (points - games * chance);
        terms.forEach((other, j) =>
          information[i][j] += term * other * games * chance * (1 - chance)
        );
      });
    }
    covariance = inverseOf(information);
    fit = fit.map((value, i) => value + dot(covariance[i], slopes));
  }
  const size = Math.round(sumOf(results, ({ weight }) => weight));
  return fit.map((value, i) =>
    i === 0
      ? normalEstimate(0, 0, size)
      : scale(normalEstimate(value, Math.sqrt(covariance[i][i]), size), ELO_PER_LOG_ODDS)
  );
}

/** From the games of each seed. Bots and seats count from 0. */
export function judgeMatch(played: MatchGame[][]) {
  const games = played.flat(), bots = played[0].length;
  const results = resultsOf(games), sides = results.flatMap(bothSides);
  const ratings = ratingsOf(results, bots);
  // A seed's games share their deal, which favours the same seat in all of them.
  const seats = [...Map.groupBy(sides, ({ seat }) => seat)].sort(([a], [b]) => a - b)
    .map(([seat, own]) => ({ seat, score: scoreOf(own, bots) }));
  // Allies, draws and a handicap move every seat's points alike, so only their mean is even.
  const evenScore = seats.reduce((sum, { score }) => sum + score.value, 0) / seats.length;
  return {
    games: games.length,
    independent: ratings[0].sampleSize,
    capped: games.filter(({ capped }) => capped).length,
    bots: ratings.map((elo, bot) => {
      const own = sides.filter((result) => result.bot === bot);
      const [wins, draws, losses] = Object.values(POINTS)
        .map((worth) => own.filter(({ points }) => points === worth).length);
      return { wins, draws, losses, score: scoreOf(own), elo };
    }),
    /** The percentage of the points that a seat gets if none has an advantage. */
    evenScore,
    /** Empty if the player always had the same seat, as there is then none to compare it with. */
    seats: seats.length < 2 ? [] : seats.map(({ seat, score }) => {
      const advantage: Estimate = {
        ...score,
        value: score.value - evenScore,
        interval: [score.interval[0] - evenScore, score.interval[1] - evenScore],
      };
      return { seat, score, advantage };
    }),
  };
}
