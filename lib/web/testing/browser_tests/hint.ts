import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { recordBotGame } from "../../../dice/bot_game.ts";
import { DICE, diceStart } from "../../../dice/engine.ts";
import { settingsWith } from "../../../dice/settings.ts";
import { type GameRecord, PERSON } from "../../../game/record.ts";
import { makeRecord } from "../../../game/record_text.ts";
import { Recording } from "../../../game/recording.ts";
import { replay } from "../../../game/replay.ts";
import { builtInBot } from "../../../game/seating.ts";
import { findGame } from "../../../games.ts";
import { receiptOf } from "../../../pay/testing/receipts.ts";
import { readSources } from "../../../lab/results/score_data.ts";
import {
  answer,
  button,
  checkScreen,
  exportAndVerify,
  markedLands,
  press,
  settled,
  startGame,
  storedGames,
  VIEWS,
} from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { openSite } from "../site.ts";

const sources = readSources();
const stored = async (page: Page): Promise<GameRecord> =>
  JSON.parse((await storedGames(page)).at(-1)!);

function moveOf(player: string, record: GameRecord): string {
  const { engine, botData } = findGame(record), { start, state } = replay(engine, record);
  return builtInBot(engine, { name: player, data: botData?.(sources) })(start).choose(state);
}

/** A person's duel, one attack before level 3 would win it. */
function nearlyWon(): GameRecord {
  for (let seed = 1;; seed++) {
    const won = recordBotGame({ opponents: 1 }, { seed, player: "level3" });
    if (won.summary.outcome !== "win") continue;
    const game = new Recording(DICE, won.start, PERSON);
    for (const token of replay(DICE, won).decisions.slice(0, -1)) game.decide(token);
    return game.toRecord();
  }
}

/** Where the expert opens with an attack that level 3 would not make. */
function disputedSeed(): number {
  for (let seed = 1;; seed++) {
    const start = diceStart(settingsWith({ startOrder: "first" }), seed);
    const record = new Recording(DICE, start, PERSON).toRecord(), best = moveOf("expert", record);
    if (best !== "e" && best !== moveOf("level3", record)) return seed;
  }
}

Deno.test("hints on the page", { ignore: skipsBrowser }, async (test) => {
  const site = await openSite();

  await test.step("a hint says its cost first, outlasts a reload, and costs what the lab charges", () =>
    site.visit("", async (page) => {
      await page.getByRole("button", { name: /^In progress/ }).click();
      await press(page, "Hint");
      await page.getByText(`score by ${sources.decisions.score.hints},`).waitFor();
      await press(page, "Cancel");
      assert.equal((await stored(page)).hints, undefined);

      await answer(button(page, "Hint"), "yes");
      await page.locator(".pointed").first().waitFor();
      const [from, to] = moveOf("expert", await stored(page)).match(/\d+/g)!;
      await page.reload();
      await page.getByText("Hint: Attack along the arrow.").waitFor();
      assert.deepEqual((await markedLands(page)).sort(), [from, to].sort());
      for (const land of [from, to]) {
        await page.locator(`[data-territory="${land}"]`).press("Enter");
      }
      await page.getByRole("row", { name: "Hints ×" }).waitFor();
      const { score, pay, record } = await exportAndVerify(page);
      const plain = receiptOf({ ...record, hints: undefined }, sources)!;
      assert.deepEqual([record.hints!.length, pay], [1, plain.xp]);
      assert(Math.abs(score - sources.decisions.score.hints * plain.score!) <= 1);
    }, { stored: { "audamir-game-1-a": makeRecord(nearlyWon()) } }));

  await test.step("a die is placed as the stacker would, and only the first hint asks", () =>
    site.visit("?opponents=1&placement=manual&startOrder=first&seed=1", async (page) => {
      await startGame(page);
      await answer(button(page, "Hint"), "yes");
      await page.getByText(/^Hint: /).waitFor();
      await press(page, "End turn");
      await page.locator(".advice").waitFor({ state: "detached" });
      assert.equal(await page.locator(".pointed").count(), 0);
      await press(page, "Hint");
      await page.getByText(/^Hint: Place/).waitFor();
      const [on] = await markedLands(page), record = await stored(page);
      assert.deepEqual([`p${on}`, record.hints], [moveOf("stacker", record), [0, 1]]);
    }));

  await test.step("the hint is the expert's where level 3 differs, and is tried again after a failure", () =>
    site.visit(`?startOrder=first&seed=${disputedSeed()}`, async (page) => {
      await startGame(page);
      const body = "onmessage = () => postMessage({ failure: 'Offline.' })";
      await page.route(
        "**/worker.js",
        (route) => route.fulfill({ contentType: "text/javascript", body }),
        { times: 1 },
      );
      await answer(button(page, "Hint"), "yes");
      await page.getByText("Offline.").waitFor();
      await answer(button(page, "Hint"), "yes");
      await page.locator(".pointed").waitFor();
      const record = await stored(page), best = moveOf("expert", record);
      assert.deepEqual((await markedLands(page)).sort(), best.match(/\d+/g)!.sort());
    }));

  await test.step("in Colony the marked cell plays the hint, whichever piece was picked", () =>
    site.visit("?game=colony&board=ataxx&seed=1", async (page) => {
      await startGame(page);
      const cell = (name: string) => page.getByRole("button", { name: `${name}, ` });
      await page.locator(".cell.copy").first().click();
      await settled(page);
      const best = moveOf("level3", await stored(page));
      const { engine } = findGame(await stored(page));
      const jump = engine.moves(replay(engine, await stored(page)).state)
        .find((move) => move !== best && move.endsWith(best))!;
      await cell(jump.slice(0, 2)).click();
      await answer(button(page, "Hint"), "yes");
      await page.locator(".cell:has(.pointed)").waitFor();
      await cell(jump.slice(0, 2)).click();
      assert.equal(await page.locator(".pointed").count(), 0, "Here the cell means the jump.");
      await page.keyboard.press("Escape");
      await page.locator(".cell:has(.pointed)").click();
      await settled(page);
      assert.equal((await stored(page)).turns[2], best);
    }));

  for (const game of ["campaign&mission=1", "colony", "lines&variant=three"]) {
    await test.step(`${game}: a hint is free, noted and marked, in Slovak`, () =>
      site.visit(`?game=${game}&seed=1`, async (page) => {
        await startGame(page);
        await press(page, "Nápoveda");
        await page.getByText("XP sa nemení").waitFor();
        await press(page, "Ukázať nápovedu");
        const advice = await page.getByText(/^Nápoveda: /).innerText(), record = await stored(page);
        const isMission = game.includes("mission");
        const marked = isMission ? await markedLands(page) : advice.match(/\w\d+/g)!;
        const best = moveOf(isMission ? "search" : "level3", record);
        assert.deepEqual(marked.sort(), best.match(isMission ? /\d+/g : /\w\d+/g)!.sort());
        assert.equal(record.hints!.length, 1);
        await page.locator(".pointed").first().waitFor();
        await checkScreen(page, "hint");
      }, VIEWS[0]));
  }
});
