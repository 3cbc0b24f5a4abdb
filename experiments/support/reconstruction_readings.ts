// How each published figure is read from games, under any candidate's hidden parameters.

import type { Decisions } from "../../lib/decisions/schema.ts";
import { calibrationPlayers } from "../../lib/dice/free_game.ts";
import { type Bot, DEFAULT_SETTINGS, NAMED_SETTINGS } from "../../lib/dice/mod.ts";
import { DICE_SPACE, PLAYER_COUNTS } from "../../lib/dice/named_settings.ts";
import { scoreWin, totalPoints } from "../../lib/game/score.ts";
import type { Tally } from "../../lib/game/tally.ts";
import { payOfWin, perHour, principalitiesTariff } from "../../lib/pay/mod.ts";
import { hourOf } from "../../lib/pay/tariffs.ts";
import type { Estimate } from "../../lib/stats/mod.ts";
import { chanceIn, difficultyOf, pointsOf } from "../../lib/tools/calibration/difficulty.ts";
import type { Candidate } from "./reconstruction_fit.ts";
import reconstructionTrial, { type ReconstructionParams } from "./reconstruction_trial.ts";

/**
 * The games to play of each kind. A long game costs as much as dozens of games of Principalities.
 */
export type Counts = Record<"principalities" | "free" | "long", number>;

/** A kind of game. It holds only the parameters that bear on it, so candidates share its games. */
export interface Scene {
  kind: keyof Counts;
  params: Omit<ReconstructionParams, "measuringCap">;
}

export function jobOf(scene: Scene, seeds: string, counts: Counts, { measuringCap }: Decisions) {
  const params = { ...scene.params, measuringCap };
  return { trial: reconstructionTrial, params, seeds, count: counts[scene.kind] };
}

/** One figure. Its functions are handed the games of its scenes, in their order. */
export interface Reading {
  scenes: Scene[];
  value(tallies: Tally[]): number;
  /** Where the lab has a better interval than resampling gives. */
  estimate?(tallies: Tally[]): Estimate | undefined;
}

const [AVERAGE, GOOD] = calibrationPlayers({ bots: ["level2", "level3"] });
const BASELINES = { both: [AVERAGE, GOOD], level2: [AVERAGE], level3: [GOOD] };
const MANUAL = "placement=manual";

/** As in M5, since the published hours of stretching fit this base and not the decided one. */
const STRETCH_BASE_ROUNDS = 4;

function scenesUnder(candidate: Candidate) {
  const { threshold, wariness, seatDice, placement, longMap } = candidate;
  const scene = (kind: Scene["kind"], words: string, player: Bot): Scene => {
    const opponents = words.includes(MANUAL) ? { placement } : {};
    return { kind, params: { words, player, opponents, threshold, wariness, seatDice } };
  };
  const defaults = (["mapSize", "maxDice", "opponentLevel", "startOrder"] as const)
    .map((name) => `${name}=${candidate[name]}`).join(" ");
  // The long setting changes all four of those.
  const long = NAMED_SETTINGS.long.replace(/(?<=mapSize=)\w+/, longMap);
  return {
    principalities: (players: number, player = AVERAGE) =>
      scene("principalities", `opponents=${players - 1}`, player),
    free: (words = "", player = AVERAGE) =>
      scene(words.includes("reinforce=fixed") ? "long" : "free", `${defaults} ${words}`, player),
    long: (words = "", player = AVERAGE) => scene("long", `${long} ${words}`, player),
  };
}

const winRate = (scene: Scene): Reading => ({
  scenes: [scene],
  value: ([tally]) => 100 * chanceIn(tally),
  estimate: ([tally]) => tally.winPercent(),
});

const winRoundsAt = (scene: Scene, share = 0.5): Reading => ({
  scenes: [scene],
  value: ([{ wins, winRounds }]) => wins > 0 ? winRounds.smoothQuantile(share) : NaN,
  estimate: ([tally]) => tally.winRoundsAt(share),
});

const from = (scene: Scene, value: (tally: Tally) => number): Reading => ({
  scenes: [scene],
  value: ([tally]) => value(tally),
});

const meanWin = (scene: Scene) => from(scene, ({ winRounds }) => winRounds.mean());

/** A figure that is computed from two others. */
function join(a: Reading, b: Reading, combine: (a: number, b: number) => number): Reading {
  const split = a.scenes.length;
  return {
    scenes: [...a.scenes, ...b.scenes],
    value: (tallies) => combine(a.value(tallies.slice(0, split)), b.value(tallies.slice(split))),
  };
}

const ratio = (a: Reading, b: Reading) => join(a, b, (a, b) => a / b);

