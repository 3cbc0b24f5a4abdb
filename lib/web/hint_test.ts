import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { recordBotGame } from "../dice/bot_game.ts";
import { DICE } from "../dice/engine.ts";
import { type GameRecord, PERSON } from "../game/record.ts";
import { makeRecord } from "../game/record_text.ts";
import { Recording } from "../game/recording.ts";
import { replay } from "../game/replay.ts";
import { findGame, receiptOf } from "../games.ts";
import { readSources } from "../lab/results/score_data.ts";
import {
  answer,
  button,
  checkScreen,
  exportAndVerify,
  openSite,
  skipsBrowser,
  startGame,
  storedGames,
  VIEWS,
} from "./testing/browser.ts";

const sources = readSources();
const stored = async (page: Page): Promise<GameRecord> =>
  JSON.parse((await storedGames(page)).at(-1)!);

function moveOf(player: string, record: GameRecord): string {
  const { engine, botData } = findGame(record), { start, state } = replay(engine, record);
  return engine.bot({ name: player, data: botData?.(sources) })(start).choose(state);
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

Deno.test("hints on the page", { ignore: skipsBrowser }, async (test) => {
  await using site = await openSite();

  await test.step("a hint says its cost first, outlasts a reload, and costs what the lab charges", () =>
    site.visit("", async (page) => {
      const text = makeRecord(nearlyWon());
      await page.evaluate((text) => localStorage["audamir-game-1-a"] = text, text);
      await page.reload();
      await page.getByRole("button", { name: /^In progress/ }).click();
      await button(page, "Hint").click();
      await page.getByText(`score by ${sources.decisions.score.hints},`).waitFor();
      await button(page, "Cancel").click();
      assert.equal((await stored(page)).hints, undefined);

      await answer(button(page, "Hint"), "yes");
      await page.locator(".pointed").first().waitFor();
      const [, from, to] = (await page.locator(".advice").innerText()).match(/(\d+) to (\d+)/)!;
      assert.equal(`a${from}-${to}`, moveOf("level3", await stored(page)));

      await page.reload();
      await page.getByText(`from territory ${from} to ${to}`).waitFor();
      for (const land of [from, to]) {
        await page.locator(`[data-territory="${land}"]`).press("Enter");
      }
      await page.getByRole("row", { name: "Hints ×" }).waitFor();
      const { hints, score, pay, record } = await exportAndVerify(page);
      const plain = receiptOf({ ...record, hints: undefined }, sources)!;
      assert.deepEqual([hints, pay], [1, plain.xp]);
      assert(Math.abs(score - sources.decisions.score.hints * plain.score!) <= 1);
    }));

  await test.step("a die is placed as the stacker would, and only the first hint asks", () =>
    site.visit("?opponents=1&placement=manual&startOrder=first&seed=1", async (page) => {
      await startGame(page);
      await answer(button(page, "Hint"), "yes");
      await page.getByText(/^Hint: /).waitFor();
      await button(page, "End turn").click();
      await page.locator(".advice").waitFor({ state: "detached" });
      assert.equal(await page.locator(".pointed").count(), 0);
      await button(page, "Hint").click();
      const [on] = (await page.getByText(/^Hint: Place/).innerText()).match(/\d+/)!;
      const record = await stored(page);
      assert.deepEqual([`p${on}`, record.hints], [moveOf("stacker", record), [0, 1]]);
    }));

  for (const game of ["campaign&mission=1", "colony", "lines&variant=three"]) {
    await test.step(`${game}: a hint is free, noted and marked, in Slovak`, () =>
      site.visit(`?game=${game}&seed=1`, async (page) => {
        await startGame(page);
        await button(page, "Nápoveda").click();
        await page.getByText("nápovedy nič nestoja").waitFor();
        await button(page, "Ukázať nápovedu").click();
        const advice = await page.getByText(/^Nápoveda: /).innerText(), record = await stored(page);
        const places = (text: string) => text.match(game.includes("mission") ? /\d+/g : /\w\d+/g);
        assert.deepEqual(places(advice), places(moveOf("level3", record)));
        assert.equal(record.hints!.length, 1);
        await page.locator(".pointed").first().waitFor();
        await checkScreen(page, "hint");
      }, VIEWS[0]));
  }
});
