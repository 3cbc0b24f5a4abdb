import { signal } from "@preact/signals";
import { BOTS, parseBot } from "../../dice/bots/bot.ts";
import { chooseMove } from "../../dice/bots/choose.ts";
import { isAttack, makeMove, type Move, parseMove } from "../../dice/move.ts";
import { View } from "../../dice/view.ts";
import { settleGame, type Settlement } from "../../pay/settlement.ts";
import { type ShownRoll, shownRollOf } from "../../record/faces.ts";
import {
  botsOf,
  type DiceRecording,
  type GameRecord,
  PERSON,
  positionAfter,
} from "../../record/mod.ts";
import type { ScoreData } from "../../score/score_data.ts";
import { makeAddress } from "./address.ts";
import { messages, notice, pace, tester } from "./settings.ts";
import { saveGame } from "./storage.ts";

/** The pause after a bot's attack. */
export const PACE_MS: Record<string, number> = { slow: 1300, normal: 600, fast: 180, instant: 0 };

/** With no pause, bots play this long before the page is drawn again. */
const BURST_MS = 25;

/** A longer wait for a decision is a break, not play. */
const MOST_THINKING_SECONDS = 60;

/** This tab's game, so that a reload resumes it. */
export const CURRENT_GAME = "audamir-current";

/** A game being played on the page: it lets the bots move, keeps the time, and saves every step. */
export class Session {
  readonly recording: DiceRecording;
  /** Rises with every change, so that whatever reads it is drawn again. */
  readonly version = signal(0);
  lastRoll: ShownRoll | undefined;
  settlement: Settlement | undefined;
  /** `PERSON`, or the autopilot's bot. */
  hand: string;

  readonly #data: ScoreData;
  #key: string | undefined;
  #hasWarned = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isSkipping = false;
  #clock = performance.now();

  constructor(recording: DiceRecording, data: ScoreData, key?: string) {
    this.recording = recording;
    this.#data = data;
    this.#key = key;
    this.hand = recording.toRecord().hands.at(-1)!.by;
    const last = recording.decisions.length - 1;
    if (last >= 0) {
      this.lastRoll = shownRollOf(
        positionAfter(recording, last),
        parseMove(recording.decisions[last]),
        last,
        recording.start.settings.ties,
      );
    }
  }

  get isPersonsTurn(): boolean {
    return this.recording.isPlayersTurn && this.hand === PERSON;
  }

  /** Starts the bots and the clock, and returns what stops them. */
  run(): () => void {
    const onVisibility = () =>
      document.hidden ? this.#countTime() : this.#clock = performance.now();
    document.addEventListener("visibilitychange", onVisibility);
    history.replaceState(null, "", makeAddress(this.recording.start));
    this.#afterChange(0);
    return () => {
      clearTimeout(this.#timer);
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }

  /** A person's move. `seen` is the number of decisions when its control was drawn. */
  decide(move: Move, seen: number): void {
    if (!this.isPersonsTurn || seen !== this.recording.decisions.length) return;
    this.#countTime();
    this.#make(move);
    this.#afterChange(Math.min(300, this.#pause));
  }

  handOver(hand: string): void {
    this.#countTime();
    this.recording.handOver(this.hand = hand);
    this.#isSkipping = false;
    this.#afterChange(0);
  }

  /** Plays on without pauses until it is the person's turn. */
  skip(): void {
    this.#isSkipping = true;
    this.#afterChange(0);
  }

  toRecord(): GameRecord {
    const record = this.recording.toRecord();
    const { score, pay } = this.settlement ?? {};
    const device = matchMedia("(pointer: coarse) and (max-width: 950px)").matches
      ? "phone"
      : "computer";
    return {
      device,
      tester: tester.value.trim() || undefined,
      ...record,
      summary: { ...record.summary, score, pay },
    };
  }

  get #pause(): number {
    return this.#isSkipping ? 0 : PACE_MS[pace.value] ?? PACE_MS.normal;
  }

  #make(move: Move): void {
    const { state, decisions, start } = this.recording;
    this.lastRoll = shownRollOf(state, move, decisions.length, start.settings.ties) ??
      this.lastRoll;
    this.recording.decide(makeMove(move));
  }

  #playBots(): void {
    const { recording } = this, began = performance.now();
    const bots = botsOf(recording, this.hand === PERSON ? BOTS.level2 : parseBot(this.hand)),
      view = new View(recording.state);
    if (document.hidden) this.#clock = began;
    this.#countTime();
    while (!recording.isOver && !this.isPersonsTurn && performance.now() - began < BURST_MS) {
      const move = chooseMove(bots[recording.state.seat], view);
      this.#make(move);
      if (isAttack(move) && this.#pause > 0) break;
    }
    this.#afterChange(this.#pause);
  }

  #countTime(): void {
    const seconds = (performance.now() - this.#clock) / 1000;
    this.#clock = performance.now();
    if (this.hand === PERSON && !this.recording.isOver) {
      this.recording.addSeconds(Math.min(seconds, MOST_THINKING_SECONDS));
    }
  }

  #afterChange(pause: number): void {
    clearTimeout(this.#timer);
    this.settlement ??= this.recording.isOver ? settleGame(this.recording, this.#data) : undefined;
    if (this.isPersonsTurn) this.#isSkipping = false;
    else if (!this.recording.isOver) this.#timer = setTimeout(() => this.#playBots(), pause);
    // Saved before it is shown, so that no one can see a roll and reload it away.
    this.#save();
    this.version.value++;
  }

  #save(): void {
    try {
      this.#key = saveGame(localStorage, this.toRecord(), this.#key);
      sessionStorage.setItem(CURRENT_GAME, this.#key);
    } catch {
      if (!this.#hasWarned) notice.value = messages.value.notSaved;
      this.#hasWarned = true;
    }
  }
}
