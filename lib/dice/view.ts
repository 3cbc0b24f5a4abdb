import { diceMovingIn, hasAttacksLeft } from "./battle.ts";
import type { Move } from "./move.ts";
import type { Powers } from "./powers.ts";
import { Purpose } from "./purpose.ts";
import { listWithRoom } from "./reinforcement.ts";
import { NEUTRAL } from "./setup.ts";
import type { GameState, Phase } from "./state.ts";
import { surveyAttacks } from "./survey.ts";

/**
 * What the seat to move may know, as the game goes on. Bots get nothing else: not the salt, nor
 * what fog hides. Methods that list write into the caller's array, and return how many they wrote.
 */
export class View {
  readonly #state: GameState;

  constructor(state: GameState) {
    this.#state = state;
  }

  get phase(): Phase {
    return this.#state.phase;
  }

  get maxDice(): number {
    return this.#state.rules.maxDice;
  }

  get powers(): Powers | undefined {
    return this.#state.rules.powers;
  }

  get attacksMade(): number {
    return this.#state.attacksMade;
  }

  /** Whether only two teams are left. */
  get isDuel(): boolean {
    return this.#state.teamsLeft === 2;
  }

  get lostAttack(): Move {
    return this.#state.lostAttack;
  }

  /** A territory's dice, or 0 if fog hides them: all but the mover's and their neighbours'. */
  dice(territory: number): number {
    const { setup, map, land, seat, owners, dice } = this.#state;
    const isSeen = !setup.fog || owners[territory] === seat ||
      map.neighbours.intersects(territory, land, seat, map.width);
    return isSeen ? dice[territory] : 0;
  }

  isPlayers(territory: number): boolean {
    return this.#state.owners[territory] === this.#state.setup.player;
  }

  isUnowned(territory: number): boolean {
    return this.#state.owners[territory] === NEUTRAL;
  }

  /** How strong a territory's owner looks: its dice on the map or, under fog, its territories. */
  ownerStrength(territory: number): number {
    const { setup, owners, territories, armies } = this.#state;
    return (setup.fog ? territories : armies)[owners[territory]];
  }

  /** The chance of an attack from one of the mover's territories, if it had this many dice. */
  chanceWith(stack: number, from: number, to: number): number {
    const state = this.#state;
    if (stack < 2) return 0;
    return state.setup.odds.chance(stack, this.dice(to), state.defenceBonus(from, to));
  }

  /** The chance that an enemy's stack would take a territory from the mover's. */
  chanceAgainst(stack: number, from: number, defence: number, to: number): number {
    const state = this.#state;
    if (stack < 2) return 0;
    return state.setup.odds.chance(stack, defence, state.ownDefenceBonus(from, to, defence));
  }

  diceMovingIn(stack: number): number {
    return diceMovingIn(this.#state, stack);
  }

  /** Fills the survey's `openings` with the legal attacks that pass this test. */
  surveyAttacks(leastOdds: number, orFullStack: boolean): number {
    return hasAttacksLeft(this.#state) ? surveyAttacks(this.#state, leastOdds, orFullStack) : 0;
  }

  listEnemiesAround(territory: number, into: Int32Array): number {
    const { map, enemies } = this.#state;
    return map.neighbours.listCommon(territory, enemies, 0, map.width, into);
  }

  listWithRoom(frontOnly: boolean, into: Int32Array): number {
    return listWithRoom(this.#state, frontOnly, into);
  }

  /** A random number for this decision, which says nothing about any roll. */
  whim(): number {
    const { phase, stocks, seat, rollsMade } = this.#state;
    return this.#state.draw(Purpose.bot, phase === "place" ? -stocks[seat] : rollsMade);
  }
}
