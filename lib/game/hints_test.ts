import assert from "node:assert/strict";
import { recordBotGame } from "../dice/bot_game.ts";
import { DICE } from "../dice/engine.ts";
import { DICE_GAME } from "../dice/game.ts";
import { findProblem } from "../games.ts";
import { receiptOf } from "../pay/testing/receipts.ts";
import { readSources } from "../lab/results/score_data.ts";
import { outcomesOf, resultsByPerson } from "../tools/people/comparison.ts";
import { mergeCopies } from "../tools/people/copies.ts";
import { timedGameOf } from "../tools/people/timed_game.ts";
import { makeLink, parseRecord } from "./record_text.ts";
import { replay } from "./replay.ts";
import { asPersons } from "./testing/random_games.ts";

const sources = readSources();
const duel = (seed: number, cap?: number) =>
  asPersons(recordBotGame({ opponents: 1 }, { seed, player: "level3", cap }));
const SEED = [1, 2, 3, 4, 5, 6, 7, 8].find((seed) => duel(seed).summary.outcome === "win")!;
const WIN = duel(SEED), HINTED = { ...WIN, hints: [0, 3] };
const AGAINST_OWN = { ...WIN, summary: { ...WIN.summary, opponents: "sleepy" } };

Deno.test("a hint is noted once for its position, and stays through a link and more play", () => {
  const game = replay(DICE, duel(SEED, 2)), at = game.decisions.length;
  game.noteHint();
  game.noteHint();
  const resumed = replay(DICE, parseRecord(makeLink(game.toRecord())));
  resumed.decide(DICE.moves(resumed.state)[0]);
  assert.deepEqual(resumed.toRecord().hints, [at]);
  assert.match(findProblem({ ...WIN, hints: [1e6] })!.message, /hint comes after/);
  assert.deepEqual(mergeCopies(WIN, game.toRecord()).hints, [at]);
});

Deno.test("hints cost the score its decided share once, and no XP", () => {
  const [plain, hinted] = [WIN, HINTED].map((record) => receiptOf(record, sources)!);
  assert(Math.abs(hinted.score! - sources.decisions.score.hints * plain.score!) <= 1);
  assert(hinted.score! < plain.score!);
  assert.equal(hinted.xp, plain.xp);
});

Deno.test("a win against a bot of the designer's has no price", () => {
  const { score, xp, class: kind, accounts } = receiptOf(AGAINST_OWN, sources)!;
  assert.deepEqual([score, xp, kind], [0, 0, "void"]);
  assert.match(accounts.xp.lines[0].note!, /against sleepy/);
});

Deno.test("games with hints, or against the designer's bots, are counted apart", () => {
  const [{ games, withHints, againstOwnBots }] = resultsByPerson(DICE_GAME, [
    WIN,
    HINTED,
    AGAINST_OWN,
  ]);
  assert.deepEqual([games, withHints, againstOwnBots], [1, 1, 1]);
  assert.deepEqual(outcomesOf(DICE_GAME, [HINTED, AGAINST_OWN]), []);
  assert.match(timedGameOf(HINTED) as string, /hints/);
});
