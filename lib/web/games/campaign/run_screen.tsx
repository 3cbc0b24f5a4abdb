import { useState } from "preact/hooks";
import { BONUSES, effectOfBonus, withBonus } from "../../../campaign/bonuses.ts";
import { missionStart } from "../../../campaign/engine.ts";
import {
  beginTry,
  isPaid,
  loadoutOf,
  offerOf,
  seedOfTry,
  takeBonus,
} from "../../../campaign/run.ts";
import { useAddress } from "../../client/address.ts";
import { attempt } from "../../client/attempt.ts";
import { navigate } from "../../client/navigation.ts";
import { question } from "../../client/notices.ts";
import { StartQuote } from "../../components/start.tsx";
import { messages } from "../../messages/mod.ts";
import { ActiveRun, RUN_ADDRESS, showRun, storeRun } from "./active_run.ts";
import { describeEffects } from "./effect_words.ts";
import { localName } from "./names.ts";
import { NewRun } from "./new_run.tsx";
import { ModeTabs, Preview } from "./preview.tsx";
import { RunStanding } from "./run_standing.tsx";
import { type CampaignTexts, RunSlot, useOtherTabs } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

function Discard({ slot, over }: { slot: RunSlot; over?: ActiveRun }) {
  function onYes(): void {
    // An earlier release did not store the iron dice when a run was finished.
    over?.keepIronDice();
    if (storeRun(slot, undefined)) showRun();
  }
  const ask = () =>
    question.value = { text: campaignWords.askToDiscard, yes: campaignWords.discard, onYes };
  return (
    <button type="button" class={over ? "primary" : ""} onClick={over ? onYes : ask}>
      {over ? campaignWords.newRun : campaignWords.discard}
    </button>
  );
}

function NextStep({ active, active: { run } }: { active: ActiveRun }) {
  switch (run.stage) {
    case "ready":
      return (
        <button type="submit" class="primary" onClick={() => active.advance(beginTry(run))}>
          {campaignWords.begin(isPaid(run))}
        </button>
      );
    case "playing":
      return (
        <div class="row">
          <button type="submit" class="primary" onClick={() => navigate(() => active.tryScreen())}>
            {campaignWords.goOn}
          </button>
          <button type="button" onClick={() => active.giveUp()}>{campaignWords.giveUp}</button>
        </div>
      );
    case "offer":
      return (
        <section class="card offer">
          <h2>{campaignWords.pickBonus}</h2>
          {offerOf(run).map((name) => {
            const tier = withBonus(run.bonuses, name)[name]!;
            return (
              <button
                key={name}
                type="button"
                onClick={() => active.advance(takeBonus(run, name))}
              >
                <b>{localName(BONUSES[name].name, tier)}</b>
                <small>{describeEffects(effectOfBonus(name, tier))}</small>
              </button>
            );
          })}
        </section>
      );
    default:
      return (
        <section class={`card end ${run.stage === "finished" ? "win" : ""}`}>
          <h2 role="status">{campaignWords.endings[run.stage]}</h2>
          <div class="row">
            <Discard slot={active.slot} over={active} />
          </div>
        </section>
      );
  }
}

function RunAhead({ active, texts }: { active: ActiveRun; texts?: CampaignTexts }) {
  const { run, campaign, slot, stored } = active;
  const won = Math.min(run.won, campaign.missions.length - 1);
  const loadout = loadoutOf({ ...run, won }, campaign);
  const isEdited = stored.campaign.missions.join() !== texts?.missions.join();
  const below = run.stage !== "finished" && run.stage !== "ended" && (
    <>
      {isEdited && <p class="hint">{campaignWords.editedSince}</p>}
      <Discard slot={slot} />
    </>
  );
  return (
    <Preview
      mode="run"
      mission={campaign.missions[won]}
      loadout={loadout}
      isWon={run.stage === "finished"}
      below={below}
    >
      <RunStanding active={active} />
      <NextStep active={active} />
      {run.stage === "ready" && (
        <StartQuote
          start={missionStart(stored.campaign.missions[won], loadout, seedOfTry(beginTry(run)))}
          rounds={campaign.missions[won].rounds}
        />
      )}
    </Preview>
  );
}

/** The device's run, or the way to a new one. `texts` is absent if the lab has no campaign. */
export function RunScreen({ texts }: { texts?: CampaignTexts }) {
  const open = () => attempt(() => new RunSlot(localStorage));
  const [slot, setSlot] = useState(open);
  useOtherTabs(slot, () => setSlot(open()));
  useAddress(RUN_ADDRESS);

  const problem = (text: string) => (
    <div class="panel">
      <ModeTabs mode="run" />
      <p class="card" role="alert">{text}</p>
    </div>
  );
  if (!slot) return problem(messages.storageFull(campaignWords.notSaved));
  try {
    const stored = slot.read();
    if (stored) return <RunAhead active={new ActiveRun(slot, stored)} texts={texts} />;
  } catch (error) {
    return (
      <>
        {problem(`${campaignWords.unreadable} ${(error as Error).message}`)}
        <Discard slot={slot} />
      </>
    );
  }
  return texts ? <NewRun slot={slot} texts={texts} /> : problem(campaignWords.unavailable);
}
