import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { inLab, readInput, SCRATCH } from "../../lab/project.ts";
import { type Assets, buildAssets } from "../assets.ts";
import { AS_OLDER_BROWSER } from "./page_scripts.ts";

function hashOfSources(): string {
  const sources = readdirSync(inLab("lib"), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(tsx?|css)$/.test(path) && !/_test\.ts$|testing/.test(path)).sort();
  const hash = createHash("sha256").update(readInput("deno.lock"));
  for (const path of sources) hash.update(path).update(Deno.readFileSync(inLab(`lib/${path}`)));
  return hash.digest("hex");
}

/** The first test file to ask builds them, and the others wait for it. */
async function builtOnce(): Promise<Assets> {
  const path = inLab(`${SCRATCH}/page-for-tests.json`), hash = hashOfSources();
  Deno.mkdirSync(inLab(SCRATCH), { recursive: true });
  using lock = Deno.openSync(path, { create: true, write: true });
  await lock.lock(true);
  const stored = Deno.readTextFileSync(path);
  if (stored.endsWith(hash)) return new Map(JSON.parse(stored.slice(0, -hash.length)));
  const assets = await buildAssets();
  Deno.writeTextFileSync(path, JSON.stringify([...assets]) + hash);
  return assets;
}

let built: Promise<Assets> | undefined;

/** The page's assets, with a worker that has only an older browser's built-ins. */
export function sharedAssets(): Promise<Assets> {
  return built ??= builtOnce().then((assets) =>
    assets.set("worker.js", AS_OLDER_BROWSER + assets.get("worker.js"))
  );
}
