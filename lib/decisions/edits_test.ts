import assert from "node:assert/strict";
import { readInput } from "../lab/project.ts";
import { editDecisions, singleEdits } from "./edits.ts";
import { parseDecisions } from "./parse.ts";

Deno.test("removing an entry keeps every comment, wherever the entry stands", () => {
  const saved = readInput("experiments/decisions.jsonc"),
    comments = (text) => text.match(/\/\/.*/g);
  for (const name of ["beginner", "good", "designer"]) {
    const text = editDecisions(saved, "file", singleEdits({ [`profiles.${name}`]: null }));
    assert.deepEqual(comments(text), comments(saved));
    assert.equal(name in parseDecisions(text, "file").profiles, false);
  }
});
