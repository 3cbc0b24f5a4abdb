import * as hashes from "../stats/hash.ts";
import * as battle from "./battle.ts";
import {
  ACCEPT_REROLL,
  attack,
  DECLINE_REROLL,
  END_TURN,
  isAttack,
  isPlacement,
  makeMove,
  type Move,
  place,
  sourceOf,
  targetOf,
} from "./move.ts";
import * as reinforcement from "./reinforcement.ts";
import { resignation } from "./resignation.ts";
import { judgeOnPoints, Purpose, type Result, type Setup, TARGETS } from "./setup.ts";
import { GameState } from "./state.ts";
import { discardSurvey } from "./survey.ts";
import { MAX_TERRITORIES } from "./territory_sets.ts";

// V8 checks an import at every use, and a constant only once.
const { toFraction } = hashes;
const { canAttack, chanceOf, settleAttack } = battle;
const { hasRoom, income, placeAtRandom, placeDie } = reinforcement;

/** What `apply` throws for a move that the rules do not allow now. */
export class IllegalMove extends Error {
  override name = "IllegalMove";

  constructor(state: GameState, move: Move) {
    const moment = state.result
      ? "after the end"
      : `in round ${state.round}, seat ${state.seat + 1}`;
    super(`${makeMove(move) ?? move} is not a legal move ${moment}.`);
  }
}

/** The first position of a game. The salt decides every roll. */
export function startGame(setup: Setup, salt: number): GameState {
  return new GameState(setup, salt);
}

/** An independent copy. With a new salt its future rolls differ, which is what a rollout needs. */
export function forkGame(state: GameState, salt = state.salt): GameState {
  return new GameState(state.setup, salt, state);
}

const neighbouringTargets = new Int32Array(MAX_TERRITORIES);

function legalAttacks(state: GameState): Move[] {
  const moves: Move[] = [];
  const { neighbours, land, owners, dice, seat, width } = state;
  for (let from = 0; from < state.map.size; from++) {
    if (owners[from] !== seat || dice[from] < 2) continue;
    const count = neighbours.listCommon(from, land, TARGETS, width, neighbouringTargets);
    for (let i = 0; i < count; i++) {
      const to = neighbouringTargets[i];
      if (canAttack(state, from, to)) moves.push(attack(from, to));
    }
  }
  return moves;
}

/** Every move that `apply` accepts now, in rising order. */
export function legalMoves(state: GameState): Move[] {
  switch (state.phase) {
    case "attack":
      return [...legalAttacks(state), END_TURN];
    case "reroll":
      return [DECLINE_REROLL, ACCEPT_REROLL];
    case "place":
      return state.land.toArray(state.seat).filter((own) => canTakeDie(state, own)).map(place);
    case "over":
      return [];
  }
}

/**
 * Makes a move for the seat whose turn it is, or throws `IllegalMove` and changes nothing. If the
 * move rolls dice, `forcedWin` overrides their outcome.
 */
export function apply(state: GameState, move: Move, forcedWin?: boolean): void {
  if (state.phase === "attack") {
    if (move === END_TURN) return reinforce(state);
    if (isAttack(move) && canAttack(state, sourceOf(move), targetOf(move))) {
      return launchAttack(state, move, forcedWin);
    }
  } else if (state.phase === "reroll") {
    if (move === ACCEPT_REROLL || move === DECLINE_REROLL) {
      state.phase = "attack";
      if (move === DECLINE_REROLL) return settleAttack(state, state.lostAttack, false);
      state.rerollsLeft[state.seat]--;
      return fight(state, state.lostAttack, forcedWin);
    }
  } else if (state.phase === "place" && isPlacement(move) && canTakeDie(state, targetOf(move))) {
    placeDie(state, targetOf(move));
    return endTurnOncePlaced(state);
  }
  throw new IllegalMove(state, move);
}

function canTakeDie({ rules, seat, owners, dice }: GameState, territory: number): boolean {
  return owners[territory] === seat && dice[territory] < rules.maxDice;
}

/** `apply` for an attack that is known to be legal, as the survey's are. */
export function launchAttack(state: GameState, move: Move, forcedWin?: boolean): void {
  state.attacksMade++;
  fight(state, move, forcedWin);
}

function fight(state: GameState, move: Move, forcedWin?: boolean): void {
  const roll = toFraction(state.draw(Purpose.battle, state.rollsMade++));
  const won = forcedWin ?? roll < chanceOf(state, move);
  if (!won && state.rerollsLeft[state.seat] > 0) {
    state.phase = "reroll";
    state.lostAttack = move;
    return;
  }
  settleAttack(state, move, won);
  if (won) finishIf(state, state.setup.goal(state));
}

function reinforce(state: GameState): void {
  const { placement, powers } = state.rules;
  state.stocks[state.seat] += income(state);
  state.phase = "place";
  powers?.beforePlacement(state);
  if (placement === "border") placeAtRandom(state, true);
  if (placement !== "manual") placeAtRandom(state, false);
  endTurnOncePlaced(state);
}

function endTurnOncePlaced(state: GameState): void {
  const { setup, rules, seat, stocks, territories } = state;
  discardSurvey();
  if (stocks[seat] > 0 && hasRoom(state)) return;
  stocks[seat] = Math.min(stocks[seat], rules.stockLimit);

  let next = seat;
  do next = next + 1 === setup.seats.length ? 0 : next + 1; while (territories[next] === 0);
  const endsRound = next <= seat;
  if (endsRound) {
    const isLastRound = state.round >= setup.roundLimit;
    finishIf(state, setup.goal(state) ?? (isLastRound ? judgeOnPoints(state) : undefined));
  }
  if (setup.resignAt && next === setup.player) finishIf(state, state.result ?? resignation(state));
  if (!state.result) state.beginTurn(endsRound ? state.round + 1 : state.round, next);
}

function finishIf(state: GameState, result: Result | undefined): void {
  if (result === undefined) return;
  state.result = result;
  state.phase = "over";
}
