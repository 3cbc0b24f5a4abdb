import { z } from "zod";
import { positive, timeSchema } from "../game/decisions.ts";

const profileSchema = z.strictObject({
  bots: z.record(z.string().min(1), positive)
    .refine((bots) => Object.keys(bots).length > 0, "Name at least one bot"),
  pace: timeSchema.optional(),
  minutesPerDay: positive.max(24 * 60),
});

/** A name becomes part of figures' ids, so it is kept plain. */
const profileName = z.string()
  .regex(/^[a-z0-9-]+$/, "Name a profile with small letters, digits and hyphens");

export const profilesSchema = z.record(profileName, profileSchema)
  .refine((profiles) => "average" in profiles, "One profile must be named average");

/** A kind of player. */
export type Profile = z.infer<typeof profileSchema>;

/** The player against whom every farm is measured. A lab that has dropped the designer's has the average one. */
export function yardstickProfile(profiles: Record<string, Profile>): Profile & { name: string } {
  const name = "designer" in profiles ? "designer" : "average";
  return { name, ...profiles[name] };
}
