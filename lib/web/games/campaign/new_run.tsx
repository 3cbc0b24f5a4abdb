import { useMemo, useState } from "preact/hooks";
import type { Difficulty } from "../../../campaign/rules.ts";
import { loadoutOf, startRun } from "../../../campaign/run.ts";
import { Tabs, TesterField } from "../../components/fields.tsx";
import { ThreatField } from "./mission_setup.tsx";
import { Preview } from "./preview.tsx";
import { showRun, storeRun } from "./active_run.ts";
import { campaignOf, type CampaignTexts, type RunSlot } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

export function NewRun({ slot, texts }: { slot: RunSlot; texts: CampaignTexts }) {
  const campaign = useMemo(() => campaignOf(texts), []);
  const [kind, setKind] = useState<"plain" | Difficulty>("plain");
  const [threat, setThreat] = useState(0);
  const [seed, salt] = useMemo(() => crypto.getRandomValues(new Uint32Array(2)), []);
  const run = startRun(campaign, kind === "plain" ? { threat } : { difficulty: kind }, {
    seed,
    salt,
  });
  const { iron } = run, { difficulties } = campaign.rules.iron;
  return (
    <Preview mode="run" mission={campaign.missions[0]} loadout={loadoutOf(run, campaign)}>
      <Tabs
        label={campaignWords.kind}
        names={campaignWords.kinds}
        chosen={kind}
        onChoose={setKind}
      />
      <div class="card fields">
        <p>
          {iron
            ? campaignWords.ironRun(
              campaign.rules.iron,
              run.threat,
              difficulties[iron.difficulty].multiplier,
            )
            : campaignWords.plainRun}
        </p>
        {!iron && <ThreatField chosen={threat} onChoose={setThreat} />}
        <TesterField />
        <p class="hint">{campaignWords.threatTerms}</p>
      </div>
      <button
        type="submit"
        class="primary"
        onClick={() => storeRun(slot, { run, campaign: texts }) && showRun()}
      >
        {campaignWords.startRun}
      </button>
    </Preview>
  );
}
