import assert from "node:assert/strict";
import { join } from "node:path";
// @ts-types="axe-core"
import axe from "axe-core/axe.min.js";
import type { Locator, Page } from "playwright-core";
import { makeRecord, parseRecord } from "../../game/record_text.ts";
import { inLab, readInput } from "../../lab/project.ts";
import { TestLab } from "../../lab/testing/test_lab.ts";
import { sharedAssets } from "./shared_assets.ts";

export { openSite, skipsBrowser } from "./site.ts";

/** Slovak has the longer words, so it gets the narrow screen. */
export const VIEWS = [
  { locale: "sk", viewport: { width: 375, height: 800 }, hasTouch: true },
  { locale: "en", viewport: { width: 1280, height: 800 }, hasTouch: false },
];

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** A second window on the same device. It has a process of its own, and so its own view of storage. */
export async function openWindow(page: Page, url: string): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

/** Presses a button that has to ask first. */
export async function answer(pressed: Locator, reply: "yes" | "no"): Promise<void> {
  await pressed.click();
  await pressed.page().locator("dialog button").nth(reply === "yes" ? 1 : 0).click();
}

/** Waits until the person may decide, or the game is over. */
export const settled = (page: Page) => page.locator(".turn [aria-expanded], .end").waitFor();

export async function startGame(page: Page): Promise<void> {
  await page.locator("[type=submit]").click();
  await settled(page);
}

/** Lets the autopilot play to the end. */
export async function handOver(page: Page) {
  await page.locator(".turn [aria-expanded]").click();
  await page.locator(".autopilot .primary").click();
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
    await territory(source).click();
    const odds = await targets.evaluateAll((lands) =>
      lands.map((land) => Number(land.ariaLabel!.match(/(\d+)%$/)![1]))
    );
    const first = odds.findIndex((percent) => percent >= leastOdds);
    if (first < 0) continue;
    await targets.nth(first).click();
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
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

/** The command line has to agree with the end card, without being told what the page paid. */
export async function exportAndVerify(page: Page) {
  const file = await downloadBy(page, "Export"), record = parseRecord(Deno.readTextFileSync(file));
  const { score, pay, ...summary } = record.summary;
  Deno.writeTextFileSync(file, makeRecord({ ...record, summary }));
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", inLab("lib/cli/main.ts"), "replay", file, "--json"],
  }).output();
  const verdict = JSON.parse(new TextDecoder().decode(stdout));
  const shown = (await page.locator("[data-total]").allInnerTexts()).map(Number);
  assert.deepEqual([verdict.verified, verdict.score, verdict.pay], [true, score, pay]);
  assert.deepEqual(shown, score === undefined ? [pay] : [score, pay]);
  return { ...verdict, record };
}

/** A copy of the lab that has what the page needs, and only the boards and missions that a test adds. */
export class DesignersLab extends TestLab {
  readonly site = join(this.root, "site");

  constructor() {
    super();
    for (const path of ["results/length-ridge/model.json", "results/campaign/prices.json"]) {
      this.write(path, readInput(path));
    }
  }

  #hasOwnCode = false;

  override write(path: string, text: string): void {
    super.write(path, text);
    if (path.startsWith("lib/")) this.#hasOwnCode = true;
  }

  /** Writes a static copy into `site`. Only a lab whose code was edited is bundled anew. */
  async export(): Promise<void> {
    if (this.#hasOwnCode) {
      const { code, err } = await this.lab("play --export site");
      return assert.equal(code, 0, err);
    }
    const script = `import { staticFiles } from "./lib/web/host.ts";
      console.log(JSON.stringify([...await staticFiles(() => new Map())]));`;
    const [{ success, stdout, stderr }, assets] = await Promise.all([
      new Deno.Command(Deno.execPath(), { args: ["eval", script], cwd: this.root }).output(),
      sharedAssets(),
    ]);
    assert(success, new TextDecoder().decode(stderr));
    for (const [path, text] of JSON.parse(new TextDecoder().decode(stdout))) {
      this.write(`site/${path}`, text);
    }
    for (const [name, text] of assets) this.write(`site/assets/${name}`, text);
  }
}
