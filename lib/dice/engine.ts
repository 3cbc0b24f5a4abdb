import { defineEngine, type Engine } from "../game/engine.ts";
import { rememberLast } from "../game/memo.ts";
import { isSeed, type Summary } from "../game/record.ts";
import type { Recording } from "../game/recording.ts";
import { type Bots, seatBots } from "../game/seating.ts";
import { InputError } from "../input_error.ts";
import { toSeed } from "../stats/hash.ts";
import { type Bot, BOT_NAMES, BOTS, lineupMaker } from "./bots/bot.ts";
import { parametersOf, seated } from "./bots/seated.ts";
import { compileSettings } from "./compile.ts";
import { forkAsSeen } from "./fog.ts";
import { END_TURN, makeMove, parseMove } from "./move.ts";
import { ROLLS } from "./rolls.ts";
import { apply, forkGame, legalMoves, startGame } from "./rules.ts";
import { formatAllSettings, parseAllSettings, resolveSettings, type Settings } from "./settings.ts";
import { judgeOnPoints, outcomeFor, saltOf } from "./setup.ts";
import type { GameState } from "./state.ts";
import { momentOf, showMove, Turn } from "./turn.ts";

/**
 * Raise this with any change that can alter a recorded game: a rule, the maps, the deal, or chance.
 * A bot or a new setting alters none. It tells a record of other rules from a damaged one.
 */
export const RULES_VERSION = 1;

/** The seed decides the map, the deal and the seating, and the salt every roll. */
export interface DiceStart {
  settings: Settings;
  seed: number;
  salt: number;
  /** The decision that the game was played under. Without it, the opponents never resign. */
  resignAt?: number;
}

/**
 * What the games of a job share: all the settings as words, and `resignAt` too if the opponents
 * resign.
 */
type DiceSetup = string | { settings: string; resignAt: number };

export function diceSetup(settings: Settings, resignAt: number): DiceSetup {
  const words = formatAllSettings(settings);
  return resignAt ? { settings: words, resignAt } : words;
}

/**
 * The start of a game of dice, for `Recording`. By default it is the game that a measurement plays
 * on that seed.
 */
export function diceStart(settings: Settings, seed: number, salt = saltOf(seed)) {
  return { settings: formatAllSettings(settings), seed: toSeed(seed), salt: toSeed(salt) };
}

const PHASES = ["attack", "reroll", "place", "over"];

const readSettings = rememberLast(parseAllSettings);
const compile = rememberLast((settings: Settings) =>
  rememberLast((resignAt: number) => compileSettings(settings, resignAt))
);

export const DICE: Engine<DiceStart, GameState> = defineEngine<DiceStart, GameState>({
  name: "dice",
  url: import.meta.url,
  bots: BOT_NAMES,
  startOn(setup: DiceSetup, seed) {
    const salt = toSeed(saltOf(seed));
    return typeof setup === "string" ? { settings: setup, seed, salt } : { ...setup, seed, salt };
  },
  parseStart({ settings, seed, salt, resignAt, ...unknown }) {
    const [extra] = Object.keys(unknown);
    if (extra) throw new InputError(`It has "${extra}", which the dice game does not know.`);
    if (typeof settings !== "string" || !isSeed(seed) || !isSeed(salt)) {
      throw new InputError("It needs its settings, seed and salt.");
    }
    const start = { settings: readSettings(settings), seed, salt };
    if (resignAt === undefined) return start;
    if (typeof resignAt === "number" && resignAt >= 1) return { ...start, resignAt };
    throw new InputError("Its resignAt must be a number from 1 on.");
  },
  start: ({ settings, seed, salt, resignAt = 0 }) =>
    startGame(compile(settings)(resignAt)(seed), salt),
  turn: ({ round, seat, setup: { player } }) => ({ round, seat, player }),
  moves: (state) => legalMoves(state).map(makeMove),
  apply: (state, token) => apply(state, parseMove(token)),
  outcome(state) {
    const { result, setup: { player } } = state;
    if (result) return outcomeFor(player, result);
    return state.isTeamIn(player) ? undefined : "loss";
  },
  fork: forkGame,
  bot(choice) {
    const parameters = parametersOf(choice);
    const players = { player: { ...BOTS.level2, ...parameters }, opponents: parameters };
    const lineupOn = rememberLast((settings: Settings) =>
      lineupMaker(resolveSettings(settings), players)
    );
    return ({ settings, seed }) => {
      let bots: Bot[] | undefined;
      return seated(({ setup, seat }) => (bots ??= lineupOn(settings)(setup, seed))[seat]);
    };
  },

  endTurn: makeMove(END_TURN),
  isAttack: (token) => token.startsWith("a"),
  standings: ({ territories, stocks }) => stocks.map((_, seat) => territories[seat]),
  judge: (state) => outcomeFor(state.setup.player, judgeOnPoints(state)),
  forkAsSeen,
  seatsWeights: true,
  showMove,
  showTurn: (decision) => new Turn(decision),
  moment: momentOf,
  events: ROLLS,
  standIn: { name: "level2" },
  strongest: { name: "level3" },
  rulesVersion: RULES_VERSION,
  summary: (state): Partial<Summary> =>
    DICE.outcome(state) ? { onPoints: state.result?.onPoints ?? false } : {},
  describe: (state) => [
    state.round,
    state.seat,
    PHASES.indexOf(state.phase),
    state.haul,
    // So that a rule which only allows more also shows.
    legalMoves(state).length,
    ...state.owners,
    ...state.dice,
    ...state.stocks,
    ...state.rerollsLeft,
  ],

  /** An attack from where the last one went leaves out its source: `a1-2 a2-3` is `a1-2-3`. */
  joinTurn(tokens) {
    return tokens.map((token, i) => {
      const onward = `a${tokens[i - 1]?.split("-")[1]}-`;
      return token.startsWith(onward) ? token.slice(onward.length - 1) : token;
    }).join("");
  },

  *splitTurn(text) {
    let target = "";
    for (const [token] of text.matchAll(/a\d+-\d+|-\d+|[pr]\d+|e|\S{1,12}/g)) {
      yield token.startsWith("-") && target ? `a${target}${token}` : token;
      target = token.split("-")[1] ?? "";
    }
  },
});

export default DICE;

export type DiceRecording = Recording<DiceStart, GameState>;

/** The bots of a recorded game: the opponents that its settings name, and this one for the player. */
export function seatedWith({ start }: DiceRecording, player: Bot): Bots<GameState> {
  return seatBots(DICE, { player: { changes: { ...player } }, opponents: {} })(start);
}
