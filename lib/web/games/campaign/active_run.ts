import type { Campaign } from "../../../campaign/rules.ts";
import { beginTry, ironDiceOf, isPaid, loseTry, type Run, winTry } from "../../../campaign/run.ts";
import { shareOf } from "../../../game/autopilot.ts";
import type { GameRecord } from "../../../game/record.ts";
import { attempt } from "../../client/attempt.ts";
import {
  askForPersistentStorage,
  deviceGames,
  rememberInHistory,
} from "../../client/device_games.ts";
import { navigate, type Screen, setupAt } from "../../client/navigation.ts";
import { notice, question, showError } from "../../client/notices.ts";
import type { Session } from "../../client/session.ts";
import { keepIronDice } from "../../progress/iron_dice.ts";
import { loadOnce } from "../mod.ts";
import { campaignOf, type RunSlot, type StoredRun } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

export const RUN_ADDRESS = "?game=campaign";

/**
 * A try's address has no seed. With the seed, a person could rehearse its rolls as a single
 * mission.
 */
export const TRY_ADDRESS = "?game=campaign&mode=try";

export const loadScreens = () => import("./screens.tsx");

/** The run as a finished try left it, which the try's record notes under `run`. */
export interface RunAfter extends Pick<Run, "stage" | "won"> {
  /** Only where a try costs one. */
  attempts?: number;
}

/** The run's own screen, read anew from storage. */
export function showRun(because: typeof notice.value = ""): void {
  navigate(() => setupAt(RUN_ADDRESS));
  notice.value = because;
}

/**
 * Stores a run, or discards it if `stored` is undefined. If storage refuses, this says why, shows the
 * run as it was, and returns false.
 *
 * A try is kept inside its run, and moves to the device's games when it leaves the run, so there is
 * never a second copy to play on. The caller can pass that try as `leavingTry`. Any other try that
 * leaves unfinished counts as given up.
 */
export function storeRun(
  slot: RunSlot,
  stored: StoredRun | undefined,
  leavingTry?: GameRecord,
): boolean {
  const dropped = stored?.record || leavingTry ? undefined : slot.openTry;
  const isGivenUp = dropped && !dropped.summary.outcome;
  const leaving = leavingTry ??
    (isGivenUp ? { ...dropped, summary: { ...dropped.summary, isGivenUp } } : dropped);
  const { movedOn, notSaved } = campaignWords;
  const isStored = attempt(() => slot.write(stored));
  if (!isStored) {
    showRun(isStored === false ? movedOn : { forLackOfRoom: notSaved });
    return false;
  }
  const key = leaving && deviceGames.save(JSON.stringify(leaving));
  if (key && leaving.summary.outcome) rememberInHistory(key);
  if (isGivenUp) {
    loadOnce(loadScreens).then(({ settleGivenUp }) => settleGivenUp(leaving!), showError);
  }
  // A discarded run leaves room for what was waiting.
  if (!stored) deviceGames.refresh();
  askForPersistentStorage();
  return true;
}

/** A stored run, and what a person can do with it. Each step is stored before it is shown. */
export class ActiveRun {
  readonly campaign: Campaign;

  constructor(readonly slot: RunSlot, public stored: StoredRun) {
    this.campaign = campaignOf(stored.campaign);
  }

  get run(): Run {
    return this.stored.run;
  }

  /** Stores the run's next step, and shows it. */
  advance(run: Run): void {
    if (!this.#store(run)) return;
    if (run.stage === "playing") navigate(() => this.tryScreen());
    else showRun();
  }

  /** Loses the try under way and, if asked to and it can be paid for, begins the next. */
  giveUp({ restarts = false } = {}): void {
    // A try that has ended cannot be given up. It is only waiting for its pay, so it is shown.
    if (this.stored.record?.summary.outcome) return void navigate(() => this.tryScreen());
    const lost = loseTry(this.run);
    const after = restarts && lost.stage === "ready" ? beginTry(lost) : lost;
    const ask = (text: string, yes: string) =>
      question.value = { text, yes, onYes: () => this.advance(after) };
    const { askToGiveUp, askToRestart, askToLose, begin, giveUp, restart } = campaignWords;
    if (!isPaid(this.run)) ask(askToGiveUp, restarts ? restart : giveUp);
    else if (after.stage === "playing") ask(askToRestart(after.iron!.bank), begin(true));
    else ask(askToLose(after.stage === "ended"), giveUp);
  }

  keepIronDice(): void {
    keepIronDice(this.run, ironDiceOf(this.run, this.campaign));
  }

  async tryScreen(): Promise<Screen> {
    const { open, recordingOfTry } = await loadOnce(loadScreens);
    const recording = recordingOfTry(this, () => {
      if (this.#store(this.run, undefined, this.stored.record)) {
        notice.value = campaignWords.begunAgain;
      }
    });
    const session: Session = open(recording, (record) => this.#keep(record, session), this);
    // A free try just waits for the person to come back.
    const leave = () => !session.recording.isOver && isPaid(this.run) ? this.giveUp() : showRun();
    return { kind: "play", address: TRY_ADDRESS, session, leave };
  }

  #keep(record: GameRecord, session: Session): boolean {
    const { run, campaign } = this, { receipt } = session;
    // Bots play on behind a question, and a try that they have ended cannot be given up.
    if (record.summary.outcome) question.value = undefined;
    if (!receipt) return this.#store(run, record);
    const { pay: xp = 0, gold } = record.summary, share = shareOf(receipt.class, receipt.counters);
    const after = record.summary.outcome === "win"
      ? winTry(run, campaign, { xp, gold: Number(gold ?? 0), share })
      : loseTry(run);
    const { stage, won, iron } = after;
    session.note({ run: { stage, won, ...isPaid(after) && { attempts: iron!.bank } } });
    return this.#store(after, undefined, session.toRecord());
  }

  #store(run: Run, record?: GameRecord, leavingTry?: GameRecord): boolean {
    const stored = { campaign: this.stored.campaign, run, record };
    if (!storeRun(this.slot, stored, leavingTry)) return false;
    this.stored = stored;
    this.keepIronDice();
    return true;
  }
}
