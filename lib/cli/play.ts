import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Option } from "commander";
import { GAMES } from "../games.ts";
import { InputError } from "../input_error.ts";
import { isTaken, writeWhole } from "../lab/disk.ts";
import { readSources } from "../lab/results/score_data.ts";
import { isOwnAsset } from "../web/client/own_modules.ts";
import { userFolder } from "./files.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { pricedSources } from "./prices.ts";
import { TYPED_COMMAND } from "./terminal.ts";

export const LOCAL_PAGE = { host: "127.0.0.1", port: 8000 };

/** Every exported page has this, and its folder's other files came with it. */
const PAGE_MARK = '<div id="island" data-';

/** An earlier export's scripts. Most are named after their content, so they would pile up. */
function scriptsIn(folder: string): string[] {
  const paths = new Set(["assets/app.js"]);
  for (const path of paths) {
    const text = existsSync(join(folder, path)) ? Deno.readTextFileSync(join(folder, path)) : "";
    for (const [, name] of text.matchAll(/"\.\/([\w-]+\.js)"/g)) paths.add(`assets/${name}`);
  }
  return [...paths];
}

/** The scripts of the designer's modules in an earlier export. Its page does not list them all. */
function modulesIn(folder: string): string[] {
  const assets = join(folder, "assets");
  return existsSync(assets)
    ? readdirSync(assets).filter(isOwnAsset).map((name) => `assets/${name}`)
    : [];
}

async function exportPage(name: string): Promise<void> {
  if (name.trim() === "") throw new InputError("Name a folder for --export, such as site.");
  const folder = resolve(userFolder(), name), index = join(folder, "index.html");
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new InputError(`${name} is a file. Choose a folder.`);
  }
  const files = await (await import("../web/host.ts")).staticFiles();
  const taken = [...files.keys()].filter((path) => isTaken(join(folder, path)));
  const isEarlier = existsSync(index) && Deno.readTextFileSync(index).includes(PAGE_MARK);
  if (taken.length > 0 && !isEarlier) {
    throw new InputError(
      `${name} holds another site's ${
        taken.join(", ")
      }. Nothing was written. Choose an empty folder.`,
    );
  }
  const earlier = isEarlier ? [...scriptsIn(folder), ...modulesIn(folder)] : [];
  const outdated = earlier.filter((path) => !files.has(path));
  for (const path of files.keys()) Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
  for (const [path, text] of files) writeWhole(join(folder, path), text);
  for (const path of outdated) rmSync(join(folder, path), { force: true });
  console.log(`Wrote the page to ${name}. Any web host can serve that folder.`);
}

async function play(
  { port, host, export: folder }: { port: number; host: string; export?: string },
): Promise<void> {
  // The page would fit its own prices in silence. This plays those games with a progress bar.
  for (const game of GAMES) await pricedSources(game, readSources());
  if (folder !== undefined) return exportPage(folder);
  const { servePage } = await import("../web/host.ts");
  const { addr } = await servePage(host, port).catch((error) => {
    if (error instanceof Deno.errors.AddrInUse) {
      throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    }
    if (/os error|lookup/.test(error.message)) {
      throw new InputError(`The page cannot be served on ${host}:${port}. ${error.message}`);
    }
    throw error;
  });
  const hosts = host === "0.0.0.0"
    ? Deno.networkInterfaces().filter(({ family }) => family === "IPv4").map(({ address }) =>
      address
    )
    : [host.includes(":") ? `[${host}]` : host];
  const addresses = hosts.map((name) => `http://${name}:${addr.port}/`);
  console.log(`Play at ${addresses.join(" or ")} (Ctrl-C stops it)`);
  console.log(
    `Games stay in the browser. Export them there, then: ${TYPED_COMMAND} playtests add FILE`,
  );
}

export function addPlayCommand(program: LabCommand): void {
  program.command("play")
    .description("serve the playtest page, or write a static copy of it")
    .option("--port <N>", "0 picks a free one", wholeNumber("--port", 0, 65_535), LOCAL_PAGE.port)
    .option("--host <H>", "0.0.0.0 opens it to the local network", LOCAL_PAGE.host)
    .addOption(
      new Option("--export <DIR>", "write a copy for any web host").conflicts(["port", "host"]),
    )
    .example("play")
    .action(play);
}
