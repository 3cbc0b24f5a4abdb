import { fileURLToPath } from "node:url";
import { inLab } from "../lab/project.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

async function bundle(entry: string): Promise<string> {
  const args = [
    "bundle",
    "--quiet",
    "--minify",
    "--platform",
    "browser",
    "--config",
    inLab("deno.json"),
    here(entry),
  ];
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
  if (!success) throw new Error(`${entry} cannot be bundled.\n${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

/** Everything that the page loads, by its name under `assets/`. It is built in memory. */
export async function buildAssets(): Promise<Map<string, string>> {
  const [app, worker, chart] = await Promise.all(
    ["client/main.tsx", "client/worker.ts", "client/chart.ts"].map(bundle),
  );
  const style = await Deno.readTextFile(here("style.css"));
  return new Map([["app.js", app], ["worker.js", worker], ["chart.js", chart], [
    "style.css",
    style,
  ]]);
}

export function assetResponse(assets: Map<string, string>, name: string): Response {
  if (!assets.has(name)) return new Response("Not found", { status: 404 });
  const type = name.endsWith(".css") ? "text/css" : "text/javascript";
  return new Response(assets.get(name), {
    headers: { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" },
  });
}
