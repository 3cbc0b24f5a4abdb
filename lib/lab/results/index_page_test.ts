import assert from "node:assert/strict";
import { makeIndex } from "./index_page.ts";

Deno.test("the index lists M1 to M8 first, whatever order they ran in", () => {
  const entries = ["manual", "m4-pay", "brier", "m1-wins"]
    .map((name) => ({ name, question: "Why?", trials: 0, figures: [] }));
  assert.deepEqual(
    makeIndex(entries, []).match(/(?<=^## ).*/gm),
    ["m1-wins", "m4-pay", "brier", "manual"],
  );
});
