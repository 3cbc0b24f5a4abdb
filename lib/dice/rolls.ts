import type { Events, GameEvent } from "../game/event.ts";
import { seatLetter } from "../game/facts.ts";
import { chanceOf } from "./battle.ts";
import { ACCEPT_REROLL, isAttack, type Move, parseMove, sourceOf, targetOf } from "./move.ts";
import { apply, forkGame } from "./rules.ts";
import { NEUTRAL } from "./setup.ts";
import type { GameState } from "./state.ts";

/** An attack, or a reroll of one. */
export interface Roll extends GameEvent {
  defender: number;
  from: number;
  to: number;
  attackDice: number;
  defenceDice: number;
  isReroll: boolean;
}

/** The roll that a move is about to make, if it makes one. The state stays as it is. */
export function rollOf(state: GameState, move: Move, decision: number): Roll | undefined {
  if (!isAttack(move) && move !== ACCEPT_REROLL) return undefined;
  const attack = isAttack(move) ? move : state.lostAttack;
  const from = sourceOf(attack), to = targetOf(attack);
  const { round, seat, owners, dice, territories } = state;
  const after = forkGame(state);
  apply(after, move);
  const won = after.owners[to] === seat;
  return {
    decision,
    round,
    seat,
    defender: owners[to],
    from,
    to,
    attackDice: dice[from],
    defenceDice: dice[to],
    chance: chanceOf(state, attack),
    won,
    isReroll: move === ACCEPT_REROLL,
    eliminates: won && owners[to] < state.setup.seats.length && territories[owners[to]] === 1,
  };
}

const percentOf = (chance: number) =>
  chance > 0.99 ? "over 99" : chance < 0.01 ? "under 1" : Math.round(100 * chance);

/** A battle in words, such as `The player beats C, 5 dice to 4 at 72%`. */
export function describeRoll(roll: Roll, player: number): string {
  const nameOf = (seat: number) =>
    seat === player ? "the player" : seat === NEUTRAL ? "unowned land" : seatLetter(seat);
  const text =
    `${nameOf(roll.seat)} ${roll.won ? "beats" : "fails against"} ${nameOf(roll.defender)}` +
    `${roll.isReroll ? " on a reroll" : ""}, ${roll.attackDice} dice to ${roll.defenceDice} at ${
      percentOf(roll.chance)
    }%`;
  return text[0].toUpperCase() + text.slice(1);
}

export const ROLLS: Events<GameState, Roll> = {
  of: (state, token, decision) => rollOf(state, parseMove(token), decision),
  describe: describeRoll,
  teams: ({ setup }) => setup.teams,
  odds: {
    force: (state, token, won) => apply(state, parseMove(token), won),
    stake: ({ attackDice, defenceDice }) => attackDice + defenceDice,
  },
};
