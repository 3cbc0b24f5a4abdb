import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DICE } from "../../../dice/engine.ts";
import { PERSON } from "../../../game/record.ts";
import { makeLink, parseRecord } from "../../../game/record_text.ts";
import { replay } from "../../../game/replay.ts";
import {
  button,
  clickAttack,
  DUEL,
  exportAndVerify,
  openWindow,
  press,
  settled,
  startGame,
  storedGames,
} from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { openSite } from "../site.ts";

const boardOf = (page: Page) =>
  page.locator(".land").evaluateAll((lands) =>
    lands.map((land) => land.ariaLabel!.replace(", marked", ""))
  );

async function playToTheEnd(page: Page) {
  const prompts = new Set();
  while (await settled(page), !await page.locator(".end").isVisible()) {
    const prompt = await page.locator(".turn [role=status]").innerText();
    prompts.add(prompt.split(" ")[0]);
    if (prompt.startsWith("Place")) await page.locator(".land.open").first().click();
    else if (prompt.startsWith("All placed")) await press(page, "End turn");
    else if (prompt.startsWith("The attack failed")) await press(page, "Roll again");
    else if (!await clickAttack(page, 60)) await press(page, "End turn");
  }
  return prompts;
}

Deno.test("a person plays in Chromium", { ignore: skipsBrowser }, async (test) => {
  const site = await openSite();

  await test.step("a whole game by clicking, then its link", () =>
    site.visit(
      // On this map the game is over in two rounds, since each click costs the test time.
      DUEL.replace("seed=3", "seed=51") +
        "&placement=manual&rerolls=3&fog=on&startLayout=clustered&terrain=mixed",
      async (page) => {
        await page.getByLabel("Your name").fill("<b>Tester</b>");
        await startGame(page);
        assert((await boardOf(page)).some((label) => label.includes("hidden")));
        const prompts = await playToTheEnd(page);
        assert(prompts.has("Place") && prompts.has("The"), "It placed dice and rolled again.");
        const { outcome, score, pay, seconds, record } = await exportAndVerify(page);
        assert.equal(outcome, "win");
        assert(score > 0 && pay > 0 && seconds > 0);
        assert.deepEqual([record.tester, record.device], ["<b>Tester</b>", "computer"]);
        const lands = await page.locator(".seats tbody td:nth-of-type(1)").allInnerTexts();
        assert(lands.includes("0"), "The table of seats has followed the game.");

        const end = await boardOf(page);
        await press(page, "Copy the result");
        await button(page, "Copied").waitFor();
        const line = await page.evaluate<string>("navigator.clipboard.readText()");
        await page.evaluate("localStorage.clear()");
        await page.goto(line.split(" ").at(-1)!);
        await press(page, "Step forward");
        await page.locator('[data-step="1"]').waitFor();
        await press(page, "Step back");
        await page.locator('[data-step="0"]').waitFor();
        await page.getByRole("slider").press("End");
        assert.deepEqual(await boardOf(page), end);
      },
    ));

  await test.step("a handover, and a turning point that jumps to its position", () =>
    site.visit("?opponents=1&mapSize=small&seed=2", async (page) => {
      await startGame(page);
      await clickAttack(page, 60);
      await press(page, "End turn");
      await press(page, "Autopilot");
      await page.getByText("Its chance to win from here").waitFor();
      await press(page, "Hand over");
      await page.locator(".end [data-class]").waitFor();
      const { record: { hands } } = await exportAndVerify(page);
      assert.deepEqual(hands.map(({ by }) => by), [PERSON, "level2"]);

      await press(page, "Replay");
      await press(page, "Analyse");
      await press(page, "Cancel");
      await press(page, "Analyse");
      const point = page.locator(".analysis li button").first();
      await point.click();
      const roll = await page.locator(".roll p").innerText();
      assert((await point.innerText()).includes(roll));
    }));

  await test.step("the seat can be taken back", () =>
    site.visit(DUEL, async (page) => {
      await startGame(page);
      await page.locator("[name=pace]").selectOption("slow");
      await press(page, "Autopilot");
      await press(page, "Hand over");
      await press(page, "Take the seat back");
      await button(page, "End turn").waitFor();
      assert.equal(parseRecord((await storedGames(page))[0]).hands.at(-1)!.by, PERSON);
    }));

  await test.step("a reload in mid-attack keeps the position, the dice and the rolls to come", async () => {
    const seen: unknown[] = [];
    await site.visit(DUEL, async (page) => {
      await startGame(page);
      await clickAttack(page);
      const look = async () => [await boardOf(page), await page.locator(".roll").innerHTML()];
      await page.keyboard.press("Escape");
      const before = await look();
      await page.reload();
      await settled(page);
      assert.deepEqual(await look(), before);
      assert(await clickAttack(page));
      seen.push(await look());
    });
    await site.visit(DUEL, async (page) => {
      await startGame(page);
      await clickAttack(page);
      await clickAttack(page);
      assert.deepEqual([await boardOf(page), await page.locator(".roll").innerHTML()], seen[0]);
    });
  });

  await test.step("a keyboard alone attacks and ends the turn", () =>
    site.visit(DUEL, async (page) => {
      await startGame(page);
      const focused = () => page.evaluate<string>("document.activeElement.dataset.at");
      await page.keyboard.press("ArrowDown");
      const first = await focused();
      await page.keyboard.press("ArrowDown");
      assert(Number(first.split(",")[1]) < Number((await focused()).split(",")[1]));
      await page.locator(".land.open").first().press("Enter");
      await page.locator('.land.open[aria-label$="%"]').first().press("Space");
      await page.getByText("You →").waitFor();
      await page.keyboard.press("e");
      await page.getByText("Round 2").waitFor();
    }));

  await test.step("dice are placed many at once, and undone until the turn is ended", () =>
    site.visit(`${DUEL}&placement=manual&maxDice=36&reinforce=all`, async (page) => {
      await startGame(page);
      await press(page, "End turn");
      const prompt = () => page.locator(".turn [role=status]").innerText();
      const [before, dice] = [await boardOf(page), Number((await prompt()).match(/\d+/))];
      await press(page, "5 dice");
      await page.locator(".land.open").first().click();
      await page.getByText(`Left: ${dice - 5}.`).waitFor();
      await press(page, "Fill up");
      await page.locator(".land.open").last().click();
      await page.reload();
      await page.getByText("All placed").waitFor();
      await press(page, "Undo");
      await page.keyboard.press("u");
      await page.getByText(`Left: ${dice}.`).waitFor();
      assert.deepEqual(await boardOf(page), before);
      const on = await page.locator(".land.open").first().getAttribute("data-territory");
      await page.locator(".land.open").first().click();
      await page.keyboard.press("e");
      await page.getByText("Round 2").waitFor();
      const record = parseRecord((await storedGames(page))[0]);
      assert(record.turns.includes("e" + `p${on}`.repeat(dice)) && !("draft" in record));
    }));

  await test.step("the replay of a game in progress keeps its fog", () =>
    site.visit(`${DUEL}&fog=on&startLayout=clustered`, async (page) => {
      await startGame(page);
      await press(page, "End turn");
      await page.getByText("Round 2").waitFor();
      const seen = await page.locator(".count").allTextContents();
      await page.goto(makeLink(parseRecord((await storedGames(page))[0]), site.origin));
      await page.getByRole("slider").press("End");
      await page.getByText("Round 2 of").waitFor();
      assert(seen.includes("?"));
      assert.deepEqual(await page.locator(".count").allTextContents(), seen);
      assert.equal(await button(page, "Analyse").count(), 0);
    }));

  await test.step("two tabs that play one game on keep both", () =>
    site.visit(DUEL, async (page) => {
      await startGame(page);
      const other = await openWindow(page, `${site.origin}?list=games`);
      await other.getByRole("button", { name: "In progress" }).click();
      await clickAttack(other);
      await press(page, "End turn");
      await page.getByText("Round 2").waitFor();
      const games = (await storedGames(page)).map((text) => replay(DICE, parseRecord(text)));
      assert.deepEqual(games.map(({ state }) => state.round).sort(), [1, 2]);
    }));
});
