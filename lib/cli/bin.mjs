#!/usr/bin/env node
// The installed command. It runs the lab that the user is in, on the Deno that npm installed.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const require = createRequire(import.meta.url);

/** The nearest lab at or above a folder. An installed package looks like one, but is not. */
function findLab(folder) {
  const parent = dirname(folder);
  const isLab = existsSync(join(folder, "lib/lab/project.ts"));
  if (isLab && basename(parent) !== "node_modules") return folder;
  return parent === folder ? undefined : findLab(parent);
}

/** The binary itself. The launcher that comes with it passes on no signal, and writes beside itself. */
function findDeno() {
  const target = `${process.platform}-${process.arch}${
    process.platform === "linux" ? "-glibc" : ""
  }`;
  try {
    const manifest = createRequire(require.resolve("deno/package.json"))
      .resolve(`@deno/${target}/package.json`);
    return join(dirname(manifest), process.platform === "win32" ? "deno.exe" : "deno");
  } catch {
    const { deno } = require("../../package.json").peerDependencies;
    fail(
      `Deno for ${target} is not installed beside audamir-lab. Add it with: npm install deno@${deno}`,
    );
  }
}

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** The words that started this command, and will start it again from any folder of a lab. */
function typedCommand() {
  const { npm_command, PATH = "" } = process.env, script = process.argv[1];
  if (npm_command === "exec") return `npx ${quote(nameForNpx())}`;
  const isOnPath = PATH.split(delimiter).some((folder) => resolve(folder) === dirname(script));
  return isOnPath || process.platform === "win32" ? "audamir-lab" : quote(script);
}

/** Where npx fetched the package itself, the bare name would ask the registry for another one. */
function nameForNpx() {
  const folder = join(PACKAGE, "../.."), manifest = join(folder, "package.json");
  const { _npx, dependencies } = existsSync(manifest) ? require(manifest) : {};
  if (!_npx) return "audamir-lab";
  return dependencies["audamir-lab"].replace(/(?<=^file:).+/, (path) => resolve(folder, path));
}

function quote(word) {
  return /^[\w./@:+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

const words = process.argv.slice(2);
// These two copy from the package, so that they bring no other lab's edits.
const lab = ["init", "upgrade"].includes(words[0]) ? undefined : findLab(process.cwd());
const root = lab ?? PACKAGE;
const flags = ["-A", "--config", join(root, "deno.json"), ...lab ? [] : ["--frozen"]];

const deno = spawn(findDeno(), ["run", ...flags, join(root, "lib/cli/main.ts"), ...words], {
  stdio: "inherit",
  cwd: lab,
  env: {
    ...process.env,
    INIT_CWD: process.cwd(),
    DENO_NO_UPDATE_CHECK: "1",
    AUDAMIR_LAB_COMMAND: typedCommand(),
    AUDAMIR_LAB_OUTSIDE: lab ? "" : "1",
  },
});

for (const signal of SIGNALS) process.on(signal, () => deno.kill(signal));
deno.on("error", ({ message }) => fail(`Deno did not start. ${message}`));
deno.on("exit", (status, signal) => {
  process.exitCode = status ?? 1;
  if (!signal) return;
  // A shell leaves a loop only if the command itself died of Ctrl-C.
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
