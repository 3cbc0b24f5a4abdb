import assert from "node:assert/strict";
import { missionStart } from "../../../campaign/engine.ts";
import { missionText } from "../../../campaign/testing/fixtures.ts";
import { recordBotGame } from "../../../dice/bot_game.ts";
import { PERSON } from "../../../game/record.ts";
import { makeRecord } from "../../../game/record_text.ts";
import { assetOf } from "../../client/own_modules.ts";
import {
  answer,
  button,
  checkScreen,
  downloadBy,
  goTo,
  handOver,
  press,
  startGame,
  storedGames,
  VIEWS,
} from "../browser.ts";
import { DesignersLab } from "../designers_lab.ts";
import { skipsBrowser } from "../programs.ts";

const GAME = recordBotGame({ opponents: 1, mapSize: "small" }, { seed: 4 });

/** The card replays nothing, so only the envelope of these has to be true. */
const stored = (time, summary, changes = {}) => [
  `audamir-game-${Date.parse(time)}-abcdef`,
  makeRecord({
    ...GAME,
    hands: [{ by: PERSON, turns: 9 }],
    summary: { outcome: "win", rounds: 9, ...summary },
    ...changes,
  }),
];

const mission = {
  game: "campaign",
  start: missionStart(
    missionText("A3 B3", { gold: 60 }),
    { bonuses: {}, threat: 0, traits: [] },
    1,
  ),
};

// In Bratislava the second game is on Tuesday, and the visit on Wednesday.
const NOW = "2026-11-04T12:00Z";
const GAMES = [
  stored("2026-11-02T10:00Z", { outcome: "loss", pay: 0 }),
  stored("2026-11-02T23:30Z", { pay: 2000, score: 160 }),
  stored("2026-11-04T08:00Z", { pay: 10 }, mission),
  stored("2026-11-04T09:00Z", { pay: 90, gold: 5000 }, mission),
  stored("2026-11-04T10:00Z", { pay: 30 }, { game: "colony" }),
  stored("2026-11-04T10:10Z", { outcome: undefined }),
  stored("2026-11-04T10:20Z", { pay: 500 }, { game: "chess" }),
  ["audamir-game-damaged", "{"],
];

/** It reads the career, the clock and a start chance, on all of which the two sides must agree. */
const RULE = `export default function pay(game, career) {
  if (game.settings.opponents === 2) throw new Error("<b>Too many</b>");
  return game.decided + 1000 + career.xp + 600 * game.minutes + 24 * game.startChance("level1");
}`;

const wordsOf = async (part) => (await part.innerText()).replace(/\s+/g, " ");

