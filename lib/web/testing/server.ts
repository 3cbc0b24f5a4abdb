// What the browser tests visit. Each function returns an answer to requests, for `openSite`.

import { join } from "node:path";
import { cacheControlOf } from "../assets.ts";
import { renderPage } from "../host.ts";
import { ownScripts } from "../own_modules.ts";
import { handler, type Site } from "../routes/index.tsx";
import { sharedAssets } from "./shared_assets.ts";

/** Answers a request for a file of a site, such as `index.html`. */
export type Answer = (name: string) => Response | Promise<Response>;

function respond(name: string, body: string | undefined, cacheControl: string): Response {
  const type = { js: "javascript", css: "css", html: "html" }[name.split(".").at(-1)!];
  return new Response(body, {
    headers: { "content-type": `text/${type}`, "cache-control": cacheControl },
  });
}

/** A folder, as a plain web host serves it. */
export const fromFolder = (folder: string): Answer => (name) =>
  respond(name, Deno.readTextFileSync(join(folder, name)), cacheControlOf(name.split("/").at(-1)!));

let thisLab: Promise<{ data: Site }> | undefined;

/** A copy of what the page takes from this lab, with only a few trial games in a forecast. */
export async function siteData(): Promise<Site> {
  const site: Site = JSON.parse(JSON.stringify((await (thisLab ??= handler.GET())).data));
  site.data.pay.autopilot.rollouts = 4;
  return site;
}

const scripts = new Map<string, Promise<string>>();

/** The page with some data, which a test may change between loads. Scripts are cached for good. */
export const fromData = (site: Site): Answer => async (name) => {
  if (name === "index.html") return respond(name, renderPage(site), "no-cache");
  const asset = name.replace("assets/", "");
  const text = (await sharedAssets()).get(asset) ??
    await scripts.getOrInsertComputed(asset, () => ownScripts().get(asset)!());
  return respond(name, text, "max-age=31536000, immutable");
};
