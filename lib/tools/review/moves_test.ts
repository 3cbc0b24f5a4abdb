import assert from "node:assert/strict";
import type { Figure } from "../../report/figures/figure.ts";
import { Draws } from "../../stats/hash.ts";
import { type Estimate, normalEstimate, percentOf, proportion } from "../../stats/mod.ts";
import { findMoves } from "./moves.ts";
import { named, played, snapshot } from "./testing.ts";

const flagged = (before: Figure[], after: Figure[]) =>
  findMoves(snapshot({ m: { figures: before } }), snapshot({ m: { figures: after } })).changes
    .filter(({ isBeyondNoise }) => isBeyondNoise).map(({ id }) => id);

const kinds = (before, after) =>
  findMoves(snapshot(before), snapshot(after)).changes.map(({ id, kind }) => `${id}: ${kind}`);

Deno.test("among a hundred noisy figures, about one rerun in twenty flags any", () => {
  const draws = new Draws(1);
  const rerun = () =>
    Array.from(
      { length: 100 },
      (_, i) =>
        named(
          `${i}`,
          proportion(
            Array.from({ length: 300 }, () => draws.below(4)).filter((n) => n === 0).length,
            300,
          ),
        ),
    );
  const alarms =
    Array.from({ length: 200 }, () => flagged(rerun(), rerun())).filter((ids) => ids.length > 0)
      .length;
  assert.ok(alarms >= 2 && alarms <= 20, `${alarms}`);
});

Deno.test("real moves come first, and a median's single step is none", () => {
  const median = (value: number): Estimate => ({
    value,
    standardError: 0.05,
    interval: [value, value],
    sampleSize: 1,
  });
  const before = [
    named("noise", normalEstimate(10, 1, 1)),
    named("small", normalEstimate(10, 1, 1)),
    named("large", normalEstimate(10, 1, 1)),
  ];
  const after = [
    named("noise", normalEstimate(12, 1, 1)),
    named("small", normalEstimate(15, 1, 1)),
    named("large", normalEstimate(0, 1, 1)),
  ];
  assert.deepEqual(flagged(before, after), ["large", "small"]);
  assert.deepEqual(
    flagged([named("a", median(15)), named("b", median(15))], [
      named("a", median(16)),
      named("b", median(17)),
    ]),
    ["b"],
  );
});

Deno.test("a move is exact only if the games are the same all the way back", () => {
  const chain = (games: string, value: number) => {
    const figures = (id: string) => [named(id, normalEstimate(value, 5, 100))];
    return {
      first: played(games, []),
      second: played("b", [], { files: ["results/first/points.json"] }),
      third: played("c", figures("third"), { files: ["results/second/means.json"] }),
      aside: played("d", figures("aside"), { files: ["experiments/boards"] }),
    };
  };
  assert.deepEqual(kinds(chain("a", 100), chain("a", 100.001)), ["third: exact", "aside: exact"]);
  assert.deepEqual(kinds(chain("a", 100), chain("z", 100.001)), ["aside: exact", "third: noise"]);
});

Deno.test("pairing finds a small move on the same seeds, and is not used on others", () => {
  const draws = new Draws(1), rolls = Array.from({ length: 4000 }, () => draws.below(100));
  const wins = (below: number) => [named("wins", percentOf(rolls, (roll) => roll < below))];
  const before = { m: played("a", wins(40)) };
  assert.deepEqual(kinds(before, { m: played("b", wins(41)) }), ["wins: beyond noise"]);
  assert.deepEqual(kinds(before, { m: played("b", wins(41), { rootSeed: 2 }) }), ["wins: noise"]);
});

Deno.test("when a tenth of the games get other dice, about one paired review in twenty flags any", () => {
  const draws = new Draws(2);
  const alarms = Array.from({ length: 200 }, () => {
    const sides = [[], []];
    for (let id = 0; id < 10; id++) {
      const old = Array.from({ length: 1000 }, () => draws.below(4));
      const now = old.map((roll) => draws.below(10) === 0 ? draws.below(4) : roll);
      [old, now].forEach((rolls, side) =>
        sides[side].push(named(`${id}`, percentOf(rolls, (roll) => roll === 0)))
      );
    }
    return kinds({ m: played("a", sides[0]) }, { m: played("b", sides[1]) });
  }).filter((found) => found.join().includes("beyond")).length;
  assert.ok(alarms >= 2 && alarms <= 20, `${alarms}`);
});

Deno.test("on other games, a figure that has no error, comes or goes is shown but not flagged", () => {
  const before = [named("same", 1), named("rule", 1), named("lost", 1), named("gone", 1)];
  const after = [named("same", 1), named("rule", 2), named("lost", undefined), named("new", 1)];
  assert.deepEqual(kinds({ m: played("a", before) }, { m: played("b", after) }), [
    "rule: no error",
    ...["lost", "gone", "new"].map((id) => `${id}: came or went`),
  ]);
  assert.deepEqual(flagged(before, after), []);
});