Deno.test("the career and its pay in Chromium", { ignore: skipsBrowser }, async (test) => {
  using lab = new DesignersLab();
  lab.write("experiments/pay-rules/Štedré.ts", RULE);
  lab.edit("experiments/decisions.jsonc", '"rule": "rounds"', '"rule": "Štedré"');
  await lab.export();
  const site = await lab.open();

  for (const view of VIEWS) {
    await test.step(`the card adds up the device's games, in ${view.locale}`, () =>
      site.visit("?list=games", async (page) => {
        await page.clock.setFixedTime(NOW);
        await press(page, view.locale === "sk" ? "Tvoj postup" : "Your progress");
        await page.locator(".progress").waitFor();
        await checkScreen(page, "progress");
        const totals = () => page.locator(".progress dd").allInnerTexts();
        assert.deepEqual(await totals(), ["5", "4", "4", "160", "0", "2/4"]);

        // Games paid 2,100 XP and 7,060 coins, and two daily quests 208 of each.
        const kastgard = await wordsOf(page.locator("[data-realm=kastgard]"));
        if (view.locale === "sk") {
          return assert.match(kastgard, /Úroveň 10 · 2 516 XP Zlaté kocky: 7 476 /);
        }
        assert.match(kastgard, /Level 10 · 2,516 XP Gold dice: 7,476 571 XP more to level 11 /);
        assert.match(
          kastgard,
          /Autopilots in the real game's shop Price in gold dice. Only a preview.* Weak 7,000 ✓ You could buy it Normal 30,000 22,524 to go /,
        );
        assert.match(
          kastgard,
          /win 1 game 1\/1 ✓ .* 4\/15 \+728 .* 3\/5 .* 3\/4 .* 2 days in a row/,
        );
        const rokgard = await wordsOf(page.locator("[data-realm=rokgard]"));
        assert.match(rokgard, /Level 2 · 90 XP Golden tokens: 90 .* Weak 3,700 From level 10 /);

        // These games are as earlier releases stored them, without a ledger.
        const before = await wordsOf(page.locator(".progress"));
        await press(page, "Saved games");
        await answer(page.locator(".games li > :last-child").last(), "yes");
        await downloadBy(page, "Export all");
        await answer(button(page, "Delete exported games"), "yes");
        await press(page, "Your progress");
        await page.reload();
        assert.equal(await wordsOf(page.locator(".progress")), before);
        assert.deepEqual(await storedGames(page), []);
      }, { ...view, timezoneId: "Europe/Bratislava", stored: Object.fromEntries(GAMES) }));
  }

  await test.step("the rule in force pays with the device's career, as the command line does", () =>
    site.visit("?opponents=1&startOrder=first", async (page) => {
      await startGame(page);
      await page.getByRole("button", { name: "Hint" }).click();
      await page.getByText("pay rule in force may lower your XP").waitFor();
      await page.evaluate("localStorage.clear(); localStorage['audamir-pace'] = 'instant'");

      const total = async () => Number(await page.locator("[data-total=pay]").innerText());
      async function play(address) {
        await goTo(page, address);
        await startGame(page);
        await handOver(page);
        return await total();
      }
      const first = await play("?game=lines&variant=three&seed=1");
      const second = await play("?opponents=1&mapSize=small&seed=4");
      assert.ok(first >= 1000 && second >= first + 1000, `${first}, ${second}`);
      await page.getByRole("row", { name: `Pay rule +${second.toLocaleString("en")}` }).waitFor();

      const texts = await storedGames(page);
      const paid = await Promise.all(texts.map(async (text, i) => {
        lab.write(`${i}.json`, text);
        const { out, err } = await lab.lab(`pay --record ${i}.json --json`);
        return err || JSON.parse(out).xp;
      }));
      assert.deepEqual(paid, [first, second]);

      // The career has grown since, by this very game.
      await page.reload();
      assert.equal(await total(), second);

      await goTo(page, "?opponents=2&mapSize=small&seed=4");
      await startGame(page);
      await press(page, "Autopilot");
      await press(page, "Hand over");
      assert.match(await wordsOf(page.locator(".unpaid")), /pay rule failed.*<b>Too many<\/b>/);
      await press(page, "Go on without pay");
      assert.equal(await total(), 0);

      lab.write("site/assets/" + assetOf("pay-rules", "štedré"), "export default () => 5;");
      await page.goto(`${site.origin}?list=games`);
      await page.locator(".games li button").nth(2).click();
      assert.equal(await total(), second);
      assert.deepEqual((await storedGames(page)).slice(0, 2), texts);

      // A rule that never answers does not freeze the page.
      lab.write(
        "site/assets/" + assetOf("pay-rules", "štedré"),
        "export default () => { for (;;); };",
      );
      const unpaid = { ...JSON.parse(texts[1]), playId: "another" };
      delete unpaid.summary.pay;
      await page.evaluate((text) => localStorage["audamir-game-9-a"] = text, makeRecord(unpaid));
      await page.clock.install();
      await page.goto(`${site.origin}?list=games`);
      await page.locator(".games li button").first().click();
      await page.getByText("Working it out").waitFor();
      await page.clock.fastForward(21_000);
      assert.match(await wordsOf(page.locator(".unpaid")), /failed.*no answer in 20 seconds/);
    }));
});
