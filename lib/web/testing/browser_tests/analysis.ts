import assert from "node:assert/strict";
import { recordGame } from "../../../game/play.ts";
import { makeLink } from "../../../game/record_text.ts";
import { replay } from "../../../game/replay.ts";
import { lineupOf } from "../../../game/seating.ts";
import { allAt, type Value } from "../../../game/settings.ts";
import { findGame, gameOf } from "../../../games.ts";
import { readSources } from "../../../lab/results/score_data.ts";
import { analyse } from "../../../tools/analysis/analysis.ts";
import { compose } from "../../../tools/music/compose.ts";
import { toMidi } from "../../../tools/music/midi.ts";
import {
  checkScreen,
  downloadBy,
  handOver,
  isInView,
  press,
  SHORT_DUEL,
  startGame,
  storedGames,
  VIEWS,
} from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { openSite } from "../site.ts";

const lab = readSources();

/** A small mission and a small board, since an analysis plays each position out many times. */
const TEXTS = {
  missions:
    "name: Small\nchapter: One\ngoal: conquer\nrounds: 9\nopponents: 1\nxp: 1\ngold: 1\nmap:\nA3 A3 B3 B2\n",
  boards: "grid: square\nA . . .\n. . . .\n. . . B\n",
};
const sources = {
  ...lab,
  texts: (folder) => [{ name: "small", path: "small.txt", text: TEXTS[folder] }],
};

/** The first short game with a turning point, and its analysis. */
function turningGame(name: string, given: Record<string, Value>) {
  const game = findGame({ game: name });
  const settings = { ...allAt(game.settings(sources), "default"), ...given };
  for (let seed = 1;; seed++) {
    const seating = lineupOf("level1", game.botData?.(sources));
    const record = recordGame(game.engine, game.start(settings, seed, sources), seating);
    if (record.summary.rounds > 6) continue;
    const { turningPoints } = analyse(replay(game.engine, record));
    if (turningPoints.length > 0) return { record, turningPoints };
  }
}

const CASES = [
  ["dice", { opponents: 1, mapSize: "small", handicap: 2 }],
  ["campaign", { mission: 1 }],
  ["colony", { board: "small", level: 1 }],
  ["lines", { width: 3, height: 3, line: 3, gravity: "off", level: 1 }],
] as const;

Deno.test("analysis and music on the page", { ignore: skipsBrowser }, async (test) => {
  const site = await openSite();

  for (const [i, [name, settings]] of CASES.entries()) {
    const view = VIEWS[i % 2], isSlovak = view.locale === "sk";
    const { record, turningPoints } = turningGame(name, settings);
    await test.step(`${name}, in ${view.locale}: the lab's turning points, in sight and marked`, () =>
      site.visit(makeLink(record, site.origin), async (page) => {
        await page.evaluate(() =>
          new MutationObserver(() => {
            const share = document.querySelector<HTMLProgressElement>(".analysis progress")?.value;
            if (share && share < 1) document.body.dataset.hadProgress = "";
          }).observe(document.body, { subtree: true, attributeFilter: ["value"] })
        );
        await press(page, isSlovak ? "Analyzovať" : "Analyse");
        await page.locator(".analysis img").waitFor();
        assert.equal(await page.locator("[data-had-progress]").count(), 1);
        assert(await isInView(page, ".analysis li"));
        const changes = await page.locator(".analysis li b").allInnerTexts();
        assert.equal(changes.length, turningPoints.length);

        await page.locator(".analysis li button").last().click();
        const { roll, change } = turningPoints.at(-1)!;
        assert(Math.abs(Number(changes.at(-1)) - 100 * change.value) <= 0.5);
        await page.locator(`[data-step="${roll.decision + 1}"]`).waitFor();
        await page.getByText(isSlovak ? /Zlomový bod \d/ : /Turning point \d/).waitFor();
        assert(await isInView(page, ".pointed"));
        const mark = await page.locator(".pointed").first().evaluate((element) =>
          `${getComputedStyle(element).opacity} ${element.getAnimations().length}`
        );
        assert.equal(mark, "1 0");
        await checkScreen(page, "analysis");
        if (name === "colony" || name === "lines") {
          const named = (await page.locator(".turn [role=status]").innerText()).match(/[a-z]\d+/g);
          assert.deepEqual(
            (await page.locator(".tags text").allTextContents()).sort(),
            named!.sort(),
          );
        }

        await press(page, isSlovak ? "Tvoje hry" : "Your games");
        await page.locator(".games").waitFor();
        await page.goBack();
        await page.locator(`[data-step="${roll.decision + 1}"] .analysis img`).waitFor();

        await page.locator("[name=style]").selectOption("rock");
        const file = await downloadBy(page, isSlovak ? "Stiahnuť MIDI" : "Download MIDI");
        const piece = compose(replay(gameOf(record), record), "rock");
        assert.deepEqual([...Deno.readFileSync(file)], [...toMidi(piece)]);
      }, view));
  }

  await test.step("the shared result has the analysis's luck, in a game with dice", async () => {
    for (const address of [SHORT_DUEL, "?game=lines&variant=three"]) {
      await site.visit(address, async (page) => {
        await startGame(page);
        await handOver(page);
        await press(page, "Copy the result");
        const line = await page.evaluate<string>("navigator.clipboard.readText()");
        const record = JSON.parse((await storedGames(page))[0]);
        const { hasDice, battleLuck } = analyse(replay(gameOf(record), record), 0.01);
        const luck = line.match(/ · luck ([-+]?[\d.]+) · /)?.[1];
        assert(hasDice ? Math.abs(Number(luck) - battleLuck) <= 0.05 : !luck, line);
      });
    }
  });
});
