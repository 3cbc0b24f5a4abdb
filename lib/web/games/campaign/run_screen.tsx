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
import { go } from "../../client/navigation.ts";
import { messages, question, quietly } from "../../client/settings.ts";
import { StartQuote } from "../../components/start_quote.tsx";
import { describeEffects } from "./effect_words.ts";
import { localName } from "./names.ts";
import { NewRun } from "./new_run.tsx";
import { ModeTabs, Preview } from "./preview.tsx";
import { RUN_ADDRESS, RunOnPage, showRun, storeRun } from "./run_on_page.ts";
import { RunStanding } from "./run_standing.tsx";
import { type CampaignTexts, RunSlot, useOtherTabs } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

function Discard({ slot, over }: { slot: RunSlot; over?: RunOnPage }) {
  const words = campaignWords.value;
  function onYes(): void {
    // An earlier release finished its runs without this.
    over?.keepIronDice();
    if (storeRun(slot, undefined)) showRun();
  }
  const ask = () => question.value = { text: words.askToDiscard, yes: words.discard, onYes };
  return (
    <button type="button" class={over ? "primary" : ""} onClick={over ? onYes : ask}>
      {over ? words.newRun : words.discard}
    </button>
  );
}

function NextStep({ owner, owner: { run } }: { owner: RunOnPage }) {
  const words = campaignWords.value;
  switch (run.stage) {
    case "ready":
      return (
        <button type="submit" class="primary" onClick={() => owner.advance(beginTry(run))}>
          {words.begin(isPaid(run))}
        </button>
      );
    case "playing":
      return (
        <div class="row">
          <button type="submit" class="primary" onClick={() => go(() => owner.tryScreen())}>
            {words.goOn}
          </button>
          <button type="button" onClick={() => owner.giveUp()}>{words.giveUp}</button>
        </div>
      );
    case "offer":
      return (
        <section class="card offer">
          <h2>{words.pickBonus}</h2>
          {offerOf(run).map((name) => {
            const tier = withBonus(run.bonuses, name)[name]!;
            return (
              <button
                key={name}
                type="button"
                onClick={() => owner.advance(takeBonus(run, name))}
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
          <h2 role="status">{words.endings[run.stage]}</h2>
          <div class="row">
            <Discard slot={owner.slot} over={owner} />
          </div>
        </section>
      );
  }
}

function RunAhead({ owner, texts }: { owner: RunOnPage; texts?: CampaignTexts }) {
  const { run, campaign, slot, stored } = owner;
  const won = Math.min(run.won, campaign.missions.length - 1);
  const loadout = loadoutOf({ ...run, won }, campaign);
  const isEdited = stored.campaign.missions.join() !== texts?.missions.join();
  const below = run.stage !== "finished" && run.stage !== "ended" && (
    <>
      {isEdited && <p class="hint">{campaignWords.value.editedSince}</p>}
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
      <RunStanding owner={owner} />
      <NextStep owner={owner} />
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
  const words = campaignWords.value, open = () => quietly(() => new RunSlot(localStorage));
  const [slot, setSlot] = useState(open);
  useOtherTabs(slot, () => setSlot(open()));
  useAddress(RUN_ADDRESS);

  const problem = (text: string) => (
    <div class="panel">
      <ModeTabs mode="run" />
      <p class="card" role="alert">{text}</p>
    </div>
  );
  if (!slot) return problem(messages.value.storageFull(words.notSaved));
  try {
    const stored = slot.read();
    if (stored) return <RunAhead owner={new RunOnPage(slot, stored)} texts={texts} />;
  } catch (error) {
    return (
      <>
        {problem(`${words.unreadable} ${(error as Error).message}`)}
        <Discard slot={slot} />
      </>
    );
  }
  return texts ? <NewRun slot={slot} texts={texts} /> : problem(words.unavailable);
}
