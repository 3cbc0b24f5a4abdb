import { signal } from "@preact/signals";
import type { Engine } from "../../game/engine.ts";
import { type Finish, finishOf, type Receipt } from "../../game/receipt.ts";
import { type GameRecord, ownOpponentsIn, PERSON, type Summary } from "../../game/record.ts";
import { Recording } from "../../game/recording.ts";
import { summaryOf } from "../../pay/receipts.ts";
import { addToLedger, dayOf, isInLedger } from "../progress/ledger.ts";
import { type Payment, workOutPay } from "./pay.ts";
import { pace, tester } from "./preferences.ts";
import { MOST_THINKING_SECONDS, takeSeconds, updateClock } from "./real_time.ts";
import { site } from "./site.ts";
import { startTask } from "./tasks.ts";
import type { PageSeating } from "./worker.ts";

/** The pause after a bot's move. */
export const PACE_MS: Record<string, number> = { slow: 1300, normal: 600, fast: 180, instant: 0 };

/** With no pause, bots play this long before the page is drawn again. */
const BURST_MS = 25;

/** The built-in bot that has the player's seat where no other is named. */
const STAND_IN = "level2";

/** `crypto.randomUUID` would do, but a page on a local network lacks it. */
const newPlayId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/**
 * A game that a person starts. Its `playId` tells it from other people's games on the same address.
 */
export function newRecording<Start, State>(
  engine: Engine<Start, State>,
  start: GameRecord["start"],
): Recording<Start, State> {
  const recording = new Recording(engine, start, PERSON);
  recording.annotate({ ...recording.toRecord(), playId: newPlayId() });
  return recording;
}

/**
 * Saves a game after each step. It returns false if the step was refused, and must not be shown.
 */
export type SaveStep = (record: GameRecord) => boolean;

/** A game being played on the page: it lets the bots move, keeps the time, and saves every step. */
export abstract class Session<Start = unknown, State = unknown> {
  /** Rises with every change, so that whatever reads it is drawn again. */
  readonly version = signal(0);
  /** What the game earned before any pay rule, once it is paid. What was paid is in the record. */
  receipt: Receipt | undefined;
  /** Who has the player's seat: `PERSON`, or the name of the autopilot's bot. */
  hand: string;
  /** The error of the bot that is to move. The game waits until the person tries again. */
  failure: string | undefined;
  /** Why the pay rule gave no answer. The game waits unpaid, unless the person forgoes its pay. */
  unpaid: { failure: string; forgo(): void } | undefined;
  /** The hint for the present position, once the record has it. */
  hint: string | undefined;

  readonly #save: SaveStep;
  /** A game that was paid before it was opened keeps its record, whatever it would be paid now. */
  readonly #wasPaid: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Set while the worker is playing a bot's turn. */
  #stopTurn: (() => void) | undefined;
  #stopPaying: (() => void) | undefined;
  /** The fields that the page adds to the record's summary. */
  readonly #noted: Partial<Summary> = {};
  /** The decisions that the worker has made, and that are still to be shown. */
  #planned: string[] = [];
  #ownOpponents: string | undefined;
  #draft: string[][];
  #isSkipping = false;
  #clock = performance.now();

  constructor(readonly recording: Recording<Start, State>, save: SaveStep) {
    this.#save = save;
    const { hands, summary, draft = [] } = recording.toRecord();
    this.#draft = draft as string[][];
    this.hand = hands.at(-1)!.by;
    this.#wasPaid = summary.pay !== undefined;
    this.#ownOpponents = ownOpponentsIn(summary);
    // Older records lack the person's own attacks. If no bot had the seat, they are all the
    // attacks.
    this.#noted.ownAttacks = summary.ownAttacks ??
      (hands.length === 1 ? summary.attacks : undefined);
  }

  /** A function that gives the next bot decision, or nothing if that needs the worker. */
  protected abstract quickMoves(): () => string | undefined;

  /** Whether the person should see a bot's decision before the next. */
  protected isWorthSeeing(_token: string): boolean {
    return true;
  }

  /** What an ending earns by the designer's formulas. */
  abstract settle(finish: Finish): Receipt;

  /** A decision as advice, in words. */
  abstract advise(token: string): string;

  /** The built-in bot that gives the hints. */
  abstract readonly strongestBot: string;

  /** Whether a win has a score. If not, hints are free. */
  get isScored(): boolean {
    return false;
  }

  /**
   * Why the game's link must wait, if it must. A link holds the seed, and so every roll to come.
   */
  get whyNoLink(): string | undefined {
    return undefined;
  }

