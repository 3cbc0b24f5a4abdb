import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { parseRecord } from "../../../game/record_text.ts";
import { TestLab } from "../../../lab/testing/test_lab.ts";
import { downloadBy, press, settled, startGame } from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { NETWORK_HOST, openSite } from "../site.ts";

const ADDRESS = "?game=lines&width=4&height=4&line=3&gravity=off&level=1&seed=7";

/** The game's first hint asks first. */
async function playHint(page: Page, isFirst = false) {
  await press(page, "Hint");
  if (isFirst) await press(page, "Show the hint");
  await page.locator(".cell:has(.pointed)").click();
  await page.locator(".pointed").waitFor({ state: "detached" });
  await settled(page);
}

Deno.test(
  "two testers on one address are filed as two games",
  { ignore: skipsBrowser },
  async () => {
    using lab = new TestLab();
    const site = await openSite();
    const exportAs = async (page: Page, name: string) =>
      lab.write(name, Deno.readTextFileSync(await downloadBy(page, "Export all")));

    const phone = { viewport: { width: 375, height: 800 }, hasTouch: true };
    await site.visit(site.origin.replace("127.0.0.1", NETWORK_HOST) + ADDRESS, async (page) => {
      await page.getByLabel("Your name").fill("Ann");
      await startGame(page);
      await page.goBack();
      await exportAs(page, "ann.json");
    }, phone);
    await site.visit(ADDRESS, async (page) => {
      await startGame(page);
      await playHint(page, true);
      await page.goBack();
      await exportAs(page, "begun.json");
      await page.goForward();
      await page.reload();
      while (await page.locator(".end").count() === 0) await playHint(page);
      await page.goBack();
      await exportAs(page, "won.json");
    });

    const { out } = await lab.lab("playtests add ann.json begun.json won.json begun.json --json");
    const { games } = JSON.parse(out);
    assert.deepEqual(games.map(({ action }) => action), ["added", "added", "updated", "duplicate"]);
    const [ann, winner] = games.map(({ file }) => parseRecord(lab.read(file)));
    assert.deepEqual([ann.tester, ann.device, ann.summary.outcome], ["Ann", "phone", undefined]);
    assert.deepEqual(
      [winner.tester, winner.device, winner.summary.outcome],
      [undefined, "computer", "win"],
    );
    assert.deepEqual(winner, parseRecord(lab.read("won.json")));
  },
);
