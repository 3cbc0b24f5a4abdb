import assert from "node:assert/strict";
import { achievementsOf, afterGame, afterPurchase, careerOf, NEW_CAREER } from "./career.ts";
import { levelOf, realmOf, xpOfLevel } from "./economy.ts";
import { logOn, progressOf } from "./quests.ts";
import { careerIn } from "./recorded_games.ts";
import { DECISIONS } from "./testing/sample_data.ts";

const { economy } = DECISIONS;
const MONDAY = Date.UTC(2026, 10, 2) / 86_400_000;
const game = (changes = {}) => ({ game: "dice", outcome: "win", minutes: 10, xp: 100, ...changes });
const loss = (changes = {}) => game({ outcome: "loss", xp: 0, ...changes });
const fold = (...games) => careerOf(games, economy);

Deno.test("each game pays into its own realm, and the campaign pays more coins than XP", () => {
  const { games, minutes, xp, realms: { kastgard, rokgard } } = fold(
    game(),
    game({ game: "campaign", xp: 30, coins: 200 }),
    game({ game: "colony", xp: 29 }),
    game({ game: "lines", outcome: "draw", xp: 4 }),
  );
  assert.deepEqual([games, minutes, xp], [4, 40, 163]);
  assert.deepEqual([kastgard.xp, kastgard.coins, rokgard.xp, rokgard.coins], [130, 300, 33, 33]);
  assert.deepEqual(
    ["dice", "campaign", "pig", "colony", "lines"].map((game) => realmOf(game, economy)),
    ["kastgard", "kastgard", "kastgard", "rokgard", "rokgard"],
  );
});

Deno.test("a step leaves the career before it as it was", () => {
  const before = fold(game({ day: MONDAY, score: 90 })), copy = structuredClone(before);
  afterGame(before, game({ day: MONDAY + 1, score: 200 }), economy);
  afterGame(before, game({ day: MONDAY, score: 200 }), economy);
  assert.deepEqual(before, copy);
});

Deno.test("the autopilot's class decides what a game counts as", () => {
  const cases = [
    // The game after two wins; then games, wins, losses, streak and best score.
    [game({ score: 160 }), [3, 3, 0, 3, 160]],
    [game({ class: "F", score: 160 }), [3, 3, 0, 3, 160]],
    [game({ class: "P", score: 160 }), [3, 2, 0, 2, 120]],
    [loss({ class: "L" }), [3, 2, 0, 2, 120]],
    [loss(), [3, 2, 1, 0, 120]],
    [loss({ outcome: "draw" }), [3, 2, 0, 0, 120]],
    [game({ class: "void", score: 160 }), [2, 2, 0, 2, 120]],
  ];
  for (const [last, expected] of cases) {
    const career = fold(game({ score: 120 }), game({ score: 90 }), last);
    const { games, wins, losses, streak, bestStreak, bestScores } = career;
    assert.deepEqual([games, wins, losses, streak, bestScores.dice], expected);
    assert.equal(bestStreak, Math.max(2, streak));
  }
  assert.deepEqual(achievementsOf(fold(game({ score: 150 })), [100, 150, 180]), [100, 150]);
  assert.deepEqual(achievementsOf(NEW_CAREER, [100]), []);
});

Deno.test("a level begins at its XP, and level 10 at the gate", () => {
  for (const levelCurve of [1, 1.5, 2, 3]) {
    const curved = { ...economy, levelCurve };
    assert.deepEqual([levelOf(0, curved), xpOfLevel(10, curved)], [1, 2500]);
    for (let level = 2; level < 200; level++) {
      const xp = xpOfLevel(level, curved);
      assert.deepEqual([levelOf(xp - 1, curved), levelOf(xp, curved)], [level - 1, level]);
    }
  }
  assert.equal(levelOf(0, { ...economy, levelGate: 0 }), 10);
});

Deno.test("a purchase needs the realm's level and coins, and happens once", () => {
  const buy = (career) => afterPurchase(career, "rokgard", "weak", economy);
  const early = fold(game({ xp: 9000 }), game({ game: "colony", xp: 2499 }));
  assert.throws(() => buy(early), /needs 2500 XP and 1000 coins, and the player has 2499/);
  const bought = buy(afterGame(early, game({ game: "lines", xp: 1 }), economy));
  const { xp, coins, autopilots } = bought.realms.rokgard;
  assert.deepEqual([xp, coins, autopilots], [2500, 1500, ["weak"]]);
  assert.throws(() => buy(bought), /bought already/);
});

const clicks = (days) =>
  Array.from({ length: 3 * days }, (_, index) => MONDAY + Math.floor(index / 3))
    .map((day) => game({ day, class: "P", xp: 0 }));

Deno.test("clicking through every quest pays the weekly cap, and Monday lifts it", () => {
  const week = fold(...clicks(7)), { xp, coins, quests } = week.realms.kastgard;
  assert.deepEqual([week.xp, xp, coins, quests.done, quests.streak], [0, 2912, 2912, 10, 7]);
  assert.equal(fold(...clicks(8)).realms.kastgard.xp, 2912 + 208);
  assert.equal(week.realms.rokgard.xp, 0);
  const uncapped = { ...economy, quests: { ...economy.quests, weeklyCap: 99 } };
  assert.equal(careerOf(clicks(7), uncapped).realms.kastgard.xp, 7 * 520);
});

Deno.test("a quest pays once, even if the clock goes back, and a missed day ends its streak", () => {
  const on = (...days) => fold(...days.map((day) => game({ day }))).realms.kastgard.quests;
  assert.equal(on(MONDAY + 1, MONDAY + 1, MONDAY, MONDAY + 1).paid, 208);
  assert.equal(on(undefined).paid, 0);
  assert.equal(on(MONDAY, MONDAY + 1, MONDAY + 3).streak, 1);

  const log = on(MONDAY, MONDAY + 1, MONDAY + 1);
  const shown = (day) => progressOf(logOn(log, day), economy).map(({ reached }) => reached);
  assert.deepEqual([1, 2, 7].map((later) => shown(MONDAY + later)), [
    [1, 3, 3, 2],
    [0, 3, 3, 2],
    [0, 0, 0, 0],
  ]);
  assert.deepEqual([2, 3].map((later) => logOn(log, MONDAY + later).streak), [2, 0]);
});

Deno.test("a career survives a record's JSON, and a damaged one is named", () => {
  const career = fold(game({ day: MONDAY, score: 120 }));
  const stored = JSON.parse(JSON.stringify({ career }));
  assert.deepEqual(careerIn(stored), stored.career);
  const { recent: _, wonStarts: _starts, notes: _notes, ...older } = stored.career;
  assert.deepEqual(careerIn({ career: older }), { ...older, recent: [], wonStarts: "", notes: {} });
  assert.deepEqual(careerIn({}), NEW_CAREER);
  assert.throws(() => careerIn({ career: { ...career, xp: "9" } }), /bad or missing career\.xp/);
});
