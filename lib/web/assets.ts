// The page's scripts and style sheet. `host.ts` and `fresh.ts` build and serve them in the same
// way.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.ts";
import { ownScripts } from "./own_modules.ts";

/** Everything that the page loads, by its name under `assets/`. */
export type Assets = Map<string, string>;

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Whatever the entries load with `import()` becomes a file of its own. */
async function bundleInParts(...entries: string[]): Promise<[string, string][]> {
  const folder = Deno.makeTempDirSync();
  try {
    await bundle("--code-splitting", "--outdir", folder, ...entries);
    return Array.from(
      Deno.readDirSync(folder),
      ({ name }) => [name, Deno.readTextFileSync(join(folder, name))],
    );
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** The worker is bundled apart, since sharing its modules would cut the page into more files. */
export async function buildAssets(): Promise<Assets> {
  const [parts, worker] = await Promise.all([
    bundleInParts(here("client/app.tsx")),
    bundle(here("client/worker.ts")),
  ]);
  const style = Deno.readTextFileSync(here("style.css"));
  return new Map([...parts, ["worker.js", worker], ["style.css", style]]);
}

/** The bundler names most files after their content, so a browser need never ask for them again. */
export const cacheControlOf = (name: string) =>
  /^[^.]+-[A-Z\d]{8}\.js$/.test(name) ? "max-age=31536000, immutable" : "no-cache";

export async function assetResponse(assets: Assets, name: string): Promise<Response> {
  const content = assets.get(name) ?? await ownScripts().get(name)?.();
  if (content === undefined) return new Response("Not found", { status: 404 });
  const type = name.endsWith(".css") ? "text/css" : "text/javascript";
  return new Response(content, {
    headers: { "content-type": `${type}; charset=utf-8`, "cache-control": cacheControlOf(name) },
  });
}
