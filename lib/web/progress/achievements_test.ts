import assert from "node:assert/strict";
import { parseSettings } from "../../dice/settings.ts";
import { DATA } from "../../pay/testing/sample_data.ts";
import { site } from "../client/site.ts";
import { achievementsFrom } from "./achievements.ts";

function earnedBy(settings: string, achievementsCountEffort: boolean | undefined) {
  const data = { ...DATA, decisions: { ...DATA.decisions, achievementsCountEffort } };
  Object.assign(site, { data });
  const game = { game: "dice", outcome: "win", minutes: 9, xp: 50, score: 220 };
  return achievementsFrom([{ ...game, settings: parseSettings(settings) }]);
}

Deno.test("a long game earns the top achievement only where its effort counts", () => {
  // A huge map is twice as long, so its 220 are 145 without effort.
  assert.deepEqual(earnedBy("mapSize=huge", true), [100, 210]);
  assert.deepEqual(earnedBy("mapSize=huge", false), [100]);
  assert.deepEqual(earnedBy("", false), [100, 210]);
});

Deno.test("older score data, and settings without a price, count the whole score", () => {
  assert.deepEqual(earnedBy("mapSize=huge", undefined), [100, 210]);
  assert.deepEqual(earnedBy("mapSize=huge peace=77", false), [100, 210]);
});
