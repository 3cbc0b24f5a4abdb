import assert from "node:assert/strict";
import { parseRecord } from "../../../game/record_text.ts";
import { clickAttack, handOver, press, SHORT_DUEL, startGame, storedGames } from "../browser.ts";
import { skipsBrowser } from "../programs.ts";
import { NETWORK_HOST, openSite } from "../site.ts";

Deno.test("the page on a local network", { ignore: skipsBrowser }, async (test) => {
  const site = await openSite();

  await test.step("a whole game, its analysis and its link, with no secure context", () =>
    site.visit(site.origin.replace("127.0.0.1", NETWORK_HOST) + SHORT_DUEL, async (page) => {
      assert.deepEqual(await page.evaluate("[isSecureContext, 'map' in [].keys()]"), [
        false,
        false,
      ]);
      await startGame(page);
      assert(await clickAttack(page, 80));
      await handOver(page);
      await press(page, "Replay");
      await press(page, "Analyse");
      await page.locator(".analysis img").waitFor();
      await page.goBack();
      await press(page, "Report a problem");
      const link = await page.getByLabel("Copy this").inputValue();
      assert.deepEqual(parseRecord(link), parseRecord((await storedGames(page))[0]));
    }));

  await test.step("a worker or a screen that does not load is told of, and a reload mends it", () =>
    site.visit(SHORT_DUEL, async (page) => {
      await startGame(page);
      await handOver(page);
      const body = 'throw new Error("Lost on the way.");';
      const spoil = (url: string) =>
        page.route(url, (route) => route.fulfill({ body, contentType: "text/javascript" }));
      await spoil("**/worker.js");
      // The page keeps its last worker, which would still answer.
      await page.reload();
      await press(page, "Replay");
      await press(page, "Analyse");
      await page.getByRole("alert").getByText("Lost on the way.").waitFor();
      assert.equal(await page.getByText("Working it out").count(), 0);

      await spoil("**/screens-*.js");
      await page.reload();
      await page.getByText("A part of the page did not load").waitFor();
      await page.unrouteAll();
      await page.reload();
      await page.getByRole("slider").waitFor();
    }));
});
