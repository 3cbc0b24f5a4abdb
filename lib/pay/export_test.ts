import assert from "node:assert/strict";
import { exportCode } from "../cli/export_code.ts";
import { parseJsonc } from "../decisions/jsonc.ts";
import { SETTING_VALUES } from "../dice/named_settings.ts";
import { stakeOf } from "../dice/score/score.ts";
import { settingsWith } from "../dice/settings.ts";
import { GAMES } from "../games.ts";
import { Design } from "../tools/calibration/design.ts";
import { type ExportFormat, exportScoreData } from "./export.ts";
import { gameNamesSchema } from "./game_names.ts";
import { assembleScoreData } from "./score_data.ts";
import { DATA, DECISIONS, MODEL } from "./testing/sample_data.ts";

const exported = (names: object, format: ExportFormat = "json", part = "all") =>
  exportScoreData(
    DATA,
    parseJsonc(JSON.stringify(names), gameNamesSchema(DATA), "names"),
    format,
    part,
  );

const scorerFor = (data, names, format = "js") =>
  exportCode("scorer", format, GAMES[0], data, gameNamesSchema(data).parse(names));

const NAMES = {
  fields: { "decisions.effort.exponent": "mods.effortAlpha", values: "table" },
  settings: { placement: "placing" },
  values: { "placement=manual": "hand" },
};

Deno.test("the game's names replace ours in fields, values and pairs", () => {
  const { mods, decisions, table, pairs } = JSON.parse(exported(NAMES));
  assert.deepEqual([mods, decisions.effort], [{ effortAlpha: 0.6 }, { least: 0.25, most: 4 }]);
  assert.deepEqual([table["placing=hand"].points, Object.keys(table).length], [
    -41,
    SETTING_VALUES.length,
  ]);
  assert.deepEqual(Object.keys(pairs), ["mapSize=huge placing=hand"]);
});

Deno.test("the module and the CSV hold what the JSON does", async () => {
  const module = await import(`data:text/javascript,${encodeURIComponent(exported(NAMES, "js"))}`);
  assert.deepEqual(module.default, JSON.parse(exported(NAMES)));
  const lines = exported(NAMES, "csv").split("\n");
  assert.equal(lines[0], "field,key,value,points,length");
  for (
    const line of [
      "mods.effortAlpha,,0.6,,",
      "decisions.achievements,1,210,,",
      "table,placing=hand,,-41,-0.693147",
    ]
  ) {
    assert.ok(lines.includes(line), line);
  }
});

Deno.test("score and pay are apart, and hold no measurement", () => {
  const [all, score, pay] = ["all", "score", "pay"]
    .map((part) => JSON.parse(exported(NAMES, "json", part)));
  assert.equal(
    Object.keys(score).join(),
    "format,version,decisions,mods,baseLength,table,pairs,firstSeat",
  );
  assert.deepEqual(score.table["placing=hand"], { points: -41, length: -0.693147 });
  assert.deepEqual(score.table["fog=off"], { points: 0, length: 0, default: true });
  const { payPerThreat, goldFactor, iron } = all.campaign, { format, version, economy } = all;
  assert.deepEqual(pay, {
    format,
    version,
    pay: all.pay,
    economy,
    campaign: { payPerThreat, goldFactor, iron },
  });
});

Deno.test("the default score script is under 30 kB, whichever pairs are kept", () => {
  const longest = new Design({ values: SETTING_VALUES }).termNames.toSorted((a, b) =>
    b.length - a.length
  )
    .slice(0, DATA.decisions.mostPairs);
  const pairs = Object.fromEntries(longest.map((name) => [name, { points: -12.3, length: -0.12 }]));
  const names = gameNamesSchema(DATA).parse({});
  assert.ok(exportScoreData({ ...DATA, pairs }, names, "script", "score").length < 30_000);
});

Deno.test("the scorer gives what can be worked out by hand, and refuses an unknown value", async () => {
  const { audamirScoreWin } = await import(
    `data:text/javascript,${encodeURIComponent(await scorerFor(DATA, NAMES))}`
  );
  const data = JSON.parse(exported(NAMES, "json", "score"));
  const scoreOf = (settings, win) => audamirScoreWin(data, settings, win).score;
  // 100 + 3 - 41 - 5, at the usual length.
  assert.equal(scoreOf({ mapSize: "huge", placing: "hand" }), 57);
  assert.equal(scoreOf({}, { rounds: 5, usedHints: true }), 100 * 1.25 * 0.8);
  // A duel has no alliances, so the 30 points are not paid.
  assert.equal(scoreOf({ opponents: 1, alliance: "against" }), 91);
  assert.throws(() => scoreOf({ placement: "manual" }), /no price for placement=manual/);
  await assert.rejects(scorerFor(DATA, NAMES, "csv"), /js or script, not csv/);
});

Deno.test("the lab and the scorer measure effort from the free game, and price a duel's seat", async () => {
  const freeGame = { defaults: "mapSize=huge", bots: ["level2"] };
  const model = {
    ...MODEL,
    freeGame,
    firstSeat: { "opponents=1": { points: 2 }, "fog=on": { points: 5 } },
  };
  const data = assembleScoreData(model, { ...DECISIONS, freeGame });
  const source = await scorerFor(data, {});
  const { audamirScoreWin } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const cases = [
    [{ mapSize: "huge" }, 103, 1],
    [{ opponents: 1, alliance: "ally" }, 91, 1],
    // It is no longer Principalities, and half as long as the free game.
    [{ fog: "on" }, 100, 0.5],
    [{ opponents: 1, fog: "on", startOrder: "first" }, 98, 0.5],
    [{ opponents: 1, startOrder: "last" }, 89, 0.5],
    [{ fog: "on", startOrder: "last" }, 100, 0.5],
  ];
  for (const [settings, points, ratio] of cases) {
    const stake = stakeOf(settingsWith(settings), data), theirs = audamirScoreWin(data, settings);
    assert.deepEqual([stake.points, theirs.points], [points, points]);
    for (const effort of [stake.lengthRatio ** 0.6, theirs.effort]) {
      assert.equal(effort.toFixed(6), (ratio ** 0.6).toFixed(6));
    }
  }
  assert.throws(() => assembleScoreData(model, DECISIONS), /freeGame.defaults has changed/);
});

Deno.test("names that are unknown, or would lose data, are refused", () => {
  const cases: [object, RegExp][] = [
    [
      { fields: { "effort.alpha": "a" } },
      /unknown name fields\.effort\.alpha\. Choose from: .*decisions\.effort\.exponent/,
    ],
    [{ values: { "fog=yes": "a" } }, /unknown name "fog=yes"\. .* Choose from: fog=off, fog=on/],
    [{ fields: { baseLength: "__proto__.x" } }, /Use names joined by dots/],
    [
      { fields: { baseLength: "decisions" } },
      /put both baseLength and decisions\.\w+ at decisions/,
    ],
    [{ settings: { fog: "peace" } }, /two settings the name peace/],
    [{ values: { "fog=on": "off" } }, /give two values the name fog=off/],
  ];
  for (const [names, message] of cases) assert.throws(() => exported(names), message);
});
