import assert from "node:assert/strict";
import { sum } from "simple-statistics";
import {
  apply,
  attack,
  attackChance,
  type Bot,
  BOTS,
  chanceOf,
  chooseMove,
  END_TURN,
  forkGame,
  type GameState,
  legalMoves,
  View,
} from "../dice/mod.ts";
import { income } from "../dice/reinforcement.ts";
import { pictureOf } from "../dice/testing/fixtures.ts";
import { readMissions } from "../lab/game_files.ts";
import { Draws } from "../stats/hash.ts";
import { BONUS_NAMES, missionBots, missionStarter, MOST_THREAT, TRAIT_NAMES } from "./mod.ts";
import { begin } from "./testing/fixtures.ts";

function after(state: GameState, ...attacks: [from: number, to: number, won: boolean][]): string {
  for (const [from, to, won] of attacks) apply(state, attack(from, to), won);
  return pictureOf(state);
}

Deno.test("each effect on a battle shifts the exact odds, where it applies", () => {
  const cases: [string, Parameters<typeof begin>[1], number][] = [
    ["A5 B4", { bonuses: { sharpshooter: 3 } }, -3],
    ["A5 B3", { bonuses: { sharpshooter: 3 } }, 0],
    ["A5 B4t", { bonuses: { sharpshooter: 1 }, traits: ["stoneSkin"] }, 3],
    ["A5 B3", { traits: ["citadel"] }, 3],
    ["A5 B3 B4 B4 B4 B4", { traits: ["citadel"] }, 0],
    ["A5 B3", { bonuses: { armour: 3 }, traits: ["rage"] }, 0],
  ];
  for (const [picture, loadout, bonus] of cases) {
    const state = begin(picture, loadout);
    assert.equal(
      chanceOf(state, attack(0, 1)),
      attackChance(5, state.dice[1], bonus, "defender"),
      picture,
    );
  }
  for (const [stack, bonus] of [[3, 1], [4, -1]]) {
    const state = begin(`A${stack} B5`, { bonuses: { armour: 2 }, traits: ["rage"] });
    state.beginTurn(1, 1);
    assert.equal(chanceOf(state, attack(1, 0)), attackChance(5, stack, bonus, "defender"));
  }
});

Deno.test("an edge gives the odds of counting every roll", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const wins = faces.flatMap((a) => faces.flatMap((b) => faces.filter((c) => a + 3 > b + c)));
  assert.ok(Math.abs(attackChance(1, 2, -3, "defender") - wins.length / 216) < 1e-12);
});

Deno.test("Loot and Plunder come with the turn's first conquest only, and Wraith with each", () => {
  const twice: Parameters<typeof after>[1][] = [[0, 1, true], [1, 2, true]];
  assert.equal(after(begin("A4 B1 B1 B5", { bonuses: { loot: 1 } }), ...twice), "A1 A1 A3 B5");
  assert.equal(
    after(begin("A4 B1 B1 B5 -7", { extra: { plunder: 1 } }), ...twice),
    "A1 A1 A3 B4 -7",
  );
  assert.equal(after(begin("A4 B1 B1 B1", { extra: { plunder: 1 } }), ...twice), "A1 A1 A2 B1");
  const haunted = begin("B4 A1 A1 A5", { traits: ["wraith"] });
  haunted.beginTurn(1, 1);
  assert.equal(after(haunted, ...twice), "B1 B1 B4 A3");
});

Deno.test("loot that does not fit joins the reinforcements", () => {
  const state = begin("A8 B1 B1", { bonuses: { loot: 3 } });
  assert.equal(after(state, [0, 1, true]), "A1 A8 B1");
  assert.equal(income(state), 2 + 1);
});

Deno.test("Retaliation spares dice, but a failed attack always costs one", () => {
  for (const [stack, tier, left] of [[8, 1, 2], [8, 3, 4], [4, 3, 3], [2, 3, 1]]) {
    const state = begin(`A${stack} B8`, { bonuses: { retaliation: tier } });
    assert.equal(after(state, [0, 1, false]), `A${left} B8`);
  }
});

Deno.test("dice at the start and in each turn come to their rates", () => {
  const state = begin("A1 A1 B1 B1", { bonuses: { supplies: 2, recruiting: 1 } }, {
    pressure: -0.25,
  });
  assert.deepEqual(state.armies.slice(0, 2), [6, 2]);
  const earned = (seat: number) =>
    sum([1, 2, 3, 4].map((round) => (state.beginTurn(round, seat), income(state))));
  assert.deepEqual([earned(0), earned(1)], [4 * 2.5, 4 * 1.75]);
});

Deno.test("the Tactician and the Commander strengthen the front", () => {
  const frontAfter = (picture: string, loadout: Parameters<typeof begin>[1]) => {
    const state = begin(picture, loadout);
    apply(state, END_TURN);
    return state.dice[4];
  };
  assert.equal(frontAfter("A1 A1 A1 A1 A1 B1", { extra: { frontPercent: 100 } }), 6);
  assert.equal(
    frontAfter("A4 A1 A1 A1 A2 B1", { bonuses: { tactician: 2 }, extra: { income: -5 } }),
    4,
  );
});

Deno.test("with any powers, each attack brings the turn's end nearer, and a copy plays the same", () => {
  const reckless: Bot = { ...BOTS.level1, threshold: 0 };
  for (const [index, mission] of readMissions().entries()) {
    for (let seed = 0; seed < 6; seed++) {
      const draws = new Draws(100 * index + seed);
      const state = missionStarter(mission)({
        bonuses: Object.fromEntries(
          BONUS_NAMES.map((name) => [name, seed < 2 ? 3 : draws.below(4)]),
        ),
        threat: draws.below(MOST_THREAT + 1),
        traits: TRAIT_NAMES.filter(() => seed < 2 || draws.below(2)),
      }, seed);
      const bots = missionBots(mission, seed % 2 ? BOTS.level3 : reckless), view = new View(state);
      // A conquest brings at most 4 dice, so it lowers this as a failure does.
      const fuel = (seat: number) =>
        state.armies[seat] + 5 * (state.map.size - state.territories[seat]) +
        2 * state.rerollsLeft[seat];
      while (!state.result) {
        const { seat } = state, before = fuel(seat), move = chooseMove(bots[seat], view);
        const copy = forkGame(state);
        if (draws.below(4) === 0) {
          assert.equal(chooseMove(bots[seat], new View(copy)), move);
          assert.ok(legalMoves(copy).includes(move));
        }
        apply(state, move);
        apply(copy, move);
        assert.deepEqual([pictureOf(state), state.armies], [
          pictureOf(copy),
          forkGame(copy).armies,
        ]);
        assert.ok(state.dice.every((stack) => stack >= 1 && stack <= 8));
        if (move !== END_TURN && state.phase !== "reroll") assert.ok(fuel(seat) < before);
      }
      assert.ok(state.round <= mission.rounds);
    }
  }
});
