import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { parseRecord } from "../../../game/record_text.ts";
import { replay } from "../../../game/replay.ts";
import { readInput } from "../../../lab/project.ts";
import { LINES } from "../../../lines/engine.ts";
import { chooseLinesToken } from "../../../lines/mod.ts";
import {
  button,
  checkScreen,
  exportAndVerify,
  handOver,
  press,
  settled,
  startGame,
  storedGames,
  VIEWS,
} from "../browser.ts";
import { DesignersLab } from "../designers_lab.ts";
import { skipsBrowser } from "../programs.ts";

/** A is walled in for good. */
const WALLED = "grid: square\nA - - . . C\n- - - . . .\n- - - . . B\n";

const cellsOf = (page: Page) =>
  page.locator(".cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

const shapesOf = async (page: Page) =>
  new Set(
    await page.locator(".piece").evaluateAll((all) => all.map((one) => one.getAttribute("d"))),
  ).size;

Deno.test(
  "board games in Chromium, from a designer's static copy",
  { ignore: skipsBrowser },
  async (test) => {
    using lab = new DesignersLab();
    lab.write("experiments/boards/hex58.txt", readInput("experiments/boards/hex58.txt"));
    lab.write("experiments/boards/Walled & <in>.txt", WALLED);
    lab.write("experiments/boards/open.txt", "grid: square\nA....\n....B");
    lab.write("experiments/boards/walled.txt", "grid: square\nA--..\n---.B");
    lab.edit(
      "experiments/decisions.jsonc",
      /"level3": \{ "nodes": \d+/,
      '"level3": { "nodes": 1e8',
    );
    await lab.export();
    const site = await lab.open();

    await test.step("Colony by keyboard, through a reload and the autopilot, to its pay and its link", () =>
      site.visit("?game=colony&seed=1", async (page) => {
        await checkScreen(page, "set-up");
        await startGame(page);
        await page.keyboard.press("ArrowUp");
        assert.equal(await page.locator(".cell:focus").count(), 1);
        await page.getByRole("button", { name: "a9, You" }).focus();
        for (const key of ["Enter", "ArrowRight", "ArrowRight", "Space"]) {
          await page.keyboard.press(key);
        }
        await page.getByText("You: jump from a9 to c9").waitFor();
        await settled(page);
        const before = await cellsOf(page);
        await page.reload();
        await settled(page);
        assert.deepEqual(await cellsOf(page), before);
        for (const _move of [1, 2, 3, 4]) {
          await page.locator(".cell.copy").first().click();
          await settled(page);
        }
        assert.equal(await shapesOf(page), 1);
        await checkScreen(page, "play");
        await handOver(page);
        await checkScreen(page, "end card");
        assert((await exportAndVerify(page)).pay > 0);

        const end = await cellsOf(page);
        await press(page, "Copy the result");
        await button(page, "Copied").waitFor();
        await page.goto(
          (await page.evaluate<string>("navigator.clipboard.readText()")).split(" ").at(-1)!,
        );
        await page.getByRole("slider").press("End");
        assert.deepEqual(await cellsOf(page), end);
        await checkScreen(page, "replay");
      }, VIEWS[1]));

    await test.step("a pass before the first move is announced, on a board that the designer added", () =>
      site.visit("?game=colony", async (page) => {
        await page.locator("[name=board]").selectOption("walled & <in>");
        await page.locator("[name=seat]").selectOption("2");
        await startGame(page);
        await page.reload();
        assert.match(await page.getByRole("log").innerText(), /A: no move, so the turn passes/);
        assert.equal(await shapesOf(page), 3);
        assert.equal(await page.locator(".notice").count(), 0, "The board was not edited.");
        await press(page, "New game");
        await page.locator("[name=seat]").selectOption("1");
        await startGame(page);
        assert.equal(parseRecord((await storedGames(page))[1]).turns[0], "pass");
        assert.match(await page.getByRole("log").innerText(), /You: no move/);
      }));

    await test.step("fill is not offered where it would end the game at once", () =>
      site.visit("?game=colony&board=open&seat=2&fill=on", async (page) => {
        await page.locator("[name=board]").selectOption("walled");
        await page.waitForURL(/board=walled&fill=off&level=1&seat=2/);
        assert.deepEqual(await page.locator("[name=fill] option").allInnerTexts(), ["off"]);
        await page.goto(`${page.url()}&fill=on`);
        await startGame(page);
      }));

    await test.step("a search ends when its game is left", () =>
      site.visit("?game=colony&level=3&seat=2", async (page) => {
        const [worker] = await Promise.all([
          page.waitForEvent("worker"),
          press(page, "Start the game"),
        ]);
        await Promise.all([worker.waitForEvent("close"), press(page, "New game")]);
        assert.deepEqual(parseRecord((await storedGames(page))[0]).turns, []);
      }));

    await test.step("Lines for five on the largest board, on a phone and in Slovak", () =>
      site.visit(
        "?game=lines&width=19&height=19&line=3&gravity=off&players=5&seat=5&seed=1",
        async (page) => {
          await checkScreen(page, "set-up");
          await startGame(page);
          for (const pieces of [4, 5]) {
            await page.getByRole("button", { name: "s1, " }).tap();
            assert.equal(await shapesOf(page), pieces, "The first tap aims, and the second plays.");
          }
          await settled(page);
          await checkScreen(page, "play");
        },
        VIEWS[0],
      ));

    await test.step("a small board with gravity by clicking, to its discounted pay", () =>
      site.visit("?game=lines&line=3&level=3&seed=1", async (page) => {
        await startGame(page);
        while (!await page.locator(".end").isVisible()) {
          const { state } = replay(LINES, parseRecord((await storedGames(page))[0]));
          const [column] = chooseLinesToken(3, state, 1);
          await page.getByRole("button", { name: `${column}6, ` }).click();
          await settled(page);
        }
        assert((await exportAndVerify(page)).pay > 0);
        assert(await page.locator(".winning").count() >= 3);
        await page.getByRole("rowheader", { name: "Discount" }).waitFor();
      }));

    await test.step("the form offers what fits, and a smaller table moves the player's seat", () =>
      site.visit("?game=lines&players=4&seat=4&level=2&seed=1", async (page) => {
        const offered = (name) => page.locator(`[name=${name}] option`).allInnerTexts();
        assert.deepEqual(await offered("seat"), ["first", "second", "third", "fourth"]);
        await press(page, "Three in a row");
        await page.waitForURL(
          /width=3&height=3&line=3&players=2&gravity=off&level=2&seat=1&seed=1/,
        );
        assert.equal(await button(page, "Three in a row").getAttribute("aria-pressed"), "true");
        assert.deepEqual([await offered("line"), await offered("players")], [["3"], ["2", "3"]]);
      }));

    await test.step("a bad address gets a message that names the cause", async () => {
      for (
        const [address, cause] of [
          [
            "?game=colony&board=constructor",
            /"constructor" for board\. Choose from: .*hex58/,
          ],
          ["?game=lines&width=3&height=3", /A line of 4 does not fit/],
        ] as const
      ) {
        await site.visit(address, async (page) => {
          assert.match(await page.getByRole("alert").innerText(), cause);
          await startGame(page);
        });
      }
    });
  },
);
