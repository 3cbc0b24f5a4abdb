import assert from "node:assert/strict";
import { Draws } from "../stats/hash.ts";
import { proportion } from "../stats/mod.ts";
import { offerAfter, typicalPick } from "./bonuses.ts";
import * as campaign from "./mod.ts";
import { missionOf, PRICES } from "./testing/fixtures.ts";

const { beginTry, ironOdds, loseTry, offerOf, startRun, takeBonus, winTry } = campaign;

const CAMPAIGN: campaign.Campaign = {
  missions: ["Dawn", "Dawn", "Forts", "Forts"].map((chapter) =>
    missionOf("A2 B2", { chapter, boss: 9 })
  ),
  prices: PRICES,
  rules: {
    iron: {
      attempts: 1,
      firstChapterRefill: 2,
      refill: 1,
      difficulties: {
        iron: { threat: 0, multiplier: 1 },
        steel: { threat: 2, multiplier: 4 },
        adamant: { threat: 3, multiplier: 20 },
      },
    },
  },
};

const steelRun = (seed = 1) => startRun(CAMPAIGN, { difficulty: "steel" }, { seed, salt: 2 });

function play(run: campaign.Run, isWon: boolean): campaign.Run {
  const over = isWon ? winTry(beginTry(run), CAMPAIGN, { xp: 1, gold: 6 }) : loseTry(beginTry(run));
  return over.stage === "offer"
    ? takeBonus(over, typicalPick(run.seed, run.won, offerOf(over)))
    : over;
}

Deno.test("the bank pays for each try after the first mission, and is refilled by chapter", () => {
  let run = steelRun();
  const banks = [false, false, true, false, true, true, false, true].map((isWon) =>
    (run = play(run, isWon)).iron!.bank
  );
  assert.deepEqual(banks, [1, 1, 3, 2, 3, 3, 2, 2]);
  assert.deepEqual([run.stage, run.threat, run.earned], ["finished", 2, { xp: 4, gold: 24 }]);
  assert.equal(campaign.ironDiceOf(run, CAMPAIGN), 8);
  assert.equal(
    campaign.formatBonuses(run.bonuses),
    campaign.formatBonuses(campaign.typicalBonuses(run.seed, 3)),
  );
});

Deno.test("the autopilot's part of the wins is its part of the iron dice", () => {
  const ironDiceAfter = (shares: number[]) =>
    campaign.ironDiceOf(
      shares.reduce((run, share) => {
        const over = winTry(beginTry(run), CAMPAIGN, { xp: 0, gold: 0, share });
        return over.stage === "offer" ? takeBonus(over, offerOf(over)[0]) : over;
      }, steelRun()),
      CAMPAIGN,
    );
  assert.deepEqual([[1, 1, 1, 1], [1, 0.5, 0, 1], [0, 0, 0, 0]].map(ironDiceAfter), [16, 10, 0]);
});

Deno.test("an iron run ends with its bank, and a plain one never does", () => {
  const tries = [true, false, false, false];
  const ended = tries.reduce(play, steelRun());
  assert.deepEqual([ended.stage, campaign.ironDiceOf(ended, CAMPAIGN)], ["ended", 0]);
  assert.throws(() => beginTry(ended), /stage is ended/);
  assert.equal(
    tries.reduce(play, startRun(CAMPAIGN, { threat: 8 }, { seed: 1, salt: 1 })).stage,
    "ready",
  );
});

Deno.test("each try has new rolls and the same boss", () => {
  const first = beginTry(steelRun()), second = beginTry(loseTry(first));
  assert.notEqual(campaign.seedOfTry(first), campaign.seedOfTry(second));
  assert.deepEqual(campaign.loadoutOf(first, CAMPAIGN), campaign.loadoutOf(second, CAMPAIGN));
});

Deno.test("an offer has three different bonuses, none past its last tier", () => {
  const full = Object.fromEntries(campaign.BONUS_NAMES.slice(4).map((name) => [name, 3]));
  for (let seed = 0; seed < 50; seed++) {
    const offer = offerAfter(seed, 0, full);
    assert.ok(new Set(offer).size === 3 && offer.every((name) => !full[name]));
  }
  const offered = winTry(beginTry(steelRun()), CAMPAIGN, { xp: 0, gold: 0 });
  const other = campaign.BONUS_NAMES.find((name) => !offerOf(offered).includes(name))!;
  assert.throws(() => takeBonus(offered, other), /not on offer/);
});

