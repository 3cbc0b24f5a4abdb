import assert from "node:assert/strict";
import { parse } from "jsonc-parser";
import { PRICES } from "../../lib/campaign/testing/fixtures.ts";
import { profilesSchema } from "../../lib/decisions/profiles.ts";
import { readHistory } from "../../lib/lab/playtests.ts";
import { collect, playJobs } from "../../lib/lab/pool/jobs.ts";
import { readSubject } from "../../lib/lab/subject.ts";
import { runCells } from "../../lib/lab/testing/cells.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { plantRule } from "../../lib/lab/testing/planted_rule.ts";
import { payOfWin, principalitiesTariff } from "../../lib/pay/mod.ts";
import { BY_ROUNDS } from "../../lib/pay/rule.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";
import { normalEstimate, proportion } from "../../lib/stats/estimate.ts";
import { withoutRepeats } from "../../lib/tools/people/history.ts";
import { mixFor, profileName } from "../../lib/tools/people/proposal.ts";
import { honestPay } from "../support/honest_pay.ts";
import { hourIn, overProfiles, paidProfiles } from "../support/profile_games.ts";
import { playersOf } from "../../lib/lab/profiles.ts";

const PROFILES = {
  average: { bots: { level2: 1 }, minutesPerDay: 60 },
  quick: {
    bots: { level2: 1, level3: 3 },
    pace: { minutesPerGame: 1, minutesPerRound: 0.2 },
    minutesPerDay: 30,
  },
};
const principalities = Object.fromEntries(
  Object.entries(DECISIONS.pay.principalities)
    .map(([players, row]) => [players, { ...row, shareOfPlay: Number(players === "4") }]),
);
const data = {
  model: MODEL,
  prices: { traits: PRICES },
  "mean-games": [2, 4].map((players) => ({ players, rounds: 10 })),
};

/** Only games of four, of ten rounds. Level 3 wins them all for 80 XP, and level 2 every fifth. */
function madeUpLab(changes = {}) {
  const lab = fakeLab(({ params }, game) => {
    if (!params.lineup) return 6;
    const isWon = params.lineup.player.name === "level3" || game % 5 === 0;
    return { outcome: isWon ? "win" : "loss", rounds: 10, playerTurns: 10 };
  }, data);
  const pay = { ...DECISIONS.pay, principalities };
  return { ...lab, decisions: { ...DECISIONS, pay, profiles: PROFILES, ...changes } };
}
const near = (estimate, expected) =>
  assert.ok(Math.abs(estimate.value - expected) < 1e-6, `${estimate.value} is not ${expected}`);

Deno.test("a profile's hour follows its bots and its pace, and a slow bot plays fewer games", async () => {
  const slow = { bots: { expert: 1 }, minutesPerDay: 60 };
  const lab = madeUpLab({ profiles: { ...PROFILES, slow } });
  const [average, quick, expert] = await paidProfiles(lab, await readSubject(lab), BY_ROUNDS);
  near(hourIn(average.games), 60 * 0.2 * 80 / 7);
  near(hourIn(quick.games), 60 * 0.8 * 80 / 3);
  assert.deepEqual([quick.games.length, expert.games.length], [18_000, 1500]);
});

Deno.test("under Pig the average player falls back, another is missing, and a typo is refused", async () => {
  const playersWith = async (profiles) =>
    playersOf(await readSubject(madeUpLab({ subject: { game: "pig", sample: 1 }, profiles })));
  const [average, quick] = await playersWith(PROFILES);
  assert.deepEqual([average.bots, average.missing], [{ steady: 1 }, undefined]);
  assert.equal(quick.missing, "pig has no bot level2 or level3");
  await assert.rejects(
    playersWith({ average: { bots: { stedy: 1 } } }),
    /profiles.average names the unknown bot "stedy". Choose from: steady/,
  );
});

Deno.test("a rule that cuts only a good player's hour costs that cut", async () => {
  const lab = madeUpLab({ subject: { game: "dice", sample: 0.2 } });
  const size = { careerGames: 80, freeGames: 100, freeSettings: 1, gamesEach: 5 };
  const [{ changes }] = await honestPay(lab, await readSubject(lab), size, [{
    name: "capped",
    pay: ({ decided, minutes }) => Math.min(decided, 20 * minutes),
  }]);
  const standard = changes.filter(({ mode }) => mode === "standard");
  assert.deepEqual(standard.map(({ withoutQuests }) => Math.round(withoutQuests.value)), [0, -25]);
});

