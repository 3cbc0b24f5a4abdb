// Makes an engine of a designer's file and its scripts, in a worker or in the lab's own thread.

import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type BotChoice,
  defineEngine,
  type Engine,
  findBot,
  type Position,
  requireSteps,
  type SeatedBot,
  type StoredStart,
  UNVERSIONED,
} from "../../game/engine.ts";
import { rememberLast } from "../../game/memo.ts";
import { isSeed } from "../../game/record.ts";
import { parseWords } from "../../game/settings.ts";
import type { AnySettings } from "../../game/settings_model.ts";
import type { HandedText } from "../../game/trial.ts";
import { BaseTurn, Decision, type ShownMove } from "../../game/turn.ts";
import { InputError } from "../../input_error.ts";
import { toSeed } from "../../stats/hash.ts";
import { withSeededRandom } from "../pool/sandbox.ts";
import { outsideEvents } from "./events.ts";
import {
  asDeclared,
  givesSteps,
  type OutsideStart,
  type StepsFile,
  tableOf,
  type WholeGameFile,
} from "./game_file.ts";
import { learnedMove, LIKE_USUAL } from "./learned.ts";
import { type OutsideState, StepRunner, type WrapError } from "./steps.ts";
import { WholeGames } from "./whole_game.ts";

export const ENGINE_URL = import.meta.url;

/** The modules of a job for a designer's game. `source` is the game's file, whose URL gives its name. */
export interface OutsideModules {
  game: StepsFile | WholeGameFile;
  source: Pick<HandedText, "url">;
  [script: `script${number}`]: HandedText;
}

/** Asking for the legal moves can cost more than a move, so a measurement checks one game in so many. */
const CHECKED_EVERY = 32;

/** What both kinds of file share: a start is all the settings as words, and a seed. */
function startsOf({ game, source }: OutsideModules) {
  const name = basename(fileURLToPath(source.url)).toLowerCase().replace(/\.[jt]s$/, "");
  const table = tableOf(game),
    readSettings = rememberLast((text: string) => parseWords(table, text));
  return {
    name,
    url: ENGINE_URL,
    bots: Array.from(game.bots),
    rulesVersion: UNVERSIONED,
    startOn: (settings: string, seed: number) => ({ settings, seed }),
    parseStart({ settings, seed, ...unknown }: StoredStart): OutsideStart {
      const [extra] = Object.keys(unknown);
      if (extra) throw new InputError(`It has "${extra}", which ${name} does not know.`);
      if (typeof settings !== "string" || !isSeed(seed)) {
        throw new InputError("It needs its settings and seed.");
      }
      return { settings: readSettings(settings), seed };
    },
  };
}

const scriptsIn = (modules: OutsideModules) =>
  Array.from(modules.game.scripts ?? [], (_, i) => modules[`script${i}`]);

/** What a bot is handed for each move of a designer's game. */
export class OutsideTurn<View = unknown> extends BaseTurn<ShownMove, string> {
  readonly #read: () => View;

  constructor(decision: Decision<unknown>, read: () => View) {
    super(decision);
    this.#read = read;
  }

  /** Whatever the game's `view` gives. */
  get view(): View {
    return this.#read();
  }
}

