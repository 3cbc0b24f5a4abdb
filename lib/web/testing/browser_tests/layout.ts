import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, handOver, isInView, settled, startGame } from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { fromData, siteData } from "../server.ts";
import { openSite } from "../site.ts";

const phone = (width: number, height: number) => ({
  locale: "sk",
  viewport: { width, height },
  hasTouch: true,
});
const UPRIGHT = phone(375, 667), SIDEWAYS = phone(740, 340);

const CROWDED = `name: Crowded\nchapter: One\ngoal: capital\nrounds: 9\nopponents: 1\nxp: 1\ngold: 1
boss: 0\ntraits: citadel\nmap:\nA3 A3 B2\n  A3 B8btv~* B2\n`;

/** The prompt is on screen, and nothing widens the page. */
async function assertFits(page: Page) {
  const { width, height } = page.viewportSize()!;
  const prompt = (await page.locator(".turn [role=status]").boundingBox())!;
  assert(prompt.y + prompt.height <= height, "The prompt is off screen.");
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
}

Deno.test("the page on a phone, in Slovak", { ignore: skipsBrowser }, async (test) => {
  const lab = await siteData();
  lab.missions = [CROWDED];
  const site = await openSite(fromData(lab));

  for (const view of [UPRIGHT, SIDEWAYS]) {
    const { width } = view.viewport;

    await test.step(`no choice is clipped at ${width} px, and a cut map says so`, () =>
      site.visit("?mapSize=huge&alliance=ally&rerolls=3&terrain=mixed&seed=1", async (page) => {
        await page.locator("[name=alliance]").waitFor();
        const clipped = await page.locator("select").evaluateAll((selects) =>
          selects.filter((select) => {
            const free = document.body.appendChild(select.cloneNode(true) as HTMLElement);
            const { fontSize, padding } = getComputedStyle(select);
            Object.assign(free.style, { fontSize, padding });
            const isClipped = free.offsetWidth > select.offsetWidth + 1;
            free.remove();
            return isClipped;
          }).map((select) => select.getAttribute("name"))
        );
        assert.deepEqual(clipped, []);

        await startGame(page);
        await page.getByText("Mapa sa dá potiahnuť").waitFor();
        await assertFits(page);
        await page.getByRole("button", { name: "Celá mapa" }).tap();
        const [frame, map] = await Promise.all(
          [".frame", ".frame svg"].map((part) => page.locator(part).boundingBox()),
        );
        assert.deepEqual(map, frame);
      }, view));

    await test.step(`at ${width} px a small cell takes a tap to aim, and a large one does not`, async () => {
      for (const [variant, cell, taps] of [["five", "h8", 2], ["three", "b2", 1]] as const) {
        await site.visit(`?game=lines&variant=${variant}`, async (page) => {
          await startGame(page);
          await assertFits(page);
          for (let tap = 0; tap < taps; tap++) {
            assert.equal(await page.locator(".piece").count(), 0);
            await page.getByRole("button", { name: `${cell}, ` }).tap();
          }
          await page.getByRole("button", { name: `${cell}, Ty` }).waitFor();
          await settled(page);
        }, view);
      }
    });
  }

  await test.step("at 375 px a free game's map is whole, its odds legible, and all else in sight", () =>
    site.visit("?mapSize=large&startOrder=first&seed=3", async (page) => {
      await startGame(page);
      const boxOf = async (part: string) => (await page.locator(part).first().boundingBox())!;
      const isCut = (part: string) =>
        page.locator(part).evaluate((element) => element.scrollWidth > element.clientWidth);
      await page.locator(".land.open").first().tap();
      assert((await boxOf(".odds text")).height >= 11);
      assert.deepEqual([await isCut(".frame"), await isCut("h1")], [false, false]);
      assert((await boxOf("header")).height < 70, "The header has one row.");
      const whole = await boxOf(".land");
      await button(page, "Enlarge").tap();
      await page.getByText("Drag to see").waitFor();
      assert((await boxOf(".land")).width > 1.4 * whole.width);
      await button(page, "Autopilot").tap();
      await page.locator(".autopilot .primary:enabled").waitFor();
      assert(await isInView(page, ".autopilot"));
    }, { ...UPRIGHT, locale: "en" }));

  await test.step("after a handover from further down, the result is on screen", () =>
    site.visit("?opponents=1&mapSize=small&seed=1", async (page) => {
      await startGame(page);
      await handOver(page);
      const { y, height } = (await page.locator(".end h2").boundingBox())!;
      assert(y >= -1 && y + height <= SIDEWAYS.viewport.height, `${y}`);
    }, SIDEWAYS));

  await test.step("on one territory, no icon covers another and the goal hides no river", () =>
    site.visit("?game=campaign&mission=1", async (page) => {
      await page.locator(".frame .aim").waitFor();
      const { icons, covered, hidden } = await page.evaluate(() => {
        const icons = [...document.querySelector(".frame .aim")!.parentElement!.children]
          .filter((icon) => icon.matches(".site, .aim"));
        const covered = icons.filter((icon) => {
          const { x, y, width, height } = icon.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) !== icon;
        });
        const [river, goal] = [".river", ".goal-edge"]
          .map((part) => document.querySelector<SVGPathElement>(`.frame ${part}`)!);
        const points = Array.from(
          { length: 50 },
          (_, i) => river.getPointAtLength(i / 50 * river.getTotalLength()),
        );
        const hidden = points.filter((point) => goal.isPointInStroke(point));
        return { icons: icons.length, covered: covered.length, hidden: hidden.length };
      });
      assert.deepEqual([icons, covered, hidden], [5, 0, 0]);
    }));
});
