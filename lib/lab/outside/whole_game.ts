// Plays a game of the designer's whose file gives only `play`.

import type { PlayedFacts } from "../../game/facts.ts";
import type { HandedText } from "../../game/trial.ts";
import { describeThrown, STATE_ADVICE } from "../pool/faults.ts";
import { seedRandom } from "../pool/chance.ts";
import {
  factsIn,
  isPromise,
  type Opening,
  OUTCOMES,
  type WholeGameFile,
  wrong,
} from "./game_file.ts";
import { Page } from "./page.ts";
import { ConsoleTail, loadScripts, printLine } from "./scripts.ts";

interface Params {
  settings: Opening["settings"];
  bot: string;
  cap: number;
}

/** A histogram of lengths has a bin for each number of rounds, so that number must be bounded. */
const MOST_ROUNDS = 1_000_000;

/** A thread plays its first game again each time that it has played this many. */
const REPLAY_INTERVAL = 500;

function factsOf(result: unknown): PlayedFacts {
  if (typeof result !== "object" || result === null || isPromise(result)) {
    wrong("play", "", result, 'Return an object, such as { outcome: "win", rounds: 12 }');
  }
  const { outcome, rounds, capped = false, ...own } = result as PlayedFacts;
  if (!OUTCOMES.includes(outcome)) {
    wrong("play", "the outcome ", outcome, 'Use "win", "loss" or "draw"');
  }
  if (!Number.isInteger(rounds) || rounds < 0 || rounds > MOST_ROUNDS) {
    wrong("play", "rounds: ", rounds, "Give the game's length as a whole number, up to a million");
  }
  if (typeof capped !== "boolean") wrong("play", "capped: ", capped, "Use true or false");
  const facts = { outcome, capped, onPoints: capped, rounds, playerTurns: rounds };
  return Object.assign(facts, factsIn("play", own));
}

/** One game's file in one thread. All its games share one page, since a new one would run slowly. */
export class WholeGames {
  readonly #game: WholeGameFile;
  readonly #scripts: HandedText[];
  readonly #page: Page;
  /** The bots and values that have been played. */
  readonly #known = new Set<string>();
  #first: { params: Params; seed: number; facts: PlayedFacts } | undefined;
  #played = 0;

  constructor(game: WholeGameFile, scripts: HandedText[]) {
    this.#game = game;
    this.#scripts = scripts;
    try {
      this.#page = loadScripts(scripts);
    } catch (thrown) {
      throw this.#withLastLines(thrown);
    }
  }

  #playOn(
    page: Page,
    { settings, bot, cap }: Params,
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
        showConsole: () => void (page.onLine = onLine ?? printLine),
      }));
    } finally {
      // Pending promises must not spill into the next game. If one rejects, that replaces any other
      // error, since it is the likely cause.
      page.runJobs();
    }
  }

  #play(params: Params, seed: number): PlayedFacts {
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
    const tail = new ConsoleTail();
    try {
      const page = loadScripts(this.#scripts, tail.add);
      playAgain?.(page);
    } catch (again) {
      if (describeThrown(again) === describeThrown(thrown)) return tail.addTo(thrown);
    }
    return thrown;
  }

  #assertRepeats(which: string, params: Params, seed: number, facts: PlayedFacts): void {
    const [then, now] = [facts, this.#play(params, seed)].map((one) => JSON.stringify(one));
    if (then === now) return;
    throw new Error(`${which} gave ${then}, and ${now} when it was played again. ${STATE_ADVICE}`);
  }

  /**
   * The pool's sample of replays can miss two kinds of state, so a few more games are played twice.
   * What an engine sets up when a bot or a setting is first used changes just one game in each thread.
   * And what builds up slowly may show only between two of the pool's replays, which grow rare.
   */
  playerOf(params: Params): (seed: number) => PlayedFacts {
    const words = [params.bot, ...Object.entries(params.settings).map((pair) => pair.join("="))];
    let isFirstUse = !words.every((word) => this.#known.has(word));
    return (seed) => {
      const facts = this.#play(params, seed), first = this.#first ??= { params, seed, facts };
      if (isFirstUse) {
        this.#assertRepeats("The game", params, seed, facts);
        for (const word of words) this.#known.add(word);
        isFirstUse = false;
      }
      if (++this.#played % REPLAY_INTERVAL === 0) {
        const which = `An earlier game, on seed ${first.seed},`;
        this.#assertRepeats(which, first.params, first.seed, first.facts);
      }
      return facts;
    };
  }
}
