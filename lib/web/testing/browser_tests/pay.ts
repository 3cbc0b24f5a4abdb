// What the page promises, what it pays, and what it then shows are one amount, under any rule.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { recordBotGame } from "../../../dice/bot_game.ts";
import { PERSON } from "../../../game/record.ts";
import { makeRecord, parseRecord } from "../../../game/record_text.ts";
import { filesUnder, readInput } from "../../../lab/project.ts";
import {
  answer,
  button,
  checkScreen,
  clickAttack,
  downloadBy,
  goTo,
  isInView,
  openWindow,
  press,
  settled,
  startGame,
  storedGames,
} from "../browser.ts";
import { DesignersLab } from "../designers_lab.ts";
import { skipsBrowser } from "../programs.ts";
import { fromData, siteData } from "../server.ts";
import { openSite } from "../site.ts";

/** Nobody can win a battle, so the player wins with the third turn. Two wins empty `fair`'s purse. */
const TRUCE = `name: Truce\nchapter: One\ngoal: survive\nrounds: 3\nopponents: 1\nxp: 1200\ngold: 90
pressure: -10\nmap:\nA8 A8 -8 -8 -8 -8 B1\n`;

const PHONE = { viewport: { width: 375, height: 667 } };

const textOf = async (page: Page, selector: string) =>
  (await page.locator(selector).first().innerText()).replace(/\s+/g, " ");
const xpIn = (text: string) => Number(text.match(/([\d,]+) XP/)![1].replace(",", ""));
const paidXp = async (page: Page) => Number(await textOf(page, "[data-total=pay]"));
const lastSummary = async (page: Page) => parseRecord((await storedGames(page)).at(-1)!).summary;

async function endTurns(page: Page, turns: number) {
  while (turns-- > 0) {
    await page.keyboard.press("e");
    await settled(page);
  }
}

async function openSetup(page: Page, seed: number): Promise<string> {
  await goTo(page, `?game=campaign&mission=1&seed=${seed}`);
  await page.locator(".quote b").waitFor();
  return await textOf(page, ".quote");
}

/** Returns what the offer said to expect. */
async function handOverAsOffered(page: Page): Promise<string> {
  await press(page, "Autopilot");
  const expected = await textOf(page, ".expected");
  await press(page, "Hand over");
  await page.locator(".end").waitFor();
  return expected;
}

