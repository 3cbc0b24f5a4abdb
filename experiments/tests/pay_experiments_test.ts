// M1 and M3 to M7 on made-up games. In the sample decisions a game takes 2 minutes and 0.5 a round,
// and a win pays 5 XP for each of its rounds and for 6 more.

import assert from "node:assert/strict";
import { dailyChallenge } from "../../lib/dice/random_settings.ts";
import { formatAllSettings } from "../../lib/dice/settings.ts";
import { runCells } from "../../lib/lab/testing/cells.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";

const m3 = (lab, games) =>
  runCells("m3-time-model", lab, { playtests: { games }, until: "varied" });
const m4 = (lab, { games, rule = lab.decisions.pay.rule }) =>
  runCells("m4-pay-by-rounds", lab, { OPTIONS: { games, rule }, until: "meanGames" });

const COUNTS = [2, 3, 4, 5, 6, 7, 8];

function near(actual, expected) {
  const value = actual?.value ?? actual;
  assert.ok(Math.abs(value - expected) < 1e-6, `${value} is not ${expected}`);
}

/** The first seat wins every game in so many rounds, and the others lose in 4. */
const firstSeatWins = (rounds) =>
  fakeLab(({ params }, game) => {
    const seat = game % (Number(params.setup.match(/opponents=(\d)/)[1]) + 1);
    const played = seat === 0 ? { outcome: "win", rounds } : { outcome: "loss", rounds: 4 };
    return { ...played, seat, playerTurns: played.rounds };
  }, { model: MODEL });

Deno.test("M1: a quick win, the seats and the lengths", async () => {
  const found = await runCells("m1-principalities", firstSeatWins(18), {
    OPTIONS: { games: 840, lastBin: 8 },
    until: "lengths",
  });
  // A duel's bonus is full at 12 rounds, and gone at 24.
  near(found.counts[0].quickWin, 1.125);
  assert.deepEqual(found.seats.slice(2, 4).map(({ gap }) => Math.round(gap)), [67, 33]);
  // Eight bins would put every win into the last.
  const bins = found.lengths.filter(({ players }) => players === 2);
  assert.equal(bins.length, 27);
  assert.deepEqual([bins[3].losses, bins[17].wins, bins[17].winShare], [420, 420, 100]);
});

Deno.test("M4: an hour by score is at the shipped price, and follows an override", async () => {
  const lab = firstSeatWins(10),
    { counts: [duel, , four], overall } = await m4(lab, { games: 840 });
  // The sample's duel is worth 100 - 9 points, and each win gets the full bonus.
  near(duel.scoreWin, 114);
  near(four.scoreHour, 60 * (125 / 4) / (2 + 0.5 * 5.5));
  near(overall.fewestOverMost, (114 / 2 / 5.5) / (125 / 8 / 4.375));
  const score = { ...DECISIONS.score, overrides: { "opponents=1": { points: -20 } } };
  const { counts } = await m4({ ...lab, decisions: { ...DECISIONS, score } }, {
    games: 840,
  });
  near(counts[0].scoreWin, 100);
});

Deno.test("M3: people's games give a line and an hour, and another pace other ratios", async () => {
  const games = [2, 4, 6, 8, 10].map((rounds) => (
    { rounds, minutes: 1 + rounds / 2, players: 4, won: rounds === 10 }
  ));
  const means = COUNTS.map((players) => ({
    players,
    rounds: 2 * players,
    score: 60,
    pay: players,
  }));
  const { fits, hours, decided, conclusionsUnder } = await m3(
    fakeLab(() => ({ outcome: "win", rounds: 9 }), { model: MODEL, "mean-games": means }),
    games,
  );
  near(fits[0].intercept, 1);
  near(fits[0].slope, 0.5);
  assert.match(fits[1].problem, /0 with attacks/);
  // One win, of 125 by score and 80 by rounds, in 20 minutes and 10 more of menus.
  near(hours[0].active, 375);
  near(hours[1].withMenus, 160);
  near(decided.byScore, 10 / 4);
  near(decided.usualHour, 60 * 4 / 6);
  near(conclusionsUnder({ minutesPerGame: 0, minutesPerRound: 1 }).byRounds, 1);
});

Deno.test("M4: a derived multiplier makes an hour pay what it does with four", async () => {
  const { counts: [duel, , four], meanGames } = await m4(firstSeatWins(10), { games: 840 });
  const hourOfFour = 60 * (80 / 4) / (2 + 0.5 * 5.5), unscaledDuel = 60 * (80 / 2) / (2 + 0.5 * 7);
  near(four.decidedHour, hourOfFour);
  near(duel.multiplier, hourOfFour / unscaledDuel);
  assert.deepEqual(duel.derived, { multiplier: 0.58, cap: 15 });
  assert.deepEqual(meanGames[0], { players: 2, rounds: 7, score: 57, pay: 24 });
});

Deno.test("M4: the decided table is paid under a rule, whose purse these wins empty", async () => {
  const { counts: [, , four] } = await m4(firstSeatWins(10), { games: 840, rule: "fair" });
  // Each of 210 wins has three losses beside it, and so 22 turns that refill the purse.
  assert.equal(Math.round(four.decidedWin.value), Math.round(1.3 * 22 + 2000 / 210));
});

