import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { DICE } from "../dice/engine.ts";
import { parseRecord } from "../game/record_text.ts";
import { replay } from "../game/replay.ts";
import { servePage } from "./host.ts";
import { WITHOUT_WAITING } from "./testing/page_scripts.ts";
import { FIREFOX, skipsFirefox } from "./testing/programs.ts";
import { sharedAssets } from "./testing/shared_assets.ts";

const DUEL = "?opponents=1&mapSize=small&opponentLevel=1&handicap=2&seed=70";

/** Playwright needs a Firefox of its own. Puppeteer drives the ordinary one, by WebDriver BiDi. */
Deno.test("a whole game and its analysis in Firefox", { ignore: skipsFirefox }, async () => {
  await using server = await servePage("127.0.0.1", 0, sharedAssets);
  await using browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
  });
  const [page] = await browser.pages(), errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(60_000);
  const press = (selector: string) => page.locator(selector).click();

  await page.setViewport({ width: 900, height: 600 });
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
