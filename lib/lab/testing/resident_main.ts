// Runs one command line after another, each a line of JSON on standard input. See `resident.ts`.

import { runCommand } from "../../cli/program.ts";

const environment = Deno.env.toObject(), now = performance.now.bind(performance);
let startedAt = 0;
performance.now = () => now() - startedAt;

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
