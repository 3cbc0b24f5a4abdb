import assert from "node:assert/strict";
// @ts-types="axe-core"
import axe from "axe-core/axe.min.js";
import type { Locator, Page } from "playwright-core";
import { parseRecord } from "../../game/record_text.ts";
import { findProblem } from "../../games.ts";
import { receiptOf } from "../../pay/testing/receipts.ts";
import { readSources } from "../../lab/results/score_data.ts";

/** Slovak has the longer words, so it gets the narrow screen. */
export const VIEWS = [
  { locale: "sk", viewport: { width: 375, height: 800 }, hasTouch: true },
  { locale: "en", viewport: { width: 1280, height: 800 }, hasTouch: false },
];

/** A game of dice that the player is likely to win. */
export const DUEL = "?opponents=1&mapSize=small&opponentLevel=1&handicap=2&seed=3";

/** On this map the autopilot wins in two rounds, so the game is quick to play and to analyse. */
export const SHORT_DUEL = DUEL.replace("seed=3", "seed=70");

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/**
 * Sends a control a click, at a third of the cost of moving the mouse there. Tests of the pointer,
 * the focus or the layout use `click` instead.
 */
export const activate = (control: Locator) => control.dispatchEvent("click");

/** Activates a button, once it is shown and enabled. */
export const press = (page: Page, name: string) =>
  activate(page.getByRole("button", { name, exact: true, disabled: false }));

/** A second window on the same device. It has a process of its own, and so its own view of storage. */
export async function openWindow(page: Page, url: string): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

/** Presses a button that has to ask first. */
export async function answer(pressed: Locator, reply: "yes" | "no"): Promise<void> {
  await activate(pressed);
  await activate(pressed.page().locator("dialog button").nth(reply === "yes" ? 1 : 0));
}

/** Waits until the person may decide, or the game is over. */
export const settled = (page: Page) => page.locator(".turn [aria-expanded], .end").waitFor();

export async function startGame(page: Page): Promise<void> {
  await activate(page.locator("[type=submit]"));
  await settled(page);
}

/** Lets the autopilot play to the end. */
export async function handOver(page: Page) {
  await activate(page.locator(".turn [aria-expanded]"));
  await activate(page.locator(".autopilot .primary:enabled"));
  await page.locator(".end").waitFor();
}

/** Clicks the first attack whose odds are at least this, in percent. False if there is none. */
export async function clickAttack(page: Page, leastOdds = 0): Promise<boolean> {
  await page.keyboard.press("Escape");
  const territory = (number: string | null) => page.locator(`[data-territory="${number}"]`);
  const sources = await page.locator(".land.open")
    .evaluateAll((lands) => lands.map((land) => land.getAttribute("data-territory")));
  const targets = page.locator('.land.open[aria-label$="%"]');
  for (const source of sources) {
    await activate(territory(source));
    const odds = await targets.evaluateAll((lands) =>
      lands.map((land) => Number(land.ariaLabel!.match(/(\d+)%$/)![1]))
    );
    const first = odds.findIndex((percent) => percent >= leastOdds);
    if (first < 0) continue;
    await activate(targets.nth(first));
    return true;
  }
  return false;
}

/** The territories that a hint marks, by their numbers. */
export const markedLands = (page: Page): Promise<string[]> =>
  page.locator('.land[aria-label*="marked"], .land[aria-label*="označené"]')
    .evaluateAll((lands) => lands.map((land) => land.getAttribute("data-territory")!));

export const isInView = (page: Page, selector: string) =>
  page.locator(selector).first().evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && bottom <= innerHeight + 1;
  });

export const storedGames = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    Object.keys(localStorage).filter((key) => key.startsWith("audamir-game-")).sort()
      .map((key) => localStorage[key])
  );

export const fillStorage = (page: Page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch { /* A smaller piece may still fit. */ }
    }
  });

export async function checkScreen(page: Page, name: string) {
  if (!await page.evaluate("'axe' in window")) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))",
  );
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact!));
  assert.deepEqual(serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`), []);
  const width = await page.evaluate("document.documentElement.scrollWidth");
  assert.equal(width, page.viewportSize()!.width, `${name} is wider than the screen.`);
}

export async function downloadBy(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}

/** The lab has to agree with the end card, without being told what the page paid. */
export async function exportAndVerify(page: Page) {
  const record = parseRecord(Deno.readTextFileSync(await downloadBy(page, "Export")));
  const { score, pay, ...summary } = record.summary, unpaid = { ...record, summary };
  const receipt = receiptOf(unpaid, readSources())!;
  const shown = (await page.locator("[data-total]").allInnerTexts()).map(Number);
  assert.deepEqual([findProblem(unpaid), receipt.score, receipt.xp], [undefined, score, pay]);
  assert.deepEqual(shown, score === undefined ? [pay] : [score, pay]);
  return { ...record.summary, record };
}

/** A figure of the run's standing, by its label. */
export const runFigure = (page: Page, label: string) =>
  page.locator(`.run dt:text-is("${label}") + dd`);

/** Goes to another of the page's addresses as Forward would, which is much quicker than a load. */
export async function goTo(page: Page, address: string): Promise<void> {
  await page.evaluate((address) =>
    new Promise((resolve) => {
      const main = document.querySelector("main")!;
      new MutationObserver(() => main.isConnected || resolve(undefined))
        .observe(main.parentElement!, { childList: true });
      history.pushState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
    }), address);
}
