// Export all carries a tester's progress, and Restore brings it back.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { recordBotGame } from "../../../dice/bot_game.ts";
import { PERSON } from "../../../game/record.ts";
import { makeRecord } from "../../../game/record_text.ts";
import { TestLab } from "../../../lab/testing/test_lab.ts";
import { answer, button, checkScreen, downloadBy, press, startGame } from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { fromData, siteData } from "../server.ts";
import { openSite } from "../site.ts";

const WALKOVER =
  "name: Walkover\nchapter: One\ngoal: survive\nrounds: 1\nopponents: 1\nxp: 40\ngold: 80\nmap:\nA8 A8 B1\n";

const WON = recordBotGame({ opponents: 1, opponentLevel: 1, handicap: 2 }, { seed: 3 });

/** As an earlier release stored it, so its pay is only in its record. */
const OLD_GAME = makeRecord({
  ...WON,
  hands: [{ ...WON.hands[0], by: PERSON }],
  summary: { ...WON.summary, pay: 70 },
});

/** All that a device has stored, but for its preferences and its clock. */
const storageOf = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage).filter(([key]) =>
        !/-(language|tester|pace|portion|clock)$/.test(key)
      ),
    )
  );

const exportAll = async (page: Page) => Deno.readTextFileSync(await downloadBy(page, "Export all"));

async function open(page: Page, text: string): Promise<void> {
  const file = { name: "a.json", mimeType: "", buffer: Buffer.from(text) };
  await page.getByLabel("Open a file").setInputFiles(file);
  await page.getByText(/games? in a\.json/).waitFor();
}

async function restore(page: Page, text: string): Promise<string> {
  await open(page, text);
  await press(page, "Restore to this device");
  return await page.getByRole("alert").innerText();
}

Deno.test("exporting and restoring progress", { ignore: skipsBrowser }, async (test) => {
  const site = await openSite(fromData({ ...await siteData(), missions: [WALKOVER, WALKOVER] }));
  let file, stored, progress, withoutGames;

  await test.step("a tester wins a mission, begins the next, and exports before and after deleting", () =>
    site.visit("?game=campaign", async (page) => {
      await press(page, "Start the run");
      await startGame(page);
      await press(page, "End turn");
      await press(page, "On with the run");
      await page.locator(".offer button").first().click();
      await startGame(page);
      await press(page, "Your games");
      [file, stored] = [await exportAll(page), await storageOf(page)];
      await answer(button(page, "Delete exported games"), "yes");
      withoutGames = await exportAll(page);
      await press(page, "Your progress");
      progress = await page.locator(".progress").innerText();
      assert.match(progress, /Wins\s+2[^]*Iron dice\s+6/);
    }, {
      stored: {
        "audamir-game-1000-a": OLD_GAME,
        "audamir-game-2000-b": "{",
        "audamir-iron-1-2": "6",
      },
    }));

  await test.step("an empty device gets all of it back, and a second restore changes nothing", () =>
    site.visit("?list=games", async (page) => {
      await open(page, file);
      await checkScreen(page, "a file with progress");
      for (const _time of [1, 2]) {
        assert.match(await restore(page, file), /are now on this device\./);
        assert.equal(await page.locator(".progress").innerText(), progress);
        assert.deepEqual(await storageOf(page), stored);
        await press(page, "Saved games");
      }
      await press(page, "Campaign");
      await button(page, "Go on with the try").waitFor();
    }));

  await test.step("progress without games is restored, and a device keeps its own run and games", () =>
    site.visit("?list=games", async (page) => {
      assert.match(await restore(page, withoutGames), /but not its campaign run/);
      assert.equal(await page.locator(".progress").innerText(), progress);
      const { "audamir-run": run, "audamir-game-5-c": game } = await storageOf(page);
      assert.deepEqual([run, game], ["own run", "own game"]);
    }, { stored: { "audamir-run": "own run", "audamir-game-5-c": "own game" } }));

  await test.step("a device that has played on gets no earlier copy of a game or of its run", () => {
    const { "audamir-game-1000-a": _, ...later } = stored,
      ownRun = JSON.parse(stored["audamir-run"]);
    ownRun.run.tries++;
    const unfinished = (item) =>
      item.summary?.pay === 70
        ? { ...item, turns: item.turns.slice(0, 2), summary: { rounds: 1 } }
        : item;
    return site.visit("?list=games", async (page) => {
      const before = await storageOf(page);
      const told = await restore(page, JSON.stringify(JSON.parse(file).map(unfinished)));
      assert.match(told, /are now on this device\./);
      const isGame = (key: string) => key.startsWith("audamir-game-");
      const after = await storageOf(page);
      assert.deepEqual(...[after, before].map((all) => Object.keys(all).filter(isGame).sort()));
      assert.equal(after["audamir-run"], before["audamir-run"]);
    }, {
      stored: {
        ...later,
        "audamir-game-3000-x-a": OLD_GAME,
        "audamir-run": JSON.stringify(ownRun),
      },
    });
  });

  await test.step("damaged or newer progress restores nothing, and an older export still opens", () =>
    site.visit("?list=games", async (page) => {
      const items = JSON.parse(file), [games, last] = [items.slice(0, -1), items.at(-1)];
      for (
        const change of [{ version: 2 }, { gameKeys: ["audamir-game-1"] }, {
          stored: { other: "" },
        }]
      ) {
        const told = await restore(page, JSON.stringify([...games, { ...last, ...change }]));
        assert.match(told, /Nothing was restored/);
        await page.goBack();
      }
      assert.deepEqual(await storageOf(page), {});
      await open(page, JSON.stringify(games));
      assert.equal(await page.locator(".games li").count(), 3);
      assert.equal(await button(page, "Restore to this device").count(), 0);
    }));

  await test.step("the lab files the games of an export, and replays its only game", async () => {
    using lab = new TestLab();
    const items = JSON.parse(file);
    lab.write(
      "games.json",
      JSON.stringify([items.find(({ game }) => game === "campaign"), items.at(-1)]),
    );
    const { games, refused } = JSON.parse((await lab.lab("playtests add games.json --json")).out);
    assert.deepEqual([games.map(({ action }) => action), refused], [["added"], []]);
    assert(JSON.parse((await lab.lab("replay games.json --json")).out).verified);
  });
});
