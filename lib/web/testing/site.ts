// One server and one browser for all the tests of a process.

import assert from "node:assert/strict";
import { type Browser, chromium, type Page } from "playwright-core";
import { Device, type DeviceOptions } from "./device.ts";
import { CHROMIUM } from "./programs.ts";
import { type Answer, fromData, siteData } from "./server.ts";

/** Chromium itself maps this name to the loopback address. Unlike that, it is no secure context. */
export const NETWORK_HOST = "playtest.test";

function launchChromium() {
  assert(CHROMIUM, "chromium is not on PATH.");
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${NETWORK_HOST} 127.0.0.1`,
      // Without these, most of the time goes into an emulated GPU and the address bar's own pages.
      "--disable-gpu",
      "--disable-software-rasterizer",
      "--in-process-gpu",
      "--enable-features=NetworkServiceInProcess2",
      // The last two make each reload build a new frame, and keep the old one's picture meanwhile.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,RenderDocument,PaintHolding",
      "--disable-site-isolation-trials",
      // Tests look at layout and never at pixels, so none are drawn.
      "--force-gpu-mem-available-mb=0",
    ],
  });
}

/** What answers in each folder of the server. */
const folders = new Map<string, Answer>();

function serve() {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const [, folder, ...path] = new URL(url).pathname.split("/");
    if (folder === "favicon.ico") return new Response(null, { status: 204 });
    return folders.get(folder)!(path.join("/") || "index.html");
  });
}

let running: { server: ReturnType<typeof serve>; browser: Promise<Browser> } | undefined;

/** The devices that can serve another visit, by their origin and kind. */
const idle = new Map<string, Device>();

Deno.test.afterAll(async () => {
  await (await running?.browser)?.close();
  await running?.server.shutdown();
  assert.deepEqual([...idle.values()].flatMap(({ errors }) => errors), []);
});

/**
 * Serves a site, in place of any other in that folder. Sites in the folder `page` share their scripts
 * in the browser's cache, so a site with other scripts needs a folder of its own.
 */
export async function openSite(answer?: Answer, folder = "page") {
  const { server, browser } = running ??= { server: serve(), browser: launchChromium() };
  folders.set(folder, answer ?? fromData(await siteData()));
  const origin = `http://127.0.0.1:${server.addr.port}/${folder}/`;

  /** Visits on a device that is as new, and fails if any of its tabs logs an error. */
  async function visit(
    address: string,
    use: (page: Page) => Promise<void>,
    { viewport = { width: 1280, height: 720 }, stored = {}, ...options }: DeviceOptions = {},
  ): Promise<void> {
    const url = new URL(address, origin), { locale = "en", hasTouch = false, timezoneId } = options;
    const kind = `${url.origin} ${locale} ${hasTouch} ${timezoneId}`;
    const device = idle.get(kind) ?? await Device.open(await browser, { locale, ...options });
    idle.delete(kind);
    try {
      await device.load(url.href, viewport, stored);
      await use(device.page);
      if (!idle.has(kind) && await device.reset()) idle.set(kind, device);
    } finally {
      if (idle.get(kind) !== device) await device.context.close();
      assert.deepEqual(device.errors.splice(0), []);
    }
  }
  return { origin, visit };
}
