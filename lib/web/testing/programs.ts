import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findProgram(...names: string[]): string | undefined {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The shell opens a page in two thirds of the time. */
export const CHROMIUM = findProgram("chromium-headless-shell", "chromium");
export const FIREFOX = findProgram("firefox-esr", "firefox");

/** CI sets this variable, so that there a missing browser is a failure. */
const mayBeMissing = !Deno.env.has("LAB_NEEDS_BROWSER");
export const skipsBrowser = !CHROMIUM && mayBeMissing;
export const skipsFirefox = !FIREFOX && mayBeMissing;
