// What the page says before a press is what the press then does.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { CAMPAIGN } from "../../../campaign/engine.ts";
import { formatBoard, parseBoard } from "../../../colony/board_text.ts";
import { parseRecord } from "../../../game/record_text.ts";
import { replay } from "../../../game/replay.ts";
import {
  answer,
  button,
  handOver,
  press,
  runFigure,
  settled,
  startGame,
  storedGames,
} from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { fromData, siteData } from "../server.ts";
import { openSite } from "../site.ts";

const mission = (name: string, fields: string, map: string) =>
  `name: ${name}\nchapter: One\nopponents: 1\nxp: 100\ngold: 80\n${fields}\nmap:\n${map}\n`;

/** Nobody can win a battle before the rounds are over. */
const TRUCE = mission("Truce", "goal: survive\nrounds: 11\npressure: -10", "A8 A8 -8 -8 -8 -8 B1");

const MISSIONS = [
  mission("Walkover", "goal: survive\nrounds: 1", "A8 A8 A8 B1"),
  mission("Hopeless", "goal: conquer\nrounds: 1", "A1 -8 B1"),
  TRUCE,
  TRUCE.replace("xp: 100", "xp: 7"),
  mission(
    "Keep",
    "goal: capital\nrounds: 9\nboss: 0\ntraits: hoard stoneSkin\npressure: 2.4\nfog: yes",
    "A8 B4t B1 B1 B1* B1 B1",
  ),
  mission("Doom", "goal: survive\nrounds: 1", "A1 B8 B8"),
];

const textOf = (page: Page, selector: string) => page.locator(selector).first().innerText();
const recordOf = async (page: Page) => parseRecord((await storedGames(page)).at(-1)!);
const attempts = (page: Page) => runFigure(page, "Attempts");
const pressLand = (page: Page, territory: number) =>
  page.locator(`[data-territory="${territory}"]`).click();

async function endTurns(page: Page, turns: number) {
  while (turns-- > 0) {
    await page.keyboard.press("e");
    await settled(page);
  }
}

