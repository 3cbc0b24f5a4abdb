import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { CAMPAIGN } from "../../../campaign/engine.ts";
import { parseRecord } from "../../../game/record_text.ts";
import { replay } from "../../../game/replay.ts";
import { receiptOf } from "../../../pay/testing/receipts.ts";
import { readDecisions } from "../../../lab/project.ts";
import {
  answer,
  button,
  checkScreen,
  clickAttack,
  downloadBy,
  fillStorage,
  goTo,
  handOver,
  openWindow,
  press,
  runFigure,
  settled,
  startGame,
  storedGames,
  VIEWS,
} from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { fromData, siteData } from "../server.ts";
import { openSite } from "../site.ts";

/** Whoever ends one turn has won. */
const walkover = (name: string, more = "") =>
  `name: ${name}\nchapter: ${name}\ngoal: survive\nrounds: 1\nopponents: 1\nxp: 40\ngold: 80\n${more}map:\nA8 A8 A8 A8 B2 B1 B1\n`;

const KEEP = `name: The <b>Keep
chapter: Last
goal: capital
rounds: 9
opponents: 1
boss: 0
traits: citadel
xp: 40
gold: 80
map:
A8 A8 A8 B1 B1
  A8 A8 A8 B1* B1
`;

const storedRun = (page: Page) => page.evaluate(() => JSON.parse(localStorage["audamir-run"]));
const shown = (page: Page, label: string) => runFigure(page, label).innerText();
/** The roll comes first, since only reading it waits for the page to be drawn. */
const rollOf = async (
  page: Page,
) => [await page.locator(".roll").innerHTML(), await page.locator(".count").allTextContents()];

async function endLastTurn(page: Page) {
  await press(page, "End turn");
  await page.locator(".end").waitFor();
}

