import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { recordBotGame } from "../../../dice/bot_game.ts";
import { makeRecord, parseRecord } from "../../../game/record_text.ts";
import { splitBundle } from "../../../tools/people/copies.ts";
import {
  answer,
  button,
  checkScreen,
  clickAttack,
  downloadBy,
  DUEL,
  fillStorage,
  handOver,
  openWindow,
  press,
  SHORT_DUEL,
  startGame,
  storedGames,
  VIEWS,
} from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { fromData, siteData } from "../server.ts";
import { openSite } from "../site.ts";

const game = (seed: number, cap = 400) =>
  makeRecord(recordBotGame({ opponents: 1, mapSize: "small" }, { seed, cap }));
const games = (length: number, cap?: number) => Array.from({ length }, (_, i) => game(i, cap));

/** A device that has saved these games. */
const withGames = (texts: string[]) => ({
  stored: Object.fromEntries(texts.map((text, i) => [`audamir-game-${1000 + i}`, text])),
});

const exportedBy = async (page: Page, name = "Export all") =>
  splitBundle(Deno.readTextFileSync(await downloadBy(page, name)));

Deno.test("saved games in Chromium", { ignore: skipsBrowser }, async (test) => {
  const lab = await siteData();
  const site = await openSite(fromData(lab));

  const kept = [...games(20), ...games(20, 1)];
  await test.step("a new game pushes out no other, and asks for lasting storage", () =>
    site.visit(SHORT_DUEL, async (page) => {
      await page.evaluate("void (navigator.storage.persist = async () => window.asked = true)");
      await startGame(page);
      await handOver(page);
      assert.deepEqual((await storedGames(page)).slice(0, -1), kept);
      assert(await page.evaluate("window.asked"));
      await exportedBy(page, "Export");
      await press(page, "New game");
      await page.getByText("Not yet exported: 40 of 41.").waitFor();
      await press(page, "Show older games");
      assert.equal(await page.locator(".games li").count(), 41);
    }, withGames(kept)));

  await test.step("the list and Export all have what another window has played", () =>
    site.visit("?list=games", async (page) => {
      const other = await openWindow(page, `${site.origin}?game=lines&variant=three`);
      for (const _game of [1, 2, 3]) {
        await startGame(other);
        await press(other, "New game");
      }
      await page.getByText("Not yet exported: 5 of 5.").waitFor();
      assert.deepEqual(await exportedBy(page), (await storedGames(other)).toReversed());
      await other.getByText("All have been exported.").waitFor();
    }, withGames(games(2))));

  const good = JSON.parse(game(1)), cutOff = game(2).slice(0, -30);
  const odd = [{ version: 2 }, { game: "chess" }, { checksums: "" }]
    .map((change) => JSON.stringify({ ...good, ...change }));
  await test.step("games that cannot be read or replayed are exported too", () =>
    site.visit("?list=games", async (page) => {
      await page.getByText("Saved games that cannot be read: 2").waitFor();
      const [first, ...others] = await exportedBy(page);
      assert.equal(JSON.parse(first).damagedText, cutOff);
      assert.deepEqual(others.toReversed(), [game(1), ...odd]);
    }, withGames([game(1), ...odd, cutOff])));

  for (const view of VIEWS) {
    await test.step(`a game is deleted only on a yes, in ${view.locale}`, () =>
      site.visit("?list=games", async (page) => {
        const remove = page.locator(".games li > :last-child").first();
        await remove.click();
        await checkScreen(page, "question");
        await page.keyboard.press("Escape");
        await answer(remove, "no");
        await checkScreen(page, "list");
        assert.deepEqual(await storedGames(page), games(2));
        await answer(remove, "yes");
        assert.deepEqual(await storedGames(page), games(1));
      }, { ...view, ...withGames(games(2)) }));
  }

  await test.step("in full storage a game can be exported, and is saved once others are deleted", () =>
    site.visit(DUEL, async (page) => {
      await fillStorage(page);
      await exportedBy(page);
      await startGame(page);
      assert(await clickAttack(page));
      await page.getByText("last only as long as this tab: 1").waitFor();
      await checkScreen(page, "full storage");
      await Promise.all([
        page.waitForEvent("dialog").then((dialog) => dialog.dismiss()),
        page.evaluate("location.reload()"),
      ]);
      assert.deepEqual(await storedGames(page), games(3));

      await press(page, "New game");
      await answer(button(page, "Delete exported games"), "yes");
      const saved = await storedGames(page);
      assert.deepEqual(saved.map((text) => parseRecord(text).summary.attacks), [1]);
      assert.equal(await page.getByRole("alert").count(), 0);

      await fillStorage(page);
      await startGame(page);
      assert.deepEqual((await exportedBy(page)).slice(1), saved);
    }, withGames(games(3))));

  await test.step("where storage is blocked, a game of Lines is played and exported", () =>
    site.visit("?game=lines&level=1&seat=0", async (page) => {
      await page.addInitScript(`for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new Error("Blocked."); } });
      }`);
      await page.reload();
      await startGame(page);
      await page.locator(".cell.open").first().click();
      await page.getByText("Round 2").waitFor();
      const [text] = await exportedBy(page);
      assert.equal(parseRecord(text).turns.length, 2);
    }));

  await test.step("an end card keeps its pay through a reload, after the pay was edited", () =>
    site.visit(DUEL, async (page) => {
      await startGame(page);
      assert(await clickAttack(page, 60));
      await press(page, "End turn");
      await handOver(page);
      const paid = await storedGames(page), { pay } = parseRecord(paid[0]).summary;
      assert(pay! > 0);
      await page.reload();
      assert.equal(await page.locator("[data-total=pay]").innerText(), `${pay}`);

      lab.data.pay.perRound = 11;
      await page.reload();
      await page.getByText("That is what it earned").waitFor();
      await page.getByText(`${pay} XP ·`).waitFor();
      assert.deepEqual(await storedGames(page), paid);
      assert.deepEqual(parseRecord((await exportedBy(page, "Export"))[0]), parseRecord(paid[0]));
    }));
});
