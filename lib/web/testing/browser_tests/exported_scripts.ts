// The export as a game gets it: written by the command line, and loaded by plain script tags.

import assert from "node:assert/strict";
import { randomSettings } from "../../../dice/random_settings.ts";
import { stakeOf } from "../../../dice/score/score.ts";
import { ratingOf, scoreWin } from "../../../game/score.ts";
import { filesUnder, readInput } from "../../../lab/project.ts";
import { readScoreData } from "../../../lab/results/score_data.ts";
import { DesignersLab } from "../designers_lab.ts";
import { skipsBrowser } from "../programs.ts";

const PARTS = ["score", "pay", "scorer", "cases", "all", "payer", "pay-cases"];

const NAMES = {
  fields: { "decisions.effort.exponent": "mods.effortAlpha", pairs: "tables.2way" },
  settings: { opponents: "súperi", roundLimit: "limit" },
  values: { "opponents=1": "duel", "alliance=pairs": "twos", "roundLimit=15": "short" },
};

const renamed = (settings) =>
  Object.fromEntries(
    Object.entries(settings).map((
      [name, value],
    ) => [NAMES.settings[name] ?? name, NAMES.values[`${name}=${value}`] ?? value]),
  );

function assertSame(found, expected, message: string) {
  for (const [name, value] of Object.entries(expected)) {
    // The cases keep six digits, so whole numbers under 100,000 must match exactly.
    const isSame = found[name] === value || Math.abs(found[name] / value - 1) < 1e-5;
    assert.ok(isSame, `${name} is ${found[name]}, not ${value}, for ${message}`);
  }
}

Deno.test(
  "classic scripts score and pay as the lab does",
  { ignore: skipsBrowser },
  async (test) => {
    using lab = new DesignersLab();
    lab.write("experiments/decisions.jsonc", readInput("experiments/decisions.jsonc"));
    lab.write("experiments/game-names.jsonc", JSON.stringify(NAMES));
    for (
      const path of ["missions", "boards", "pay-rules"].flatMap((name) =>
        filesUnder(`experiments/${name}`)
      )
    ) {
      lab.write(path, readInput(path));
    }
    lab.edit("experiments/decisions.jsonc", /"rule": "\w+"/, '"rule": "fair"');
    // Only results that a run has made are exported.
    const copy = (
      name,
      path,
    ) => [`await lab.data("${name}", ${readInput(`results/${path}.json`)});`];
    lab.addNotebook("length-ridge", copy("model", "length-ridge/model"));
    lab.addNotebook("campaign", copy("prices", "campaign/prices"));
    lab.edit("experiments/decisions.jsonc", /"limits": \{[^]*?\n {2}\}/, '"limits": {}');
    await lab.lab("run");
    // The page names no encoding, as an old one may not.
    lab.write(
      "site/index.html",
      PARTS.map((part) => `<script src="${part}.js"></script>`).join(""),
    );
    for (const part of PARTS) {
      const { code, err } = await lab.lab(
        `export --part ${part} --format script --out site/${part}.js`,
      );
      assert.equal(code, 0, err);
    }
    const data = readScoreData();
    const site = await lab.open();
    await site.visit("", async (page) => {
      const scoreAll = (cases) =>
        page.evaluate(
          (json) =>
            JSON.parse(json).map(({ settings, win }) =>
              audamirScoreWin(audamirScore, settings, win)
            ),
          JSON.stringify(cases),
        );

      await test.step("on 1,000 random settings", async () => {
        const cases = Array.from({ length: 1000 }, (_, i) => {
          const settings = randomSettings(i), stake = stakeOf(settings, data);
          const win = { rounds: 1 + i % 61, onPoints: i % 7 === 0, usedHints: i % 5 === 0 };
          const { points, expectedRounds } = stake,
            rating = ratingOf(points, data.decisions.ratings);
          const { effort, quickWin, score } = scoreWin(stake, win, data.decisions);
          const expected = { points, rating, expectedRounds, effort, quickWin, score };
          return { settings: renamed(settings), win, expected };
        });
        const found = await scoreAll(cases);
        cases.forEach(({ expected }, i) => assertSame(found[i], expected, `seed ${i}`));
      });

      await test.step("on the exported cases", async () => {
        const cases = JSON.parse(await page.evaluate("JSON.stringify(audamirCases)"));
        const found = await scoreAll(cases);
        assert.ok(cases.length > 1000);
        cases.forEach(({ expected }, i) => assertSame(found[i], expected, `case ${i}`));
      });

      await test.step("the pay is beside the score", async () => {
        assert.deepEqual(await page.evaluate("audamirPay.pay"), { ...data.pay, rule: "fair" });
      });

      await test.step("the payer pays whole careers, which are stored as JSON between games", async () => {
        const games = await page.evaluate(() =>
          audamirPayCases.flatMap(({ games }) => {
            let stored = "null";
            return games.map(({ game, expected }) => {
              const { career, ...found } = audamirPayGame(
                audamirScoreData,
                game,
                JSON.parse(stored),
              );
              stored = JSON.stringify(career);
              return { game, expected, found: JSON.parse(JSON.stringify(found)) };
            });
          })
        );
        for (const { game, expected, found } of games) {
          assert.deepEqual(found, expected, JSON.stringify(game));
        }
        const seen = games.flatMap(({ game, expected }) =>
          expected.xp > 0 ? [game.game, expected.class] : []
        );
        assert.equal([...new Set(seen)].sort().join(), "F,P,campaign,colony,dice,lines,own");
        for (const reason of [/purse/, /hint/, /won before with this seed/]) {
          assert.ok(
            games.some(({ expected }) => reason.test(expected.reason)),
            `${reason}`,
          );
        }
        await assert.rejects(
          page.evaluate("audamirPayGame(audamirScoreData, { game: 'dice' })"),
          /outcome/,
        );
      });
    });
  },
);
