import assert from "node:assert/strict";
import { readGame } from "../../lab/outside/games.ts";
import { readScoreData } from "../../lab/results/score_data.ts";
import { dialectOf } from "../game_names.ts";
import { BY_ROUNDS } from "../rule.ts";
import { payer } from "./payer.ts";

const data = readScoreData(), { bots, spaceUrl } = await readGame("dice");
const pay = payer({
  ...dialectOf(data, { fields: {}, settings: {}, values: {} }),
  space: (await import(spaceUrl)).default,
  rule: BY_ROUNDS,
  subject: "dice",
  bots: { dice: bots, campaign: bots, colony: [], lines: [] },
});

const DUEL = {
  ...{ game: "dice", settings: { opponents: 1 }, seed: 7, outcome: "win" },
  ...{ rounds: 12, playerTurns: 12, actions: 72, seconds: 410, day: 20458 },
};
const BOARD = { level: 2, width: 7, height: 6, line: 4, players: 2, gravity: "on" };
const FOG = { settings: { fog: "on" } };

Deno.test("the payer refuses a field that would pay a wrong amount, and names it", () => {
  const WRONG = [
    [{ day: 20458.5 }, /day/],
    [{ botTurns: "2" }, /botTurns/],
    [{ onPoints: "false" }, /onPoints/],
    [{ settings: undefined }, /settings/],
    [{ ...FOG, startWins: { level2: 0.25 } }, /startWins for level2/],
    [{ ...FOG, startWins: { level2: null } }, /startWins for level2/],
    [{ ...FOG, startWins: () => 99 }, /from 0 to 24/],
    [{ game: "colony", settings: {} }, /level/],
    [{ game: "lines", settings: { ...BOARD, gravity: true } }, /gravity/],
    [{ game: "lines", settings: { ...BOARD, line: "4" } }, /settings\.line/],
    [{ game: "campaign", settings: { mission: "A" }, mission: { xp: 20 } }, /gold/],
  ];
  for (const [fields, message] of WRONG) {
    assert.throws(() => pay(data, { ...DUEL, ...fields }), message);
  }
  assert.equal(pay(data, { ...DUEL, ...FOG, startWins: { level2: 6 } }).xp, 90);
  assert.equal(pay(data, { ...DUEL, game: "lines", settings: BOARD }).xp, 6);
});

Deno.test("a career that is still text is not taken for a new player's", () => {
  const { xp, career } = pay(data, DUEL, null), text = JSON.stringify(career);
  assert.equal(xp, 54);
  assert.throws(() => pay(data, DUEL, text), /JSON\.parse/);
  assert.equal(pay(data, DUEL, JSON.parse(text)).career.games, 2);
});
