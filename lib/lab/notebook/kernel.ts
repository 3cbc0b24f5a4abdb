import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Dealer, Subscriber } from "zeromq";
import { encode, type KernelMessage, receive } from "./wire.ts";

const HOST = "127.0.0.1";
const CHANNELS = ["shell", "iopub", "stdin", "control", "hb"];

/**
 * The kernel's input is a pipe from this process, so it ends with us even if we are killed. A thread
 * of its own watches the pipe, since an endless cell would never get round to it.
 */
const WATCHDOG = "data:text/javascript," + encodeURIComponent(
  `Deno.stdin.readable.pipeTo(new WritableStream()).finally(() => Deno.kill(Deno.pid, "SIGKILL"));`,
);

/** Runs in the kernel first. It reports errors from timers and stray promises, which the kernel would ignore or hang on. */
const PRELUDE = `{
  const stop = (error) =>
    Deno.jupyter.broadcast("error", { strayError: String(error?.stack ?? error) });
  addEventListener("error", (event) => (event.preventDefault(), stop(event.error)));
  addEventListener("unhandledrejection", (event) => (event.preventDefault(), stop(event.reason)));
  void new Worker(${JSON.stringify(WATCHDOG)}, { type: "module" });
}`;

/** Deno 2.9.0 to 2.9.5 panic when a socket is garbage-collected, so none ever is. A closed one is tiny. */
const everySocket: (Dealer | Subscriber)[] = [];

function freePorts(): Record<string, number> {
  const listeners = CHANNELS.map(() => Deno.listen({ hostname: HOST, port: 0 }));
  const ports = listeners.map(({ addr }, i) => [`${CHANNELS[i]}_port`, addr.port]);
  for (const listener of listeners) listener.close();
  return Object.fromEntries(ports);
}

/** Deno's own Jupyter kernel, in a process of its own. */
export class Kernel implements AsyncDisposable {
  readonly #key = crypto.randomUUID();
  readonly #folder = Deno.makeTempDirSync({ prefix: "audamir-kernel-" });
  readonly #shell = new Dealer({ linger: 0, reconnectInterval: 20 });
  readonly #iopub = new Subscriber({ linger: 0, reconnectInterval: 20, receiveHighWaterMark: 0 });
  readonly #process: Deno.ChildProcess;
  /** Rejects, with what the kernel printed, when its process ends. */
  readonly #death: Promise<never>;
  readonly #interruption = Promise.withResolvers<never>();
  readonly #failure: Promise<never>;
  #onMessage = (_: KernelMessage) => {};

  private constructor(cwd: string, env: Record<string, string>, signal: AbortSignal) {
    everySocket.push(this.#shell, this.#iopub);
    const ports = freePorts();
    const connection = join(this.#folder, "connection.json");
    const security = { key: this.#key, signature_scheme: "hmac-sha256" };
    Deno.writeTextFileSync(
      connection,
      JSON.stringify({ ip: HOST, transport: "tcp", ...security, ...ports }),
    );
    this.#process = new Deno.Command(Deno.execPath(), {
      args: ["jupyter", "--kernel", "--conn", connection],
      cwd,
      env: { ...env, NO_COLOR: "1" },
      stdin: "piped",
      stdout: "null",
      stderr: "piped",
    }).spawn();
    this.#death = this.#process.output().then(({ code, signal, stderr }) => {
      const printed = new TextDecoder().decode(stderr).trim();
      throw new Error(`The kernel stopped with ${signal ?? `status ${code}`}.\n${printed}`);
    });
    signal.addEventListener("abort", () => this.#interruption.reject(signal.reason));
    this.#failure = Promise.race([this.#death, this.#interruption.promise]);
    this.#failure.catch(() => {});
    this.#shell.connect(`tcp://${HOST}:${ports.shell_port}`);
    this.#iopub.connect(`tcp://${HOST}:${ports.iopub_port}`);
    this.#iopub.subscribe();
    this.#listen();
  }

  /** Once `signal` aborts, every call throws. */
  static async start(
    cwd: string,
    env: Record<string, string>,
    signal: AbortSignal,
    triesLeft = 3,
  ): Promise<Kernel> {
    signal.throwIfAborted();
    const kernel = new Kernel(cwd, env, signal);
    try {
      // Messages are lost until our subscription has connected, so send empty cells until one is heard.
      let isHeard = false;
      kernel.#onMessage = () => isHeard = true;
      while (!isHeard) await kernel.#request("", true).then(() => pause(10));
      await kernel.#request(PRELUDE, true);
      await kernel.#drain(() => {});
      // The connection file holds the key, and a run that is killed would leave it behind.
      rmSync(kernel.#folder, { recursive: true });
      return kernel;
    } catch (error) {
      await kernel[Symbol.asyncDispose]();
      // Another process may take a free port before the kernel has bound it.
      if (triesLeft === 0 || !String(error).includes("AddrInUse")) throw error;
      return Kernel.start(cwd, env, signal, triesLeft - 1);
    }
  }

  /** Runs code and hands over all that it broadcast. Returns the content of the kernel's reply. */
  async execute(
    code: string,
    onMessage: (message: KernelMessage) => void,
  ): Promise<Record<string, unknown>> {
    this.#onMessage = onMessage;
    const reply = await this.#request(code, false);
    await this.#drain(onMessage);
    return reply;
  }

  /** The value of an expression, which must be JSON. */
  evaluate(expression: string): Promise<unknown> {
    return this.#drain(() => {}, expression);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#shell.close();
    this.#iopub.close();
    try {
      this.#process.kill("SIGKILL");
    } catch {
      // It has ended already.
    }
    await this.#death.catch(() => {});
    await this.#process.stdin.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #listen(): Promise<void> {
    for (let message; (message = await receive(this.#iopub));) {
      const { strayError } = message.content;
      if (strayError) {
        this.#interruption.reject(new Error(`Outside the cell's own flow: ${strayError}`));
      } else this.#onMessage(message);
    }
  }

  async #request(code: string, silent: boolean): Promise<Record<string, unknown>> {
    const content = {
      code,
      silent,
      store_history: !silent,
      user_expressions: {},
      allow_stdin: false,
    };
    const reply = this.#shell.send(encode({ type: "execute_request", content }, this.#key))
      .then(() => receive(this.#shell));
    return (await Promise.race([reply, this.#failure]))!.content;
  }

  /**
   * The kernel replies before a cell's outputs have all left, and may label late ones as the next
   * cell's. They do leave in order, so a marker that is sent after them shows where they end.
   */
  async #drain(onMessage: (message: KernelMessage) => void, expression = "null"): Promise<unknown> {
    const marker = crypto.randomUUID();
    const drained = Promise.withResolvers<unknown>();
    this.#onMessage = (message) =>
      message.content.marker === marker
        ? drained.resolve(message.content.value)
        : onMessage(message);
    const content = `{ data: {}, metadata: {}, marker: "${marker}", value: ${expression} }`;
    // Through `globalThis`, since a cell may have declared a `Deno` of its own.
    const code = `void await globalThis.Deno.jupyter.broadcast("display_data", ${content})`;
    await this.#request(code, true);
    return await Promise.race([drained.promise, this.#failure]);
  }
}
