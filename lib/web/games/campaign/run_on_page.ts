import {
  beginTry,
  isPaid,
  loadoutOf,
  loseTry,
  type Run,
  seedOfTry,
  winTry,
} from "../../../campaign/run.ts";
import type { Campaign } from "../../../campaign/rules.ts";
import { CAMPAIGN, type MissionRecording, missionStart } from "../../../record/campaign.ts";
import { type GameRecord, PERSON, Recording, replay, ReplayError } from "../../../record/mod.ts";
import type { ScoreData } from "../../../score/score_data.ts";
import { deviceKeeper } from "../../client/keeper.ts";
import { go, type Screen, setupAt } from "../../client/navigation.ts";
import { notice } from "../../client/settings.ts";
import { MissionSession } from "./session.ts";
import { campaignOf, type RunSlot, type StoredRun } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

export const RUN_ADDRESS = "?game=campaign";

/** It names no seed, with which one mission would give a try's rolls away. */
export const TRY_ADDRESS = "?game=campaign&mode=try";

/** The run's own screen, read anew from storage. */
export function showRun(because?: "movedOn" | "notSaved"): void {
  go(() => setupAt(RUN_ADDRESS));
  if (because) notice.value = campaignWords.value[because];
}

/** What is not stored has not happened: the page then says why, and shows the run as it stands. */
export function storeRun(slot: RunSlot, stored: StoredRun | undefined): boolean {
  try {
    if (slot.write(stored)) return true;
    showRun("movedOn");
  } catch {
    showRun("notSaved");
  }
  return false;
}

/** A stored run, and what a person can do with it. Each step is stored before it is shown. */
export class RunOnPage {
  readonly campaign: Campaign;

  constructor(readonly slot: RunSlot, public stored: StoredRun, readonly data: ScoreData) {
    this.campaign = campaignOf(stored.campaign);
  }

  get run(): Run {
    return this.stored.run;
  }

  /** Stores the run's next step, and shows it. */
  advance(run: Run): void {
    if (!this.#store(run)) return;
    if (run.stage === "playing") go(() => this.tryScreen());
    else showRun();
  }

  /** Loses the try under way and, if asked to and it can be paid for, begins the next. */
  giveUp({ restarts = false } = {}): void {
    const after = loseTry(this.run);
    if (isPaid(this.run) && !confirm(campaignWords.value.askToLose(after.stage === "ended"))) {
      return;
    }
    this.advance(restarts && after.stage === "ready" ? beginTry(after) : after);
  }

  tryScreen(): Screen {
    const session: MissionSession = new MissionSession(
      this.#recording(),
      (record) => this.#keep(record, session),
      this.data,
      this,
    );
    // A free try just waits for the person to come back.
    const leave = () =>
      this.run.stage === "playing" && isPaid(this.run) ? this.giveUp() : showRun();
    return { kind: "play", address: TRY_ADDRESS, session, leave };
  }

  #recording(): MissionRecording {
    const { run, record, campaign: { missions } } = this.stored;
    try {
      if (record) return replay(CAMPAIGN, record);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      notice.value = campaignWords.value.begunAgain;
    }
    const start = missionStart(missions[run.won], loadoutOf(run, this.campaign), seedOfTry(run));
    return new Recording(CAMPAIGN, start, PERSON);
  }

  /** Only a finished try joins the device's games, so there is never a second copy to play on. */
  #keep(record: GameRecord, { settlement }: MissionSession): boolean {
    const { run, campaign } = this;
    if (!settlement) return this.#store(run, record);
    const after = settlement.outcome === "win" ? winTry(run, campaign, settlement) : loseTry(run);
    return this.#store(after) && deviceKeeper()(record);
  }

  #store(run: Run, record?: GameRecord): boolean {
    const stored = { campaign: this.stored.campaign, run, record };
    if (!storeRun(this.slot, stored)) return false;
    this.stored = stored;
    return true;
  }
}
