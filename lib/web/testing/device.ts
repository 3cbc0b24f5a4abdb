// A new device costs a test more than most of what it does there: a process, and every script anew.
// So a device is wiped after a visit, and serves the next.

import type { Browser, BrowserContext, Page, ViewportSize } from "playwright-core";
import { AS_OLDER_BROWSER, WITHOUT_WAITING } from "./page_scripts.ts";

export interface DeviceOptions {
  locale?: string;
  hasTouch?: boolean;
  timezoneId?: string;
  viewport?: ViewportSize;
  /** What `localStorage` holds when the visit begins. */
  stored?: Record<string, string>;
}

/** What these do to a page cannot be undone. */
const LASTING = ["addInitScript", "clock", "emulateMedia", "exposeFunction"] as const;

/** The next document wipes and fills storage, since the last one may still store something as it goes. */
const WIPE = `if (window.name.startsWith("{")) {
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, JSON.parse(window.name));
  window.name = "";
}`;

/** A game's code arrives after the browser's `load`, so a test also waits for the first screen. */
function awaitScreens(page: Page): void {
  const drawn = async <Value>(loaded: Value) => {
    await page.locator("#island > p").waitFor({ state: "detached" });
    return loaded;
  };
  const goto = page.goto.bind(page), reload = page.reload.bind(page);
  page.goto = (...args) => goto(...args).then(drawn);
  page.reload = (...args) => reload(...args).then(drawn);
}

export class Device {
  /** What any of its tabs has logged. */
  readonly errors: string[] = [];
  #isChanged = false;

  private constructor(readonly context: BrowserContext, readonly page: Page) {
    context.on("weberror", (event) => this.errors.push(event.error().message));
    context.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    for (const name of LASTING) {
      const value = page[name];
      Object.defineProperty(page, name, { get: () => (this.#isChanged = true, value) });
    }
  }

  static async open(browser: Browser, options: DeviceOptions) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ reducedMotion: "reduce", permissions, ...options });
    context.setDefaultTimeout(60_000);
    context.on("page", awaitScreens);
    await context.addInitScript(WIPE + WITHOUT_WAITING + AS_OLDER_BROWSER);
    return new Device(context, await context.newPage());
  }

  /** Opens an address, with nothing in storage but `stored`. */
  async load(url: string, viewport: ViewportSize, stored: Record<string, string>): Promise<void> {
    await this.page.evaluate((name) => {
      Object.assign(globalThis, { name });
      // From another address, even one that differs only after the `#` loads a document.
      if (location.host) history.replaceState(null, "", "?wiped");
    }, JSON.stringify(stored));
    await this.page.setViewportSize(viewport);
    await this.page.goto(url);
  }

  /** Closes other windows and drops routes. It returns false if the device cannot serve again. */
  async reset(): Promise<boolean> {
    if (this.#isChanged || this.page.isClosed()) return false;
    for (const other of this.context.pages().slice(1)) await other.close();
    await this.page.unrouteAll();
    return true;
  }
}
