// Round numbers to reason with. They are no measurement.

import type { Decisions } from "../../decisions/schema.ts";
import { SETTING_VALUES } from "../../dice/named_settings.ts";
import { type FittedModel, pointScaleOf } from "../../game/settings_model.ts";
import { assembleScoreData } from "../score_data.ts";

const row = (multiplier: number, typicalRounds: number) => ({
  multiplier,
  typicalRounds,
  shareOfPlay: 1,
});

export const DECISIONS: Decisions = {
  rootSeed: 1,
  subject: { game: "dice", sample: 1 },
  measuringCap: 400,
  resignAt: 0,
  tolerance: 1.15,
  freeGame: { defaults: "", bots: ["level2", "level3"] },
  score: {
    logOddsPerPoint: 0.125,
    leastChance: 0.02,
    mostChance: 0.98,
    base: 100,
    quickWin: { most: 1.25, normOfTwo: 24, normOfEight: 38, fullAt: 0.5 },
    effort: { exponent: 0.6, least: 0.25, most: 4 },
    effortFrom: "freeGame",
    onPoints: 0.6,
    hints: 0.8,
    ratings: { normal: 70, hard: 115, extreme: 145 },
    achievements: [100, 210],
    achievementsCountEffort: true,
    mostPairs: 250,
    overrides: {},
  },
  pay: {
    rule: "rounds",
    perRound: 5,
    baseRounds: 6,
    onPoints: 0.6,
    capFactor: 1.5,
    mostCap: 100,
    principalities: {
      2: row(0.6, 9),
      3: row(0.75, 13),
      4: row(1, 15),
      5: row(1.1, 16),
      6: row(1.15, 19),
      7: row(1.25, 22),
      8: row(1.4, 21),
    },
    startChance: { fairChance: 0.25, rollouts: 24, leastWins: 0.5, standIn: "level2" },
    autopilot: { allowance: 0.25, rollouts: 200 },
    board: { perMove: 0.5, levelFactors: { 1: 0.5, 2: 1, 3: 2 }, draw: 0.5 },
    linesDiscount: {
      factor: 0.25,
      leastLine: 4,
      leastSide: { free: { 7: 9 }, gravity: { 6: 5, 7: 7, 8: 11 } },
    },
  },
  colony: {
    levels: {
      level1: { noise: 3, slip: 0.645, miss: 0 },
      level2: { nodes: 2000 },
      level3: { nodes: 100_000 },
    },
    time: { secondsPerMove: 5, minutesPerGame: 1 },
  },
  economy: {
    levelGate: 2500,
    levelCurve: 2,
    realms: {
      kastgard: {
        prices: { weak: 7000, normal: 30000, strong: 110000 },
        referenceGame: 104,
        xpPerHour: 594,
      },
      rokgard: {
        prices: { weak: 1000, normal: 15000, strong: 57000 },
        referenceGame: 30,
        xpPerHour: 308,
      },
    },
    rokgardGames: ["colony", "lines"],
    countsHandedLosses: false,
    quests: { daily: 2, weekly: 7, weeklyCap: 28 },
    questGoals: { daily: { wins: 1 }, weekly: { games: 15, wins: 5, days: 4 } },
  },
  time: { minutesPerGame: 2, minutesPerRound: 0.5 },
  freeGameTime: {
    minutesPerGame: 3,
    minutesPerRound: 0.5,
    minutesPerManualRound: 0.75,
    minutesPerAttack: 0.069,
  },
  campaign: {
    bands: {
      mission: { least: 55, most: 65 },
      boss: { least: 40, most: 50 },
      finale: { least: 35, most: 45 },
    },
    payPerThreat: { xp: 0.05, gold: 0.0625 },
    goldFactor: 1,
    iron: {
      attempts: 1,
      firstChapterRefill: 2,
      refill: 1,
      difficulties: {
        iron: { threat: 0, multiplier: 1 },
        steel: { threat: 2, multiplier: 4 },
        adamant: { threat: 4, multiplier: 20 },
      },
    },
  },
  profiles: { average: { bots: { level2: 1 }, minutesPerDay: 60 } },
  limits: {},
  edition: 0,
};

const TERMS: Record<string, [points: number, lengthRatio: number]> = {
  "opponents=1": [-9, 0.5],
  "alliance=against": [30, 1],
  "handicap=2": [-70, 1],
  "mapSize=huge": [3, 2],
  "reinforce=fixed": [0, 30],
  "placement=manual": [-41, 0.5],
};

export const MODEL: FittedModel = {
  scale: pointScaleOf(DECISIONS.score),
  baseLength: Math.log(10),
  values: Object.fromEntries(SETTING_VALUES.map(({ word }) => {
    const [points, ratio] = TERMS[word] ?? [0, 1];
    return [word, { points, length: Math.log(ratio), measured: { points: points + 1, length: 0 } }];
  })),
  pairs: { "mapSize=huge placement=manual": { points: -5, length: 0 } },
};

export const DATA = assembleScoreData(MODEL, DECISIONS);
