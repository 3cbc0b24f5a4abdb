import { defineEngine, findBot } from "../game/engine.ts";
import { seatOn } from "../game/facts.ts";
import { rememberLast } from "../game/memo.ts";
import { isSeed, MOST_NAME_LENGTH } from "../game/record.ts";
import { InputError } from "../input_error.ts";
import { hash, toSeed } from "../stats/hash.ts";
import { type Board, SEAT_MARKS } from "./board.ts";
import { formatBoard, parseBoard } from "./board_text.ts";
import {
  chooseMove,
  COLONY_BOT_NAMES,
  colonyBots,
  type ColonyLevel,
  type ColonyLevels,
  YARDSTICKS,
} from "./bots.ts";
import { LANDINGS } from "./events.ts";
import { formatMove, parseMove } from "./move.ts";
import { needsOpening, openingMove } from "./play.ts";
import { apply, legalMoves, outcomeFor, RULES_VERSION, startGame } from "./rules.ts";
import { type ColonyState, forkGame, movesMade } from "./state.ts";
import { ColonyTurn, showMove } from "./turn.ts";

export interface ColonyStart {
  board: Board;
  fill: boolean;
  /** The seat of the person. Seat 0 moves first. */
  player: number;
  /** The level of the bots in the other seats. */
  level: ColonyLevel;
  /** For level 1's errors, or the opening of a game between higher levels. The rules have no chance. */
  seed: number;
}

/** A game that knows the player's seat, and the seed of its bots. */
export type RecordedColony = ColonyState & { player: number; salt: number };

/**
 * The start of a game of Colony, for `Recording`. It holds the whole board, so editing the board's
 * file breaks no record.
 */
export function colonyStart(
  board: Board,
  { fill = false, player = 0, level = 1, seed = 0 }: Partial<Omit<ColonyStart, "board">> = {},
) {
  return { name: board.name, board: formatBoard(board), fill, player, level, seed: toSeed(seed) };
}

/** What the games of a job share: a stored start, less what the seed decides. */
export interface ColonySetup {
  name: string;
  board: string;
  fill: boolean;
  level: ColonyLevel;
  seat: number | "random";
}

const ANALYSED_LEVELS: ColonyLevels = {
  level1: YARDSTICKS.reply,
  level2: { nodes: 2000 },
  level3: { nodes: 100_000 },
};

const boardReader = rememberLast((name: string) =>
  rememberLast((text: string) => parseBoard(text, name, "Its board"))
);

/** Colony's engine, for `Recording` and `replay`. */
export const COLONY = defineEngine<ColonyStart, RecordedColony>({
  name: "colony",
  url: import.meta.url,
  bots: COLONY_BOT_NAMES,
  startOn({ name, board, fill, level, seat }: ColonySetup, seed) {
    const player = seatOn(seed, seat, boardReader(name)(board).starts.length);
    return { name, board, fill, player, level, seed };
  },

  parseStart({ name, board: text, fill = false, player, level, seed, ...unknown }) {
    const [extra] = Object.keys(unknown);
    if (extra) throw new InputError(`It has "${extra}", which Colony does not know.`);
    if (typeof text !== "string" || typeof name !== "string" || name.length > MOST_NAME_LENGTH) {
      throw new InputError("It needs its board, and the board's name.");
    }
    const board = boardReader(name)(text), seats = board.starts.length;
    if (typeof fill !== "boolean") throw new InputError("Its fill must be true or false.");
    if (typeof player !== "number" || !(player in board.starts)) {
      throw new InputError(`Its player must be a seat from 0 to ${seats - 1}.`);
    }
    if (level !== 1 && level !== 2 && level !== 3) {
      throw new InputError("Its level must be 1, 2 or 3.");
    }
    if (!isSeed(seed)) throw new InputError("It needs its seed.");
    if (startGame(board, { fill }).result) {
      throw new InputError("With fill, a game on this board is over before its first move.");
    }
    return { board, fill, player, level, seed };
  },

  start: ({ board, fill, player, seed }) =>
    Object.assign(startGame(board, { fill }), { player, salt: seed }),
  turn: ({ round, seat, player }) => ({ round, seat, player }),
  moves: (state) => legalMoves(state).map((move) => formatMove(move, state.board)),
  apply: (state, token) => apply(state, parseMove(token, state.board)),
  outcome: (state) => outcomeFor(state, state.player),
  fork: (state, salt) => Object.assign(forkGame(state), { salt }),
  bot: ({ name, data }) => ({ level }) => {
    const bot =
      colonyBots(data as ColonyLevels)[findBot(COLONY_BOT_NAMES, name ?? `level${level}`)];
    return {
      choose(state, tokens) {
        const among = tokens?.map((token) => parseMove(token, state.board));
        return formatMove(chooseMove(state, bot, state.salt, { among }), state.board);
      },
      isForeseeable: () => needsOpening([bot]),
    };
  },

  hasChance: false,
  standings: ({ pieces }) => pieces,
  facts: ({ moves, player, jumps, identity, result }) => (
    {
      playerTurns: moves[player],
      allMoves: moves.reduce((all, own) => all + own),
      jumps,
      identity: identity + player,
      capped: result?.cause === "cap",
    }
  ),
  opening: {
    isNeeded: (first, usesChance) =>
      !first.pieces.some((_, seat) => usesChance({ ...first, seat })),
    move: (state) => colonyOpeningToken(state, state.salt),
  },
  showMove,
  showTurn: (decision) => new ColonyTurn(decision),
  moment: (state) => hash(state.seat, movesMade(state)),
  events: LANDINGS,
  // Rollouts of levels 2 and 3 would all be the same, and slow. This bot breaks ties by chance.
  standIn: { name: "reply", hasEverySeat: true },
  // An analysis must depend only on the record, so it ignores the levels in the decisions.
  strongest: { name: "level3", data: ANALYSED_LEVELS },
  rulesVersion: RULES_VERSION,
  nameSeat: (seat) => SEAT_MARKS[seat],
  summary: (state) => ({
    moves: state.moves[state.player],
    passes: state.passes[state.player],
    pieces: state.pieces.join(":"),
    eliminated: state.eliminated.map((seat) => SEAT_MARKS[seat]).join(""),
  }),
  describe: (state) => [
    state.round,
    state.seat,
    // The number of moves is included, so that a rule that only allows more moves changes it.
    legalMoves(state).length,
    ...state.owners,
    ...state.passes,
    ...state.eliminated,
  ],
});

/** A bot's decision for the seat to move. `levels` is `colonyLevels` in the score data. */
export function colonyBotToken(
  level: ColonyLevel,
  state: ColonyState,
  seed: number,
  levels: ColonyLevels,
): string {
  return formatMove(chooseMove(state, levels[`level${level}`], seed), state.board);
}

/**
 * The next move of the random opening that this seed gives, or `undefined` once the opening is
 * over.
 */
export function colonyOpeningToken(state: ColonyState, seed: number): string | undefined {
  const move = openingMove(state, seed);
  return move === undefined ? undefined : formatMove(move, state.board);
}

export default COLONY;
