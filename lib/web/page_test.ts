import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import axe from "axe-core";
import { gzipSync } from "fflate";
import type { Page } from "playwright-core";
import { makeLink, makeRecord, recordBotGame } from "../record/mod.ts";
import { servePage, staticFiles } from "./host.ts";
import {
  button,
  clickAttack,
  openSite,
  skipsBrowser,
  startGame,
  storedGames,
} from "./testing/browser.ts";

const GAME = recordBotGame({ opponents: 1, mapSize: "small" }, { seed: 4 });

async function checkScreen(page: Page, name: string) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact!));
  assert.deepEqual(serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`), []);
  const width = await page.evaluate("document.documentElement.scrollWidth");
  assert.equal(width, page.viewportSize()!.width, `${name} is wider than the screen.`);
}

Deno.test("the server gives its own files and nothing else", async () => {
  await using server = await servePage("127.0.0.1", 0);
  async function statusOf(path: string, method = "GET") {
    const response = await fetch(`http://127.0.0.1:${server.addr.port}${path}`, { method });
    await response.arrayBuffer();
    return response.status;
  }
  for (const path of ["/", "/assets/app.js"]) assert.equal(await statusOf(path), 200);
  for (const path of ["/deno.json", "/assets/..%2fhost.ts", "/assets/", "/style.css"]) {
    assert.equal(await statusOf(path), 404, path);
  }
  assert.equal(await statusOf("/", "PUT"), 405);
});

Deno.test("the page in Chromium", { ignore: skipsBrowser }, async (test) => {
  await using site = await openSite();

  for (const [locale, width] of [["en", 375], ["sk", 375], ["en", 1280], ["sk", 1280]] as const) {
    await test.step(`every screen is accessible and fits, in ${locale} at ${width} px`, () =>
      site.visit("?opponents=2&mapSize=small&terrain=mixed&rerolls=1&seed=5", async (page) => {
        await page.locator(`html[lang=${locale}] .fields`).waitFor();
        assert.equal(await page.locator(".fields select").count(), 25);
        await checkScreen(page, "set-up");
        await startGame(page);
        await page.locator(".land.open").first()[width === 375 ? "tap" : "click"]();
        await page.locator(".odds").first().waitFor();
        await page.locator(".turn [aria-expanded]").click();
        await page.locator(".autopilot .primary:enabled").waitFor();
        await checkScreen(page, "play");
        await page.locator(".autopilot .primary").click();
        await page.locator(".end").waitFor();
        await checkScreen(page, "end card");
        await page.locator(".end .primary").click();
        await page.getByRole("button", { name: /^Anal/ }).click();
        await page.locator(".analysis img").waitFor();
        await checkScreen(page, "replay");
      }, { locale, viewport: { width, height: 800 }, hasTouch: width === 375 }));
  }

  await test.step("a static copy plays from any folder, on 100 kB of script", async () => {
    const files = await staticFiles(), asked: string[] = [];
    await using host = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
      const name = new URL(url).pathname.replace("/friends/", "") || "index.html";
      asked.push(name);
      const type = { js: "javascript", css: "css", html: "html" }[name.split(".").at(-1)!];
      return new Response(files.get(name), { headers: { "content-type": `text/${type}` } });
    });
    await site.visit(`http://127.0.0.1:${host.addr.port}/friends/?seed=1`, async (page) => {
      await startGame(page);
      assert(await clickAttack(page));
    });
    const sizes = asked.filter((name) => name.endsWith(".js"))
      .map((name) => gzipSync(new TextEncoder().encode(files.get(name))).length);
    assert(sizes.length > 0 && sizes.reduce((sum, size) => sum + size) <= 100_000, `${sizes}`);
  });

  await test.step("a bad link or address gets a message, and markup stays text", async () => {
    const cutShort = makeLink(GAME, site.origin).slice(0, -40);
    for (const address of [cutShort, "#R=!", "?fog=<img src=x>"]) {
      await site.visit(address, async (page) => {
        assert.match(await page.getByRole("alert").innerText(), /cannot be opened\. \w/);
        assert.equal(await page.locator("img").count(), 0);
        await startGame(page);
      });
    }
    await site.visit("", async (page) => {
      const buffer = Buffer.from(makeRecord({ ...GAME, tester: "<img src=x>" }));
      await page.getByLabel("Open a record").setInputFiles({
        name: "a.json",
        mimeType: "",
        buffer,
      });
      await page.getByText("<img src=x>").waitFor();
      assert.equal(await page.locator("img").count(), 0);
    });
  });

  await test.step("damaged and full storage get a message, and no game is lost", () =>
    site.visit("?seed=1", async (page) => {
      const kept = ['{"format":', makeRecord(GAME)];
      await page.evaluate((kept) => {
        kept.forEach((text, i) => localStorage[`audamir-game-${i}`] = text);
        for (let size = 2 ** 22; size >= 1; size /= 2) {
          try {
            localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
          } catch { /* A smaller piece may still fit. */ }
        }
      }, kept);
      await page.reload();
      await page.getByText("Saved games that cannot be read: 1").waitFor();
      await button(page, "Export all").waitFor();
      await startGame(page);
      await page.getByText("this game is not being saved").waitFor();
      assert(await clickAttack(page));
      assert.deepEqual(await storedGames(page), kept);
    }));
});
