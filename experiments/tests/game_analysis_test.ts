import assert from "node:assert/strict";
import { quantilesOf } from "../game-analysis.ts";

Deno.test("the sizes of records are given by their median, 95th percentile and largest", () => {
  const sample = Array.from({ length: 201 }, (_, i) => ({ bytes: 1200 - i, rolls: 7 }));
  const { median, high, most } = quantilesOf(sample, "bytes");
  assert.deepEqual([median.value, high.value, most], [1100, 1190, 1200]);
});