Deno.test("M4: the cap of 23 rounds takes 35 XP from a win of 30", async () => {
  const { counts: [, , four, , , , eight] } = await m4(firstSeatWins(30), { games: 840 });
  near(four.payCut, 100 * 35 / 180);
  assert.deepEqual([four.winsCut.value, eight.winsCut.value], [100, 0]);
});

Deno.test("M5: a gain is over honest play, at a pace that the attacks allow", async () => {
  const lab = fakeLab(({ params }, game) => {
    const [oneIn, rounds] = params.mostAttacks === 2 ? [5, 40] : [4, 10];
    return {
      outcome: game % oneIn ? "loss" : "win",
      rounds,
      playerTurns: rounds,
      playerAttacks: 80,
    };
  });
  const { styles: [, two], play } = await runCells("m5-stretching", lab, {
    OPTIONS: { games: 200, limits: [2] },
    SECONDS: [6],
    until: "styles",
  });
  const honest = 60 * (80 / 4) / 7, attacking = 80 * 0.069;
  near(play({}).hour, honest);
  near(play({ attacks: 2, seconds: 6 }).hour, 60 * (145 / 5) / 6);
  near(play({ attacks: 2, seconds: 6, cap: "off", baseRounds: 0 }).gain, 400 / (60 * 12.5 / 7));
  near(two.pace, 60 * attacking / 40);
  near(two.capped, 60 * (145 / 5) / (2 + attacking) / honest);
});

Deno.test("M6: maps that only look hopeless overpay, and restarting picks them", async () => {
  // Every map is won one time in four, for 80 XP at a fair price. Half win no rollout, and pay 960.
  const lab = fakeLab((_, map) => ({
    rollouts: Array.from({ length: 24 }, (_, i) => map % 2 === 0 && i < 6),
    games: ["win", "loss", "loss", "loss"].map((outcome) => ({
      outcome,
      rounds: 10,
      playerTurns: 10,
    })),
  }), { model: MODEL });
  const sizes = { settings: 3, maps: 2, defaultMaps: 80, games: 4, rolloutCounts: [24] };
  const daily = { from: "2027-01-01", days: 0, games: 4 };
  const { byCount: [priced], usual } = await runCells("m6-start-chance", lab, {
    OPTIONS: { ...sizes, daily },
    RESTART_SECONDS: 60,
    until: "usual",
  });
  near(usual.pay, 520);
  near(priced.usualHour, 520 / 80);
  near(priced.gain((share) => share === 0), (960 / 8) / (520 / 7));
  near(priced.close, 0);
});

Deno.test("M6: each day plays its own challenge, and the worst are shown on games that did not pick them", async () => {
  const { seed, settings } = dailyChallenge("2028-03-01");
  // That day loses the first half of its games, and wins the second. All others win every other game.
  const lab = fakeLab(({ seeds, params }) => ({
    rollouts: Array.from({ length: 24 }, (_, i) => i < 6),
    games: Array.from({ length: 8 }, (_, i) => {
      const isThatDay = seeds[0] === seed && params.setup === formatAllSettings(settings);
      return {
        outcome: (isThatDay ? i >= 4 : i % 2) ? "win" : "loss",
        rounds: 10,
        playerTurns: 10,
      };
    }),
  }), { model: MODEL });
  const daily = { from: "2028-02-28", days: 4, games: 8 };
  const { days, spread, worstDays: [hardest] } = await runCells("m6-start-chance", lab, {
    OPTIONS: { settings: 8, maps: 2, defaultMaps: 8, games: 8, rolloutCounts: [24], daily },
    until: "worstDays",
  });
  assert.deepEqual(days.map(({ date }) => date.slice(5)), ["02-28", "02-29", "03-01", "03-02"]);
  assert.deepEqual([hardest.date, hardest.wins, spread[0].wins.value], ["2028-03-01", 100, 50]);
});

Deno.test("M7: each rule judges the same finishes, and hopeless games leave the record", async () => {
  // After 9 turns of the player's, the bot wins in 1, 2 or 3 turns, or loses.
  const handover = { playerTurns: 9, botTurns: [1, 2, 3, 0] };
  const lost = (wasHopeless) => ({ won: false, wasHopeless, late: [null], sure: [null] });
  const won = { won: true, playerTurns: 2, late: [handover], sure: [Array(3).fill(handover)] };
  const { counts: [found] } = await runCells(
    "m7-handover",
    fakeLab((_, game) => [won, lost(true), lost(true), lost(false)][game % 4]),
    {
      until: "counts",
      OPTIONS: {
        playerCounts: [4],
        games: 40,
        turnsLeft: [1],
        thresholds: [0.9],
        hopeless: 0.05,
      },
    },
  );
  const [{ ruleA: [ninth, quarter], ruleB }] = found.late, [sure] = found.sure;
  assert.deepEqual([ninth.full, quarter.full, ruleB].map(({ value }) => value), [25, 50, 50]);
  near(quarter.paid, 100 * (1 + 1 + 9 / 12) / 4);
  near(sure.botShare, 100 * (1 / 10 + 2 / 11 + 3 / 12) / 3);
  near(sure.wins[1], 75);
  near(found.shown, 50);
  near(found.lossesHidden, 200 / 3);
});
