import { InputError } from "../input_error.ts";
import { hash } from "../stats/hash.ts";
import type { Board } from "./board.ts";
import { canReach, firstBit, setOf } from "./cell_set.ts";
import { copyTo, formatMove, isJump, jump, type Move, PASS, sourceOf, targetOf } from "./move.ts";
import { type ColonyState, EMPTY, movesMade, type Result, type Rules, setIndex } from "./state.ts";

/** Raise it when a change of the rules makes an old record replay differently. */
export const RULES_VERSION = 1;

export const MOVE_CAP = 400;
export const CLOCK_LIMIT = 100;

export function startGame(
  board: Board,
  { fill = false, limit = "cap" }: Partial<Rules> = {},
  { seat = 0, clock = 0, round = 1 } = {},
): ColonyState {
  const owners = new Int8Array(board.cells.length).fill(EMPTY);
  board.starts.forEach((cells, owner) => cells.forEach((cell) => owners[cell] = owner));
  const empty = [...owners.keys()].filter((cell) => owners[cell] === EMPTY);
  const sets = [empty, ...board.starts].flatMap(setOf);
  const state: ColonyState = {
    board,
    rules: { fill, limit },
    owners,
    sets,
    pieces: board.starts.map((cells) => cells.length),
    moves: board.starts.map(() => 0),
    passes: board.starts.map(() => 0),
    eliminated: [],
    seat,
    round,
    clock,
    history: [{ seat, sets: sets.slice() }],
    jumps: 0,
    identity: 0,
    last: undefined,
    result: undefined,
  };
  judge(state);
  return state;
}

function canMove({ board, sets }: ColonyState, seat: number): boolean {
  const own = setIndex(seat), empty = setIndex(EMPTY);
  return canReach(board.reach, sets[own], sets[own + 1], sets[empty], sets[empty + 1]);
}

/** Moves are collected here and then copied, which is quicker than letting a new list grow. */
const found: Move[] = [];

/** A seat that has no copy or jump has one move, `PASS`. A finished game has none. */
export function legalMoves({ board: { reach }, sets, seat, result }: ColonyState): Move[] {
  if (result) return [];
  const low = sets[setIndex(seat)], high = sets[setIndex(seat) + 1];
  let count = 0;
  for (let word = 0; word < 2; word++) {
    for (let empty = sets[setIndex(EMPTY) + word]; empty !== 0; empty &= empty - 1) {
      const to = 32 * word + firstBit(empty), at = 4 * to;
      if (reach[at] & low | reach[at + 1] & high) found[count++] = copyTo(to);
      for (let far = reach[at + 2] & low; far !== 0; far &= far - 1) {
        found[count++] = jump(firstBit(far), to);
      }
      for (let far = reach[at + 3] & high; far !== 0; far &= far - 1) {
        found[count++] = jump(32 + firstBit(far), to);
      }
    }
  }
  return count > 0 ? found.slice(0, count) : [PASS];
}

export function isLegal(state: ColonyState, move: Move): boolean {
  const { board: { cells }, owners, seat, result } = state;
  if (result) return false;
  if (move === PASS) return !canMove(state, seat);
  const from = sourceOf(move), to = targetOf(move);
  if (owners[to] !== EMPTY) return false;
  return isJump(move)
    ? owners[from] === seat && cells[to].far.includes(from)
    : cells[to].near.some((cell) => owners[cell] === seat);
}

/** Throws, and changes nothing, unless the move is legal. */
export function apply(state: ColonyState, move: Move): void {
  const { board, pieces, seat } = state;
  if (!isLegal(state, move)) throw new InputError(`${formatMove(move, board)} is not legal here.`);
  state.last = { seat, move, flipped: move === PASS ? [] : land(state, move) };
  (move === PASS ? state.passes : state.moves)[seat]++;
  state.clock = move === PASS || isJump(move) ? state.clock + 1 : 0;

  judge(state);
  do state.seat = (state.seat + 1) % pieces.length; while (pieces[state.seat] === 0);
  if (state.seat <= seat && !state.result) state.round++;

  const position = { seat: state.seat, sets: state.sets.slice() };
  if (state.clock === 0) state.history = [position];
  else state.history.push(position);
  if (isJump(move)) state.jumps++;
  for (const count of pieces) state.identity = hash(state.identity, count);
}

function give(state: ColonyState, cell: number, seat: number): void {
  const { owners, sets, pieces } = state, before = owners[cell];
  owners[cell] = seat;
  // The cell's bit is cleared in one set, and set in the other.
  const word = cell >> 5, bit = 1 << cell;
  sets[setIndex(before) + word] ^= bit;
  sets[setIndex(seat) + word] ^= bit;
  if (seat !== EMPTY) pieces[seat]++;
  if (before !== EMPTY && --pieces[before] === 0) state.eliminated.push(before);
}

/** The cells that change sides if the seat to move lands here. */
export function flippedAt(
  { board: { cells, teams }, owners, seat }: ColonyState,
  to: number,
): number[] {
  return cells[to].near.filter((cell) =>
    owners[cell] !== EMPTY && teams[owners[cell]] !== teams[seat]
  );
}

/** Returns the cells that changed sides. */
function land(state: ColonyState, move: Move): number[] {
  const { seat } = state;
  give(state, targetOf(move), seat);
  if (isJump(move)) give(state, sourceOf(move), EMPTY);
  const flipped = flippedAt(state, targetOf(move));
  for (const cell of flipped) give(state, cell, seat);
  return flipped;
}

/** For a set of teams that has one bit for each. */
const hasAtMostOne = (teams: number) => (teams & teams - 1) === 0;

/** Ends the game, if it is over. */
function judge(state: ColonyState): void {
  const { board: { teams }, rules, owners, pieces } = state;
  let withPieces = 0, withMoves = 0;
  for (let seat = 0; seat < teams.length; seat++) {
    if (pieces[seat] > 0) withPieces |= 1 << teams[seat];
    if (canMove(state, seat)) withMoves |= 1 << teams[seat];
  }
  const isFilled = rules.fill && withMoves !== 0 && hasAtMostOne(withMoves);

  let cause: Result["cause"];
  if (hasAtMostOne(withPieces)) cause = "eliminated";
  else if (withMoves === 0) cause = "blocked";
  else if (isFilled) cause = "filled";
  else if (rules.limit === "cap" && movesMade(state) >= MOVE_CAP) cause = "cap";
  else if (rules.limit === "clock" && state.clock >= CLOCK_LIMIT) cause = "clock";
  else return;

  const seats = [...teams.keys()];
  if (isFilled) {
    const filler = seats.find((seat) => canMove(state, seat))!;
    owners.forEach((owner, cell) => owner === EMPTY && give(state, cell, filler));
  }
  const totals = teams.map((team) =>
    seats.reduce((sum, seat) => teams[seat] === team ? sum + pieces[seat] : sum, 0)
  );
  const leaders = seats.filter((seat) => cause === "clock" || totals[seat] === Math.max(...totals));
  const isDraw = leaders.some((seat) => teams[seat] !== teams[leaders[0]]);
  state.result = { leaders, isDraw, cause };
}

/** A seat has lost as soon as its team has no piece, even while others play on. */
export function outcomeFor(state: ColonyState, seat: number): "win" | "draw" | "loss" | undefined {
  const { board: { teams }, pieces, result } = state;
  if (result) return !result.leaders.includes(seat) ? "loss" : result.isDraw ? "draw" : "win";
  return teams.some((team, other) => team === teams[seat] && pieces[other] > 0)
    ? undefined
    : "loss";
}
