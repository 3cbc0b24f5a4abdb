import assert from "node:assert/strict";
import { learnedBot } from "../../dice/bots/bot.ts";
import recordTrial from "../../game/record_trial.ts";
import { replay } from "../../game/replay.ts";
import { parseWords } from "../../game/settings.ts";
import { GAMES } from "../../games.ts";
import { readSources } from "../../lab/results/score_data.ts";
import { hash, hashText, seedSet, toFraction } from "../../stats/hash.ts";
import { formatBotFile } from "./bot_file.ts";
import { optimise } from "./optimise.ts";
import { train } from "./train.ts";

const sources = readSources();

async function playHere({ trial, params, modules = {}, seeds, count }) {
  const loaded = {};
  for (const [name, url] of Object.entries(modules)) loaded[name] = (await import(url)).default;
  const play = await trial.prepare(JSON.parse(JSON.stringify(params)), loaded);
  const seedAt = Array.isArray(seeds)
    ? (i) => seeds[i]
    : seedSet(sources.decisions.rootSeed, seeds);
  return Array.from({ length: count }, (_, i) => play(seedAt(i)));
}
const pool = { play: (jobs) => Promise.all(jobs.map(playHere)) };

function scenarioOf(name, words) {
  const game = GAMES.find((game) => game.name === name);
  const settings = parseWords(game.settings(sources), words);
  return [game, { settings, player: game.usualPlayer, sources }];
}

const FLAT = { x: { start: 0, spread: 1 }, y: { start: 0, spread: 10 } };

Deno.test("the search finds a peak under noise, within its budget, on new seeds each time", async () => {
  let spent = 0;
  const sets = [];
  const score = (candidates, { seeds, count }) => {
    spent += candidates.length * count;
    sets.push(seeds);
    return candidates.map(({ x, y }, i) =>
      5 * toFraction(hash(hashText(0, seeds), i)) - (x - 4) ** 2 - (y / 10 + 3) ** 2
    );
  };
  const found = await optimise(FLAT, score, { games: 50_000 });
  assert.ok(Math.abs(found.x - 4) < 0.3 && Math.abs(found.y + 30) < 3, JSON.stringify(found));
  assert.ok(spent <= 50_000 && spent > 45_000);
  assert.equal(new Set(sets).size, sets.length);
  assert.deepEqual(await optimise(FLAT, score, { games: 50_000 }), found);
  assert.notDeepEqual(await optimise(FLAT, score, { games: 50_000, seed: 2 }), found);
});

Deno.test("equal scores move nothing, and a score that is no number is refused", async () => {
  const options = { games: 1000, from: { x: 2 } };
  assert.deepEqual(await optimise(FLAT, (all) => all.map(() => 0), options), { x: 2, y: 0 });
  await assert.rejects(optimise(FLAT, (all) => all.map(() => NaN), options), /finite score/);
});

Deno.test("under manual placement a player finds stacking, and says so", async () => {
  const [game, scenario] = scenarioOf("dice", "placement=manual mapSize=small");
  const found = await train(pool, game, scenario, { games: 4000, confirmations: 200 });
  assert.ok(game.learning.weights(scenario).placeOnStack.start < 0);
  assert.ok(found.learned.estimate.interval[0] > found.untrained.estimate.interval[1]);
  const line = found.habits.find((line) => line.includes("largest stack"));
  assert.ok(Number(line.match(/\d+/)) > 80, line);
});

Deno.test("a saved player plays its training's games, in any seat and in a record", async () => {
  for (const [name, words] of [["dice", "mapSize=small"], ["campaign", "mission=4"]]) {
    const [game, scenario] = scenarioOf(name, words);
    const options = { games: 100, confirmations: 30, measure: "pay-per-hour" };
    const found = await train(pool, game, scenario, options);
    const text = formatBotFile(["Mine."], { game: name }, found, game.learning.weights(scenario));
    const url = `data:text/javascript,${encodeURIComponent(text)}`;
    const filed = { ...scenario, sources: { ...sources, botFiles: () => [{ name: "mine", url }] } };
    const play = (changes) =>
      playHere({ ...game.job({ ...filed, ...changes }), seeds: [1, 2, 3, 4, 5, 6], count: 6 });
    const learned = learnedBot(found.weights), games = await play({ player: "mine" });

    assert.deepEqual(games, await play({ changes: { player: learned } }));
    assert.deepEqual(games, await play({ weights: found.weights }));
    assert.notDeepEqual(games, await play({}));
    assert.deepEqual(
      await play({ opponents: "mine" }),
      await play({ changes: { opponents: learned } }),
    );
    const [record] = await playHere({
      ...game.job({ ...filed, player: "mine" }),
      trial: recordTrial,
      seeds: [1],
      count: 1,
    });
    replay(game.engine, record);
    assert.deepEqual([record.summary.outcome, record.summary.rounds], [
      games[0].outcome,
      games[0].rounds,
    ]);
  }
});

Deno.test("a lead at the measuring cap is no win", async () => {
  const [game, scenario] = scenarioOf("dice", "opponents=1 mapSize=small handicap=2 peace=2");
  const cut = { ...sources, decisions: { ...sources.decisions, measuringCap: 1 } };
  const { learned } = await train(pool, game, { ...scenario, sources: cut }, {
    games: 100,
    confirmations: 30,
  });
  assert.deepEqual([learned.capped, learned.estimate.value], [30, 0]);
  await assert.rejects(
    train(pool, game, { ...scenario, sources: cut }, { games: 6000 }),
    /nothing to learn from: none of ([\d,]+) games earned anything, and \1 were capped/,
  );
});