Deno.test("bosses fill their budget, which Threat raises, and Wraith is never drawn", () => {
  for (const threat of [0, 8]) {
    const bosses = campaign.possibleBosses(CAMPAIGN.missions[0], threat, PRICES);
    assert.ok(bosses.length > 5 && bosses.every((boss) => !boss.includes("wraith")));
    assert.ok(bosses.every((boss) => Math.abs(campaign.priceOf(boss, PRICES) - 9 - threat) <= 1));
  }
  const [boss] = campaign.possibleBosses(
    missionOf("A2 B2", { boss: 0, traits: "wraith" }),
    0,
    PRICES,
  );
  assert.deepEqual([boss, campaign.epithetOf(boss)], [["wraith"], "the Undying"]);
});

Deno.test("the exact odds match a case worked by hand", () => {
  // Two attempts at the second mission: a win at once leaves 2, and at the second try 1.
  assert.deepEqual(ironOdds([0.1, 0.5], { attempts: 1, refills: [1, 1] }), {
    finish: 0.75,
    endsAt: [0, 0.25],
    left: [0, 0.25, 0.5, 0],
    meanLeft: 1.25,
    meanMissionsWon: 1.75,
  });
  assert.deepEqual(ironOdds([0, 1], { attempts: 1, refills: [1, 1] }).endsAt, [1, 0]);
});

Deno.test("odds from measured games are right on average, given a game for each try", () => {
  const bank = { attempts: 3, refills: [0, 1] };
  const [ofSamples, truth] = [
    [1, 3, 3, 1].map((ways, wins) => ways / 8 * ironOdds([1, { wins, games: 3 }], bank).meanLeft),
    ironOdds([1, 0.5], bank).meanLeft,
  ];
  assert.ok(Math.abs(ofSamples.reduce((a, b) => a + b) - truth) < 1e-12);
});

Deno.test("the exact odds match runs by the real rules, with coins for games", () => {
  const chances = [0.6, 0.5, 0.3, 0.4],
    draws = new Draws(1),
    counts = new Map<string, number>(),
    runs = 10_000;
  for (let i = 0; i < runs; i++) {
    let run = steelRun();
    while (run.stage === "ready") run = play(run, draws.below(10) < 10 * chances[run.won]);
    const end = run.stage === "ended" ? `ends ${run.won}` : `left ${run.iron!.bank}`;
    counts.set(end, (counts.get(end) ?? 0) + 1);
  }
  const { endsAt, left } = ironOdds(chances, campaign.bankOf(CAMPAIGN));
  for (const [kind, exact] of Object.entries({ ends: endsAt, left })) {
    exact.forEach((chance, n) => {
      const { value, standardError } = proportion(counts.get(`${kind} ${n}`) ?? 0, runs);
      assert.ok(Math.abs(value - chance) < 3.5 * standardError, `${kind} ${n}`);
    });
  }
});

Deno.test("bonuses are read as people type them, and mistakes get the choices", () => {
  assert.equal(
    campaign.formatBonuses(campaign.parseBonuses("Loot = 2, armour reroll=0")),
    "armour=1 loot=2",
  );
  assert.throws(
    () => campaign.parseBonuses("constructor"),
    /Unknown setting "constructor". Choose from: supplies/,
  );
  assert.throws(() => campaign.parseBonuses("loot=4"), /Choose from: 0, 1, 2, 3/);
  assert.throws(() => campaign.parseBonuses("loot loot=2"), /twice/);
});

Deno.test("a given bonus keeps its tier, and every pick goes to another", () => {
  for (let seed = 0; seed < 50; seed++) {
    const { loot, armour, ...picked } = campaign.typicalBonuses(seed, 30, { loot: 0, armour: 1 });
    assert.deepEqual([loot, armour, ...Object.values(picked)], [0, 1, ...Array(7).fill(3)]);
  }
});