Deno.test("promise, pay and progress in Chromium", { ignore: skipsBrowser }, async (test) => {
  const lab = await siteData();
  lab.missions = [TRUCE];
  lab.data.decisions.achievements = [5, 900];
  const site = await openSite(fromData(lab));

  await test.step("the set-up, the offer, the card, the quest and the list agree", () =>
    site.visit("?list=games", async (page) => {
      assert.match(
        await openSetup(page, 1),
        /pay 1,200 XP · Gold dice 90\. Quests would add 208 XP/,
      );
      await startGame(page);
      await endTurns(page, 1);
      const expected = await handOverAsOffered(page);
      assert.match(expected, /33%.* 400 XP · Gold dice 30\. Quests would add 208 XP/);
      assert.equal(await paidXp(page), 400);
      assert.match(await textOf(page, "[data-class]"), /a quest may count it as won/);
      assert.match(
        await textOf(page, ".gains"),
        /win 1 game\): \+208 XP .* 608 XP in all.* level 5 in/,
      );
      await checkScreen(page, "end card");

      await press(page, "Your progress");
      assert(await isInView(page, ".progress dl"));
      const progress = await textOf(page, ".progress");
      assert.match(progress, /Level 5 · 608 XP Gold dice: 238 /);
      await press(page, "Saved games");
      assert.equal(await textOf(page, ".worth"), "400 XP · Gold dice 30");
      await downloadBy(page, "Export all");
      await answer(button(page, "Delete exported games"), "yes");
      await press(page, "Your progress");
      await page.reload();
      assert.equal(await textOf(page, ".progress"), progress);
    }, PHONE));

  await test.step("a game that ends in two tabs is paid once, and the second says so", () =>
    site.visit("?game=campaign&mission=1&seed=1", async (page) => {
      await startGame(page);
      const other = await openWindow(page, `${site.origin}?list=games`);
      await other.getByRole("button", { name: "In progress" }).click();
      await settled(other);
      await endTurns(page, 3);
      await other.waitForFunction(() =>
        Object.keys(localStorage).some((key) => key.includes("paid"))
      );
      await endTurns(other, 3);
      assert.equal(await paidXp(page), 1200);
      assert.match(
        await textOf(other, ".end"),
        /0 XP\. This game had already ended in another tab/,
      );
      await press(other, "Your progress");
      assert.match(await textOf(other, ".progress"), /^.*Games 1 Wins 1 .* 1,408 XP/);
    }));

  await test.step("a scored win is quoted with its score, and the person's attacks are counted", () =>
    site.visit("?opponents=1&mapSize=small&opponentLevel=1&handicap=2&seed=3", async (page) => {
      assert.match(await textOf(page, ".quote:has(b)"), /would now pay \d+ XP · Score \d+/);
      await startGame(page);
      assert(await clickAttack(page, 60));
      await endTurns(page, 1);
      assert.match(await handOverAsOffered(page), /share of \d+%.* \d+ XP · Score \d+/);
      const { ownAttacks, attacks } = await lastSummary(page);
      assert(ownAttacks === 1 && attacks! > 1);
    }));

  const won = recordBotGame({ opponents: 1, opponentLevel: 1, handicap: 2 }, { seed: 3 });
  const unpaid = { ...won, hands: [{ ...won.hands[0], by: PERSON }] };
  await test.step("the card names an achievement, which outlasts its game", () =>
    site.visit("?list=games", async (page) => {
      await page.getByRole("button", { name: /^Won/ }).click();
      assert.match(await textOf(page, ".gains"), /Achievement: a score of 5\.$/);
      await press(page, "Your games");
      await answer(button(page, "Delete"), "yes");
      await press(page, "Your progress");
      assert.match(await textOf(page, ".progress"), /for a score of 5 \/ 900 1\/2/);
    }, { stored: { "audamir-game-1-a": makeRecord(unpaid) } }));

  lab.payRule = lab.data.pay.rule = "fair";

  await test.step("under fair, each cut is foretold with its reason, and outlasts its games", () =>
    site.visit("?list=games", async (page) => {
      await openSetup(page, 1);
      await startGame(page);
      await endTurns(page, 3);
      assert.equal(await paidXp(page), 1200);
      await press(page, "Your games");
      await answer(button(page, "Delete"), "yes");

      assert.match(await openSetup(page, 1), /pay 0 XP · Gold dice 0\..*won before with this seed/);
      const promise = await openSetup(page, 2);
      assert.match(promise, /Your purse for XP is empty/);
      await startGame(page);
      await endTurns(page, 2);
      const expected = await handOverAsOffered(page), paid = await paidXp(page);
      assert.equal(paid, 800 + Math.floor(11 * Number((await lastSummary(page)).realSeconds) / 60));
      // The purse gains 1.4 XP an action at most, which the set-up can only estimate.
      assert(xpIn(promise) - paid >= 0 && xpIn(promise) - paid <= 17, promise);
      assert(Math.abs(xpIn(expected) - paid) <= 2, expected);
      await page.reload();
      await page.getByRole("row", { name: `Pay rule ${paid - 1200}` }).waitFor();
      assert.match(await textOf(page, ".cut"), /Your purse for XP is empty/);
      assert.doesNotMatch(await textOf(page, ".end"), /full pay/);
      using designer = new DesignersLab();
      for (const path of filesUnder("experiments/pay-rules")) designer.write(path, readInput(path));
      designer.edit("experiments/decisions.jsonc", '"rule": "rounds"', '"rule": "fair"');
      designer.write("game.json", (await storedGames(page)).at(-1)!);
      assert.equal(JSON.parse((await designer.lab("pay --record game.json --json")).out).xp, paid);

      await openSetup(page, 3);
      await startGame(page);
      assert.match(await handOverAsOffered(page), /0 XP.* counts toward no quest/);
      assert.equal(await textOf(page, ".gains"), "It counts toward no quest.");
    }));

  await test.step("a win without the network waits for the rule, and is then paid by it", () =>
    site.visit("?list=games", async (page) => {
      await openSetup(page, 1);
      await startGame(page);
      await endTurns(page, 3);
      await paidXp(page);
      await openSetup(page, 1);
      await startGame(page);
      await page.route("**/worker.js", (route) => route.abort());
      // The page keeps its last worker, which would still answer.
      await page.reload();
      await endTurns(page, 2);
      await page.keyboard.press("e");
      await page.locator(".end, .unpaid").waitFor();
      assert.equal((await lastSummary(page)).pay, undefined);
      await checkScreen(page, "unpaid game");
      await page.unroute("**/worker.js");
      await press(page, "Try again");
      assert.equal(await paidXp(page), 0);
    }, PHONE));

  await test.step("two wins that are paid at once do not both find a full purse", () =>
    site.visit("?list=games", async (page) => {
      const other = await openWindow(page, `${site.origin}?list=games`),
        slow = Promise.withResolvers<void>();
      for (const [seed, window] of [page, other].entries()) {
        await openSetup(window, seed + 1);
        await startGame(window);
        await endTurns(window, 2);
      }
      await page.route("**/worker.js", (route) => slow.promise.then(() => route.continue()));
      await page.reload();
      await page.keyboard.press("e");
      await page.getByText(/^Won/).waitFor();
      await endTurns(other, 1);
      assert.equal(await paidXp(other), 1200);
      await page.waitForFunction(() => Object.keys(localStorage).join().includes("paid"));
      slow.resolve();
      const paid = await paidXp(page);
      assert(paid >= 800 && paid <= 805, `${paid}`);
    }));

  await test.step("real time has menus and reloads, no long break, no second window, no date", () =>
    site.visit("?game=campaign&mission=1&seed=1", async (page) => {
      const { clock } = page, now = Date.now(), hour = 3_600_000;
      await clock.install({ time: now });
      await page.reload();
      const other = await openWindow(page, `${site.origin}?list=games`);
      const touch = async (window: Page) => {
        await window.keyboard.press("Shift");
        const stored = await window.evaluate(() => localStorage["audamir-clock"]);
        for (const each of [page, other]) {
          await each.waitForFunction((text) => localStorage["audamir-clock"] === text, stored);
        }
        return JSON.parse(stored).seconds;
      };
      await clock.pauseAt(now + hour);
      const before = await touch(page);
      await clock.fastForward(20_000);
      await touch(page);
      await touch(other);
      for (const hours of [24, 48, -24]) {
        await clock.setSystemTime(now + hours * hour);
        await touch(page);
      }
      await clock.fastForward(hour);
      assert.equal(Math.round(await touch(page) - before), 20 + 60);

      await other.close();
      await clock.resume();
      await page.reload();
      await startGame(page);
      await endTurns(page, 3);
      assert(Number((await lastSummary(page)).realSeconds) >= 80);
    }));

  lab.data.economy.questGoals.weekly.games = 1;

  await test.step("a try that is given up draws nothing from the purse for quests", () =>
    site.visit("?game=campaign", async (page) => {
      await press(page, "Start the run");
      await startGame(page);
      await endTurns(page, 1);
      await answer(button(page, "Restart"), "yes");
      const entry = await page.waitForFunction(() =>
        localStorage[Object.keys(localStorage).find((key) => key.includes("paid"))!]
      );
      assert.equal(JSON.parse(await entry.jsonValue()).paid.notes.quests, 2000);
    }));
});
