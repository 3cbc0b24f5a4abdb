import { defenceBonus, diceMovingIn } from "./battle.ts";
import type { Move } from "./move.ts";
import type { OpenAttacks } from "./open_attacks.ts";
import { Purpose } from "./purpose.ts";
import { isFront, listWithRoom } from "./reinforcement.ts";
import { mayAttack } from "./rules.ts";
import { NEUTRAL } from "./setup.ts";
import { ENEMY_LAND, type GameState, type Phase } from "./state.ts";

/** What the seat to move may know. Bots get nothing else: not the salt, nor what fog hides. */
export class View {
  readonly #state: GameState;
  readonly owners: readonly number[];
  readonly attacks: Readonly<Pick<OpenAttacks, "count" | "moves" | "chances">>;

  constructor(state: GameState) {
    this.#state = state;
    this.owners = state.owners;
    this.attacks = state.attacks;
  }

  get phase(): Phase {
    return this.#state.phase;
  }

  get player(): number {
    return this.#state.setup.player;
  }

  get maxDice(): number {
    return this.#state.setup.seats[this.#state.seat].maxDice;
  }

  get stock(): number {
    return this.#state.stocks[this.#state.seat];
  }

  get attacksMade(): number {
    return this.#state.attacksMade;
  }

  get mayAttack(): boolean {
    return mayAttack(this.#state);
  }

  get lostAttack(): Move {
    return this.#state.lostAttack;
  }

  /** A territory's dice, or 0 if fog hides them: all but the mover's and their neighbours'. */
  dice(territory: number): number {
    const { setup, map, land, seat, dice } = this.#state;
    const isSeen = !setup.fog || this.owners[territory] === seat ||
      map.neighbours.intersects(territory, land, seat);
    return isSeen ? dice[territory] : 0;
  }

  /** How strong an owner looks: the dice it has on the map or, under fog, its territories. */
  strength(owner: number): number {
    return this.#state.setup.fog ? this.#state.territories[owner] : this.#state.armies[owner];
  }

  /** How much the mover's largest region would grow by taking a territory. */
  growth(territory: number): number {
    return this.#state.regions.growth(territory);
  }

  /** The chance of an attack between two neighbours, if they had these dice and this defender. */
  chance(from: number, attack: number, to: number, defence: number, defender: number): number {
    const { setup } = this.#state;
    return setup.odds.chance(attack, defence, defenceBonus(setup, from, to, defender));
  }

  /** The chance that an enemy stack takes one of the mover's territories. */
  danger(from: number, attack: number, to: number, defence: number): number {
    if (attack < 2 || this.owners[from] === NEUTRAL) return 0;
    return this.chance(from, attack, to, defence, this.#state.seat);
  }

  diceMovingIn(stack: number): number {
    return diceMovingIn(stack, this.#state.setup.seats[this.#state.seat].movesHalf);
  }

  isFront(territory: number): boolean {
    return isFront(this.#state, territory);
  }

  /** Lists the hostile neighbours of a territory, and returns their number. */
  listEnemiesAround(territory: number, into: number[]): number {
    return this.#state.map.neighbours.listCommon(territory, this.#state.land, ENEMY_LAND, into);
  }

  listWithRoom(frontOnly: boolean, into: number[]): number {
    return listWithRoom(this.#state, frontOnly, into);
  }

  /** A random number for this decision, which says nothing about any roll. */
  whim(): number {
    const counter = this.phase === "place" ? -this.stock : this.#state.rollsMade;
    return this.#state.draw(Purpose.bot, counter);
  }
}
