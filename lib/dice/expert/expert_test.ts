import assert from "node:assert/strict";
import { isWon } from "../../game/facts.ts";
import { dealer } from "../../game/game_trial.ts";
import { playOut } from "../../game/play.ts";
import { lineupOf, nextMove } from "../../game/seating.ts";
import { randomSettings } from "../random_settings.ts";
import { formatAllSettings } from "../settings.ts";
import { Board } from "./board.ts";
import engine from "./engine.ts";
import { FEATURES, readFeatures } from "./features.ts";
import { Network } from "./network.ts";
import { Search } from "./search.ts";
import { trainExpert } from "./training.ts";
import { Whitening } from "./whitening.ts";

const dealerOf = (setup: string, player = "expert", changes = undefined) =>
  dealer({ setup, lineup: { ...lineupOf(player), player: { name: player, changes } } }, { engine });

const winsOf = (player: string, setup = "", games = 80) =>
  Array.from({ length: games }, (_, seed) => playOut(dealerOf(setup, player)(seed), 400))
    .filter(isWon).length;

Deno.test("the expert wins far more of the same games than level 3", () => {
  assert.ok(winsOf("expert") >= winsOf("level3") + 12);
});

Deno.test("it does not hoard a limited number of attacks", () => {
  assert.ok(winsOf("expert", "attackLimit=4", 40) >= winsOf("level3", "attackLimit=4", 40));
});

Deno.test("on random settings it makes legal moves, from features that are all numbers", () => {
  const features = new Float64Array(FEATURES);
  for (let seed = 0; seed < 40; seed++) {
    const { state, bots } = dealerOf(formatAllSettings(randomSettings(seed)))(seed);
    for (let own = 0; own < 12 && !engine.outcome(state) && state.round < 10;) {
      if (state.seat === state.setup.player && state.phase === "attack" && ++own) {
        readFeatures(new Board(state), features.fill(NaN));
        assert.ok(features.every(Number.isFinite), `seed ${seed}`);
      }
      engine.apply(state, nextMove(engine, bots, state));
    }
  }
});

Deno.test("its moves depend neither on the rolls to come, nor on dice that fog hides", () => {
  let hidden = 0;
  for (let seed = 0; seed < 4; seed++) {
    const { state, bots } = dealerOf("fog=on startLayout=clustered")(seed);
    while (!engine.outcome(state) && state.round < 6) {
      const move = nextMove(engine, bots, state);
      if (state.seat === state.setup.player) {
        const other = engine.fork(state, 1);
        for (const at of state.dice.keys()) {
          if (state.diceSeen(at) === 0) hidden++, other.dice[at] = 9 - state.dice[at];
        }
        assert.equal(nextMove(engine, bots, engine.fork(other, 2)), move);
      }
      engine.apply(state, move);
    }
  }
  assert.ok(hidden > 200);
});

Deno.test("it keeps to a limit on attacks, and refuses a parameter that it lacks", () => {
  const { playerAttacks, playerTurns } = playOut(
    dealerOf("", "expert", { attacksPerTurn: 1 })(1),
    20,
  );
  assert.ok(playerAttacks > 0 && playerAttacks <= playerTurns);
  assert.throws(() => dealerOf("", "expert", { judgement: "random" }), /has no judgement/);
});

Deno.test("weights for whitened features give the same sum once they are turned back", () => {
  const sample = Array.from({ length: 30 }, (_, seed) => {
    const features = new Float64Array(FEATURES);
    return readFeatures(new Board(dealerOf("")(seed).state), features), features;
  });
  const whitening = new Whitening(sample), [plain] = sample, white = plain.slice();
  const unit = Float64Array.from({ length: 1 + FEATURES }, (_, i) => i % 7 - 3);
  const sumOf = (features) =>
    features.reduce((sum, value, i) => sum + value * unit[1 + i], unit[0]);
  whitening.whiten(white);
  const before = sumOf(white);
  whitening.unwhiten(unit);
  assert.ok(Math.abs(sumOf(plain) - before) < 1e-9 && before !== 0);
});

Deno.test("a short training learns that more dice are better", () => {
  const search = new Search(new Network(trainExpert(300, 1)));
  const valueWith = (dice: number) => {
    const { state } = dealerOf("startOrder=first")(3);
    for (const at of state.dice.keys()) if (state.owners[at] === 0) state.dice[at] = dice;
    return search.judge(new Board(state));
  };
  assert.ok(valueWith(7) > valueWith(1) + 0.1, `${valueWith(7)} and ${valueWith(1)}`);
});
