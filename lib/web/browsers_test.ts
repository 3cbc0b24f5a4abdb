import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { DICE } from "../dice/engine.ts";
import { parseRecord } from "../game/record_text.ts";
import { replay } from "../game/replay.ts";
import { servePage } from "./host.ts";
import { button, clickAttack, handOver, startGame, storedGames } from "./testing/browser.ts";
import { sharedAssets } from "./testing/shared_assets.ts";
import {
  FIREFOX,
  NETWORK_HOST,
  openSite,
  skipsBrowser,
  skipsFirefox,
  WITHOUT_WAITING,
} from "./testing/site.ts";

const DUEL = "?opponents=1&mapSize=small&opponentLevel=1&handicap=2&seed=3";

/** Playwright needs a Firefox of its own. Puppeteer drives the ordinary one, by WebDriver BiDi. */
Deno.test("a whole game and its analysis in Firefox", { ignore: skipsFirefox }, async () => {
  await using server = await servePage("127.0.0.1", 0, sharedAssets);
  await using browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  const [page] = await browser.pages(), errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(60_000);
  const press = (selector: string) => page.locator(selector).click();

  await page.setViewport({ width: 1280, height: 800 });
  await page.evaluateOnNewDocument(WITHOUT_WAITING);
  await page.goto(`http://127.0.0.1:${server.addr.port}/${DUEL}`);
  await press("[type=submit]");
  await press(".land.open");
  await press('.land.open[aria-label$="%"]');
  await press("button::-p-text(End turn)");
  await page.reload();
  await press("button::-p-text(Autopilot)");
  await press(".autopilot .primary");
  await press("button::-p-text(Replay)");
  await press("button::-p-text(Analyse)");
  await page.waitForSelector(".analysis img");
  assert(replay(DICE, parseRecord(await page.evaluate("location.href"))).isOver);
  await page.evaluate("history.back()");
  await page.waitForSelector(".end");
  assert.deepEqual(errors, []);
});

Deno.test("the page on a local network", { ignore: skipsBrowser }, async (test) => {
  await using site = await openSite();

  await test.step("a whole game, its analysis and its link, with no secure context", () =>
    site.visit(site.origin.replace("127.0.0.1", NETWORK_HOST) + DUEL, async (page) => {
      assert.deepEqual(await page.evaluate("[isSecureContext, 'map' in [].keys()]"), [
        false,
        false,
      ]);
      await startGame(page);
      assert(await clickAttack(page, 60));
      await handOver(page);
      await button(page, "Replay").click();
      await button(page, "Analyse").click();
      await page.locator(".analysis img").waitFor();
      await page.goBack();
      await button(page, "Report a problem").click();
      const link = await page.getByLabel("Copy this").inputValue();
      assert.deepEqual(parseRecord(link), parseRecord((await storedGames(page))[0]));
    }));

  await test.step("a worker or a screen that does not load is told of, and a reload mends it", () =>
    site.visit(DUEL, async (page) => {
      await startGame(page);
      await handOver(page);
      const body = 'throw new Error("Lost on the way.");';
      const spoil = (url: string) =>
        page.route(url, (route) => route.fulfill({ body, contentType: "text/javascript" }));
      await spoil("**/worker.js");
      await button(page, "Replay").click();
      await button(page, "Analyse").click();
      await page.getByRole("alert").getByText("Lost on the way.").waitFor();
      assert.equal(await page.getByText("Working it out").count(), 0);

      await spoil("**/play-*.js");
      await page.reload();
      await page.getByText("A part of the page did not load").waitFor();
      await page.unrouteAll();
      await page.reload();
      await page.getByRole("slider").waitFor();
    }));
});
