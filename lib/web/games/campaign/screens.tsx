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
import { attempt } from "../../client/attempt.ts";
import { shownScreen } from "../../client/navigation.ts";
import { workOutPay } from "../../client/pay.ts";
import { takeSeconds } from "../../client/real_time.ts";
import { newRecording, type SaveStep } from "../../client/session.ts";
import { site } from "../../client/site.ts";
import { RUN_KEY } from "../../client/storage.ts";
import { playWords } from "../../messages/play.ts";
import { addToLedger, asLost, dayOf, GIVEN_UP } from "../../progress/ledger.ts";
import { DicePlay } from "../dice/play.tsx";
import { DiceReplay } from "../dice/replay.tsx";
import { DiceSession } from "../dice/session.ts";
import type { ReplayProps } from "../page_game.ts";
import { type ActiveRun, type RunAfter, showRun, TRY_ADDRESS } from "./active_run.ts";
import { GoalCard, LoadoutCard, marksOf } from "./briefing.tsx";
import { isEdited } from "./missions.ts";
import { RunStanding } from "./run_standing.tsx";
import { useOtherTabs } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

class MissionSession extends DiceSession<MissionStart> {
  /** The expert plays no missions. */
  readonly strongestBot = SEARCH;

  /** `active` is the run that this is a try of, if any. */
  constructor(recording: MissionRecording, save: SaveStep, readonly active?: ActiveRun) {
    super(recording, save);
  }

  /** With its seed, a paid try could be rehearsed for nothing as one mission. */
  override get whyNoLink(): string | undefined {
    const isAtStake = this.active && isPaid(this.active.run) && !this.recording.isOver;
    return isAtStake ? campaignWords.noLink : undefined;
  }

  settle(finish: Finish): Receipt {
    return missionReceipt(this.recording.start, finish, site.data);
  }
}

export const open = (recording: MissionRecording, save: SaveStep, active?: ActiveRun) =>
  new MissionSession(recording, save, active);

/** The try under way. One that no longer replays begins again, after `onOutdated`. */
export function recordingOfTry({ stored, campaign }: ActiveRun, onOutdated: () => void) {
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
  const start = attempt(() => CAMPAIGN.parseStart(record.start));
  if (!start) return;
  const ending = { record, finish, decided: missionReceipt(start, finish, site.data) };
  workOutPay(
    CAMPAIGN,
    ending,
    ({ receipt }) => addToLedger(record, { ...receipt.paid, ...GIVEN_UP }),
  );
}

function consequenceOf({ stage, won, attempts }: RunAfter, isWon: boolean): string {
  const { consequence } = campaignWords;
  if (stage === "finished" || stage === "ended") return consequence[stage];
  if (isWon) return consequence.won(won + 1);
  return attempts === undefined ? consequence.free : consequence.spent(attempts);
}

export function Play({ session }: { session: MissionSession }) {
  const { active, receipt, recording } = session;
  const { state, start: { mission, loadout }, isOver } = recording;
  const { run, summary } = recording.toRecord(), after = run as RunAfter | undefined;
  useOtherTabs(receipt ? undefined : active?.slot, () => showRun(campaignWords.movedOn));
  // The state and the run change in place, so it takes a new key to draw them again.
  const version = session.version.value;
  const isOutdated = useMemo(() => isEdited(mission), [mission]);
  return (
    <DicePlay
      session={session}
      stakes={active && campaignWords.stakes(!!active.run.iron, isPaid(active.run))}
      marks={marksOf(mission, state)}
      consequence={after && consequenceOf(after, summary.outcome === "win")}
      onward={receipt && shownScreen.value?.screen.address === TRY_ADDRESS && (
        <button
          type="button"
          class="primary"
          onClick={() => showRun()}
        >
          {after?.stage === "ended" ? campaignWords.seeRun : campaignWords.backToRun}
        </button>
      )}
      above={
        <>
          {isOutdated && <p class="card notice">{playWords.edited}</p>}
          <GoalCard key={version} mission={mission} state={state} />
        </>
      }
      below={
        <>
          {active && <RunStanding key={version} active={active} />}
          <LoadoutCard mission={mission} loadout={loadout} state={state} />
          {active && !isOver && (
            <button
              type="button"
              onClick={() => active.giveUp({ restarts: true })}
            >
              {campaignWords.restart}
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
  const isOfRun = Boolean(run ?? isGivenUp) && attempt(() => RUN_KEY in localStorage);
  const additionsTo = (state: GameState) => ({
    marks: marksOf(mission, state),
    above: (
      <>
        {isOfRun && <button type="button" onClick={() => showRun()}>{campaignWords.seeRun}</button>}
        <GoalCard mission={mission} state={state} />
      </>
    ),
    below: <LoadoutCard mission={mission} loadout={loadout} state={state} />,
  });
  return <DiceReplay {...props} additionsTo={additionsTo} />;
}