/** By their ids in `published.csv`. Each is made on demand, since the search reads only a few. */
export function readingsUnder(
  candidate: Candidate,
  { pay, time, score, measuringCap }: Decisions,
): Record<string, () => Reading> {
  const { principalities, free, long } = scenesUnder(candidate);
  const judges = BASELINES[candidate.baseline];

  type ByPlayer = (player: Bot) => Scene;
  const points = (changed: ByPlayer, reference: ByPlayer): Reading => ({
    scenes: [...judges.map(changed), ...judges.map(reference)],
    value(tallies) {
      const chances = tallies.map(chanceIn), referenceChances = chances.splice(judges.length);
      return pointsOf(chances, { referenceChances, scale: score });
    },
  });
  const freeWith = (words: string) => (player: Bot) => free(words, player);
  const amongFour = (player: Bot) => principalities(4, player);

  const length = (words: string): Reading => ({
    scenes: BASELINES.both.map(freeWith(words)),
    value(tallies) {
      const referenceChances = tallies.map(chanceIn);
      const yardstick = { space: DICE_SPACE, referenceChances, scale: score, measuringCap };
      return difficultyOf(DEFAULT_SETTINGS, tallies, yardstick).rounds ?? NaN;
    },
  });
  const lengthTerm = (words: string) => join(length(words), length(""), (a, b) => Math.log(a / b));

  type PayOf = (rounds: number) => number;
  const perWin = (tally: Tally, payOf: PayOf) => tally.winRounds.mean(payOf);
  const hourly = (tally: Tally, payOf: PayOf) => hourOf(tally, payOf, time);
  const byRounds = (players: number, earn: typeof perWin) =>
    from(principalities(players), (tally) => {
      const tariff = principalitiesTariff(players, pay);
      return earn(tally, (turns) => payOfWin({ turns }, tariff, pay));
    });
  function byScore(players: number, earn: typeof perWin): Reading {
    const price = points((player) => principalities(players, player), amongFour);
    return {
      scenes: [principalities(players), ...price.scenes],
      value([tally, ...priced]) {
        const stake = { players, points: totalPoints(price.value(priced), score), lengthRatio: 1 };
        return earn(tally, (rounds) => scoreWin(stake, { rounds }, score).score);
      },
    };
  }

  const limitedTo = (attacksPerTurn: number) => principalities(4, { ...AVERAGE, attacksPerTurn });
  const stretch = (scene: Scene, seconds?: number, uncapped?: { cap: number }) =>
    from(scene, (tally) => {
      const tariff = { ...principalitiesTariff(4, pay), ...uncapped };
      const rules = { ...pay, baseRounds: STRETCH_BASE_ROUNDS };
      const pace = seconds === undefined ? time : { ...time, minutesPerRound: seconds / 60 };
      return hourOf(tally, (turns) => payOfWin({ turns }, tariff, rules), pace);
    });
  const honest = () => stretch(principalities(4));
  const uncapped = () => stretch(limitedTo(2), 7, { cap: Infinity });

  const readings: Record<string, () => Reading> = {
    "free-win-rate": () => winRate(free()),
    "free-rounds": () => meanWin(free()),
    "attacks-a-game": () => from(free(), ({ attacks, games }) => attacks / games),
    "aggression-4-win-rate": () => winRate(free("aggression=4")),
    "move-half-points": () => points(freeWith("move=half"), freeWith("")),
    "fixed-length-term": () => lengthTerm("reinforce=fixed"),
    "r16-win-rate": () => winRate(free(NAMED_SETTINGS.r16)),
    "r16-measured": () => points(freeWith(NAMED_SETTINGS.r16), amongFour),
    "manual-win-rate": () => winRate(free(MANUAL)),
    "manual-points": () => points(freeWith(MANUAL), freeWith("")),
    "manual-points-unstacked": () =>
      points((bot) => free(MANUAL, { ...bot, placement: candidate.placement }), freeWith("")),
    "manual-length-term": () => lengthTerm(MANUAL),
    "long-median": () => winRoundsAt(long("", GOOD)),
    "long-p90": () => winRoundsAt(long("", GOOD), 0.9),
    "long-stacker-win-rate": () => winRate(long(MANUAL)),
    "long-stacker-rounds": () => winRoundsAt(long(MANUAL)),
    "long-random-win-rate": () => winRate(long()),
    "long-random-rounds": () => winRoundsAt(long()),
    "stretch-win-rate": () => winRate(limitedTo(2)),
    "stretch-rounds": () => meanWin(limitedTo(2)),
    "stretch-one-attack": () => winRate(limitedTo(1)),
    "stretch-4-attacks": () => stretch(limitedTo(4)),
    "stretch-baseline": honest,
    "stretch-7s-capped": () => stretch(limitedTo(2), 7),
    "stretch-7s-uncapped": uncapped,
    "stretch-7s-uncapped-gain": () => ratio(uncapped(), honest()),
    "mean-win-rounds-4p": () => meanWin(principalities(4)),
    "duel-over-8p": () => ratio(byScore(2, hourly), byScore(8, hourly)),
    "hour-of-wins-4p": () =>
      join(
        byRounds(4, perWin),
        meanWin(principalities(4)),
        (xp, rounds) => perHour(xp, rounds, time),
      ),
  };
  for (const seconds of [7, 15, 29]) {
    readings[`stretch-${seconds}s-gain`] = () => ratio(stretch(limitedTo(2), seconds), honest());
  }
  for (const players of [2, 4, 8]) {
    readings[`win-rate-${players}p`] = () => winRate(principalities(players));
  }
  for (const players of PLAYER_COUNTS) {
    readings[`win-rounds-${players}p`] = () => winRoundsAt(principalities(players));
    readings[`win-pay-${players}p`] = () => byRounds(players, perWin);
    readings[`pay-per-hour-${players}p`] = () => byRounds(players, hourly);
    readings[`win-score-${players}p`] = () => byScore(players, perWin);
    readings[`score-per-hour-${players}p`] = () => byScore(players, hourly);
  }
  return readings;
}

/** Gives each distinct scene a place, so that its games are played once for all who read them. */
export class Programme {
  readonly scenes: Scene[] = [];
  readonly #places = new Map<string, number>();

  placeOf(scene: Scene): number {
    const key = JSON.stringify(scene);
    if (!this.#places.has(key)) this.#places.set(key, this.scenes.push(scene) - 1);
    return this.#places.get(key)!;
  }

  /** Adds a reading's scenes. The result reads it from the tallies of all the scenes. */
  add({ scenes, value, estimate }: Reading) {
    const places = scenes.map((scene) => this.placeOf(scene));
    const own = (all: Tally[]) => places.map((place) => all[place]);
    return {
      own,
      value: (all: Tally[]) => value(own(all)),
      estimate: estimate && ((all: Tally[]) => estimate(own(all))),
    };
  }
}
