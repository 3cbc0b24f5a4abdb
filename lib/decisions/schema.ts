import { z } from "zod";
import { campaignSchema } from "../campaign/decisions.ts";
import { colonySchema } from "../colony/decisions.ts";
import {
  boardPaySchema,
  freeGameTimeSchema,
  paySchema,
  positive,
  scoreSchema,
  strictRecord,
  timeSchema,
} from "../game/decisions.ts";
import { discountSchema } from "../lines/decisions.ts";
import { sortedJson } from "../report/serialise.ts";
import { EDITION } from "./editions.ts";
import { profilesSchema } from "./profiles.ts";
import { checkSubjectWords, DICE_WORDS } from "./vocabulary.ts";

export const MAX_SEED = 2 ** 32 - 1;

const gameName = z.string().trim().toLowerCase().min(1);
const goal = z.int().min(1).optional();

const economy = z.strictObject({
  levelGate: z.number().min(0),
  levelCurve: z.number().min(1),
  realms: strictRecord(
    ["kastgard", "rokgard"],
    z.strictObject({
      prices: strictRecord(["weak", "normal", "strong"], positive),
      referenceGame: positive,
      xpPerHour: positive,
    }),
  ),
  rokgardGames: z.array(gameName),
  countsHandedLosses: z.boolean(),
  quests: strictRecord(["daily", "weekly", "weeklyCap"], z.number().min(0)),
  questGoals: z.strictObject({
    daily: z.strictObject({ games: goal, wins: goal }),
    weekly: z.strictObject({ games: goal, wins: goal, days: z.int().min(1).max(7).optional() }),
  }),
});

/**
 * The shape of `experiments/decisions.jsonc`, which gives each value its meaning and reason. Nothing
 * has a default: a new decision reaches older files through `editions.ts`.
 */
export const decisionsSchema = z.strictObject({
  rootSeed: z.int().min(0).max(MAX_SEED),
  subject: z.strictObject({ game: gameName, sample: z.number().positive().max(100) }),
  measuringCap: z.int().min(1).max(10_000),
  resignAt: z.number().refine((lead) => lead === 0 || lead >= 1, "Give 0 for never, or 1 or more"),
  freeGame: z.strictObject({ defaults: z.string(), bots: z.array(z.string()).min(1) }),
  score: scoreSchema,
  pay: paySchema.extend({
    rule: z.string().trim().min(1),
    board: boardPaySchema,
    linesDiscount: discountSchema,
  }),
  economy,
  colony: colonySchema,
  campaign: campaignSchema,
  time: timeSchema,
  freeGameTime: freeGameTimeSchema,
  profiles: profilesSchema,
  tolerance: z.number().min(1),
  limits: z.record(
    z.string(),
    z.record(
      z.string(),
      z.strictObject({ least: z.number().optional(), most: z.number().optional() }),
    ),
  ),
  edition: z.int().min(0).max(EDITION, "The file is from a newer lab, so update this one"),
});

export type Decisions = z.infer<typeof decisionsSchema>;

/**
 * The same, which also checks the names of the subject's settings and bots. Those of dice are known
 * from the start. A designer's game must be loaded first, and the decisions are then checked again.
 */
export const schemaFor = (game = DICE_WORDS) =>
  decisionsSchema.superRefine((decisions, context) => {
    for (const known of new Set([DICE_WORDS, game])) checkSubjectWords(known, decisions, context);
  });

export const valueAt = (decisions: Decisions, path: string[]) =>
  path.reduce<unknown>((part, key) => Reflect.get(Object(part), key), decisions);

/** Each single value or list within a value, as JSON, by its dotted name. */
export function leavesOf(value: unknown, path: string[] = []): [string, string][] {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return value === undefined ? [] : [[path.join("."), sortedJson(value)]];
  }
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, key]));
}
