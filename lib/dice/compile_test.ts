import assert from "node:assert/strict";
import { compileSettings } from "./compile.ts";
import { parseSettings } from "./settings.ts";
import { NEUTRAL, type Setup } from "./setup.ts";
import { forAnyGame } from "./testing/fixtures.ts";

const setupOf = (settings: string, seed = 1) => compileSettings(parseSettings(settings))(seed);

const diceOf = ({ owners, dice }: Setup, owner: number) =>
  [...dice].filter((_, i) => owners[i] === owner);

Deno.test("every seat is dealt a fair share of land, and dice within the limits", async () => {
  await forAnyGame(500, (settings, seed) => {
    const setup = compileSettings(settings)(seed);
    const shares = setup.seats.map((_, seat) => diceOf(setup, seat).length);
    assert.ok(Math.min(...shares) >= 1 && Math.max(...shares) - Math.min(...shares) <= 1);
    assert.ok(setup.dice.every((dice) => dice >= 1 && dice <= settings.maxDice));
    const unowned = diceOf(setup, NEUTRAL).length;
    assert.ok(Math.abs(unowned - setup.map.size * settings.neutral / 100) <= 0.5);
  });
});

Deno.test("the first seat has the mean that startDice names, and later seats more", () => {
  for (const startDice of [2, 3, 4]) {
    const setup = setupOf(`opponents=1 startDice=${startDice}`);
    const [first, second] = [0, 1].map((seat) => diceOf(setup, seat).reduce((a, b) => a + b));
    assert.equal(first, 14 * startDice);
    assert.ok(second - first === 7 || second - first === 8);
  }
});

Deno.test("capitals start full, and clustered land lies together", () => {
  const capitals = setupOf("startLayout=capitals");
  for (const seat of capitals.seats.keys()) assert.ok(diceOf(capitals, seat).includes(8));

  const sharedBorders = ({ map, owners }: Setup) =>
    [...owners].flatMap((owner, i) => map.neighbours.toArray(i).filter((j) => owners[j] === owner))
      .length;
  assert.ok(sharedBorders(setupOf("startLayout=clustered")) > 1.5 * sharedBorders(setupOf("")));
});

Deno.test("alliances make the teams that the rules describe", () => {
  const cases = {
    "opponents=3 startOrder=first": [0, 1, 2, 3],
    "opponents=3 startOrder=first alliance=ally": [0, 1, 0, 3],
    "opponents=3 startOrder=last alliance=ally": [0, 3, 2, 3],
    "opponents=4 startOrder=first alliance=pairs": [0, 1, 0, 1, 4],
    "opponents=3 startOrder=last alliance=against": [0, 0, 0, 3],
    "opponents=1 startOrder=first alliance=ally": [0, 1],
    "opponents=1 startOrder=first alliance=pairs": [0, 1],
  };
  for (const [settings, teams] of Object.entries(cases)) {
    assert.deepEqual(setupOf(settings).teams, teams, settings);
  }
});

Deno.test("a setting that does not shape the start leaves map, deal and seat as they were", () => {
  const start = (
    { map, owners, dice, player }: Setup,
  ) => [map.cells, [...owners], [...dice], player];
  assert.deepEqual(start(setupOf("terrain=mixed handicap=2 ties=reroll")), start(setupOf("")));
  assert.notDeepEqual(start(setupOf("", 2)), start(setupOf("")));
});
