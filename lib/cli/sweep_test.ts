import assert from "node:assert/strict";
import { TestLab } from "../lab/testing/test_lab.ts";

Deno.test("a sweep crosses two parameters on shared seeds, and draws them", async () => {
  using lab = new TestLab();
  const { out } = await lab.lab(
    "sweep opponents=1 --vary handicap=0,2 --vary alliance=none,ally --games 300 --chart sweep.svg --json",
  );
  const [plain, allied, helped, both] = JSON.parse(out).rows;
  assert.deepEqual([plain.values, allied.values, helped.values], [[0, "none"], [0, "ally"], [
    2,
    "none",
  ]]);
  // An alliance does nothing in a duel, so on shared seeds the very same games are played.
  assert.deepEqual([allied.estimate, both.difference], [plain.estimate, helped.difference]);
  assert.deepEqual([allied.against, helped.against, both.against], [undefined, [0, "none"], [
    0,
    "ally",
  ]]);
  assert.ok(helped.difference.interval[0] > 5);
  assert.deepEqual(JSON.parse(out).withoutEffect, ["alliance"]);
  assert.match(lab.read("sweep.svg"), /alliance=ally/);
  assert.match((await lab.lab("sweep --vary pay.perRound=4,5")).err, /cannot change the win-rate/);
});

Deno.test("the strongest bot is not measured against itself by default", async () => {
  using lab = new TestLab();
  const { code, err } = await lab.lab(
    "sweep --game campaign --vary threat=0,1 --measure skill-edge",
  );
  assert.match(err, /level3, is its strongest bot.*--player/);
  assert.equal(code, 2);
});

Deno.test("a sweep says when its parameter changed nothing", async () => {
  using lab = new TestLab();
  const words = "--vary player.placement=stack,random --games 64";
  assert.match((await lab.lab(`sweep ${words}`)).out, /player\.placement changed nothing/);
  assert.doesNotMatch((await lab.lab(`sweep placement=manual ${words}`)).out, /changed nothing/);
});

Deno.test("unless a player is named, each setting is played by the bot that prices it", async () => {
  using lab = new TestLab();
  const json = async (words: string) => JSON.parse((await lab.lab(`${words} --json`)).out);
  const measure = (words = "") => json(`measure placement=manual --games 100 ${words}`);
  const sweep = async (words: string) => (await json(`sweep --games 100 ${words}`)).rows;

  const priced = await measure(), spread = await measure("--player level2");
  assert.deepEqual(priced, await measure("--player stacker"));
  assert.ok(priced.interval[0] > spread.interval[1]);
  const placements = "--vary placement=random,manual";
  const [plain, manual] = await sweep(placements);
  assert.deepEqual([plain.player, manual.player], ["level2", "stacker"]);
  assert.deepEqual(manual, (await sweep(`${placements} --player stacker`))[1]);
  assert.match((await lab.lab(`sweep ${placements} --games 100`)).out, /^manual +stacker +\d/m);
  const [named] = await sweep("placement=manual --vary player=level2,stacker");
  assert.ok(named.estimate.value < 50);
  assert.equal((await json(`tune ${placements} --target 70..100 --games 100`)).player, "stacker");
  assert.equal((await json("record placement=manual")).hands[0].by, "stacker");

  lab.edit("experiments/decisions.jsonc", '"bots": ["level2"]', '"bots": ["level3"]');
  assert.equal((await measure()).player, "level3 (placement=stack)");
  const [, stacking] = await sweep(placements);
  const [byHand] = await sweep("placement=manual --player level3 --vary player.placement=stack");
  assert.deepEqual(stacking.estimate, byHand.estimate);
  assert.match((await lab.lab("record placement=manual")).err, /Give --player/);
});
