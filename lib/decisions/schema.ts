import { z } from "zod";

export const MAX_SEED = 2 ** 32 - 1;

const positive = z.number().positive();

const score = z.strictObject({
  logOddsPerPoint: positive,
  leastChance: z.number().gt(0).lt(0.5),
  mostChance: z.number().gt(0.5).lt(1),
  base: z.int().min(0),
  quickWin: z.strictObject({
    most: z.number().min(1),
    normOfTwo: positive,
    normOfEight: positive,
    fullAt: z.number().min(0).lt(1),
  }),
});

const time = z.strictObject({
  minutesPerGame: z.number().min(0),
  minutesPerRound: positive,
});

/** The shape of `experiments/decisions.jsonc`, which gives each value its meaning and reason. */
export const decisionsSchema = z.strictObject({
  rootSeed: z.int().min(0).max(MAX_SEED),
  measuringCap: z.int().min(1).max(10_000),
  score,
  time,
});

export type Decisions = z.infer<typeof decisionsSchema>;
export type ScoreDecisions = Decisions["score"];
export type TimeDecisions = Decisions["time"];