  /** How the bots are seated, with this one in the player's seat. */
  seating(player = this.hand === PERSON ? STAND_IN : this.hand): PageSeating {
    const { recording }: Session = this, isOwn = !recording.engine.bots.includes(player);
    const own = { player: isOwn ? player : undefined, opponents: this.#ownOpponents };
    return { player: isOwn ? STAND_IN : player, data: undefined, own };
  }

  /**
   * The designer's bot that the record names as the opponents, which leaves the game without a
   * price.
   */
  get unpricedAgainst(): string | undefined {
    return ownOpponentsIn(this.recording.toRecord().summary);
  }

  /** The designer's bot that is to move, if it is one. */
  get ownBotToMove(): string | undefined {
    return this.seating().own![this.recording.isPlayersTurn ? "player" : "opponents"];
  }

  /** The session itself. It changes in place, so a component reads it here to be drawn again. */
  get watched(): this {
    return this.version.value, this;
  }

  /** The decisions so far, those of the draft included. */
  get step(): number {
    return this.recording.decisions.length + this.#draft.flat().length;
  }

  get isPersonsTurn(): boolean {
    return this.recording.isPlayersTurn && this.hand === PERSON;
  }

  /** Starts the bots and the clock, and returns a function that stops them. */
  run(): () => void {
    const onVisibility = () => document.hidden ? this.#addTime() : this.#clock = performance.now();
    document.addEventListener("visibilitychange", onVisibility);
    this.#afterChange(0);
    return () => {
      clearTimeout(this.#timer);
      this.#stopBots();
      this.#stopPaying?.();
      this.#stopPaying = undefined;
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }

  /** Makes a person's decision, unless the game has moved on since they had `seen` so many. */
  decide(token: string, seen: number): void {
    if (!this.isPersonsTurn || seen !== this.recording.decisions.length) return;
    this.make(token);
    this.#afterChange(Math.min(300, this.#pause));
  }

  handOver(hand: string): void {
    this.#countTime();
    this.#stopBots();
    this.#setDraft([]);
    this.recording.handOver(this.hand = hand);
    this.hint = undefined;
    this.#isSkipping = false;
    this.#afterChange(0);
  }

  /**
   * The hint is saved in the record before it is shown, so that a reload does not undo its cost.
   */
  showHint(token: string, step: number): void {
    if (!this.isPersonsTurn || step !== this.step) return;
    this.recording.noteHint();
    this.hint = token;
    this.#afterChange(0);
  }

  /** After a failure. A new worker loads the bot's or the pay rule's file anew. */
  retry(): void {
    if (this.unpaid) this.unpaid = this.#stopPaying = undefined;
    this.#stopBots();
    this.#afterChange(0);
  }

  /** Lets built-in bots play on for the designer's bot that is to move. */
  replaceOwnBot(): void {
    const { recording } = this;
    if (recording.isPlayersTurn) return this.handOver(STAND_IN);
    this.#ownOpponents = undefined;
    // If the bot never had a turn, this becomes an ordinary game with a price. It does not after a
    // hint, since that was offered as free.
    const isUntouched = recording.endedTurns === recording.playerTurns;
    if (isUntouched && !recording.toRecord().hints) recording.nameOpponents(undefined);
    this.retry();
  }

  /** Plays on without pauses until it is the person's turn. */
  skip(): void {
    this.#isSkipping = true;
    this.#afterChange(0);
  }

  /**
   * Decisions without chance that the person has made and may still undo, a list for each press.
   * The record carries them along, so that they outlast a reload.
   */
  get draft(): string[][] {
    return this.#draft;
  }

  set draft(draft: string[][]) {
    this.#countTime();
    this.#setDraft(draft);
    this.hint = undefined;
    this.#afterChange(0);
  }

  confirmDraft(): void {
    const tokens = this.#draft.flat();
    this.#setDraft([]);
    for (const token of tokens) this.make(token);
    this.#afterChange(Math.min(300, this.#pause));
  }

  #setDraft(draft: string[][]): void {
    this.#draft = draft;
    this.note({ draft: draft.length > 0 ? draft : undefined });
  }

  /** Adds fields to the record. */
  note(fields: Record<string, unknown>): void {
    this.recording.annotate({ ...this.recording.toRecord(), ...fields });
  }

  toRecord(): GameRecord {
    const record = this.recording.toRecord();
    if (this.#wasPaid) return record;
    const device = matchMedia("(pointer: coarse) and (max-width: 950px)").matches
      ? "phone"
      : "computer";
    return {
      device,
      tester: tester.value.trim() || undefined,
      ...record,
      summary: { ...record.summary, ...this.#noted },
    };
  }

  get #pause(): number {
    return this.#isSkipping ? 0 : PACE_MS[pace.value] ?? PACE_MS.normal;
  }

  protected make(token: string): void {
    const { ownAttacks } = this.#noted;
    if (
      typeof ownAttacks === "number" && this.isPersonsTurn &&
      this.recording.engine.isAttack?.(token)
    ) {
      this.#noted.ownAttacks = ownAttacks + 1;
    }
    this.#countTime();
    this.recording.decide(token);
    this.hint = undefined;
  }

  #playBots(): void {
    if (this.#stopTurn || this.failure) return;
    const began = performance.now(), quickMove = this.quickMoves();
    const next = () => this.#planned.shift() ?? quickMove();
    let token = next();
    if (!token) return this.#askWorker();
    while (token) {
      this.make(token);
      const goesOn: boolean = !this.recording.isOver && !this.isPersonsTurn &&
        !(this.#pause > 0 && this.isWorthSeeing(token)) && performance.now() - began < BURST_MS;
      token = goesOn ? next() : undefined;
    }
    this.#afterChange(this.#pause);
  }

  #askWorker(): void {
    // Only the bot that is to move is loaded, so that a mistake in another cannot stop this turn.
    const own = { [this.recording.isPlayersTurn ? "player" : "opponents"]: this.ownBotToMove };
    const input = { record: this.toRecord(), seating: { ...this.seating(), own } };
    this.#stopTurn = startTask("turn", input, ({ result, failure }) => {
      this.#stopTurn = undefined;
      this.#planned = result ?? [];
      this.failure = failure;
      if (result) this.#playBots();
      else this.version.value++;
    }, this.ownBotToMove);
  }

  #stopBots(): void {
    this.#stopTurn?.();
    this.#stopTurn = this.failure = undefined;
    this.#planned = [];
  }

