// Plays a game of the designer's, from its file in `experiments/games/`.

import type { Facts, Outcome } from "../../game/facts.ts";
import type { Limits } from "../../game/settings.ts";
import type { HandedText, Trial } from "../../game/trial.ts";
import { STATE_ADVICE } from "../pool/blame.ts";
import { LOADING_SEED, seedRandom } from "../pool/chance.ts";
import { Page } from "./page.ts";

export type OutsideValue = string | number | boolean;

export interface OutsideParams {
  settings: Record<string, OutsideValue>;
  bot: string;
  cap: number;
}

/** The default export of a game's file. `docs/your-game.md` describes it. */
export interface OutsideGame {
  scripts?: string[];
  settings: Record<string, OutsideValue[]>;
  limits?: Record<string, Limits>;
  bots: string[];
  patience?: number;
  play(
    game: OutsideParams & Pick<Page, "script" | "runTimers"> & {
      seed: number;
      showConsole(): void;
    },
  ): { outcome: Outcome; rounds: number; capped?: boolean; [fact: string]: unknown };
}

export type OutsideFacts = Facts & Record<string, number | string | boolean>;

const OUTCOMES: unknown[] = ["win", "loss", "draw"];

/** Lengths are counted in a list with a place for each. */
const MOST_ROUNDS = 1_000_000;

/** After so many games a thread plays its first again, and then ever less often. */
const FIRST_DOUBT = 50, MOST_BETWEEN_DOUBTS = 500;

function wrong(what: string, value: unknown, advice: string): never {
  const shown = Deno.inspect(value, { depth: 0, breakLength: Infinity }).slice(0, 80);
  throw new Error(`play returned ${what}${shown}. ${advice}.`);
}

function factsOf(result: unknown): OutsideFacts {
  if (result instanceof Promise) {
    result.catch(() => {});
    throw new Error("play returned a promise. Play the whole game at once, without async.");
  }
  if (typeof result !== "object" || result === null) {
    wrong("", result, 'Return an object, such as { outcome: "win", rounds: 12 }');
  }
  const { outcome, rounds, capped = false } = result as Record<string, unknown>;
  if (!OUTCOMES.includes(outcome)) wrong("the outcome ", outcome, 'Use "win", "loss" or "draw"');
  if (!Number.isInteger(rounds) || Number(rounds) < 0 || Number(rounds) > MOST_ROUNDS) {
    wrong("rounds: ", rounds, "Give the game's length as a whole number, up to a million");
  }
  if (typeof capped !== "boolean") wrong("capped: ", capped, "Use true or false");
  const facts = { outcome, capped } as OutsideFacts;
  for (const name in result) {
    const fact = Reflect.get(result, name);
    if (typeof fact !== "number") continue;
    facts[name] = Number.isFinite(fact) ? fact : wrong(`${name}: `, fact, "Give a finite number");
  }
  return facts;
}

const MOST_LINES = 10, LONGEST_LINE = 200;

const inWords = (thrown: unknown) =>
  Error.isError(thrown) ? `${thrown}`.replace(/^Error: /, "") : Deno.inspect(thrown);

/** A game as one thread holds it. Its scripts load once, since they would be slow on a new page. */
class Host {
  readonly #game: OutsideGame;
  readonly #scripts: HandedText[];
  readonly #page: Page;
  /** The bots and values that have been played. */
  readonly #known = new Set<string>();
  #first: { params: OutsideParams; seed: number; facts: OutsideFacts } | undefined;
  #played = 0;
  #nextDoubt = FIRST_DOUBT;

  constructor(game: OutsideGame, scripts: HandedText[]) {
    this.#game = game;
    this.#scripts = scripts;
    try {
      this.#page = this.#load();
    } catch (thrown) {
      throw this.#withLastLines(thrown);
    }
  }

  #load(onLine?: Page["onLine"]): Page {
    seedRandom(LOADING_SEED);
    return new Page(this.#scripts, onLine);
  }

  #playOn(
    page: Page,
    { settings, bot, cap }: OutsideParams,
    seed: number,
    onLine?: Page["onLine"],
  ) {
    const { script, runTimers } = page;
    page.reset();
    page.onLine = onLine;
    seedRandom(seed);
    try {
      return factsOf(this.#game.play({
        settings: this.#scripts.length > 0 ? page.copyIn(settings) : { ...settings },
        bot,
        seed,
        cap,
        script,
        runTimers,
        // On the error stream, so that `--json` stays whole.
        showConsole: () => void (page.onLine = onLine ?? ((line) => console.error("%s", line))),
      }));
    } finally {
      // No job is left for the next game. A rejection replaces any other fault, as its likely cause.
      page.runJobs();
    }
  }

  #play(params: OutsideParams, seed: number): OutsideFacts {
    try {
      return this.#playOn(this.#page, params, seed);
    } catch (thrown) {
      throw this.#withLastLines(thrown, (page) => this.#playOn(page, params, seed, page.onLine));
    }
  }

  /**
   * Adds the end of the scripts' console to a fault. To keep the lines of every game would be slow, so
   * the failed one is played again, on a new page.
   */
  #withLastLines(thrown: unknown, playAgain?: (page: Page) => void): unknown {
    let lines: string[] = [];
    try {
      const page = this.#load((text) => lines = [...lines, ...text.split("\n")].slice(-MOST_LINES));
      playAgain?.(page);
    } catch (again) {
      if (lines.length === 0 || inWords(again) !== inWords(thrown)) return thrown;
      const shown = lines.map((line) => `\n    ${line.slice(0, LONGEST_LINE)}`).join("");
      const error = new Error(`${inWords(thrown)}\n  after these lines of its console:${shown}`);
      return Object.assign(error, { stack: Object(thrown).stack ?? "" });
    }
    return thrown;
  }

  #confirm(which: string, params: OutsideParams, seed: number, facts: OutsideFacts): void {
    const [then, now] = [facts, this.#play(params, seed)].map((facts) => JSON.stringify(facts));
    if (then === now) return;
    throw new Error(
      `${which} gave ${then}, and ${now} when it was played again. ${STATE_ADVICE}`,
    );
  }

  /**
   * The pool's sample misses two kinds of state: what an engine sets up on first use, which changes
   * one game in each thread, and what builds up slowly. So a few more games are played twice.
   */
  playerOf(params: OutsideParams): (seed: number) => OutsideFacts {
    const words = [params.bot, ...Object.entries(params.settings).map((pair) => pair.join("="))];
    let isFirstUse = !words.every((word) => this.#known.has(word));
    return (seed) => {
      const facts = this.#play(params, seed), first = this.#first ??= { params, seed, facts };
      if (isFirstUse) {
        this.#confirm("The game", params, seed, facts);
        for (const word of words) this.#known.add(word);
        isFirstUse = false;
      }
      if (++this.#played === this.#nextDoubt) {
        this.#confirm(
          `An earlier game, on seed ${first.seed},`,
          first.params,
          first.seed,
          first.facts,
        );
        this.#nextDoubt += Math.min(this.#played, MOST_BETWEEN_DOUBTS);
      }
      return facts;
    };
  }
}

const hosts = new Map<OutsideGame, Host>();

const outsideTrial: Trial<OutsideParams, OutsideFacts> = {
  url: import.meta.url,
  chunkSize: 100,
  seedsRandom: true,
  prepare(params, modules = {}) {
    const game = modules.game as OutsideGame;
    const scripts = (game.scripts ?? []).map((_, i) => modules[`script${i}`] as HandedText);
    return hosts.getOrInsertComputed(game, () => new Host(game, scripts)).playerOf(params);
  },
};

export default outsideTrial;
