import { useMemo } from "preact/hooks";
import {
  BONUS_NAMES,
  BONUS_SETTINGS,
  BONUSES,
  type Bonuses,
  typicalBonuses,
} from "../../../campaign/bonuses.ts";
import { drawBoss, possibleBosses } from "../../../campaign/boss.ts";
import { missionStart } from "../../../campaign/engine.ts";
import type { Mission } from "../../../campaign/mission.ts";
import { MOST_THREAT } from "../../../campaign/rules.ts";
import { campaignSettings } from "../../../campaign/settings.ts";
import { numbersFrom, overridesIn } from "../../../game/settings.ts";
import { addressWith, randomSeed, seedIn, settingsIn, useChoice } from "../../client/address.ts";
import { Select, TesterField } from "../../components/fields.tsx";
import { StartControls } from "../../components/start.tsx";
import type { SetupProps } from "../page_game.ts";
import { localName } from "./names.ts";
import { Preview } from "./preview.tsx";
import { campaignOf, type CampaignTexts } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

interface Choice<Name = number> {
  /** Its number, from 1. A record knows only its name, which an address may give instead. */
  mission: Name;
  threat: number;
  bonuses: Bonuses;
  seed: number;
}

export function ThreatField(props: { chosen: number; onChoose(threat: number): void }) {
  const options = numbersFrom(0, MOST_THREAT);
  return <Select name="threat" label={campaignWords.threat} options={options} {...props} />;
}

export function missionAddress(
  { mission, threat, bonuses, seed }: Choice<number | string>,
): string {
  const owned = BONUS_NAMES.filter((name) => bonuses[name]).map((name) => [name, bonuses[name]]);
  return addressWith({ game: "campaign", mission, threat, ...Object.fromEntries(owned), seed });
}

function parseAddress(query: URLSearchParams, missions: Mission[]): Choice {
  const { mission, threat } = campaignSettings(missions.map(({ name }) => name));
  const bonuses = overridesIn(settingsIn(query, BONUS_SETTINGS));
  return { ...settingsIn(query, { mission, threat }), bonuses, seed: seedIn(query) };
}

export function MissionSetup({ texts, address, onStart }: SetupProps & { texts: CampaignTexts }) {
  const { missions, prices } = useMemo(() => campaignOf(texts), []);
  const [choice, setChoice] = useChoice(
    address,
    (query) => parseAddress(query, missions),
    missionAddress,
    () => "mission",
  );
  const change = (part: Partial<Choice>) => setChoice({ ...choice, ...part });
  const { threat, bonuses, seed } = choice, index = choice.mission - 1, mission = missions[index];
  const loadout = {
    bonuses,
    threat,
    traits: drawBoss(possibleBosses(mission, threat, prices), seed, index),
  };
  const start = missionStart(texts.missions[index], loadout, seed);

  const bonusFields = (
    <div class="card fields">
      {BONUS_NAMES.map((name) => (
        <Select
          key={name}
          name={name}
          label={localName(BONUSES[name].name)}
          options={BONUS_SETTINGS[name].values.map(Number)}
          nameOf={(tier) => `${tier || campaignWords.noBonus}`}
          chosen={bonuses[name] ?? 0}
          onChoose={(tier) => change({ bonuses: { ...bonuses, [name]: tier } })}
        />
      ))}
      <TesterField />
      <button type="button" onClick={() => change({ bonuses: typicalBonuses(seed, index) })}>
        {campaignWords.typical}
      </button>
      <button type="button" onClick={() => change({ seed: randomSeed() })}>
        {campaignWords.otherRolls}
      </button>
    </div>
  );
  return (
    <Preview mode="mission" mission={mission} loadout={loadout} seed={seed} below={bonusFields}>
      <div class="card fields">
        <Select
          name="mission"
          label={campaignWords.mission}
          options={numbersFrom(1, missions.length)}
          nameOf={(number) =>
            `${number} · ${localName(missions[number - 1].name)}`}
          chosen={choice.mission}
          onChoose={(mission) =>
            change({ mission })}
        />
        <ThreatField
          chosen={threat}
          onChoose={(threat) =>
            change({ threat })}
        />
        <p class="hint">{campaignWords.threatTerms}</p>
      </div>
      <StartControls
        start={start}
        rounds={mission.rounds}
        onClick={() =>
          onStart(start)}
      />
    </Preview>
  );
}
