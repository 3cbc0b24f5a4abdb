import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { CAMPAIGN } from "../campaign/engine.ts";
import { parseRecord } from "../game/record_text.ts";
import { replay } from "../game/replay.ts";
import { receiptOf } from "../games.ts";
import { readDecisions } from "../lab/project.ts";
import {
  answer,
  button,
  checkScreen,
  clickAttack,
  DesignersLab,
  downloadBy,
  fillStorage,
  handOver,
  openSite,
  openWindow,
  settled,
  skipsBrowser,
  startGame,
  storedGames,
  VIEWS,
} from "./testing/browser.ts";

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
const shown = (page: Page, name: string) => page.locator(`[data-run=${name}]`).innerText();
/** The roll comes first, since only reading it waits for the page to be drawn. */
const rollOf = async (
  page: Page,
) => [await page.locator(".roll").innerHTML(), await page.locator(".count").allTextContents()];

async function endLastTurn(page: Page) {
  await button(page, "End turn").click();
  await page.locator(".end").waitFor();
}

Deno.test(
  "the campaign in Chromium, on a designer's missions",
  { ignore: skipsBrowser },
  async (test) => {
    using lab = new DesignersLab();
    lab.write("experiments/missions/1.txt", walkover("Morning"));
    lab.write("experiments/missions/2.txt", walkover("Noon", "boss: 6\n"));
    await lab.export();
    await using site = await openSite(lab.site);

    /** Leaves the lab with the keep alone. The first step to need that does it. */
    async function editMissions() {
      if (!lab.has("experiments/missions/1.txt")) return;
      lab.remove("experiments/missions/1.txt");
      lab.write("experiments/missions/2.txt", KEEP);
      await lab.export();
    }

    for (const asking of ["Leave", "Restart", "Give the try up", "Discard the run"]) {
      await test.step(`${asking}, asked in one window, undoes nothing that another has played`, () =>
        site.visit("?game=campaign", async (page) => {
          await button(page, "Iron").click();
          await button(page, "Start the run").click();
          await button(page, "Start the mission").click();
          await endLastTurn(page);
          await button(page, "On with the run").click();
          await page.locator(".offer button").first().click();
          await button(page, "Start, for one attempt").click();
          await settled(page);
          const isInTry = await button(page, asking).isVisible();
          if (!isInTry) await page.goto(`${site.origin}?game=campaign`);
          await button(page, asking).click();
          await page.getByRole("dialog").waitFor();

          const other = await openWindow(page, `${site.origin}?game=campaign`);
          await button(other, "Go on with the try").click();
          await endLastTurn(other);
          const won = await storedRun(other);
          assert.equal(won.run.won, 2);

          // A try steps back at once, and takes its question along.
          if (!isInTry) await page.locator("dialog .primary").click();
          await page.getByText("The run went on in another tab").waitFor();
          assert.equal(await page.getByRole("dialog").count(), 0);
          assert.deepEqual([await storedRun(page), await storedRun(other)], [won, won]);
        }));
    }

    await test.step("an iron run is charged once a try, through reloads, tabs and edited files", () =>
      site.visit("?game=campaign", async (page) => {
        await button(page, "Steel").click();
        await checkScreen(page, "new run");
        await button(page, "Start the run").click();
        await button(page, "Start the mission").click();
        await endLastTurn(page);
        await checkScreen(page, "end card");
        const record = parseRecord(Deno.readTextFileSync(await downloadBy(page, "Export")));
        const verified = replay(CAMPAIGN, record).toRecord();
        const { xp: pay, gold } = receiptOf(verified, { decisions: readDecisions() })!;
        assert.deepEqual(await page.locator("[data-total]").allInnerTexts(), [`${pay}`, `${gold}`]);
        assert(pay > 40 && record.summary.pay === pay);
        await page.reload();
        await button(page, "Replay").click();
        await button(page, "See the run").click();
        assert.deepEqual([await shown(page, "xp"), await shown(page, "attempts")], [`${pay}`, "3"]);
        await checkScreen(page, "offer");
        await page.locator(".offer button").first().click();

        await button(page, "Start, for one attempt").click();
        await page.getByRole("heading", { name: /^Boss B, the / }).waitFor();
        assert(await clickAttack(page));
        const seen = await rollOf(page), { start } = (await storedRun(page)).record;
        await editMissions();
        await page.reload();
        assert.deepEqual([await rollOf(page), await shown(page, "attempts")], [seen, "2"]);

        const other = await openWindow(page, `${site.origin}?game=campaign`);
        await other.getByText("It keeps its own copy").waitFor();
        await button(other, "Go on with the try").click();
        assert.deepEqual([await rollOf(other), await shown(other, "attempts")], [seen, "2"]);
        await answer(button(other, "Restart"), "no");
        assert.deepEqual((await storedRun(other)).record.start, start);
        await answer(button(other, "Restart"), "yes");
        await page.getByText("The run went on in another tab").waitFor();
        assert.notEqual((await storedRun(other)).record.start.seed, start.seed);
        await answer(button(other, "Leave"), "yes");
        await other.close();

        await answer(button(page, "Discard the run"), "no");
        await button(page, "Start, for one attempt").click();
        assert.equal(await shown(page, "attempts"), "0");
        await endLastTurn(page);
        await button(page, "On with the run").click();
        await page.getByText("Every mission is won").waitFor();
        assert.deepEqual([await shown(page, "xp"), await shown(page, "iron")], [`${2 * pay}`, "4"]);
        const outcomes = (await storedGames(page)).map((text) => parseRecord(text).summary.outcome);
        assert.deepEqual(outcomes, ["win", undefined, undefined, "win"]);

        // An earlier release finished its runs without noting their iron dice.
        const noted = () =>
          page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("iron")));
        await page.evaluate(([key]) => delete localStorage[key], await noted());
        await page.reload();
        await button(page, "New run").click();
        await button(page, "Your games").click();
        await page.getByRole("button", { name: "Given up in round 1" }).first().click();
        await page.getByRole("slider").waitFor();
        await page.goto(`${site.origin}?list=progress`);
        await page.locator(".progress").waitFor();
        const [games, wins, streak, , iron] = await page.locator(".progress dd").allInnerTexts();
        assert.deepEqual([games, wins, streak, iron], ["4", "2", "1", "4"]);
      }, VIEWS[1]));

    await editMissions();

    await test.step("a free try waits when it is left, and shows no roll that cannot be stored", () =>
      site.visit("?game=campaign", async (page) => {
        await button(page, "Start the run").click();
        await button(page, "Start the mission").click();
        await answer(button(page, "Restart"), "no");
        await button(page, "Leave").click();
        await button(page, "Go on with the try").click();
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
        await button(page, "Start the run").click();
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