Deno.test("a profile without a figure has no part in the mean", () => {
  const rows = [["a", 10], ["b"], ["c", 30]]
    .map(([name, value]) => ({ name, hour: value && normalEstimate(value, 1, 100) }));
  const { mean, worstName } = overProfiles(rows, ({ hour }) => hour, (hour) => -hour);
  assert.deepEqual([mean.value, worstName], [20, "a"]);
});

Deno.test("a history that bots played gives back their mix and pace, and is paid by the rule in force", async () => {
  const play = (jobs) => collect(jobs.length, playJobs(jobs, { rootSeed: 1, threads: 1 }));
  using ceiling = await plantRule(({ decided, minutes }) => Math.min(decided, 10 * minutes));
  const pay = { ...DECISIONS.pay, rule: ceiling.name };
  const profiles = { average: PROFILES.average, weak: { bots: { level1: 1 }, minutesPerDay: 9 } };
  const lab = { ...madeUpLab({ pay, profiles }), play }, subject = await readSubject(lab);
  const testers = [["Ada Ň.", "level2", 120, 0.3], ["Ada Ň.", "level3", 280, 0.3], [
    "bo",
    "level1",
    200,
    0.6,
  ], ["bo", "level2", 200, 0.6]];
  const played = await play(
    testers.map(([, player, count], i) =>
      subject.job(subject.standard(4), `history/${i}`, count, { player })
    ),
  );
  const rows = played.flatMap((games, i) =>
    games.map(({ rounds, outcome }, at) => {
      const [tester, , , pace] = testers[i];
      return [tester, rounds, (rounds * pace * (at % 2 ? 0.8 : 1.2)).toFixed(2), outcome, 4];
    })
  );
  const text = ["tester,rounds,minutes,result,players", ...rows].join("\n");
  const { games, people } = withoutRepeats([readHistory(text, "history.csv")]);
  const { proposals: [ada, bo], hours } = await runCells("m3-time-model", lab, {
    playtests: { games: games.map((game, i) => ({ ...game, person: people[i] })) },
    until: "hours",
  });

  for (
    const [found, strong, percent, pace] of [[ada, "level3", 70, 0.3], [bo, "level2", 50, 0.6]]
  ) {
    const [least, most] = [found.weakest[strong], found.strongest[strong]];
    assert.ok(least < percent && percent < most && most - least < 50, `${least} to ${most}`);
    assert.ok(found.pace.interval[0] < pace && pace < found.pace.interval[1]);
  }
  const pasted = profilesSchema.parse({ ...parse(`{${ada.line}${bo.line}}`), ...profiles });
  assert.deepEqual([pasted["ada-n"].bots, Object.keys(pasted.bo.bots)], [ada.bots, [
    "level1",
    "level2",
  ]]);

  let xp = 0, minutes = 0;
  for (const { won, rounds: turns, minutes: active } of games) {
    const full = won ? payOfWin({ turns }, principalitiesTariff(4, pay), pay) : 0;
    xp += Math.round(Math.min(full, 10 * (2 + active))), minutes += 2 + active;
  }
  const [, byTable, byRule] = hours.map(({ withMenus }) => withMenus.value);
  assert.ok(Math.abs(byRule - 60 * xp / minutes) < 0.1 && byRule < 0.9 * byTable);
});

Deno.test("a tester beyond every bot gets the nearest, and a name that is free", () => {
  const rungs = [["strong", 0.6], ["weak", 0.2]]
    .map(([bot, wins]) => ({ bot, wins: normalEstimate(wins, 0, 1000) }));
  const { bots, weakest, isBeyond } = mixFor(proportion(5, 5), rungs);
  assert.deepEqual([bots, weakest, isBeyond], [{ strong: 100 }, { weak: 9, strong: 91 }, true]);
  assert.deepEqual(mixFor(proportion(0, 5), rungs).bots, { weak: 100 });
  assert.deepEqual(
    ["experiments/playtests/Good.csv", "李"].map((person) => profileName(person, ["good"])),
    ["good-2", "tester"],
  );
});
