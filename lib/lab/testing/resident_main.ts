// Runs one command line after another, each a line of JSON on standard input. See `resident.ts`.

import { readdirSync } from "node:fs";
import { registerHooks } from "node:module";
import { runCommand } from "../../cli/program.ts";

/** Captured before a pay rule's sandbox can take it away. */
const { readTextFileSync } = Deno;

function sourceOf(url: string): string | undefined {
  try {
    return readTextFileSync(new URL(url));
  } catch {
    return undefined;
  }
}

/**
 * The modules that this thread has loaded, as they were then. All of the library counts, since Deno
 * reads ahead. A module that only a worker or a kernel loads does not: those see an edit anyway.
 */
const loaded = new Map<string, string | undefined>();

const library = new URL("../../", import.meta.url);
for (const path of readdirSync(library, { recursive: true, encoding: "utf8" })) {
  if (!/(?<!_test|_bench)\.tsx?$/.test(path)) continue;
  loaded.getOrInsertComputed(new URL(path, library).href, sourceOf);
}

registerHooks({
  resolve(specifier, context, next) {
    const resolved = next(specifier, context);
    if (resolved.url.startsWith(new URL("..", library).href)) {
      loaded.getOrInsertComputed(resolved.url, sourceOf);
    }
    return resolved;
  },
});

/** A file that is gone is no edit, so that the next test's lab can keep this process. */
const isEdited = () =>
  loaded.entries().some(([url, source]) => (sourceOf(url) ?? source) !== source);

const environment = Deno.env.toObject(), now = performance.now.bind(performance);
let startedAt = 0;
performance.now = () => now() - startedAt;

// Each further thread would load and warm up a game of its own. A test that needs more asks for them.
Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });

/** Blocks, since a read that is under way would keep the process from ever being idle. */
function readLine(): string {
  const decoder = new TextDecoder(), buffer = new Uint8Array(2 ** 16);
  let line = "";
  while (!line.endsWith("\n")) {
    const size = Deno.stdin.readSync(buffer) ?? Deno.exit();
    line += decoder.decode(buffer.subarray(0, size), { stream: true });
  }
  return line;
}

function mark(word: string | number): void {
  const bytes = new TextEncoder().encode(`\0${word}\0`);
  for (const stream of [Deno.stdout, Deno.stderr]) stream.writeSync(bytes);
}

async function runNext(): Promise<void> {
  const words = JSON.parse(readLine());
  if (isEdited()) return mark("outdated");
  // A command finds the clock, the environment and the status as a new process would.
  startedAt = now();
  for (const name in Deno.env.toObject()) if (!(name in environment)) Deno.env.delete(name);
  Deno.exitCode = 0;
  const status = await runCommand(words);
  if (status === undefined) return;
  Deno.exitCode = status;
  mark("exit");
}

// A command is over when its process would end, so one that leaves something running still hangs.
addEventListener("beforeunload", (event) => {
  event.preventDefault();
  mark(Deno.exitCode);
  setTimeout(runNext);
});

runNext();