Deno.test(
  "the campaign in Chromium, on a designer's missions",
  { ignore: skipsBrowser },
  async (test) => {
    const lab = await siteData();
    lab.missions = [walkover("Morning"), walkover("Noon", "boss: 6\n")];
    const site = await openSite(fromData(lab));

    // The first mission is won, and the second is ready to start.
    const stored = { "audamir-run": "" };
    await site.visit("?game=campaign", async (page) => {
      await press(page, "Iron");
      await press(page, "Start the run");
      await press(page, "Start the mission");
      await endLastTurn(page);
      await press(page, "On with the run");
      await page.locator(".offer button").first().click();
      stored["audamir-run"] = JSON.stringify(await storedRun(page));
    });

    for (const asking of ["Leave", "Restart", "Give the try up", "Discard the run"]) {
      await test.step(`${asking}, asked in one window, undoes nothing that another has played`, () =>
        site.visit("?game=campaign", async (page) => {
          await press(page, "Start, for one attempt");
          await settled(page);
          const isInTry = await button(page, asking).isVisible();
          if (!isInTry) await page.goBack();
          await press(page, asking);
          await page.getByRole("dialog").waitFor();

          const other = await openWindow(page, `${site.origin}?game=campaign`);
          await press(other, "Go on with the try");
          await endLastTurn(other);
          const won = await storedRun(other);
          assert.equal(won.run.won, 2);

          // A try steps back at once, and takes its question along.
          if (!isInTry) await page.locator("dialog .primary").click();
          await page.getByText("The run went on in another tab").waitFor();
          assert.equal(await page.getByRole("dialog").count(), 0);
          assert.deepEqual([await storedRun(page), await storedRun(other)], [won, won]);
        }, { stored }));
    }

    await test.step("an iron run is charged once a try, through reloads, tabs and edited files", () =>
      site.visit("?game=campaign", async (page) => {
        await press(page, "Steel");
        await checkScreen(page, "new run");
        await press(page, "Start the run");
        await press(page, "Start the mission");
        await endLastTurn(page);
        await checkScreen(page, "end card");
        const record = parseRecord(Deno.readTextFileSync(await downloadBy(page, "Export")));
        const verified = replay(CAMPAIGN, record).toRecord();
        const { xp: pay, gold } = receiptOf(verified, { decisions: readDecisions() })!;
        assert.deepEqual(await page.locator("[data-total]").allInnerTexts(), [`${pay}`, `${gold}`]);
        assert(pay > 40 && record.summary.pay === pay);
        await page.reload();
        await press(page, "Replay");
        await press(page, "See the run");
        assert.deepEqual([await shown(page, "XP"), await shown(page, "Attempts")], [`${pay}`, "3"]);
        await checkScreen(page, "offer");
        await page.locator(".offer button").first().click();

        await press(page, "Start, for one attempt");
        await page.getByRole("heading", { name: /^Boss B, the / }).waitFor();
        assert(await clickAttack(page));
        const seen = await rollOf(page), { start } = (await storedRun(page)).record;
        lab.missions = [KEEP];
        await page.reload();
        assert.deepEqual([await rollOf(page), await shown(page, "Attempts")], [seen, "2"]);

        const other = await openWindow(page, `${site.origin}?game=campaign`);
        await other.getByText("It keeps its own copy").waitFor();
        await press(other, "Go on with the try");
        assert.deepEqual([await rollOf(other), await shown(other, "Attempts")], [seen, "2"]);
        await answer(button(other, "Restart"), "no");
        assert.deepEqual((await storedRun(other)).record.start, start);
        await answer(button(other, "Restart"), "yes");
        await page.getByText("The run went on in another tab").waitFor();
        assert.notEqual((await storedRun(other)).record.start.seed, start.seed);
        await answer(button(other, "Leave"), "yes");
        await other.close();

        await answer(button(page, "Discard the run"), "no");
        await press(page, "Start, for one attempt");
        assert.equal(await shown(page, "Attempts"), "0");
        await endLastTurn(page);
        await press(page, "On with the run");
        await page.getByText("Every mission is won").waitFor();
        assert.deepEqual([await shown(page, "XP"), await shown(page, "Iron dice")], [
          `${2 * pay}`,
          "4",
        ]);
        const outcomes = (await storedGames(page)).map((text) => parseRecord(text).summary.outcome);
        assert.deepEqual(outcomes, ["win", undefined, undefined, "win"]);

        // An earlier release finished its runs without noting their iron dice.
        const noted = () =>
          page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("iron")));
        await page.evaluate(([key]) => delete localStorage[key], await noted());
        await page.reload();
        await press(page, "New run");
        await press(page, "Your games");
        await page.getByRole("button", { name: "Given up in round 1" }).first().click();
        await page.getByRole("slider").waitFor();
        await goTo(page, "?list=progress");
        await page.locator(".progress").waitFor();
        const [games, wins, streak, , iron] = await page.locator(".progress dd").allInnerTexts();
        assert.deepEqual([games, wins, streak, iron], ["4", "2", "1", "4"]);
      }, VIEWS[1]));

    lab.missions = [KEEP];

    await test.step("a free try waits when it is left, and shows no roll that cannot be stored", () =>
      site.visit("?game=campaign", async (page) => {
        await press(page, "Start the run");
        await press(page, "Start the mission");
        await answer(button(page, "Restart"), "no");
        await press(page, "Leave");
        await press(page, "Go on with the try");
        await fillStorage(page);
        const before = await storedRun(page);
        assert(await clickAttack(page));
        await page.getByText("A run cannot go on unsaved").waitFor();
        assert.deepEqual([await storedRun(page), await page.locator(".roll").count()], [before, 0]);
        await page.getByRole("alert").getByRole("button", { name: "Export all" }).waitFor();
        await answer(button(page, "Discard the run"), "yes");
        await button(page, "Start the run").waitFor();
      }));

    await test.step("a try that no longer replays, or whose run is discarded, joins the games", () =>
      site.visit("?game=campaign", async (page) => {
        async function attackAndEdit(
          edit: (stored: Awaited<ReturnType<typeof storedRun>>) => void,
        ) {
          assert(await clickAttack(page));
          const stored = await storedRun(page);
          edit(stored);
          await page.evaluate((text) => localStorage["audamir-run"] = text, JSON.stringify(stored));
          await page.reload();
          return stored.record;
        }
        await press(page, "Start the run");
        await startGame(page);
        const outdated = await attackAndEdit(({ record }) => record.checksums = "");
        await page.getByText("so it begins again").waitFor();
        await settled(page);
        const discarded = await attackAndEdit((stored) => stored.version = 2);
        await answer(button(page, "Discard the run"), "yes");
        const kept = (await storedGames(page)).map((text) => JSON.parse(text));
        discarded.summary.isGivenUp = true;
        assert.deepEqual(kept, [outdated, discarded]);
      }));

    await test.step("one mission with bonuses and Threat, on a phone and in Slovak", () =>
      site.visit("?game=campaign&mission=1&seed=1", async (page) => {
        await page.locator("[name=threat]").selectOption("1");
        await page.locator("[name=armour]").selectOption("2");
        await page.getByText("Boss B, Staviteľ").waitFor();
        await checkScreen(page, "set-up");
        await startGame(page);
        await page.reload();
        await page.getByRole("button", { name: "hlavné mesto" }).waitFor();
        await checkScreen(page, "play");
        await handOver(page);
        const { start, summary } = parseRecord((await storedGames(page))[0]);
        assert.deepEqual([start.threat, start.bonuses, summary.outcome], [1, "armour=2", "win"]);
        await page.locator(".end .primary").click();
        await page.getByRole("slider").press("End");
        await page.getByText("1/1").waitFor();
        await checkScreen(page, "replay");
      }, VIEWS[0]));
  },
);
