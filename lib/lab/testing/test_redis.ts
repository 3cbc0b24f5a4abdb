import { existsSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Redis } from "ioredis";

const HOST = "127.0.0.1";

const isInstalled = Deno.env.get("PATH")?.split(delimiter)
  .some((folder) => existsSync(join(folder, "redis-server")));

/** CI sets this variable, so that there a missing Redis is a failure. */
export const skipsRedis = !isInstalled && !Deno.env.has("LAB_NEEDS_REDIS");

export function freePort(): number {
  using listener = Deno.listen({ hostname: HOST, port: 0 });
  return listener.addr.port;
}

/** A Redis server of the test's own, on a free port. */
export class TestRedis implements AsyncDisposable {
  readonly password = "s3cr@t/w#rd";
  readonly #port = freePort();
  readonly #folder = Deno.makeTempDirSync({ prefix: "audamir-redis-" });
  readonly url = `redis://${HOST}:${this.#port}`;
  readonly urlWithPassword = this.url.replace("//", `//:${this.password}@`);
  #server = this.#start();
  readonly client = new Redis(this.#port, HOST, {
    password: this.password,
    maxRetriesPerRequest: null,
    retryStrategy: () => 50,
  }).on("error", () => {});

  /** Kills the server, and starts it again. */
  async restart({ keepsData }: { keepsData: boolean }): Promise<void> {
    if (keepsData) await this.client.save();
    else rmSync(join(this.#folder, "dump.rdb"), { force: true });
    await this.#kill();
    this.#server = this.#start();
    await this.client.ping();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.client.disconnect();
    await this.#kill();
    rmSync(this.#folder, { recursive: true });
  }

  #start(): Deno.ChildProcess {
    const config = {
      bind: HOST,
      port: this.#port,
      dir: this.#folder,
      save: "",
      requirepass: this.password,
    };
    const args = Object.entries(config).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    return new Deno.Command("redis-server", { args, stdout: "null" }).spawn();
  }

  async #kill(): Promise<void> {
    this.#server.kill("SIGKILL");
    await this.#server.status;
  }
}
