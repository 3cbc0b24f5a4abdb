import type { Outcome } from "../game/facts.ts";
import { hash } from "../stats/hash.ts";
import type { GameMap } from "./map/game_map.ts";
import type { OddsTable } from "./odds.ts";
import type { Settings } from "./settings.ts";
import type { GameState } from "./state.ts";

export const MAX_SEATS = 8;

/** The owner of unowned land. It never moves, and need not be conquered. */
export const NEUTRAL = MAX_SEATS;

/**
 * A game keeps a set of territories for each owner, and these two after them: the land outside the
 * mover's team, and what of that the mover may attack now.
 */
export const ENEMIES = NEUTRAL + 1, TARGETS = NEUTRAL + 2;

/** The rules as they apply to one seat. Seats may differ in any of them. */
export interface SeatRules {
  maxDice: number;
  reinforce: Settings["reinforce"];
  /** Added to each turn's reinforcements. */
  extraDice: number;
  placement: Settings["placement"];
  stockLimit: number;
  movesHalf: boolean;
  defenderBonus: number;
  /** Attacks a turn; `UNLIMITED` for no limit. */
  attackLimit: number;
  rerolls: number;
  /** In one game, every seat has powers or none has. */
  powers: Powers | undefined;
}

/** A limit that no game reaches. Unlike `Infinity` it is an integer, and survives JSON. */
export const UNLIMITED = 1_000_000_000;

/** How a game ended. */
export interface Result {
  /** The seats of the winning team; in a draw, of all the teams that share the lead. */
  leaders: number[];
  isDraw: boolean;
  onPoints: boolean;
}

/** Decides whether the game is over. It is asked after every conquest and every round. */
export type Goal = (state: GameState) => Result | undefined;

/** All that a game starts from, except its rolls. Seats are numbered in the order of play. */
export interface Setup {
  /**
   * Rules read most settings from here. Those in which seats or missions can differ have fields of
   * their own below.
   */
  settings: Readonly<Settings>;
  map: GameMap;
  /** The first owner of each territory, and its dice. */
  owners: Int32Array;
  dice: Int32Array;
  seats: SeatRules[];
  /** The team of each seat, named after one of its seats. */
  teams: number[];
  /** The seat of the person, or of the bot that is measured. */
  player: number;
  goal: Goal;
  odds: OddsTable;
  neutralBonus: number;
  peaceRounds: number;
  roundLimit: number;
  fog: boolean;
  /** The lead at which the opponents resign: see `resignation`. Without it, or at 0, they never do. */
  resignAt?: number;
}

/**
 * Where a seat's rules may go beyond the settings. The campaign's bonuses and bosses plug in here,
 * and a game without powers pays one test for each.
 */
export interface Powers {
  /** Added to the sum of this seat's stack when it defends that territory. */
  guard(territory: number, stack: number): number;
  /** Added to this seat's sum when it attacks a stack of that size. */
  edge(defence: number): number;
  /** The dice that a stack keeps after a failed attack. */
  survivors(stack: number): number;
  /** Added to this round's reinforcements. */
  extraIncome(round: number): number;
  /** What an attack is worth to the seat's bot beyond the land, in territories. */
  lure(from: number, to: number): number;
  /**
   * These two may change the dice on the map. If `afterConquest` does, it must call
   * `discardSurvey`.
   */
  afterConquest(state: GameState, territory: number): void;
  beforePlacement(state: GameState): void;
}

function resultFor(state: GameState, leadingTeams: number[], onPoints: boolean): Result {
  const { teams } = state.setup;
  const leaders = teams.map((_, seat) => seat).filter((seat) => leadingTeams.includes(teams[seat]));
  return { leaders, isDraw: leadingTeams.length > 1, onPoints };
}

/** The goal of every game outside the campaign. */
export const lastTeamStanding: Goal = (state) =>
  state.teamsLeft === 1 ? resultFor(state, [state.setup.teams[state.seat]], false) : undefined;

/** The team with the most territories wins. A tie is a draw. */
export function judgeOnPoints(state: GameState): Result {
  const { teams } = state.setup;
  const held = teams.map(() => 0);
  teams.forEach((team, seat) => held[team] += state.territories[seat]);
  const most = Math.max(...held);
  return resultFor(state, held.flatMap((count, team) => count === most ? [team] : []), true);
}

export function outcomeFor(seat: number, result: Result): Outcome {
  if (!result.leaders.includes(seat)) return "loss";
  return result.isDraw ? "draw" : "win";
}

/** Each use of chance has its own address, so that more draws for one never shift another. */
export const Purpose = {
  map: 0,
  terrain: 1,
  seating: 2,
  deal: 3,
  lineup: 4,
  salt: 5,
  battle: 6,
  placement: 7,
  bot: 8,
} as const;

/** The salt of a game that is given only a seed. */
export function saltOf(seed: number): number {
  return hash(seed, Purpose.salt);
}
