import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { recordBotGame } from "../../../dice/bot_game.ts";
import { makeLink, makeRecord, parseRecord } from "../../../game/record_text.ts";
import {
  button,
  checkScreen,
  clickAttack,
  DUEL,
  goTo,
  press,
  settled,
  startGame,
  storedGames,
  VIEWS,
} from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { openSite } from "../site.ts";

const game = (seed: number) => recordBotGame({ opponents: 1, mapSize: "small" }, { seed });

const valuesOf = (page: Page) => Object.fromEntries(new URL(page.url()).searchParams);
const isFocused = (page: Page, selector: string) =>
  page.evaluate((selector) => document.activeElement!.matches(selector), selector);

Deno.test("finding things again", { ignore: skipsBrowser }, async (test) => {
  const site = await openSite();

  await test.step("Back, Forward and reload keep each screen, which the address names", () =>
    site.visit(DUEL, async (page) => {
      await page.getByLabel("Your name").fill("Mária");
      await startGame(page);
      assert(await isFocused(page, "svg[aria-label=Map]"));
      assert(await clickAttack(page, 60));
      await press(page, "End turn");
      await page.goBack();
      await button(page, "Start the game").waitFor();
      await page.goForward();
      await page.getByText("Round 2").waitFor();
      await button(page, "Autopilot").click();
      await button(page, "Hand over").click();
      await page.locator(".end").waitFor();
      assert(await isFocused(page, "main *"), "The focus stays near, though its button is gone.");

      await press(page, "Replay");
      await page.getByRole("slider").waitFor();
      assert.deepEqual(parseRecord(page.url()), parseRecord((await storedGames(page))[0]));
      await press(page, "Your games");
      await page.reload();
      const row = page.locator(".games li button").first();
      await row.getByText("Opponents: 1").waitFor();
      const year = new Date().getFullYear();
      assert.match(await row.innerText(), RegExp(`played, not won\n.*${year}.* · Mária\n`));
      await row.click();
      await button(page, "Copy the result").waitFor();

      for (const shown of [".games", "[type=range]", ".end", "[type=submit]"]) {
        await page.goBack();
        await page.locator(shown).waitFor();
        await page.reload();
        await page.locator(shown).waitFor();
      }
      assert.deepEqual(valuesOf(page), Object.fromEntries(new URLSearchParams(DUEL)));
      assert.equal((await storedGames(page)).length, 1);
      await button(page, "Delete").click();
      await page.locator("dialog .primary").click();
      assert(await isFocused(page, ".games *"));
    }));

  await test.step("a mission restarts on its seed, and its report is a link to the game so far", () =>
    site.visit("?game=campaign&mission=1&threat=1", async (page) => {
      await startGame(page);
      assert(await clickAttack(page));
      await press(page, "Report a problem");
      await page.getByText("link is copied").waitFor();
      const reported = parseRecord(await page.evaluate<string>("navigator.clipboard.readText()"));
      assert.equal(reported.summary.attacks, 1);

      await press(page, "Restart this game");
      await settled(page);
      const [first, second] = (await storedGames(page)).map(parseRecord);
      assert.deepEqual([first.turns, first.start], [reported.turns, second.start]);
      assert.equal(second.summary.attacks, 0);
      await page.goBack();
      await page.getByText("You →").waitFor();
    }));

  await test.step("an exported file opens as its list, also after Back and a reload", () =>
    site.visit("?list=games", async (page) => {
      const games = [game(1), { ...game(2), tester: "Juraj" }];
      const buffer = Buffer.from(`[${games.map(makeRecord)},{"damagedText":"{"}]`);
      await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
      await page.getByRole("button", { name: "Juraj" }).click();
      await page.getByRole("slider").waitFor();
      assert.deepEqual(parseRecord(page.url()).turns, games[1].turns);
      await page.goBack();
      await page.reload();
      await page.getByText("3 hry v súbore a.json").waitFor();
      await page.getByText("Nedá sa prečítať").waitFor();
      await checkScreen(page, "a file's list");
      assert.deepEqual(await storedGames(page), []);
    }, VIEWS[0]));

  await test.step("a look at other tabs erases nothing", () =>
    site.visit("?fog=on&opponents=2&seed=12", async (page) => {
      async function look(...tabs: string[]) {
        for (const name of tabs) {
          await press(page, name);
          await page.getByRole("button", { name, exact: true, pressed: true }).waitFor();
        }
        return valuesOf(page);
      }
      await look("Daily challenge");
      await page.reload();
      await startGame(page);
      await press(page, "New game");
      const free = await look("Principalities", "Free game");
      assert.deepEqual(free, { opponents: "2", fog: "on", seed: "12" });
      const mission = await look("Campaign", "One mission");
      assert.deepEqual(await look("A whole run", "One mission"), mission);
      assert.deepEqual(await look("Lines", "Dice"), free);

      await page.locator("[name=fog]").selectOption("off");
      await page.reload();
      assert.equal(await button(page, "Free game").getAttribute("aria-pressed"), "true");
    }));

  await test.step("a bad map number starts nothing, and a bad value drops only itself", () =>
    site.visit("?Fog=ON&mapSize=vast&opponents=2&Seed=12&utm_source=chat", async (page) => {
      assert.match(await page.getByRole("alert").innerText(), /mapSize=vast\..* from: small/);
      assert.deepEqual(valuesOf(page), { opponents: "2", fog: "on", seed: "12" });
      await page.getByLabel("Map number").fill("12a");
      await press(page, "Start the game");
      await page.getByText("A map number is a whole number").waitFor();
      assert.deepEqual(await storedGames(page), []);
      await page.getByLabel("Map number").fill(" 13 ");
      await startGame(page);
      assert.equal(valuesOf(page).seed, "13");

      await goTo(page, "?Game=Lines&width=3&height=3&level=9&line=3&seed=1x");
      assert.match(await page.getByRole("alert").innerText(), /address: level=9, seed=1x\./);
      assert.match(page.url(), /game=lines&width=3&height=3&line=3/);
    }));

  await test.step("the title and what is wrong with a link are in Slovak, until English is chosen", () =>
    site.visit("?fog=hmla", async (page) => {
      await page.getByText("Z adresy sa vynechalo: fog=hmla. Hra takú").waitFor();
      assert.equal(await page.title(), "Audamir testovacia hra");
      for (
        const [address, reason] of [
          [makeLink(game(1)).slice(0, -40), "Odkaz nie je celý."],
          ["#R=2.a.aaaaaa", "Záznam je z novšieho"],
          ["#R=1.a.aaaaaa", "Odkaz alebo súbor je poškodený"],
          [makeLink({ ...game(1), checksums: "" }), "Ťahy v zázname"],
          ["?game=chess", "vynechalo: game=chess"],
        ]
      ) {
        await page.goto(new URL(address, page.url()).href);
        await page.getByRole("alert").getByText(reason).waitFor();
      }
      await press(page, "English");
      await button(page, "Start the game").waitFor();
      await page.getByRole("heading", { name: "Rules" }).waitFor();
      assert.equal(await page.title(), "Audamir playtest");
    }, VIEWS[0]));
});
