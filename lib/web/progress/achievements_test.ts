import assert from "node:assert/strict";
import { DATA } from "../../pay/testing/sample_data.ts";
import { deviceAchievements } from "./achievements.ts";

function earnedBy(settings: string, achievementsCountEffort: boolean | undefined) {
  const record = {
    game: "dice",
    start: { settings },
    hands: [{ by: "person", turns: 9 }],
    summary: { outcome: "win", rounds: 9, pay: 50, score: 220 },
  };
  const data = { ...DATA, decisions: { ...DATA.decisions, achievementsCountEffort } };
  return deviceAchievements([{ date: new Date(0), record }], { data, menuMinutes: { dice: 2 } });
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
