import assert from "node:assert/strict";
import { COLONY, colonyStart } from "../colony/engine.ts";
import { DICE, diceStart } from "../dice/engine.ts";
import { DEFAULT_SETTINGS } from "../dice/settings.ts";
import { readBoard } from "../lab/game_files.ts";
import { LINES, linesStart } from "../lines/engine.ts";
import { LINES_VARIANTS } from "../lines/mod.ts";
import { DECISIONS } from "../pay/testing/sample_data.ts";
import { forecast } from "./forecast.ts";
import { PERSON } from "./record.ts";
import { Recording } from "./recording.ts";
import { lineupOf, seatBots } from "./seating.ts";

function forecastAfter(moves: string, mayGoOn = () => true) {
  const recording = new Recording(
    LINES,
    linesStart(LINES_VARIANTS.three, { level: 3, seed: 1 }),
    PERSON,
  );
  for (const token of moves.split(" ")) recording.decide(token);
  const { distinct: _, ...found } = forecast(
    recording,
    seatBots(LINES, lineupOf("level3"))(recording.start),
    { allowance: 0.25, rollouts: 5 },
    mayGoOn,
  );
  return found;
}

Deno.test("a fork wins every trial game, and a held centre none", () => {
  const botTurns = { typical: 2, nineInTen: 2 };
  assert.deepEqual(forecastAfter("a1 a2 b2 c3"), {
    allowance: 1,
    won: 5,
    played: 5,
    chance: 1,
    botTurns,
  });
  assert.deepEqual(forecastAfter("a1 b2"), { allowance: 1, won: 0, played: 5, chance: 0 });
});

Deno.test("a trial game that is cut short does not count", () => {
  let movesLeft = 7;
  assert.equal(forecastAfter("a1 a2 b2 c3", () => movesLeft-- > 0).played, 2);
});

Deno.test("repeats of one game are told from different games", () => {
  function counts(engine, start, player, data?) {
    const recording = new Recording(engine, start, PERSON);
    const bots = seatBots(engine, lineupOf(player, data))(recording.start);
    const { played, distinct } = forecast(recording, bots, { allowance: 0, rollouts: 3 });
    return [played, distinct];
  }
  const start = colonyStart(readBoard("ataxx"), { level: 2 }), { levels } = DECISIONS.colony;
  assert.deepEqual(counts(COLONY, start, "level2", levels), [3, 1]);
  assert.deepEqual(counts(COLONY, start, "random", levels), [3, 3]);
  assert.deepEqual(counts(DICE, diceStart(DEFAULT_SETTINGS, 1), "level2"), [3, 3]);
});