Deno.test("the page's promises, in Chromium", { ignore: skipsBrowser }, async (test) => {
  const lab = await siteData();
  lab.missions = [...MISSIONS];
  lab.boards = [{ name: "tiny", text: formatBoard(parseBoard("grid: square\nA . . B\n", "tiny")) }];
  const site = await openSite(fromData(lab));

  await test.step("a label that reaches over the border attacks its own target", () =>
    site.visit("?startOrder=first&seed=1", async (page) => {
      await startGame(page);
      await pressLand(page, 18);
      const spot = await page.evaluate(() => {
        const lands = [...document.querySelectorAll(".land")];
        const markers = [...document.querySelectorAll(".markers")];
        for (const label of document.querySelectorAll<SVGRectElement>(".odds rect")) {
          const target = markers.indexOf(label.closest(".markers")!);
          const { left, right, top, bottom } = label.getBoundingClientRect();
          for (let x = Math.ceil(left); x < right; x += 2) {
            for (let y = Math.ceil(top); y < bottom; y += 2) {
              const own = new DOMPoint(x, y).matrixTransform(label.getScreenCTM()!.inverse());
              const stack = label.isPointInFill(own) ? document.elementsFromPoint(x, y) : [];
              const under = lands.indexOf(stack.find((part) => part.matches(".land"))!);
              if (under >= 0 && under !== target) return { x, y, target };
            }
          }
        }
      });
      await page.mouse.click(spot!.x, spot!.y);
      assert.deepEqual((await recordOf(page)).turns, [`a18-${spot!.target}`]);
    }, { viewport: { width: 1280, height: 800 } }));

  await test.step("taking the seat back says what it costs, and the end card agrees", () =>
    site.visit("?game=campaign&mission=3&seed=1", async (page) => {
      await startGame(page);
      await endTurns(page, 8);
      await page.locator("[name=pace]").selectOption("slow");
      await page.clock.install();
      await press(page, "Autopilot");
      assert.match(await textOf(page, ".autopilot li"), /within 2 more turns.*take the seat back/);
      await page.locator(".autopilot .primary:enabled").waitFor();
      await page.clock.pauseAt(Date.now() + 60_000);
      await press(page, "Hand over");
      const back = button(page, "Take the seat back, for less pay");
      while (!await back.isVisible()) await page.clock.runFor(100);
      await back.click();
      await page.clock.resume();
      await page.locator("[name=pace]").selectOption("instant");
      await settled(page);
      await endTurns(page, 1);
      assert.match(await textOf(page, ".terms"), /cut to your share.*nothing to your wins/);
      await endTurns(page, 1);
      assert.equal(await textOf(page, "[data-total=pay]"), "91");
    }));

  await test.step("the briefing has the dice that the boss really gets, and a roll both modifiers", () =>
    site.visit("?game=campaign&mission=5&threat=3&sharpshooter=2&seed=7", async (page) => {
      const briefing = await textOf(page, ".panel");
      for (const rule of ["Fog hides", "towers: +3", "when round 9 ends, you lose", "Threat 3:"]) {
        assert(briefing.includes(rule), rule);
      }
      const [least, most, income] = briefing
        .match(/In all: starting dice \+(\d+)–(\d+), dice a turn \+([\d.]+)/)!.slice(1).map(Number);
      await startGame(page);
      const { state, start } = replay(CAMPAIGN, await recordOf(page));
      const extra = state.armies[1] - 9, powers = state.setup.seats[1].powers!;
      assert(extra >= least && extra <= most && extra >= 7, `${extra}`);
      const earned = Array.from({ length: 100 }, (_, round) => powers.extraIncome(round + 1));
      assert.equal(earned.reduce((sum, dice) => sum + dice), Math.round(100 * income));
      assert(start.loadout.traits.includes("stoneSkin"));

      await pressLand(page, 0);
      await pressLand(page, 1);
      assert.deepEqual(await page.locator(".faces").allInnerTexts(), ["+2", "+4"]);
    }));

  await test.step("an iron run says what a restart costs, and what each try did to it", () =>
    site.visit("?game=campaign", async (page) => {
      await press(page, "Iron");
      await press(page, "Start the run");
      await startGame(page);
      await handOver(page);
      assert.match(await textOf(page, ".end"), /run goes on to mission 2/);
      assert.doesNotMatch(await textOf(page, ".end"), /to your wins/);
      await press(page, "On with the run");
      await page.locator(".offer button").first().click();
      await press(page, "Start, for one attempt");
      await press(page, "Report a problem");
      await page.getByText("would give away the rolls").waitFor();
      await press(page, "Restart");
      const [, left] = (await textOf(page, "dialog")).match(/costs another, which leaves (\d+)/)!;
      await page.locator("dialog .primary").click();
      await attempts(page).filter({ hasText: left }).waitFor();
      await settled(page);
      await handOver(page);
      assert.match(await textOf(page, ".end"), /before the goal was met. The attempt is spent/);
      assert.doesNotMatch(await textOf(page, ".end"), /no loss/);
      await press(page, "On with the run");
      await press(page, "Start, for one attempt");
      for (let bank = Number(left) - 1; bank > 0; bank--) {
        await attempts(page).filter({ hasText: `${bank}` }).waitFor();
        await answer(button(page, "Restart"), "yes");
      }
      await attempts(page).filter({ hasText: "0" }).waitFor();
      await settled(page);
      await endTurns(page, 1);
      assert.match(await textOf(page, ".end"), /the run has ended/);
      assert.equal(await attempts(page).innerText(), "0");
      await page.reload();
      await button(page, "See the run").waitFor();
      await press(page, "Your games");
      await page.getByRole("button", { name: "Won in round 1" }).click();
      assert.match(await textOf(page, ".end"), /run goes on to mission 2/);
    }));

  await test.step("a round in which the player fell is not survived", () =>
    site.visit("?game=campaign&mission=6&seed=1", async (page) => {
      await startGame(page);
      await endTurns(page, 1);
      assert.match(await textOf(page, ".end"), /Lost in round 1\s+Your side has no land left/);
      assert.equal(await textOf(page, ".goal-card b"), "0/1");
    }));

  await test.step("a round limit is explained before the game and after it", () =>
    site.visit("?opponents=1&roundLimit=15&mapSize=huge&attackLimit=2&seed=1", async (page) => {
      assert.match(await textOf(page, ".rules"), /After round 15 the side with the most land wins/);
      await startGame(page);
      assert.match(await textOf(page, ".turn h2"), /Attacks left: 2/);
      await handOver(page);
      const lands = await page.locator(".seats td:nth-of-type(1)").allInnerTexts();
      assert.deepEqual((await textOf(page, ".reason")).match(/\d+/g)!.sort(), lands.sort());
    }));

  await test.step("a choice adds the points that it names, and one that changes nothing is not offered", () =>
    site.visit("?opponents=1&placement=manual&seed=1", async (page) => {
      await page.locator("[name=alliance]").waitFor();
      assert.match(await textOf(page, "[name=attackLimit] option"), /^no limit/);
      assert.deepEqual(await page.locator("[name=alliance] option").allInnerTexts(), [
        "none (0 pts)",
      ]);
      const points = async () => parseInt(await textOf(page, ".stake dd"));
      for (const [name, value] of [["handicap", "-2"], ["maxDice", "36"], ["mapSize", "huge"]]) {
        const offer = await page.locator(`[name=${name}] [value="${value}"]`).innerText();
        const before = await points();
        await page.locator(`[name=${name}]`).selectOption(value);
        assert.equal(await points() - before, parseInt(offer.split("(")[1]), name);
      }
    }));

  await test.step("a game is not listed with settings that the others undo", () =>
    site.visit("?alliance=ally&placement=manual&opponentPlacement=stack&seed=1", async (page) => {
      await page.locator("[name=opponents]").selectOption("1");
      await page.locator("[name=placement]").selectOption("border");
      assert.equal(await page.locator("[name=alliance]").inputValue(), "none");
      await startGame(page);
      await press(page, "Your games");
      await page.getByText(/^Opponents:.1 · Placement:.border$/).waitFor();
    }));

  await test.step("a discount gives its true reason", () =>
    site.visit("?game=lines&width=19&height=19&line=4&gravity=off", async (page) => {
      assert.match(await textOf(page, ".due"), /on a board of any size/);
      await page.locator("[name=line]").selectOption("5");
      assert.equal(await page.locator(".fields .due").count(), 0);
      await page.locator("[name=width]").selectOption("8");
      assert.match(await textOf(page, ".due"), /too small\. Full pay needs 10 × 10/);
    }));

  await test.step("the end of a board game says why it came", async () => {
    const cases = [
      ["?game=lines&variant=three&level=3&seed=1", /board is full|first whole line: B/],
      ["?game=colony&board=tiny&seed=1", /Nobody can move|No rival|no piece left/],
    ] as const;
    for (const [address, reason] of cases) {
      await site.visit(address, async (page) => {
        await startGame(page);
        await handOver(page);
        assert.match(await textOf(page, ".reason"), reason);
        assert.equal(await page.locator(".notice").count(), 0, "No file was edited.");
      });
    }
  });

  await test.step("a copied mission stays itself, and tells when its file was edited", () =>
    site.visit("?game=campaign&mission=4&seed=1", async (page) => {
      const told = page.getByText("has changed since this game began");
      await startGame(page);
      assert.equal(await told.count(), 0);
      lab.missions[3] = lab.missions[3].replace("xp: 7", "xp: 8");
      await page.reload();
      await told.waitFor();
      await press(page, "New game");
      assert.equal(await page.locator("[name=mission]").inputValue(), "4");
    }));
});
