import assert from "node:assert/strict";
import { ironOdds } from "../lib/campaign/mod.ts";
import { timesThePay, withFreeMissionPooled } from "./iron-run.ts";

Deno.test("a build that lost its few games of the free mission still gets past it", () => {
  const second = { wins: 2, games: 2 };
  const [unlucky] = withFreeMissionPooled([0, 1].map((wins) => [{ wins, games: 2 }, second]));
  assert.equal(ironOdds(unlucky, { attempts: 1, refills: [1, 1] }).finish, 1);
});

Deno.test("pay is compared build by build, so what the builds share adds no error", () => {
  const base = { leftByBuild: [1, 8, 2, 4], multiplier: 1 };
  const ratio = timesThePay({ leftByBuild: [0.5, 4, 1, 2], multiplier: 4 }, base)!;
  assert.deepEqual(ratio.interval, [2, 2]);
  assert.equal(timesThePay(base, { ...base, leftByBuild: [0, 0, 0, 0] }), undefined);
});
