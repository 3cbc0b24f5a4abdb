import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import merciful from "../../../../experiments/bots/merciful.ts";
import { DICE } from "../../../dice/engine.ts";
import { walk } from "../../../game/events.ts";
import type { GameRecord } from "../../../game/record.ts";
import { replay } from "../../../game/replay.ts";
import { nextMove, seatBots } from "../../../game/seating.ts";
import { findGame } from "../../../games.ts";
import { readInput } from "../../../lab/project.ts";
import {
  checkScreen,
  exportAndVerify,
  press,
  settled,
  startGame,
  storedGames,
  VIEWS,
} from "../browser.ts";
import { DesignersLab } from "../designers_lab.ts";
import { skipsBrowser } from "../programs.ts";
import { openSite } from "../site.ts";

const stored = async (page: Page): Promise<GameRecord> =>
  JSON.parse((await storedGames(page)).at(-1)!);

const BOTS = {
  "prvý ťah.js": "export default ({ moves }) => moves[0];",
  "dicey.ts":
    "export default ({ territories, moves }) => moves[territories.length % moves.length];",
  "tired.ts": `export default function ({ round, ask }) {
    if (round > 1) throw new Error("<b>Tired</b>");
    return ask("level2");
  }`,
  "broken.ts": "export default function (",
  "heavy.ts": `import * as lab from "../../lib/mod.ts";
    export default ({ moves }) => moves[Object.keys(lab).length % moves.length];`,
  "endless.ts": `export default function () {
    // Where it can, it waits without using the processor.
    const cell = globalThis.SharedArrayBuffer && new Int32Array(new SharedArrayBuffer(4));
    for (;;) if (cell) Atomics.wait(cell, 0, 0, 50);
  }`,
  "learned.ts": "export default { attack: 0.1 };",
  "person.ts": "export default ({ moves }) => moves[0];",
};

async function chooseAutopilot(page: Page, bot: string): Promise<void> {
  await page.locator(".turn [aria-expanded]").click();
  await page.locator(".autopilot [name=bot]").selectOption(bot);
}

Deno.test("the designer's bots on the page", { ignore: skipsBrowser }, async (test) => {
  await test.step("served: a bot has every seat through a reload, as in the lab, and earns nothing", async () => {
    const site = await openSite();
    await site.visit(
      "?opponents=2&mapSize=small&seed=3",
      async (page) => {
        await page.locator("[name=bot]").selectOption("merciful");
        await page.getByText("earns no score or pay").waitFor();
        await page.reload();
        await startGame(page);
        await page.reload();
        await page.getByText("The opponents' bot: merciful").waitFor();
        await chooseAutopilot(page, "merciful");
        await page.locator(".autopilot .primary").click();
        await page.getByRole("row", { name: "No price" }).first().waitFor();
        const { opponents, score, pay, record } = await exportAndVerify(page);
        assert.deepEqual([opponents, record.hands.at(-1)!.by, score, pay], [
          "merciful",
          "merciful",
          0,
          0,
        ]);

        const recording = replay(DICE, record), bot = { file: "merciful", choose: merciful };
        const bots = seatBots(DICE, { player: bot, opponents: bot })(recording.start);
        for (const [state, token] of walk(recording)) {
          assert.equal(token, nextMove(DICE, bots, state));
        }
      },
    );
  });

  using lab = new DesignersLab();
  for (const [file, text] of Object.entries(BOTS)) lab.write(`experiments/bots/${file}`, text);
  for (const path of ["boards/ataxx.txt", "missions/01-first-light.txt"]) {
    lab.write(`experiments/${path}`, readInput(`experiments/${path}`));
  }
  await lab.export();
  const site = await lab.open();

  for (const game of ["campaign&mission=1", "colony", "lines"]) {
    await test.step(`${game}: a bot plays the opponents' turns`, () =>
      site.visit(`?game=${game}&seed=1&bot=Prvý ťah`, async (page) => {
        await startGame(page);
        await chooseAutopilot(page, "prvý ťah");
        await page.locator(".autopilot .primary").click();
        await page.locator(".end").waitFor();
        const record = await stored(page), { engine } = findGame(record);
        assert.equal(record.summary.opponents, "prvý ťah");
        for (const [state, token] of walk(replay(engine, record))) {
          assert.equal(token, engine.moves(state)[0]);
        }
      }));
  }

  await test.step("a bot for another game is not offered, and one that fails leaves an ordinary game", () =>
    site.visit("?game=lines&seat=2&bot=dicey", async (page) => {
      await page.getByText("nemá bota „dicey“ pre túto hru").waitFor();
      const offered = await page.locator("[name=bot] option").allInnerTexts();
      assert.deepEqual(offered.filter((name) => /dicey|learned|prvý/.test(name)), ["prvý ťah"]);
      await page.locator("[name=bot]").selectOption("broken");
      await checkScreen(page, "set-up");
      await page.locator("[type=submit]").click();
      await page.getByText("je pre inú hru").waitFor();
      await checkScreen(page, "failure");
      await press(page, "Pokračovať so vstavanými botmi");
      await settled(page);
      await page.reload();
      await settled(page);
      const { summary, turns } = await stored(page);
      assert.deepEqual([summary.opponents, turns.length], [undefined, 1]);
    }, VIEWS[0]));

  await test.step("a hint that was free stays free when built-in bots take over", () =>
    site.visit("?opponents=1&startOrder=first&seed=1&bot=broken", async (page) => {
      await startGame(page);
      await press(page, "Hint");
      await page.getByText("no score to lower").waitFor();
      await press(page, "Show the hint");
      await page.locator(".pointed").waitFor();
      await press(page, "End turn");
      await press(page, "Go on with built-in bots");
      await page.getByText("Round 2").waitFor();
      assert.equal((await stored(page)).summary.opponents, "broken");
    }));

  await test.step("a bot that throws in mid-game loses no move, and the game stays unpriced", () =>
    site.visit("?opponents=1&startOrder=first&seed=1&bot=tired", async (page) => {
      await startGame(page);
      await press(page, "End turn");
      await page.getByText("Round 2").waitFor();
      await press(page, "End turn");
      await page.getByText("tired: <b>Tired</b>").waitFor();
      await page.reload();
      await press(page, "Try again");
      await press(page, "Go on with built-in bots");
      await page.getByText("Round 3").waitFor();
      const { summary, turns } = await stored(page);
      assert.deepEqual([summary.opponents, turns.length], ["tired", 4]);
    }));

  await test.step("a learned bot is offered the seat, and one with a mistake or no end is not", () =>
    site.visit("?opponents=1&seed=1&bot=gone", async (page) => {
      await page.getByText("no bot “gone”").waitFor();
      assert(!(await page.locator("[name=bot] option").allInnerTexts()).includes("person"));
      await startGame(page);
      await chooseAutopilot(page, "broken");
      const told = await page.locator(".autopilot [role=alert]").innerText();
      assert.match(told, /at experiments\/bots\/broken\.ts:1/);
      assert(await page.locator(".autopilot .primary").isDisabled());
      await page.locator(".autopilot [name=bot]").selectOption("heavy");
      await page.getByText("heavy.ts imports what a browser lacks. Take only types").waitFor();

      await page.locator(".autopilot [name=bot]").selectOption("learned");
      await page.getByText("Its chance to win from here").waitFor();

      await page.clock.install();
      await page.locator(".autopilot [name=bot]").selectOption("endless");
      const failure = page.getByText("endless: no answer in 20 seconds");
      while (!await failure.isVisible()) await page.clock.fastForward(21_000);
      assert.equal((await stored(page)).hands.length, 1);
    }));
});
