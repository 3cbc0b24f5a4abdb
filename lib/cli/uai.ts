import process from "node:process";
import { createInterface } from "node:readline";
import { Option } from "commander";
import { COLONY_BOT_NAMES, type ColonyBotName, colonyBots } from "../colony/bots.ts";
import { formatFen, parseFen, START_FEN } from "../colony/fen.ts";
import { perft } from "../colony/perft.ts";
import type { ColonyState } from "../colony/state.ts";
import { noteOnGo, parseLimits, parsePosition, UAI_PASS } from "../colony/uai.ts";
import { InputError } from "../input_error.ts";
import { readDecisions } from "../lab/project.ts";
import { hash } from "../stats/hash.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import type { Task } from "./uai_worker.ts";

/** Searches on a thread of their own, one after another, so that input is always heard. */
class Searcher {
  readonly #worker = new Worker(new URL("uai_worker.ts", import.meta.url), { type: "module" });
  readonly #unanswered: Task[] = [];
  #idle = Promise.withResolvers<void>();

  constructor() {
    this.#worker.onmessage = ({ data: line }) => {
      if (line !== "ready") console.log(line);
      if (line.startsWith("bestmove")) this.#unanswered.shift();
      if (this.#unanswered.length === 0) this.#idle.resolve();
    };
  }

  start(order: Omit<Task, "stop">): void {
    this.#stopEndless();
    const task = { ...order, stop: new Int32Array(new SharedArrayBuffer(4)) };
    this.#unanswered.push(task);
    this.#idle = Promise.withResolvers();
    this.#worker.postMessage(task);
  }

  stop(tasks = this.#unanswered): void {
    for (const { stop } of tasks) {
      Atomics.store(stop, 0, 1);
      Atomics.notify(stop, 0);
    }
  }

  /** Lets a search with a limit reach it. */
  finish(): Promise<void> {
    this.#stopEndless();
    return this.#idle.promise;
  }

  #stopEndless(): void {
    this.stop(this.#unanswered.filter(({ limits }) => limits.isInfinite));
  }
}

async function listen(flags: { bot?: ColonyBotName; seed?: number }): Promise<void> {
  const { colony: { levels }, rootSeed } = readDecisions();
  const bot = flags.bot && colonyBots(levels)[flags.bot], searcher = new Searcher();
  await searcher.finish();
  // After a bad `position` there is none, so that no move is made in an earlier one.
  let state: ColonyState | undefined = parseFen(START_FEN), games = 0;
  function position(): ColonyState {
    if (state) return state;
    throw new InputError("There is no position.");
  }

  const commands = new Map<string, (words: string[]) => void>(Object.entries({
    uai: () =>
      console.log(`id name Audamir Colony ${flags.bot ?? "search"}\nid author Audamir Lab\nuaiok`),
    isready: () => console.log("readyok"),
    setoption() {},
    uainewgame() {
      state = parseFen(START_FEN);
      games++;
    },
    position(words) {
      state = undefined;
      state = parsePosition(words);
    },
    go(words) {
      const state = position(), limits = parseLimits(words, state.seat, levels.level3.nodes);
      const note = noteOnGo(words);
      if (note) console.log(`info string ${note}`);
      searcher.start({ state, limits, bot, seed: hash(flags.seed ?? rootSeed, games) });
    },
    stop: () => searcher.stop(),
    perft: ([depth = ""]) =>
      console.log(`nodes ${perft(position(), wholeNumber("perft", 0, 20)(depth))}`),
    print: () => console.log(formatFen(position())),
  }));

  for await (const line of createInterface({ input: process.stdin })) {
    const [name, ...words] = line.trim().split(/\s+/);
    if (name === "quit") {
      searcher.stop();
      break;
    }
    try {
      if (commands.has(name)) commands.get(name)!(words);
      else if (name) {
        throw new InputError(
          `Unknown command. Choose from: ${[...commands.keys()].join(", ")}, quit.`,
        );
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.log(`info string ${error.message}`);
      if (name === "go") console.log(`bestmove ${UAI_PASS}`);
    }
  }
  await searcher.finish();
  Deno.exit();
}

export function addUaiCommand(program: LabCommand): void {
  program.command("uai")
    .description("play Ataxx as an engine, in the Universal Ataxx Interface on standard input")
    .addOption(
      new Option("--bot <NAME>", "play as this bot, in place of a search within the limits of `go`")
        .choices(COLONY_BOT_NAMES),
    )
    .seedOption()
    .example("uai --bot level2")
    .action(listen);
}
