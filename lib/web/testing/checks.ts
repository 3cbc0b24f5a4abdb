import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { parseRecord } from "../../record/mod.ts";
import { button } from "./browser.ts";

export async function checkScreen(page: Page, name: string) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact!));
  assert.deepEqual(serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`), []);
  const width = await page.evaluate("document.documentElement.scrollWidth");
  assert.equal(width, page.viewportSize()!.width, `${name} is wider than the screen.`);
}

export async function downloadBy(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

export const exportedRecord = async (page: Page) =>
  parseRecord(Deno.readTextFileSync(await downloadBy(page, "Export")));

/** The command line has to agree with the end card. */
export async function exportAndVerify(page: Page) {
  const file = await downloadBy(page, "Export");
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "-q", "lab", "replay", file, "--json"],
  }).output();
  const verdict = JSON.parse(new TextDecoder().decode(stdout));
  const shown = (await page.locator("[data-total]").allInnerTexts()).map(Number);
  assert.deepEqual([verdict.verified, verdict.score, verdict.pay], [true, ...shown]);
  return { ...verdict, record: parseRecord(Deno.readTextFileSync(file)) };
}