export function steppedEngine(modules: OutsideModules, runner: StepRunner) {
  const { file } = runner, { endTurn } = file, starts = startsOf(modules);
  const isAttack = endTurn === undefined ? undefined : (move: string) => move !== endTurn;

  function bot({ name, weights }: BotChoice): SeatedBot<OutsideState> {
    if (weights && Object.keys(weights).length > 0 && !(LIKE_USUAL in weights)) {
      throw new InputError(`This player was trained for another game than ${starts.name}.`);
    }
    const own = name === undefined ? undefined : findBot(starts.bots, name);
    const choose = (state: OutsideState, isChecked: boolean) =>
      weights ? learnedMove(runner, state, weights) : runner.choose(state, own, isChecked);
    return {
      choose(state, among) {
        if (among) throw new Error(`The bots of ${starts.name} take no list of moves.`);
        return runner.guard(() => choose(state, true));
      },
      playTurn: (state) =>
        runner.guard(() => {
          const { round, seat, salt } = state, isChecked = salt % CHECKED_EVERY === 0;
          let attacks = 0;
          do {
            const move = choose(state, isChecked);
            runner.apply(state, move);
            if (isAttack?.(move)) attacks++;
          } while (!state.outcome && state.round === round && state.seat === seat);
          return attacks;
        }),
    };
  }

  const engine = defineEngine<OutsideStart, OutsideState>({
    ...starts,
    start: (start) => runner.guard(() => runner.start(start)),
    turn: ({ round, seat, player }) => ({ round, seat, player }),
    moves: (state) => runner.guard(() => runner.moves(state)),
    apply(state, move) {
      if (!engine.moves(state).includes(move)) throw new InputError(`"${move}" is no legal move.`);
      runner.guard(() => runner.apply(state, move));
    },
    outcome: ({ outcome }) => outcome,
    fork: (state, salt) => runner.guard(() => runner.fork(state, salt)),
    // Only the search bot uses this. The lab cannot tell what a game hides, so the file has to say it.
    forkAsSeen(state, salt) {
      if (file.redeal) return runner.guard(() => runner.forkAsSeen(state, salt));
      throw new InputError(
        `The bot search would see anything that ${starts.name} hides from a player. Give the game's ` +
          "file redeal(state), which deals that anew, or redeal() {} if nothing is hidden.",
      );
    },
    // An analysis would otherwise ask the search bot.
    strongest: file.redeal ? undefined : { name: starts.bots.at(-1)! },
    bot(choice) {
      const seated = bot(choice);
      return () => seated;
    },

    endTurn,
    isAttack,
    standings: file.standings && ((state) => runner.guard(() => runner.standings(state))),
    facts: (state) => runner.guard(() => runner.facts(state)),
    seatsWeights: file.features !== undefined,
    showTurn: (decision) =>
      new OutsideTurn(decision, () => runner.guard(() => file.view?.(runner.own(decision.state)))),
    moment: ({ movesMade }) => movesMade,
  });
  engine.events = outsideEvents(engine);
  return engine;
}

/** For a file that gives only `play`. Its only position is the start, and a rollout is a new game. */
function wholeGameEngine(modules: OutsideModules, file: WholeGameFile, wrapError: WrapError) {
  const games = new WholeGames(file, scriptsIn(modules));
  const refuse = () => requireSteps(engine, "see its moves") as never;
  const engine: Engine<OutsideStart> = defineEngine<OutsideStart, Position>({
    ...startsOf(modules),
    hasSteps: false,
    start: ({ seed }) => ({ salt: seed, round: 1 }),
    turn: refuse,
    moves: refuse,
    apply: refuse,
    outcome: refuse,
    fork: (state, salt) => ({ ...state, salt }),
    bot({ name = file.bots[0] }) {
      const bot = findBot(engine.bots, name);
      const playerOn = rememberLast((settings: AnySettings) =>
        rememberLast((cap: number) =>
          games.playerOf({ settings: asDeclared(file, settings), bot, cap })
        )
      );
      return ({ settings }) => ({
        choose: refuse,
        playOut({ salt }, cap) {
          try {
            return withSeededRandom(() => playerOn(settings)(cap)(toSeed(salt)));
          } catch (thrown) {
            throw wrapError(thrown);
          }
        },
      });
    },
  });
  return engine;
}

/** In a worker an error is thrown as it is, since the pool adds the file and the seed. */
const UNWRAPPED: WrapError = (thrown) => thrown;

export const runnerOf = (modules: OutsideModules, wrapError = UNWRAPPED) =>
  new StepRunner(modules.game as StepsFile, scriptsIn(modules), wrapError);

/** Each thread makes a game's engine once, since scripts that are loaded anew run slowly at first. */
const engines = new WeakMap<object, Engine<OutsideStart>>();

export default function outsideEngine(
  modules: OutsideModules,
  wrapError = UNWRAPPED,
): Engine<OutsideStart> {
  const { game } = modules;
  return engines.getOrInsertComputed(
    game,
    () =>
      givesSteps(game)
        ? steppedEngine(modules, runnerOf(modules, wrapError)) as Engine<OutsideStart>
        : wholeGameEngine(modules, game, wrapError),
  );
}
