import { defineEngine, type Engine, findBot } from "../game/engine.ts";
import { CERTAIN, type Events, type GameEvent } from "../game/event.ts";
import { seatLetter, seatOn } from "../game/facts.ts";
import { isSeed } from "../game/record.ts";
import { InputError } from "../input_error.ts";
import { toSeed } from "../stats/hash.ts";
import { chooseLinesToken, LINES_LEVELS, type LinesLevel } from "./bots.ts";
import { linesCell, linesToken } from "./grid.ts";
import { identityOf } from "./identity.ts";
import { LinesState, RULES_VERSION } from "./rules.ts";
import { LinesTurn, showMove } from "./turn.ts";
import { checkedLinesRules, type LinesRules } from "./variant.ts";

export type LinesStart = { [Name in keyof LinesRules]: LinesRules[Name] } & {
  /** The player's seat. Seat 0 begins. */
  player: number;
  /** The level of the bots in the other seats, and the seed of their choices. */
  level: LinesLevel;
  seed: number;
};

/** The start of a game of Lines, for `Recording`. */
export function linesStart(
  rules: LinesRules,
  { player = 0, level = 2, seed }: { player?: number; level?: LinesLevel; seed: number },
): LinesStart {
  return { ...checkedLinesRules(rules), player, level, seed: toSeed(seed) };
}

/** The value of each rule that an older record may lack. Add new rules here, and change none. */
const ORIGINAL_RULES: Omit<LinesRules, "width" | "height" | "line"> = {
  gravity: false,
  players: 2,
};

const BOT_NAMES = Object.keys(LINES_LEVELS).map((level) => `level${level}`);

const levelOf = (bot: string) => Number(findBot(BOT_NAMES, bot).at(-1)) as LinesLevel;

const PLACINGS: Events<LinesState, GameEvent & { token: string }> = {
  of(state, token, decision) {
    const { round, seat, rules } = state, after = LINES.fork(state, 0);
    const cell = linesCell(rules, token)!, height = cell % rules.width / (rules.width - 1);
    after.play(cell);
    return { decision, round, seat, ...CERTAIN, eliminates: after.winner === seat, height, token };
  },
  describe: ({ seat, token }, player) =>
    `${seat === player ? "The player" : seatLetter(seat)} takes ${token}`,
  teams: ({ rules }) => [...Array(rules.players).keys()],
};

/** What the games of a job share. */
export type LinesSetup = LinesRules & { level: LinesLevel; seat: number | "random" };

/** The engine of Lines, for `Recording` and `replay`. */
export const LINES: Engine<LinesStart, LinesState> = defineEngine<LinesStart, LinesState>({
  name: "lines",
  url: import.meta.url,
  bots: BOT_NAMES,
  startOn: ({ level, seat, ...rules }: LinesSetup, seed) =>
    linesStart(rules, { player: seatOn(seed, seat, rules.players), level, seed }),
  parseStart(stored) {
    const { player, level, seed, ...rest } = stored as LinesStart;
    const rules = checkedLinesRules({ ...ORIGINAL_RULES, ...rest });
    const extra = Object.keys(rest).find((name) => !Object.hasOwn(rules, name));
    if (extra) throw new InputError(`It has "${extra}", which Lines does not know.`);
    if (!Number.isInteger(player) || player < 0 || player >= rules.players) {
      throw new InputError(`The player's seat must be from 0 to ${rules.players - 1}.`);
    }
    if (typeof level !== "number" || !(level in LINES_LEVELS)) {
      throw new InputError("The level must be 1, 2 or 3.");
    }
    if (!isSeed(seed)) throw new InputError("It needs its seed.");
    return { ...rules, player, level, seed };
  },

  start: (start) => new LinesState(start, start.player, start.seed),
  turn: ({ round, seat, player }) => ({ round, seat, player }),
  moves: (state) => state.legalCells().map((cell) => linesToken(state.rules, cell)),
  apply(state, token) {
    const cell = linesCell(state.rules, token);
    if (cell === undefined) throw new InputError(`"${token}" is no cell of this board.`);
    state.play(cell);
  },
  outcome: (state) => state.outcomeFor(state.player),
  fork({ rules, player, moves }, salt) {
    const fork = new LinesState(rules, player, salt);
    for (const cell of moves) fork.play(cell);
    return fork;
  },
  bot: ({ name }) => (start) => {
    const level = name === undefined ? start.level : levelOf(name);
    return {
      choose(state, among) {
        if (among) throw new Error("The bots of Lines take no list of moves.");
        return chooseLinesToken(level, state, state.salt);
      },
    };
  },

  hasChance: false,
  facts: (state) => ({ winner: state.winner, identity: identityOf(state) + state.player }),
  showMove,
  showTurn: (decision) => new LinesTurn(decision),
  moment: ({ seat }) => seat,
  events: PLACINGS,
  // Level 1 errs too often to judge a position, and level 3 is slow.
  standIn: { name: "level2", hasEverySeat: true },
  strongest: { name: "level3" },
  rulesVersion: RULES_VERSION,
  // With the number of legal moves, so that a rule which only allows more also shows.
  describe: (state) => [state.winner, state.legalCells().length, ...state.owners],
  joinTurn: (tokens) => tokens.join(""),
  splitTurn: (text) => text.match(/[a-z]\d+|\S{1,12}/g) ?? [],
});

export default LINES;
