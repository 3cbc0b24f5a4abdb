import { DICE_SPACE } from "../../dice/named_settings.ts";
import { parseAllSettings } from "../../dice/settings.ts";
import type { GameRecord } from "../../game/record.ts";
import { achievementScore, stakeIn } from "../../game/score.ts";
import { InputError } from "../../input_error.ts";
import { achievementsOf } from "../../pay/career.ts";
import type { StoredGame } from "../client/storage.ts";
import type { Site } from "../routes/index.tsx";
import { deviceCareer } from "./device_career.ts";

/** The record with the score that counts toward the achievements. On the page, only dice is scored. */
function asCounted(record: GameRecord, data: Site["data"]): GameRecord {
  const { start, summary } = record;
  if (typeof summary.score !== "number") return record;
  try {
    const stake = stakeIn(DICE_SPACE, data, parseAllSettings(String(start.settings)));
    const score = achievementScore(summary.score, stake, data.decisions);
    return { ...record, summary: { ...summary, score } };
  } catch (error) {
    // Settings that have lost their price since then keep their score.
    if (error instanceof InputError) return record;
    throw error;
  }
}

/** Those that the device's games have earned. */
export function deviceAchievements(listed: StoredGame[], site: Site): number[] {
  const counted = listed.map((game) => (
    { ...game, record: game.record && asCounted(game.record, site.data) }
  ));
  return achievementsOf(deviceCareer(counted, site), site.data.decisions.achievements);
}
