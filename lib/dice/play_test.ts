import assert from "node:assert/strict";
import { BOTS, PLACEMENT_STYLES } from "./bots/bot.ts";
import { chooseMove } from "./bots/choose.ts";
import { isAttack } from "./move.ts";
import { playOut, tableMaker } from "./play.ts";
import { apply, forkGame } from "./rules.ts";
import { DEFAULT_SETTINGS, parseSettings } from "./settings.ts";
import { forAnyGame, pictureOf, position, tallyGames } from "./testing/fixtures.ts";
import { View } from "./view.ts";

Deno.test("every game ends by its round limit, and nine in ten without one end before the cap", async () => {
  const openGames: boolean[] = [];
  await forAnyGame(600, (settings, seed) => {
    const { rounds, capped } = playOut(tableMaker(settings, { player: BOTS.level2 })(seed), 400);
    if (settings.roundLimit !== "none") assert.ok(!capped && rounds <= settings.roundLimit);
    else if (settings.reinforce !== "fixed" && settings.attackLimit === "none") {
      openGames.push(capped);
    }
  });
  assert.ok(openGames.filter(Boolean).length < openGames.length / 10);
});

Deno.test("playing out, from any position, makes the moves that the bots choose one by one", async () => {
  await forAnyGame(150, (settings, seed) => {
    const placement = PLACEMENT_STYLES[seed % PLACEMENT_STYLES.length];
    const { state, bots } = tableMaker(settings, { player: { ...BOTS.level3, placement } })(seed);
    const view = new View(state), cap = 12;
    const isOn = () => !state.result && state.round <= cap && state.isTeamIn(state.setup.player);
    for (let moves = seed % 100; moves > 0 && isOn(); moves--) {
      apply(state, chooseMove(bots[state.seat], view));
    }
    const copy = forkGame(state);
    let { attacks } = playOut({ state: copy, bots }, cap);
    while (isOn()) {
      const move = chooseMove(bots[state.seat], view);
      if (isAttack(move)) attacks--;
      apply(state, move);
    }
    const [quick, slow] = [copy, state].map((
      game,
    ) => [pictureOf(game), game.round, game.seat, game.phase, game.stocks, game.result]);
    assert.deepEqual([quick, attacks], [slow, 0]);
  });
});

Deno.test("a game stopped by the cap is judged on points", () => {
  const idle = { ...BOTS.level2, attacksPerTurn: 0 };
  const outcomes = ["A1 A1 B1", "A1 B1", "A1 B1 B1"].map((picture) => {
    const { outcome, capped, rounds } = playOut(
      { state: position(picture), bots: [idle, idle] },
      5,
    );
    return [outcome, capped, rounds];
  });
  assert.deepEqual(outcomes, [["win", true, 5], ["draw", true, 5], ["loss", true, 5]]);
});

Deno.test("with equal bots, one game has one winner as the player rotates through its seats", () => {
  const tableFor = tableMaker(DEFAULT_SETTINGS, { player: BOTS.level2 });
  for (let seed = 0; seed < 200; seed++) {
    const wins = [0, 1, 2, 3].filter((player) => {
      const table = tableFor(seed);
      table.state.setup.player = player;
      return playOut(table, 400).outcome === "win";
    });
    assert.equal(wins.length, 1);
  }
});

Deno.test("a player who is out still wins with an ally", () => {
  const tableFor = tableMaker(parseSettings("alliance=ally"), { player: BOTS.level2 });
  const winsWhileOut = Array(200).keys().filter((seed) => {
    const table = tableFor(seed);
    const { outcome, seat } = playOut(table, 400);
    return outcome === "win" && table.state.territories[seat] === 0;
  });
  assert.ok(!winsWhileOut.next().done);
});

Deno.test("a player among equals wins an equal share", () => {
  for (const opponents of [1, 3, 7]) {
    const { value, standardError } = tallyGames(`opponents=${opponents}`, 2000).winPercent();
    assert.ok(
      Math.abs(value - 100 / (opponents + 1)) < 4 * standardError,
      `${opponents}: ${value}`,
    );
  }
});

Deno.test("each level beats the one below, beyond noise", () => {
  for (const [player, opponentLevel] of [[BOTS.level2, 1], [BOTS.level3, 2]] as const) {
    for (const opponents of [1, 3, 7]) {
      const tally = tallyGames(
        `opponents=${opponents} opponentLevel=${opponentLevel}`,
        1000,
        player,
      );
      assert.ok(tally.winPercent().interval[0] > 100 / (opponents + 1));
    }
  }
});

Deno.test("under manual placement, stacking wins more often than spreading", () => {
  const [stacking, spreading] = [BOTS.stacker, { ...BOTS.stacker, placement: "spread" }]
    .map((player) => tallyGames("placement=manual", 400, player).winPercent());
  assert.ok(stacking.interval[0] > spreading.interval[1]);
});
