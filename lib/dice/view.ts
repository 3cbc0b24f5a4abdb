import * as battle from "./battle.ts";
import type { Move } from "./move.ts";
import { income, listWithRoom } from "./reinforcement.ts";
import { forkGame } from "./rules.ts";
import * as setups from "./setup.ts";
import type { Powers } from "./setup.ts";
import type { GameState, Phase } from "./state.ts";
import * as survey from "./survey.ts";
import * as threats from "./threats.ts";

// V8 checks an import at every use, and a constant only once.
const { diceMovingIn, hasAttacksLeft } = battle, { ENEMIES, Purpose } = setups;
const { surveyAttacks } = survey, { dangerOf, worstThreat } = threats;

/**
 * What the seat to move may know, as the game goes on. Bots get nothing else: not the salt, nor
 * what fog hides. Methods that list write into the caller's array, and return how many they wrote.
 */
export class View {
  declare private readonly state: GameState;

  constructor(state: GameState) {
    this.state = state;
  }

  get phase(): Phase {
    return this.state.phase;
  }

  get maxDice(): number {
    return this.state.rules.maxDice;
  }

  get powers(): Powers | undefined {
    return this.state.rules.powers;
  }

  get attacksMade(): number {
    return this.state.attacksMade;
  }

  /** Whether only two teams are left. */
  get isDuel(): boolean {
    return this.state.teamsLeft === 2;
  }

  get seat(): number {
    return this.state.seat;
  }

  get round(): number {
    return this.state.round;
  }

  /** The rounds after this one until the game is decided on points. */
  get roundsLeft(): number {
    return this.state.setup.roundLimit - this.state.round;
  }

  /** The dice that the mover would have to place if its turn ended now. */
  get supply(): number {
    return this.state.stocks[this.seat] + income(this.state);
  }

  /** The dice that still fit on the mover's land. */
  get room(): number {
    return this.holdings[this.seat] * this.maxDice - this.state.armies[this.seat];
  }

  /** The territories of each owner. */
  get holdings(): ArrayLike<number> {
    return this.state.territories;
  }

  /** The greatest of the `strengths` outside the mover's team. */
  get strongestEnemy(): number {
    const { teams } = this.state.setup, { strengths, seat } = this;
    let most = 0;
    for (let other = 0; other < teams.length; other++) {
      if (teams[other] !== teams[seat]) most = Math.max(most, strengths[other]);
    }
    return most;
  }

  get lostAttack(): Move {
    return this.state.lostAttack;
  }

  /** A territory's dice, or 0 if fog hides them: all but the mover's and their neighbours'. */
  dice(territory: number): number {
    return this.state.diceSeen(territory);
  }

  /** The same, and quicker, for a territory that is known to be the mover's or beside one. */
  diceInSight(territory: number): number {
    return this.state.dice[territory];
  }

  isPlayers(territory: number): boolean {
    return this.state.owners[territory] === this.state.setup.player;
  }

  /** Whether a territory is outside the mover's team. */
  isEnemy(territory: number): boolean {
    return this.state.land.has(ENEMIES, territory);
  }

  touches(territory: number, other: number): boolean {
    return this.state.neighbours.has(territory, other);
  }

  /** By territory. */
  get owners(): ArrayLike<number> {
    return this.state.owners;
  }

  /** How strong each owner looks: its dice on the map or, under fog, its territories. */
  get strengths(): ArrayLike<number> {
    const { setup, territories, armies } = this.state;
    return setup.fog ? territories : armies;
  }

  /** The chance of an attack from one of the mover's territories, if it had this many dice. */
  chanceWith(stack: number, from: number, to: number): number {
    const state = this.state;
    if (stack < 2) return 0;
    return state.odds.chance(stack, this.dice(to), state.defenceBonus(from, to));
  }

  /**
   * The largest enemy stack that could attack a territory if the mover held it, leaving one out, or 0
   * if there is none. A stack that fog hides counts as `guess` dice.
   */
  worstThreat(territory: number, except: number, guess: number): threats.Threat {
    return worstThreat(this.state, territory, except, guess);
  }

  /** The chance that a threat succeeds against this many dice, which powers give this guard. */
  danger(threat: threats.Threat, defence: number, guard: number): number {
    return dangerOf(this.state, threat, defence, guard);
  }

  diceMovingIn(stack: number): number {
    return diceMovingIn(this.state, stack);
  }

  /** Fills the survey's `openings` with the legal attacks that pass this test. */
  surveyAttacks(standards: survey.Standards): number {
    const { state } = this;
    return hasAttacksLeft(state) ? surveyAttacks(state, standards) : 0;
  }

  listAround(territory: number, into: Int32Array): number {
    const { neighbours, width } = this.state;
    return neighbours.listCommon(territory, neighbours, territory, width, into);
  }

  listEnemiesAround(territory: number, into: Int32Array): number {
    const { map, land } = this.state;
    return map.neighbours.listCommon(territory, land, ENEMIES, map.width, into);
  }

  listWithRoom(frontOnly: boolean, into: Int32Array): number {
    return listWithRoom(this.state, frontOnly, into);
  }

  /**
   * A random number for this decision. It is independent of the rolls, so it reveals none of them.
   */
  whim(): number {
    const { phase, stocks, seat, rollsMade } = this.state;
    return this.state.draw(Purpose.bot, phase === "place" ? -stocks[seat] : rollsMade);
  }
}

/** The position as if it were this seat's turn. */
function fromSeat(state: GameState, seat: number): GameState {
  if (seat === state.seat) return state;
  const copy = forkGame(state);
  copy.beginTurn(state.round, seat);
  return copy;
}

/** The dice that any seat would get if its turn ended now. */
export function incomeOf(state: GameState, seat: number): number {
  return state.territories[seat] > 0 ? income(fromSeat(state, seat)) : 0;
}

/** Each territory's dice as a seat sees them, with 0 for what fog hides. */
export function diceSeenBy(state: GameState, seat: number): number[] {
  const view = new View(fromSeat(state, seat));
  return state.map.cells.map((_, territory) => view.dice(territory));
}
