import { sortedJson } from "../report/serialise.ts";
import {
  checksumOfText,
  extendChecksum,
  FORMAT,
  FORMAT_VERSION,
  FULL_CHECK_LENGTH,
  type GameRecord,
  MOST_NAME_LENGTH,
  type Summary,
  TURN_CHECK_LENGTH,
  writeChecksum,
} from "./record.ts";
import type { Engine } from "./engine.ts";

/** Who holds the player's seat and for how long, and whatever else a record carries along. */
export type Annotations = Pick<GameRecord, "playId" | "hands" | "seconds" | "hints"> & {
  summary?: Partial<Summary>;
};

/**
 * A game that writes its own record. A decision is written in the same step that makes it, so a
 * record taken at any moment resumes exactly there.
 */
export class Recording<Start, State> {
  readonly engine: Engine<Start, State>;
  readonly start: Start;
  readonly state: State;
  /** Every decision so far. */
  readonly decisions: string[] = [];
  /** Turns that the player's seat has ended. */
  playerTurns = 0;

  readonly #storedStart: GameRecord["start"];
  readonly #turns: string[] = [];
  readonly #checks: string[] = [];
  #annotations: Annotations;
  #turnBegan = 0;
  #checksum: number;
  #attacks = 0;

  /** `by` is `PERSON`, or the name of the bot in the player's seat. */
  constructor(engine: Engine<Start, State>, start: GameRecord["start"], by: string) {
    this.engine = engine;
    this.start = engine.parseStart(start);
    this.state = engine.start(this.start);
    this.#storedStart = start;
    this.#annotations = { hands: [newHand(by)] };
    this.#checksum = checksumOfText(sortedJson(start));
  }

  get isOver(): boolean {
    return this.engine.outcome(this.state) !== undefined;
  }

  get isPlayersTurn(): boolean {
    if (this.isOver) return false;
    const { seat, player } = this.engine.turn(this.state);
    return seat === player;
  }

  get endedTurns(): number {
    return this.#turns.length;
  }

  /**
   * Makes the next decision. A page passes `seen`, the number of decisions when it drew the button:
   * a second press of that button is then ignored, and the result is false.
   */
  decide(token: string, seen = this.decisions.length): boolean {
    if (seen !== this.decisions.length) return false;
    if (this.isOver) throw new Error("The game is over.");
    const { engine, state, isPlayersTurn } = this;
    const before = engine.turn(state);
    engine.apply(state, token);
    this.decisions.push(token);
    if (isPlayersTurn && engine.isAttack?.(token)) this.#attacks++;

    const { round, seat } = engine.turn(state);
    if (round === before.round && seat === before.seat && !this.isOver) return true;
    const { text, checksum } = this.#openTurn();
    this.#turns.push(text);
    this.#checks.push(writeChecksum(checksum, TURN_CHECK_LENGTH));
    this.#checksum = checksum;
    this.#turnBegan = this.decisions.length;
    if (isPlayersTurn) {
      this.playerTurns++;
      this.#annotations.hands.at(-1)!.turns++;
    }
    return true;
  }

  /** Gives the player's seat to someone else. The turn under way counts for whoever ends it. */
  handOver(by: string): void {
    const { hands } = this.#annotations;
    if (hands.at(-1)!.by !== by) hands.push(newHand(by));
  }

  /** Says which bot of the designer's has the other seats, or that none has. */
  nameOpponents(opponents: string | undefined): void {
    this.#annotations.summary = { ...this.#annotations.summary, opponents };
  }

  /** Notes that the person is shown a hint here. Asking twice in one position is one hint. */
  noteHint(): void {
    const hints = this.#annotations.hints ??= [];
    if (hints.at(-1) !== this.decisions.length) hints.push(this.decisions.length);
  }

  /** Adds active time to the player's present or next turn. A record holds tenths of a second. */
  addSeconds(seconds: number): void {
    if (!(seconds >= 0 && seconds < Infinity)) {
      throw new RangeError(`${seconds} is no time in seconds.`);
    }
    const all = this.#annotations.seconds ??= [];
    while (all.length <= this.playerTurns) all.push(0);
    all[this.playerTurns] += seconds;
  }

  /**
   * Copies from a verified record all that its moves do not tell, such as who played and for how
   * long.
   */
  annotate(annotations: Annotations): void {
    this.#annotations = structuredClone(annotations);
  }

  /** The checksum of the last turn that has a decision. */
  get lastCheck(): string {
    const isOpen = this.#turnBegan < this.decisions.length;
    return isOpen
      ? writeChecksum(this.#openTurn().checksum, TURN_CHECK_LENGTH)
      : this.#checks.at(-1)!;
  }

  toRecord(): GameRecord {
    const { engine, state } = this, outcome = engine.outcome(state);
    const { hands, seconds: exactSeconds, summary, ...others } = structuredClone(this.#annotations);
    const seconds = exactSeconds?.map(toTenths);
    const open = this.#turnBegan < this.decisions.length ? [this.#openTurn()] : [];
    const checks = [...this.#checks, ...open.map(() => this.lastCheck)];
    return {
      ...others,
      format: FORMAT,
      version: FORMAT_VERSION,
      game: engine.name,
      rules: engine.rulesVersion,
      start: this.#storedStart,
      hands,
      ...seconds && { seconds },
      summary: {
        ...summary,
        ...outcome && { outcome },
        ...engine.summary(state),
        rounds: engine.turn(state).round,
        ...engine.isAttack && { attacks: this.#attacks },
        ...seconds && { seconds: toTenths(seconds.reduce((sum, part) => sum + part, 0)) },
      },
      turns: [...this.#turns, ...open.map(({ text }) => text)],
      checksums: checks.join("") +
        writeChecksum(open[0]?.checksum ?? this.#checksum, FULL_CHECK_LENGTH),
    };
  }

  /** Each checksum covers the one before, the turn's decisions, and the state after them. */
  #openTurn(): { text: string; checksum: number } {
    const text = this.engine.joinTurn(this.decisions.slice(this.#turnBegan));
    const checksum = extendChecksum(
      checksumOfText(text, this.#checksum),
      this.engine.describe(this.state),
    );
    return { text, checksum };
  }
}

function newHand(by: string): GameRecord["hands"][number] {
  if (by.length === 0 || by.length > MOST_NAME_LENGTH) {
    throw new RangeError(`"${by}" cannot name who plays.`);
  }
  return { by, turns: 0 };
}

const toTenths = (seconds: number) => Math.round(10 * seconds) / 10;
