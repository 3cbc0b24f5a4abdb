import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync } from "fflate";
import { parseMission } from "../../../campaign/mission_file.ts";
import { recordBotGame } from "../../../dice/bot_game.ts";
import { SETTING_NAMES } from "../../../dice/mod.ts";
import { makeLink, makeRecord } from "../../../game/record_text.ts";
import { readMissionFiles } from "../../../lab/game_files.ts";
import { servePage } from "../../host.ts";
import { checkScreen, clickAttack, press, settled, startGame, VIEWS } from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { fromData, siteData } from "../server.ts";
import { sharedAssets } from "../shared_assets.ts";
import { openSite } from "../site.ts";
import RELEASED from "../released_page.json" with { type: "json" };

const GAME = recordBotGame({ opponents: 1, mapSize: "small" }, { seed: 4 });

Deno.test("the server gives its own files and nothing else", async () => {
  await using server = await servePage("127.0.0.1", 0, sharedAssets);
  async function statusOf(path: string, method = "GET") {
    const response = await fetch(`http://127.0.0.1:${server.addr.port}${path}`, { method });
    await response.arrayBuffer();
    return response.status;
  }
  for (const path of ["/", "/assets/app.js", "/assets/bots.merciful.js"]) {
    assert.equal(await statusOf(path), 200);
  }
  for (const path of ["/deno.json", "/assets/..%2fhost.ts", "/assets/", "/style.css"]) {
    assert.equal(await statusOf(path), 404, path);
  }
  assert.equal(await statusOf("/", "PUT"), 405);
});

Deno.test("the page in Chromium", { ignore: skipsBrowser }, async (test) => {
  const site = await openSite();

  await test.step("every game's first load is under 100 kB compressed, all in all", () =>
    site.visit("?list=games", async (page) => {
      // The first load ends with the first screen. What a win would pay is worked out after that.
      await page.addInitScript(`new MutationObserver(() => {
        if (document.querySelector("main")) window.loaded ??= performance.getEntries();
      }).observe(document, { subtree: true, childList: true })`);
      for (const game of ["dice", "campaign", "campaign&mission=4", "colony", "lines"]) {
        await page.goto(`${site.origin}?game=${game}`);
        const names = await page.evaluate<string[]>("loaded.map(({ name }) => name)");
        const urls = names.filter((name) => name.startsWith("http"));
        let size = 0;
        for (const url of urls) size += gzipSync(await (await fetch(url)).bytes()).length;
        assert(urls.length > 3 && size < 100_000, `${game} loads ${size} bytes.`);
      }
    }));

  for (const view of VIEWS) {
    const { locale, viewport: { width } } = view;
    await test.step(`every screen is accessible and fits, in ${locale} at ${width} px`, () =>
      site.visit("?opponents=2&mapSize=small&terrain=mixed&rerolls=1&seed=5", async (page) => {
        await page.locator(`html[lang=${locale}] .fields`).waitFor();
        assert.equal(await page.locator(".fields select").count(), SETTING_NAMES.length);
        await checkScreen(page, "set-up");
        await startGame(page);
        await page.locator(".land.open").first()[view.hasTouch ? "tap" : "click"]();
        await page.locator(".odds").first().waitFor();
        await page.locator(".turn [aria-expanded]").click();
        await page.locator(".autopilot .primary:enabled").waitFor();
        await checkScreen(page, "play");
        await page.locator(".autopilot .primary").click();
        await page.locator(".end").waitFor();
        await checkScreen(page, "end card");
        await page.locator(".end .primary").click();
        await page.getByRole("slider").waitFor();
        await checkScreen(page, "replay");
      }, view));
  }

  await test.step("every mission has its name and briefing in Slovak", () =>
    site.visit("?game=campaign&mission=1", async (page) => {
      for (const [i, { text }] of readMissionFiles().entries()) {
        const { name, chapter, idea } = parseMission(text, "A mission");
        await page.locator("[name=mission]").selectOption(`${i + 1}`);
        const shown = await page.locator(".panel").innerText();
        assert.deepEqual([name, chapter, idea].filter((words) => shown.includes(words)), []);
      }
    }, VIEWS[0]));

  await test.step("the games, the address and a link that the first release stored still open", () =>
    site.visit(RELEASED.address, async (page) => {
      await page.getByRole("button", { name: "In progress in round 2" }).click();
      await settled(page);
      assert(await clickAttack(page));
      await press(page, "New game");
      await page.getByRole("button", { name: "Won in round 14" }).click();
      await press(page, "Replay");
      await page.getByText("Round 1 of 14").waitFor();
      await press(page, "New game");
      await page.goto(site.origin + RELEASED.link);
      await page.getByText("Round 1 of 14").waitFor();
    }, { stored: RELEASED.localStorage }));

  await test.step("a bad link or address gets a message, and markup stays text", async () => {
    const cutShort = makeLink(GAME, site.origin).slice(0, -40);
    for (const address of [cutShort, "#R=!", "?fog=<img src=x>"]) {
      await site.visit(address, async (page) => {
        assert.match(
          await page.getByRole("alert").innerText(),
          /(cannot be opened|fog=<img src=x>)\. \w/,
        );
        assert.equal(await page.locator("img").count(), 0);
        await startGame(page);
      });
    }
    await site.visit("?list=games", async (page) => {
      const open = (buffer: Buffer) =>
        page.getByLabel("Open a file").setInputFiles({ name: "a.json", mimeType: "", buffer });
      await open(Buffer.from(makeRecord({ ...GAME, tester: "Mária" }), "latin1"));
      await page.getByText("The file is not UTF-8").waitFor();
      await open(Buffer.from(`\uFEFF${makeRecord({ ...GAME, tester: "<img src=x>" })}`));
      await page.getByText("<img src=x>").waitFor();
      assert.equal(await page.locator("img").count(), 0);
    });
  });
});

Deno.test("the page offers only priced values, also just after a setting was added", {
  ignore: skipsBrowser,
}, async () => {
  const lab = await siteData();
  delete lab.data.values["fog=on"];
  const site = await openSite(fromData(lab));
  await site.visit("?maxDice=20", async (page) => {
    await page.getByText("no price for maxDice=20").waitFor();
    await press(page, "Free game");
    assert.deepEqual(await page.locator("[name=fog] option").allInnerTexts(), ["off (0 pts)"]);
    await startGame(page);
  });
});
