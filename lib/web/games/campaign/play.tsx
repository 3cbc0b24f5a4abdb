import { useMemo } from "preact/hooks";
import {
  CAMPAIGN,
  type MissionRecording,
  type MissionStart,
  missionStart,
} from "../../../campaign/engine.ts";
import { missionReceipt } from "../../../campaign/pay.ts";
import { isPaid, loadoutOf, seedOfTry } from "../../../campaign/run.ts";
import type { GameState } from "../../../dice/state.ts";
import { type Finish, finishOf, type Receipt } from "../../../game/receipt.ts";
import type { GameRecord } from "../../../game/record.ts";
import { replay, ReplayError } from "../../../game/replay.ts";
import { SEARCH } from "../../../game/search.ts";
import { visit } from "../../client/navigation.ts";
import { newRecording } from "../../client/new_recording.ts";
import { workOutPay } from "../../client/pay.ts";
import { takeSeconds } from "../../client/real_time.ts";
import type { Keeper } from "../../client/session.ts";
import { quietly } from "../../client/settings.ts";
import { site } from "../../client/site.ts";
import { playWords } from "../../messages/play.ts";
import { asLost, dayOf, enter, GIVEN_UP } from "../../progress/ledger.ts";
import { DiceReplay } from "../dice/replay.tsx";
import { DiceSession } from "../dice/session.ts";
import { DiceTable } from "../dice/table.tsx";
import type { ReplayProps } from "../page_game.ts";
import { GoalCard, LoadoutCard, marksOf } from "./briefing.tsx";
import { isEdited } from "./missions.ts";
import { type RunAfter, type RunOnPage, showRun, TRY_ADDRESS } from "./run_on_page.ts";
import { RunStanding } from "./run_standing.tsx";
import { RUN_KEY, useOtherTabs } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

class MissionSession extends DiceSession<MissionStart> {
  /** The expert plays no missions. */
  readonly strongestBot = SEARCH;

  /** `owner` is the run that this is a try of, if any. */
  constructor(recording: MissionRecording, keep: Keeper, readonly owner?: RunOnPage) {
    super(recording, keep);
  }

  /** With its seed, a paid try could be rehearsed for nothing as one mission. */
  override get whyNoLink(): string | undefined {
    const isAtStake = this.owner && isPaid(this.owner.run) && !this.recording.isOver;
    return isAtStake ? campaignWords.value.noLink : undefined;
  }

  settle(finish: Finish): Receipt {
    return missionReceipt(this.recording.start, finish, site.data);
  }
}

export const open = (recording: MissionRecording, keep: Keeper, owner?: RunOnPage) =>
  new MissionSession(recording, keep, owner);

/** The try under way. One that no longer replays begins again, after `onOutdated`. */
export function recordingOfTry({ stored, campaign }: RunOnPage, onOutdated: () => void) {
  const { run, record, campaign: { missions } } = stored;
  try {
    if (record) return replay(CAMPAIGN, record);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    onOutdated();
  }
  const start = missionStart(missions[run.won], loadoutOf(run, campaign), seedOfTry(run));
  return newRecording(CAMPAIGN, start);
}

/** A pay rule sees a try that was given up, as it does any lost game. */
export function settleGivenUp(record: GameRecord): void {
  const finish = {
    ...finishOf(asLost(record))!,
    day: dayOf(new Date()),
    realSeconds: takeSeconds(),
  };
  const start = quietly(() => CAMPAIGN.parseStart(record.start));
  if (!start) return;
  const ending = { record, finish, decided: missionReceipt(start, finish, site.data) };
  workOutPay(CAMPAIGN, ending, ({ receipt }) => enter(record, { ...receipt.paid, ...GIVEN_UP }));
}

function aftermathOf({ stage, won, attempts }: RunAfter, isWon: boolean): string {
  const { aftermath } = campaignWords.value;
  if (stage === "finished" || stage === "ended") return aftermath[stage];
  if (isWon) return aftermath.won(won + 1);
  return attempts === undefined ? aftermath.free : aftermath.spent(attempts);
}

export function Play({ session }: { session: MissionSession }) {
  const words = campaignWords.value, { owner, receipt, recording } = session;
  const { state, start: { mission, loadout }, isOver } = recording;
  const { run, summary } = recording.toRecord(), after = run as RunAfter | undefined;
  useOtherTabs(receipt ? undefined : owner?.slot, () => showRun(words.movedOn));
  // The state and the run change in place, so it takes a new key to draw them again.
  const version = session.version.value;
  const isOutdated = useMemo(() => isEdited(mission), [mission]);
  return (
    <DiceTable
      session={session}
      stakes={owner && words.stakes(!!owner.run.iron, isPaid(owner.run))}
      marks={marksOf(mission, state)}
      aftermath={after && aftermathOf(after, summary.outcome === "win")}
      onward={receipt && visit.value?.screen.address === TRY_ADDRESS && (
        <button
          type="button"
          class="primary"
          onClick={() => showRun()}
        >
          {after?.stage === "ended" ? words.seeRun : words.backToRun}
        </button>
      )}
      above={
        <>
          {isOutdated && <p class="card notice">{playWords.value.edited}</p>}
          <GoalCard key={version} mission={mission} state={state} />
        </>
      }
      below={
        <>
          {owner && <RunStanding key={version} owner={owner} />}
          <LoadoutCard mission={mission} loadout={loadout} state={state} />
          {owner && !isOver && (
            <button
              type="button"
              onClick={() => owner.giveUp({ restarts: true })}
            >
              {words.restart}
            </button>
          )}
        </>
      }
    />
  );
}

export function Replay(props: ReplayProps<MissionStart, GameState>) {
  const { mission, loadout } = props.recording.start;
  const { run, summary: { isGivenUp } } = props.record;
  const isOfRun = Boolean(run ?? isGivenUp) && quietly(() => RUN_KEY in localStorage);
  const additionsTo = (state: GameState) => ({
    marks: marksOf(mission, state),
    above: (
      <>
        {isOfRun && (
          <button type="button" onClick={() => showRun()}>{campaignWords.value.seeRun}</button>
        )}
        <GoalCard mission={mission} state={state} />
      </>
    ),
    below: <LoadoutCard mission={mission} loadout={loadout} state={state} />,
  });
  return <DiceReplay {...props} additionsTo={additionsTo} />;
}
