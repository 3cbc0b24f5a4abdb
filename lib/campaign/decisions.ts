import { z } from "zod";
import { strictRecord } from "../game/decisions.ts";
import { DIFFICULTIES, MOST_THREAT } from "./rules.ts";

const percent = z.number().min(0).max(100);
const attempts = z.int().min(0).max(100);

export const campaignSchema = z.strictObject({
  bands: strictRecord(
    ["mission", "boss", "finale"],
    z.strictObject({ least: percent, most: percent })
      .refine(({ least, most }) => least < most, "The least must be under the most"),
  ),
  payPerThreat: strictRecord(["xp", "gold"], z.number().min(0)),
  goldFactor: z.number().min(0),
  iron: z.strictObject({
    attempts,
    firstChapterRefill: attempts,
    refill: attempts,
    difficulties: strictRecord(
      [...DIFFICULTIES],
      z.strictObject({ threat: z.int().min(0).max(MOST_THREAT), multiplier: z.int().min(0) }),
    ),
  }),
});

export type CampaignDecisions = z.infer<typeof campaignSchema>;
