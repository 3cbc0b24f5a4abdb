import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { parseRecord } from "../../../game/record_text.ts";
import { button, clickAttack, handOver, settled, startGame, storedGames } from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { openSite } from "../site.ts";

const DUEL = "?opponents=1&mapSize=small&startOrder=first&seed=3";

const lastGame = async (page: Page) => parseRecord((await storedGames(page)).at(-1)!);
const ownTurns = async (page: Page) => (await lastGame(page)).hands[0].turns;

/** From now on, the page counts this many milliseconds between two presses. */
const pressEvery = (page: Page, gap: number) => page.evaluate(`window.pressGap = ${gap}`);

/** Presses a control, and at once the same spot again, whatever has been `drawn` there by then. */
async function pressTwice(control: Locator, drawn: () => Promise<unknown>, isTap = false) {
  await control.scrollIntoViewIfNeeded();
  const page = control.page(), { x, y, width, height } = (await control.boundingBox())!;
  const press = (slip: number) =>
    isTap
      ? page.touchscreen.tap(x + width / 2 + slip, y + height / 2)
      : page.mouse.click(x + width / 2 + slip, y + height / 2);
  await press(0);
  await drawn();
  await pressEvery(page, 150);
  await press(3);
  await pressEvery(page, 1000);
}

/** Whatever the layout, a second press that got through would land on this control. */
const stretch = (control: Locator) =>
  control.evaluate((element) =>
    element.setAttribute("style", "position: fixed; inset: 0; z-index: 9; width: 100%")
  );

Deno.test("a double press", { ignore: skipsBrowser }, async (test) => {
  const site = await openSite();

  await test.step("does one thing on Start, End turn, New game and a question", () =>
    site.visit(DUEL, async (page) => {
      const endTurn = button(page, "End turn");
      await pressTwice(button(page, "Start the game"), () => stretch(endTurn));
      assert.equal(await ownTurns(page), 0);
      await page.reload();
      await pressTwice(endTurn, () => settled(page));
      assert.equal(await ownTurns(page), 1);

      await pressTwice(button(page, "New game"), () => stretch(button(page, "Lines")));
      assert.equal(await button(page, "Dice").getAttribute("aria-pressed"), "true");
      await page.reload();
      await pressTwice(button(page, "Delete"), () => stretch(page.locator("dialog .primary")));
      assert.equal((await storedGames(page)).length, 1);
    }));

  await test.step("does one thing on Roll again, and by key", () =>
    site.visit("?opponents=1&rerolls=1&startOrder=first&seed=7", async (page) => {
      await startGame(page);
      while (!await button(page, "Roll again").isVisible()) assert(await clickAttack(page));
      await pressTwice(button(page, "Roll again"), () => stretch(button(page, "End turn")));
      assert.equal(await ownTurns(page), 0);
      await button(page, "End turn").focus();
      for (const [key, turns] of [["e", 1], ["Enter", 2], ["Space", 3]] as const) {
        for (const gap of [1000, 150]) {
          await pressEvery(page, gap);
          await page.keyboard.press(key);
          await settled(page);
        }
        assert.equal(await ownTurns(page), turns, key);
      }
    }));

  await test.step("plays one move of connect four by touch, but a quick move elsewhere counts", () =>
    site.visit("?game=lines&seed=1", async (page) => {
      await startGame(page);
      await pressTwice(page.getByRole("button", { name: "d6, " }), () => settled(page), true);
      assert.equal(await ownTurns(page), 1);
      await pressEvery(page, 150);
      await page.getByRole("button", { name: "e6, " }).tap();
      await settled(page);
      assert.equal(await ownTurns(page), 2);
    }, { hasTouch: true }));

  await test.step("places two dice, and takes two steps in a replay", () =>
    site.visit(`${DUEL}&placement=manual&maxDice=16`, async (page) => {
      await startGame(page);
      await button(page, "End turn").click();
      const left = async () =>
        Number((await page.getByText("Place your new dice").innerText()).match(/\d+/)![0]);
      const before = await left();
      await pressTwice(page.locator(".land.open").first(), left);
      assert.equal(await left(), before - 2);
      await handOver(page);
      await button(page, "Replay").click();
      await pressTwice(button(page, "Step forward"), async () => {});
      await page.locator('[data-step="2"]').waitFor();
    }));
});
