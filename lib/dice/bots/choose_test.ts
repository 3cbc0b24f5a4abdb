import assert from "node:assert/strict";
import { END_TURN, makeMove } from "../move.ts";
import { tableMaker } from "../play.ts";
import { apply, forkGame } from "../rules.ts";
import type { GameState } from "../state.ts";
import { forAnyGame, inFog, position } from "../testing/fixtures.ts";
import { View } from "../view.ts";
import { type Bot, BOTS, parseBot, PLACEMENT_STYLES, type Players } from "./bot.ts";
import { chooseMove } from "./choose.ts";

const choice = (bot: Bot, state: GameState) => makeMove(chooseMove(bot, new View(state)));

Deno.test("bots attack as their parameters say", () => {
  const cases: [string, Bot, string, string][] = [
    ["level 2 needs more dice", BOTS.level2, "A3 B3", "e"],
    ["or a full stack", BOTS.level2, "A8 B8", "a0-1"],
    ["and joins regions before taking easy land", BOTS.level2, "B1 A5 B3 A1", "a1-2"],
    ["level 1 takes long odds", BOTS.level1, "A3 B4", "a0-1"],
    ["but not hopeless ones", BOTS.level1, "A2 B6", "e"],
    ["level 3 joins its regions", BOTS.level3, "A1 A5 B1 A1 C8", "a1-2"],
    ["and leaves a stray stack at home", BOTS.level3, "A1 A1 B8 A3 C1 C8", "e"],
    ["where level 2 would not", BOTS.level2, "A1 A1 B8 A3 C1 C8", "a3-4"],
    ["careful waits even when full", BOTS.careful, "A8 B7", "e"],
    ["a limit on attacks holds", { ...BOTS.level2, attacksPerTurn: 0 }, "A8 B1", "e"],
  ];
  for (const [name, bot, picture, move] of cases) {
    assert.equal(choice(bot, position(picture)), move, name);
  }
});

Deno.test("an aggressive bot takes worse odds against the player", () => {
  const state = position("A2 B5 C1");
  apply(state, END_TURN);
  assert.equal(choice(BOTS.level2, state), "a1-2");
  assert.equal(choice({ ...BOTS.level2, aggression: 2 }, state), "a1-0");
});

Deno.test("each placement style picks its own territory", () => {
  const state = position("B2 A2 A1 A7 B1 A1 B1 A3 B8", "placement=manual");
  apply(state, END_TURN);
  const styles = PLACEMENT_STYLES.filter((style) => style !== "random");
  assert.deepEqual(styles.map((placement) => choice({ ...BOTS.level2, placement }, state)), [
    "p5",
    "p3",
    "p5",
    "p7",
  ]);
});

Deno.test("of equal stacks, the stacker feeds the one beside the weakest enemy", () => {
  const state = position("B4 A5 A5 B2", "placement=manual");
  apply(state, END_TURN);
  assert.equal(choice(BOTS.stacker, state), "p2");
});

Deno.test("no bot's choice depends on dice in the fog, and only level 1's on the salt", async () => {
  let hiddenCount = 0;
  await forAnyGame(150, (settings, seed) => {
    const game = inFog(settings, seed, BOTS.level2, seed % 200);
    if (!game) return;
    const { state, altered } = game;
    hiddenCount += game.hidden;
    for (const bot of Object.values(BOTS)) {
      assert.equal(choice(bot, forkGame(altered)), choice(bot, state));
      if (bot === BOTS.level1 || state.phase === "place") continue;
      assert.equal(choice(bot, forkGame(state, seed)), choice(bot, state));
    }
  });
  assert.ok(hiddenCount > 1000);
});

Deno.test("a mistyped bot or setting is refused, not played as something else", () => {
  const { level2 } = BOTS;
  const cases: [object, object, RegExp][] = [
    [{}, { player: undefined }, /undefined is not a bot/],
    [{}, { player: { ...level2, attacksPerturn: 2 } }, /Unknown bot parameter "attacksPerturn"/],
    [
      {},
      { player: { ...level2, threshold: 80 } },
      /80 for a bot's threshold\. Choose from: 0 to 1/,
    ],
    [{}, { player: level2, opponents: { placement: "stak" } }, /"stak" .* spread, stack/],
    [{ fog: true }, { player: level2 }, /Bad value "true" for fog/],
  ];
  for (const [settings, players, message] of cases) {
    assert.throws(() => tableMaker(settings, players as Players), message);
  }
});

Deno.test("an unknown bot gets the list of bots", () => {
  assert.equal(parseBot("Level3"), BOTS.level3);
  assert.throws(() => parseBot("toString"), /Unknown bot "toString"\. Choose from: level1, level2/);
});
