// Serves the route without Fresh, which is published on JSR only.

import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { InputError } from "../input_error.ts";
import { assetResponse, buildAssets } from "./assets.ts";
import { ownScripts } from "./own_modules.ts";
import Page, { handler, type Site } from "./routes/index.tsx";

export const renderPage = (data: Site) => `<!doctype html>${renderToString(h(Page, { data }))}`;

const readPage = async () => renderPage((await handler.GET()).data);

/**
 * A designer edits the lab while it is served, so a mistake in a file is shown in the page's place.
 */
async function pageResponse(): Promise<Response> {
  try {
    return new Response(await readPage(), {
      headers: { "content-type": "text/html; charset=utf-8" },
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return new Response(error.message, { status: 500 });
  }
}

export async function servePage(
  hostname: string,
  port: number,
  build = buildAssets,
): Promise<Deno.HttpServer<Deno.NetAddr>> {
  // A mistake in the lab's files stops the server from starting, with its message.
  await readPage();
  const assets = await build();
  return Deno.serve({ hostname, port, onListen() {} }, ({ url, method }) => {
    const { pathname } = new URL(url);
    if (method !== "GET" && method !== "HEAD") {
      return new Response("Method not allowed", { status: 405 });
    }
    if (pathname !== "/") return assetResponse(assets, pathname.replace(/^\/assets\//, ""));
    return pageResponse();
  });
}

/** The files of a copy that any web host can serve. */
export async function staticFiles(build = buildAssets): Promise<Map<string, string>> {
  const page = await readPage(), assets = await build();
  for (const [name, buildOwn] of ownScripts()) assets.set(name, await buildOwn());
  return new Map([
    ["index.html", page],
    ...[...assets].map(([name, text]) => [`assets/${name}`, text] as const),
  ]);
}
