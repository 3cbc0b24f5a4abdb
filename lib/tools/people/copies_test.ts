import assert from "node:assert/strict";
import { recordBotGame } from "../../dice/bot_game.ts";
import { DICE } from "../../dice/engine.ts";
import { replay } from "../../game/replay.ts";
import { asPersons } from "../../game/testing/random_games.ts";
import { sortedJson } from "../../report/serialise.ts";
import { isSameGame, mergeCopies } from "./copies.ts";

const played = (options = {}) => ({ ...recordBotGame({}, { seed: 1, ...options }), playId: "one" });
const whole = played(), begun = played({ cap: 2 });

Deno.test("copies merge, in either order, into one record that verifies and knows all", () => {
  const full = asPersons(whole, { tester: "A", secondsATurn: 5 });
  const pairs = [
    [asPersons(whole, { tester: "A" }), asPersons(whole, { secondsATurn: 5 })],
    [asPersons(begun, { tester: "A", secondsATurn: 5 }), asPersons(whole, { secondsATurn: 5 })],
  ];
  for (const [a, b] of pairs.flatMap((pair) => [pair, pair.toReversed()])) {
    assert.ok(isSameGame(a, b));
    assert.equal(sortedJson(mergeCopies(a, b)), sortedJson(full));
    replay(DICE, mergeCopies(a, b));
  }
  assert.equal(
    mergeCopies(asPersons(begun, { secondsATurn: 5 }), asPersons(whole)).seconds,
    undefined,
  );

  const renamed = { ...full, tester: "B" };
  assert.ok(isSameGame(full, renamed));
  const { tester, otherValues } = mergeCopies(mergeCopies(full, renamed), renamed);
  assert.deepEqual([tester, otherValues], ["A", [{ tester: "B" }]]);
});

Deno.test("the same moves under another identity are another game, as is another way on", () => {
  assert.ok(!isSameGame(whole, { ...whole, playId: "two" }));
  assert.ok(!isSameGame({ ...begun, playId: undefined }, whole));
  assert.ok(!isSameGame(whole, played({ player: "level1" })));
  assert.ok(isSameGame({ ...begun, rules: 0 }, whole));
});

Deno.test("a record without an identity is a copy only of its equal", () => {
  const [early, late] = [begun, whole].map(({ playId: _, ...record }) =>
    asPersons(record, { secondsATurn: 5 })
  );
  assert.ok(isSameGame(late, Object.fromEntries(Object.entries(late).toReversed())));
  for (const other of [early, { ...late, tester: "A" }, { ...late, hints: [0] }]) {
    assert.ok(!isSameGame(late, other));
  }
});

Deno.test("a move that only begins like another makes another game", () => {
  const endingIn = (turn: string) => ({ ...begun, turns: [turn] });
  assert.ok(isSameGame(endingIn("a1-2"), endingIn("a1-2-3")));
  assert.ok(!isSameGame(endingIn("a1-2"), endingIn("a1-23")));
});
