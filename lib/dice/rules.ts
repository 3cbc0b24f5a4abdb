import { toFraction } from "../random/hash.ts";
import { chanceOf, loseAttack, openAttacksFrom, winAttack } from "./battle.ts";
import { judgeOnPoints } from "./goals.ts";
import {
  ACCEPT_REROLL,
  DECLINE_REROLL,
  END_TURN,
  isPlacement,
  makeMove,
  type Move,
  place,
  targetOf,
} from "./move.ts";
import { Purpose } from "./purpose.ts";
import { hasRoom, income, listWithRoom, placeAtRandom, placeDie } from "./reinforcement.ts";
import { NEUTRAL, type Result, type Setup } from "./setup.ts";
import { ENEMY_LAND, GameState, TARGET_LAND } from "./state.ts";
import { zeros } from "./zeros.ts";

export class IllegalMove extends Error {
  override name = "IllegalMove";

  constructor(state: GameState, move: Move) {
    const moment = state.result ? "after the end" : `in round ${state.round}, seat ${state.seat + 1}`;
    super(`${makeMove(move) ?? move} is not a legal move ${moment}.`);
  }
}

/** The first position of a game. The salt decides every roll. */
export function startGame(setup: Setup, salt: number): GameState {
  const state = new GameState(setup, salt, setup.owners, setup.dice);
  beginTurn(state, 1, 0);
  return state;
}

/** An independent copy. With a new salt its future rolls differ, which is what a rollout needs. */
export function forkGame(state: GameState, salt = state.salt): GameState {
  const copy = new GameState(state.setup, salt, state.owners, state.dice);
  copy.copyProgress(state);
  surveyTurn(copy);
  return copy;
}

/** Every move that `apply` accepts now, in rising order. */
export function legalMoves(state: GameState): Move[] {
  switch (state.phase) {
    case "attack":
      if (!mayAttack(state)) return [END_TURN];
      return [...state.attacks.moves.slice(0, state.attacks.count).sort((a, b) => a - b), END_TURN];
    case "reroll":
      return [DECLINE_REROLL, ACCEPT_REROLL];
    case "place": {
      const territories: number[] = [];
      const count = listWithRoom(state, false, territories);
      return territories.slice(0, count).map(place);
    }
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
    const index = state.attacks.indexOf(move);
    if (index >= 0 && mayAttack(state)) {
      state.attacksMade++;
      return fight(state, move, state.attacks.chances[index], forcedWin);
    }
  } else if (state.phase === "reroll") {
    if (move === ACCEPT_REROLL || move === DECLINE_REROLL) {
      state.phase = "attack";
      if (move === DECLINE_REROLL) return loseAttack(state, state.lostAttack);
      state.rerollsLeft[state.seat]--;
      return fight(state, state.lostAttack, chanceOf(state, state.lostAttack), forcedWin);
    }
  } else if (state.phase === "place" && isPlacement(move) && canTakeDie(state, targetOf(move))) {
    placeDie(state, targetOf(move));
    return endTurnOncePlaced(state);
  }
  throw new IllegalMove(state, move);
}

/** Whether the limit on attacks leaves the mover another one. */
export function mayAttack(state: GameState): boolean {
  return state.attacksMade < state.setup.seats[state.seat].attackLimit;
}

function canTakeDie({ setup, seat, owners, dice }: GameState, territory: number): boolean {
  return owners[territory] === seat && dice[territory] < setup.seats[seat].maxDice;
}

function fight(state: GameState, move: Move, chance: number, forcedWin?: boolean): void {
  const roll = toFraction(state.draw(Purpose.battle, state.rollsMade++));
  if (forcedWin ?? roll < chance) {
    winAttack(state, move);
    finishIf(state, state.setup.goal(state));
  } else if (state.rerollsLeft[state.seat] > 0) {
    state.phase = "reroll";
    state.lostAttack = move;
  } else loseAttack(state, move);
}

function reinforce(state: GameState): void {
  const { placement } = state.setup.seats[state.seat];
  state.stocks[state.seat] += income(state);
  state.phase = "place";
  if (placement === "border") placeAtRandom(state, true);
  if (placement !== "manual") placeAtRandom(state, false);
  endTurnOncePlaced(state);
}

function endTurnOncePlaced(state: GameState): void {
  const { setup, seat, stocks, territories } = state;
  if (stocks[seat] > 0 && hasRoom(state)) return;
  stocks[seat] = Math.min(stocks[seat], setup.seats[seat].stockLimit);

  let next = seat;
  do next = next + 1 === setup.seats.length ? 0 : next + 1; while (territories[next] === 0);
  if (next > seat) return beginTurn(state, state.round, next);

  const isLastRound = state.round >= setup.roundLimit;
  finishIf(state, setup.goal(state) ?? (isLastRound ? judgeOnPoints(state) : undefined));
  if (!state.result) beginTurn(state, state.round + 1, next);
}

function finishIf(state: GameState, result: Result | undefined): void {
  if (!result) return;
  state.result = result;
  state.phase = "over";
}

function beginTurn(state: GameState, round: number, seat: number): void {
  state.setTurn(round, seat);
  state.phase = "attack";
  state.attacksMade = state.rollsMade = state.haul = 0;
  surveyTurn(state);
}

const held = zeros(256);

/** Works out the mover's enemies, regions and attacks, which each move then keeps up to date. */
function surveyTurn(state: GameState): void {
  const { setup: { teams, peaceRounds }, seat, land, regions } = state;
  land.assign(ENEMY_LAND, land, NEUTRAL);
  for (let other = 0; other < teams.length; other++) {
    if (teams[other] !== teams[seat]) land.addAll(ENEMY_LAND, land, other);
  }
  land.assign(TARGET_LAND, land, state.round > peaceRounds ? ENEMY_LAND : NEUTRAL);

  regions.clear();
  state.attacks.clear();
  const count = land.list(seat, held);
  for (let i = 0; i < count; i++) {
    regions.add(held[i]);
    openAttacksFrom(state, held[i]);
  }
}
