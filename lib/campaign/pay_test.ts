import assert from "node:assert/strict";
import { payOfMission } from "./mission_pay.ts";
import { missionOf } from "./testing/fixtures.ts";

Deno.test("the gold factor scales a mission's gold, and leaves its XP", () => {
  const mission = missionOf("A3 B3", { xp: 20, gold: 100 }), payPerThreat = { xp: 0.1, gold: 0.1 };
  assert.deepEqual(payOfMission(mission, 2, { payPerThreat }), { xp: 24, gold: 120 });
  assert.deepEqual(payOfMission(mission, 2, { payPerThreat, goldFactor: 0.25 }), {
    xp: 24,
    gold: 30,
  });
});
