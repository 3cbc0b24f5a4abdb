// Most of a small command's time goes into loading the library and warming up its workers. So a test
// file's commands share one process, `resident_main.ts`, for as long as their code stays the same.

export interface Outcome {
  code: number;
  out: string;
  err: string;
}

/** Follows a command's output on both streams, and holds its exit status. */
const END = /\0(\d+)\0$/;

/** Here a process of its own would have exited, and printed no more. */
const EXIT = "\0exit\0";

/** The process says this in place of running a command, once its code has been edited. */
const OUTDATED = "\0outdated\0";

export function startDeno(root: string, args: string[], stdin: "null" | "piped") {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", ...args],
    cwd: root,
    env: { NO_COLOR: "1", INIT_CWD: root, npm_command: "" },
    stdin,
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Reads no further than that, since a read that is under way would keep this process alive. */
async function readToEnd(stream: ReadableStream<Uint8Array>) {
  const decoder = new TextDecoder();
  let text = "";
  for await (const part of stream.values({ preventCancel: true })) {
    const end = (text += decoder.decode(part, { stream: true })).match(END);
    if (end) return { text: text.slice(0, end.index).split(EXIT)[0], code: Number(end[1]) };
  }
  throw new Error(`The lab's process ended in the middle of a command.\n${text}`);
}

/** Runs the commands of the lab in a folder, one after another. */
export class Resident {
  readonly #root: string;
  #process?: Deno.ChildProcess;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(root: string) {
    this.#root = root;
  }

  run(words: string[]): Promise<Outcome> {
    const outcome = this.#turn.then(() => this.#runNow(words));
    this.#turn = outcome.catch(() => this.end());
    return outcome;
  }

  /** The next command gets a new process. */
  end(): void {
    try {
      this.#process?.kill("SIGKILL");
    } catch {
      // It has ended already.
    }
    this.#process = undefined;
  }

  async #runNow(words: string[]): Promise<Outcome> {
    const child = this.#process ??= startDeno(
      this.#root,
      ["lib/lab/testing/resident_main.ts"],
      "piped",
    );
    child.ref();
    const input = child.stdin.getWriter();
    await input.write(new TextEncoder().encode(`${JSON.stringify(words)}\n`));
    input.releaseLock();
    const [out, err] = await Promise.all([child.stdout, child.stderr].map(readToEnd));
    child.unref();
    if (out.text === OUTDATED) {
      this.end();
      return this.#runNow(words);
    }
    return { code: out.code, out: out.text, err: err.text };
  }
}
