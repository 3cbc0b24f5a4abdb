import assert from "node:assert/strict";
import { SETTING_VALUES } from "../dice/mod.ts";
import { parseRecord } from "./mod.ts";
import { findProblem, readGolden } from "./testing/golden.ts";

const ADVICE =
  "If the change of rules is meant, raise the game's RULES_VERSION and run `deno task golden`.";

Deno.test("the golden records still replay", () => {
  for (const record of readGolden()) {
    const problem = findProblem(record);
    if (problem) assert.fail(`${record.game}: ${problem}\n${ADVICE}`);
  }
});

Deno.test("the golden records cover every value of the dice game, and the other games", () => {
  const games = Object.groupBy(readGolden(), ({ game }) => game);
  assert.ok(games.colony && games.lines && games.campaign);
  const covered = new Set(games.dice!.flatMap(({ start }) => String(start.settings).split(" ")));
  assert.deepEqual(covered, new Set(SETTING_VALUES.map(({ word }) => word)), ADVICE);
});

// Never record this file again: it stands for what users have stored.
Deno.test("a file and a link of format 1 open whole", () => {
  const [file, link] = Deno.readTextFileSync(new URL("testing/format_1.txt", import.meta.url))
    .split("\n");
  assert.deepEqual(parseRecord(file), JSON.parse(file));
  assert.deepEqual(parseRecord(link), JSON.parse(file));
});
