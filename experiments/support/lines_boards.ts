// The boards that the lines notebook plays, and how it judges one.

import type { PlayedFacts } from "../../lib/game/facts.ts";
import gameTrial, { type GameParams } from "../../lib/game/game_trial.ts";
import { independentCount, medianOfGames, proportionOfGames } from "../../lib/game/repeats.ts";
import { lineupOf } from "../../lib/game/seating.ts";
import type { Trial } from "../../lib/game/trial.ts";
import { LINES, type LinesSetup } from "../../lib/lines/engine.ts";
import { LINES_LIMITS, type LinesRules, NOBODY, problemWithLines } from "../../lib/lines/mod.ts";
import { Draws } from "../../lib/stats/hash.ts";
import { type Estimate, scale } from "../../lib/stats/mod.ts";
import { median } from "simple-statistics";

/** A board is worth playing within all three. */
export interface Criterion {
  mostDrawPercent: number;
  mostSeatPercent: number;
  leastMedianRounds: number;
}

export function squareBoards(counts: number[], lines: number[], sides: number[]): LinesRules[] {
  return counts.flatMap((players) =>
    [false, true].flatMap((gravity) =>
      lines.flatMap((line) =>
        sides.map((side) => ({ width: side, height: side, line, gravity, players }))
      )
    )
  ).filter((rules) => !problemWithLines(rules));
}

/** For each line, gravity and number of players, the smallest square board that passes a test. */
export function smallestBoards(passes: (rules: LinesRules) => boolean): LinesRules[] {
  const [sides, , lines, counts] = Object.values(LINES_LIMITS)
    .map(({ least, most }) => Array.from({ length: most - least + 1 }, (_, i) => least + i));
  const kinds = Map.groupBy(
    squareBoards(counts, lines, sides).filter(passes),
    ({ line, gravity, players }) => `${line} ${gravity} ${players}`,
  );
  return [...kinds.values()].map(([smallest]) => smallest);
}

/** Different boards that pass a test, drawn evenly from everything within the limits. */
export function randomBoards(seed: number, count: number, passes: (rules: LinesRules) => boolean) {
  const draws = new Draws(seed), boards = new Map<string, LinesRules>();
  const [width, height, line, players] = Object.values(LINES_LIMITS)
    .map(({ least, most }) => () => least + draws.below(most - least + 1));
  // Other decisions may leave too few such boards.
  for (let tries = 0; boards.size < count && tries < 10_000; tries++) {
    const gravity = draws.below(2) === 1;
    const rules = { width: width(), height: height(), line: line(), gravity, players: players() };
    if (!problemWithLines(rules) && passes(rules)) boards.set(JSON.stringify(rules), rules);
  }
  return [...boards.values()];
}

type LinesFacts = PlayedFacts & { winner: number; identity: number };

/** Level 2 in every seat of a board. */
export function boardJob(rules: LinesRules) {
  const setup: LinesSetup = { ...rules, level: 2, seat: 1 };
  return {
    trial: gameTrial as Trial<GameParams, LinesFacts>,
    params: { setup, lineup: lineupOf("level2") },
    modules: LINES.modules,
  };
}

export function judgeBoard(rules: LinesRules, games: LinesFacts[], criterion: Criterion) {
  const percentWonBy = (seat: number) =>
    scale(
      proportionOfGames(games, ({ identity }) => identity, ({ winner }) => winner === seat),
      100,
    );
  const seats = Array.from({ length: rules.players }, (_, seat) => percentWonBy(seat));
  const draws = percentWonBy(NOBODY), bestSeat = seats.reduce((a, b) => b.value > a.value ? b : a);
  const independent = independentCount(games.map(({ identity }) => identity));
  const lengths = games.map(({ rounds }) => rounds), rounds = medianOfGames(lengths, independent);

  /** The verdict with each estimate read at its value, or at an end of its interval. */
  function verdictAt(high: (share: Estimate) => number, length: number) {
    if (high(draws) > criterion.mostDrawPercent) return "drawn";
    if (high(bestSeat) > criterion.mostSeatPercent) return "one-sided";
    return length < criterion.leastMedianRounds ? "short" : "worth playing";
  }
  const verdict = verdictAt(({ value }) => value, rounds?.value ?? median(lengths));
  const longest = Math.max(...lengths), span = rounds?.interval ?? [Math.min(...lengths), longest];
  const [atBest, atWorst] = [0, 1].map((end) =>
    verdictAt(({ interval }) => interval[end], span[1 - end]) === "worth playing"
  );
  return {
    ...rules,
    games: games.length,
    independent,
    seats,
    draws,
    rounds,
    longest,
    verdict,
    isWorth: verdict === "worth playing",
    isSure: atBest === atWorst,
  };
}