  #pay(): void {
    const record = this.toRecord(), finish = finishOf(record)!, decided = this.settle(finish);
    if (this.#wasPaid) {
      this.receipt = decided;
      this.version.value++;
      return;
    }
    const ending = { record, finish, decided, botData: this.seating().data };
    this.#stopPaying = workOutPay(this.recording.engine, ending, (payment) => {
      const { failure } = payment, accept = () => this.#recordPayment(decided, payment);
      if (failure === undefined) return accept();
      this.unpaid = { failure, forgo: accept };
      this.version.value++;
    });
  }

  #recordPayment(decided: Receipt, { receipt, career, failure }: Payment): void {
    this.receipt = decided;
    // Two tabs can each play one game to an end, and only the first is paid.
    const isRepeat = isInLedger(this.toRecord());
    Object.assign(this.#noted, isRepeat ? { pay: 0, isRepeat } : summaryOf(receipt));
    if (site.payRule && !isRepeat) {
      // With the career in its record, `lab pay` can work out the same XP.
      if (failure === undefined) this.note({ career });
      this.#noted.decided = { xp: decided.xp, gold: decided.gold };
    }
    if (!this.#save(this.toRecord())) return;
    if (!isRepeat) addToLedger(this.toRecord(), receipt.paid);
    this.version.value++;
  }

  #afterChange(pause: number): void {
    clearTimeout(this.#timer);
    const { isOver } = this.recording;
    if (isOver) this.#stopBots();
    if (isOver && this.toRecord().summary.day === undefined && !this.#wasPaid) {
      Object.assign(this.#noted, { day: dayOf(new Date()), realSeconds: takeSeconds() });
    } else updateClock();
    // Saved before it is shown, so that no one can see a roll and reload it away.
    if (!this.#wasPaid && !this.#save(this.toRecord())) return;
    if (this.isPersonsTurn) this.#isSkipping = false;
    else if (!isOver) this.#timer = setTimeout(() => this.#playBots(), pause);
    this.version.value++;
    if (isOver && !this.receipt && !this.#stopPaying) this.#pay();
  }

  /** Adds the time since the last step to the person's thinking time, if the page is in view. */
  #countTime(): void {
    if (document.hidden) this.#clock = performance.now();
    else this.#addTime();
  }

  #addTime(): void {
    const seconds = (performance.now() - this.#clock) / 1000;
    this.#clock = performance.now();
    if (this.hand === PERSON && !this.recording.isOver) {
      this.recording.addSeconds(Math.min(seconds, MOST_THINKING_SECONDS));
    }
  }
}
