import assert from "node:assert/strict";
import { parse } from "jsonc-parser";
import { DECISIONS_PATH, readInput } from "../lab/project.ts";
import { EDITION, toNewestEdition } from "./editions.ts";
import { editDecisions } from "./edits.ts";
import { parseDecisions } from "./parse.ts";

const OLDEST = readInput("lib/decisions/testing/oldest.jsonc");
const CURRENT = toNewestEdition(OLDEST);
const read = (text: string) => parseDecisions(text, "file");

Deno.test("the lab's own decisions are of the newest edition", () => {
  assert.equal(parse(readInput(DECISIONS_PATH)).edition, EDITION);
});

Deno.test("the oldest file gains every later decision, and only once", () => {
  assert.deepEqual(read(OLDEST), parse(CURRENT));
  assert.equal(read(OLDEST).edition, EDITION);
  assert.equal(toNewestEdition(CURRENT), CURRENT);
});

Deno.test("an older file means what it meant, whatever the lab's own file says today", () => {
  const { pay, colony, campaign, score, freeGame } = read(OLDEST);
  assert.deepEqual([pay.board.perMove, pay.linesDiscount.leastSide.gravity[6]], [0.5, 5]);
  assert.deepEqual([colony.levels.level1.slip, colony.time.secondsPerMove], [0.645, 5.9]);
  assert.deepEqual([campaign.bands.boss.least, campaign.payPerThreat.gold], [40, 0.0625]);
  assert.deepEqual([score.mostPairs, freeGame], [250, {
    defaults: "",
    bots: ["level2", "level3"],
  }]);
});

Deno.test("an edit to an older file keeps its comments, line ends and own values", () => {
  const own = OLDEST.replace(
    '"rootSeed": 1,',
    '// Why.\n  "rootSeed": 1, // Mine.\n  "tolerance": 2,',
  )
    .replaceAll("\n", "\r\n");
  const text = editDecisions(own, "file", [{
    path: ["colony", "time", "secondsPerMove"],
    value: 3,
  }]);
  assert.match(text, /\/\/ Why\.\r\n {2}"rootSeed": 1, \/\/ Mine\.\r\n/);
  assert.doesNotMatch(text, /[^\r]\n/);
  const expected = read(own);
  expected.colony.time.secondsPerMove = 3;
  assert.deepEqual([read(text), expected.tolerance], [expected, 2]);
});

Deno.test("a file gains what came after its edition, and nothing that was deleted from it", () => {
  const { resignAt: _, ...rest } = parse(CURRENT), older = { ...rest, edition: 14 };
  assert.equal(read(JSON.stringify(older)).resignAt, 0);
  assert.throws(() => read(JSON.stringify({ ...older, colony: undefined })), /colony is missing/);
});

Deno.test("no decision can be deleted from a file of the newest edition", () => {
  const whole = parse(CURRENT), { edition: _, ...sections } = whole;
  for (const name of Object.keys(sections)) {
    const text = JSON.stringify({ ...whole, [name]: undefined });
    assert.throws(() => read(text), new RegExp(`: ${name} is missing`));
  }
  for (const name of Object.keys(whole.pay)) {
    const text = JSON.stringify({ ...whole, pay: { ...whole.pay, [name]: undefined } });
    assert.throws(() => read(text), new RegExp(`: pay.${name} is missing`));
  }
});

Deno.test("a mistake in an older file is reported at its own line, and a newer file is refused", () => {
  const line = OLDEST.split("\n").findIndex((text) => text.includes('"limits"')) + 1;
  assert.throws(
    () => read(OLDEST.replace('"limits"', '"limit"')),
    new RegExp(`file:${line}:3: unknown name limit. Choose from: rootSeed`),
  );
  assert.throws(() => read(CURRENT.replace(/"edition": \d+/, '"edition": 999')), /a newer lab/);
});

Deno.test("a free game that can have no score is refused", () => {
  const cases = {
    "mapSize=vast": /Bad value "vast" for mapSize/,
    "maxDice=20": /maxDice=20 can have no price/,
    "opponents=1 alliance=ally": /alliance=ally plays as none here/,
  };
  for (const [words, message] of Object.entries(cases)) {
    assert.throws(() => read(CURRENT.replace(/(?<="defaults": ")[^"]*/, words)), message);
  }
});
