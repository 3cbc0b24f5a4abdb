// What the games on a board share: their seating, pay and time.

import { InputError } from "../input_error.ts";
import { type BoardGameResult, boardPay } from "./board_pay.ts";
import type { AutopilotDecisions, BoardPayDecisions } from "./decisions.ts";
import type { PlayerFacts } from "./facts.ts";
import { buildReceipt, factor, type Finish, type Receipt } from "./receipt.ts";
import { numbersFrom, setting, type SettingsOf } from "./settings.ts";
import { minutesFor, WATCHED_ROUND_MINUTES } from "./time.ts";

export interface BoardRates {
  board: BoardPayDecisions;
  autopilot: AutopilotDecisions;
}

type BoardStart = Pick<BoardGameResult, "level" | "discount">;

/**
 * The settings that a player chose for a start. The seed and a seat that was drawn at random are
 * left out.
 */
export function boardSettingsIn(start: BoardStart): Receipt["settings"] {
  const wordFor = (value: boolean | number | { name: string }) =>
    typeof value === "boolean"
      ? value ? "on" : "off"
      : typeof value === "object"
      ? value.name
      : value;
  return Object.fromEntries(
    Object.entries(start).filter(([name]) => !["seed", "player", "discount"].includes(name))
      .map(([name, value]) => [name, wordFor(value)]),
  );
}

export function boardReceipt(
  finish: Finish,
  start: BoardStart,
  { board, autopilot }: BoardRates,
): Receipt {
  const { level, discount = 1 } = start;
  const { outcome, counters } = finish;
  // A game without passes does not count its moves apart from its turns.
  const moves = Number(finish.moves ?? counters.playerTurns + counters.botTurns);
  const lines = [
    { key: "moves", label: "Moves", value: moves },
    factor("perMove", "XP a move", board.perMove),
    { ...factor("level", "Level", board.levelFactors[level], `against level ${level}`), of: level },
    ...discount === 1
      ? []
      : [factor("discount", "Discount", discount, "the result is all but known")],
    ...outcome === "draw" ? [factor("draw", "Draw", board.draw)] : [],
  ];
  const terms = { moves, level, discount }, full = boardPay({ outcome, ...terms }, board);
  return buildReceipt(finish, autopilot, {
    xp: { lines, full },
    terms,
    settings: boardSettingsIn(start),
    paid: ["win", "draw"],
  });
}

export interface BoardPace {
  secondsPerMove: number;
  minutesPerGame: number;
}

export function boardMinutes(
  { playerTurns, botTurns = 0 }: Pick<PlayerFacts, "playerTurns"> & { botTurns?: number },
  pace: BoardPace,
): number {
  return minutesFor(playerTurns, { ...pace, minutesPerRound: pace.secondsPerMove / 60 }) +
    botTurns * WATCHED_ROUND_MINUTES;
}

export function seatingSettings(mostSeats: number) {
  return {
    level: setting("The bots in the other seats", [1, 2, 3], 2),
    seat: setting<number | "random">(
      "The player's, from the first to move; a measurement's is random",
      [...numbersFrom(1, mostSeats), "random"],
      1,
    ),
  };
}

type SeatingSettings = SettingsOf<ReturnType<typeof seatingSettings>>;

export function checkSeat(seat: SeatingSettings["seat"], seats: number): void {
  if (seat === "random" || seat <= seats) return;
  throw new InputError(`Bad value "${seat}" for seat. Choose from 1 to ${seats}.`);
}
