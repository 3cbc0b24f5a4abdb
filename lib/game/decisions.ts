// The decisions that all games share, and the parts from which each builds its own.

import { z } from "zod";

export const positive = z.number().positive();

export const share = z.number().min(0).max(1);

export function strictRecord<const Key extends string, Value extends z.ZodType>(
  keys: Key[],
  value: Value,
) {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>);
}

export const timeSchema = z.strictObject({
  minutesPerGame: z.number().min(0),
  minutesPerRound: positive,
});

export const autopilotSchema = z.strictObject({
  allowance: share,
  rollouts: z.int().min(1).max(10_000),
});

export const boardPaySchema = z.strictObject({
  perMove: positive,
  levelFactors: strictRecord(["1", "2", "3"], positive),
  draw: share,
});

export type TimeDecisions = z.infer<typeof timeSchema>;
export type AutopilotDecisions = z.infer<typeof autopilotSchema>;
export type BoardPayDecisions = z.infer<typeof boardPaySchema>;

export const overrideSchema = z.strictObject({
  points: z.number().min(-1000).max(1000).optional(),
  length: z.number().min(-10).max(10).optional(),
}).refine((terms) => Object.keys(terms).length > 0, "Give points, length or both");

export const scoreSchema = z.strictObject({
  logOddsPerPoint: positive,
  leastChance: z.number().gt(0).lt(0.5),
  mostChance: z.number().gt(0.5).lt(1),
  base: z.int().min(1),
  quickWin: z.strictObject({
    most: z.number().min(1),
    normOfTwo: positive,
    normOfEight: positive,
    fullAt: z.number().min(0).lt(1),
  }),
  effort: z.strictObject({
    exponent: z.number().min(0).max(2),
    // Principalities has the usual length, and must keep the factor 1.
    least: share,
    most: z.number().min(1),
  }),
  effortFrom: z.enum(["freeGame", "standard"]),
  onPoints: share,
  hints: share,
  ratings: z.strictObject({ normal: positive, hard: positive, extreme: positive })
    .refine(({ normal, hard, extreme }) => normal < hard && hard < extreme, "They must rise"),
  achievements: z.array(positive).min(1),
  achievementsCountEffort: z.boolean(),
  mostPairs: z.int().min(0),
  overrides: z.record(z.string(), overrideSchema),
});

export const paySchema = z.strictObject({
  perRound: positive,
  baseRounds: z.number().min(0),
  onPoints: share,
  capFactor: positive,
  mostCap: z.int().min(1),
  principalities: strictRecord(
    ["2", "3", "4", "5", "6", "7", "8"],
    z.strictObject({
      multiplier: positive,
      typicalRounds: positive,
      shareOfPlay: z.number().min(0),
    }),
  ).refine(
    (table) => Object.values(table).some(({ shareOfPlay }) => shareOfPlay > 0),
    "Some share of play must be over 0",
  ),
  startChance: z.strictObject({
    fairChance: positive.max(1),
    rollouts: z.int().min(1).max(1000),
    leastWins: positive,
    standIn: z.string().trim().min(1),
  }),
  autopilot: autopilotSchema,
});

export const freeGameTimeSchema = timeSchema.extend({
  minutesPerManualRound: positive,
  minutesPerAttack: positive,
});

export type ScoreDecisions = z.infer<typeof scoreSchema>;
export type PayDecisions = z.infer<typeof paySchema>;
export type FreeGameTime = z.infer<typeof freeGameTimeSchema>;
