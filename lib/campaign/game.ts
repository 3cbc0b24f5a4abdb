import { diceLearning } from "../dice/bots/learning.ts";
import { BOT_PARAMETERS } from "../dice/game.ts";
import { NEUTRAL } from "../dice/setup.ts";
import type { BotFiles } from "../game/function_bots.ts";
import { defineGame, type Files, type MeasuredGame, type Scenario } from "../game/game.ts";
import { rememberLast } from "../game/memo.ts";
import { overridesIn, type SettingsOf, USUAL } from "../game/settings.ts";
import { minutesByRounds, PACES, type TimeSources } from "../game/time.ts";
import { InputError } from "../input_error.ts";
import { possibleBosses } from "./boss.ts";
import { CAMPAIGN, type MissionSetup, type MissionStart } from "./engine.ts";
import { MISSION_SETTINGS } from "./mission.ts";
import { parseMission, withPressure } from "./mission_file.ts";
import { type MissionRates, payOfMission } from "./mission_pay.ts";
import { missionReceipt, missionSettingsIn } from "./pay.ts";
import type { CampaignPrices } from "./rules.ts";
import { campaignSettings } from "./settings.ts";

interface Sources extends Files, BotFiles {
  decisions: MissionRates & TimeSources;
  prices(): CampaignPrices;
}

type Settings = SettingsOf<ReturnType<typeof campaignSettings>>;

/** The hunt for exploits asks for one mission thousands of times, so the last one is kept. */
const missionReader = rememberLast((path: string) =>
  rememberLast((text: string) => parseMission(text, path))
);

function stageOf(
  { mission: number, threat, pressure, bonuses, ...named }: Settings,
  sources: Sources,
) {
  const index = number - 1, file = sources.texts("missions")[index];
  if (!file) throw new InputError("experiments/missions has no .txt file.");
  const text = pressure === USUAL ? file.text : withPressure(file.text, pressure);
  const mission = missionReader(file.path ?? file.name)(text);
  const bosses = mission.boss ? possibleBosses(mission, threat, sources.prices().traits) : [[]];
  const given = overridesIn(named);
  const stage = { index, bosses, threat, given, ...bonuses === "none" && { bonuses: {} } };
  return { mission, setup: { text, ...stage } satisfies MissionSetup };
}

function payOfTries(
  { settings, sources }: Scenario<Settings, Sources>,
  games: MeasuredGame[],
  coin: "xp" | "gold",
): number[] {
  const { mission } = stageOf(settings, sources);
  const pay = payOfMission(mission, settings.threat, sources.decisions.campaign);
  return games.map(({ outcome }) => outcome === "win" ? pay[coin] : 0);
}

export const CAMPAIGN_GAME = defineGame<Settings, Sources, MissionStart>({
  engine: CAMPAIGN,
  settings: (files) => campaignSettings(files.texts("missions").map(({ name }) => name)),
  setup: (settings, sources) => stageOf(settings, sources).setup,

  usualPlayer: "level3",
  autopilot: "level3",
  botParameters: BOT_PARAMETERS,
  chunkSize: () => 200,
  show: ({ mission, loadout }) => ({ mission: mission.name, traits: loadout.traits.join(", ") }),
  minutes: ({ sources }, game, pace) =>
    minutesByRounds(MISSION_SETTINGS, game, sources.decisions, pace),
  paces: PACES,
  learning: diceLearning((settings, sources) => {
    const { goal, tiles } = stageOf(settings, sources).mission;
    return {
      goal: goal.kind !== "conquer" && goal.kind !== "survive",
      unowned: tiles.some(({ owner }) => owner === NEUTRAL),
      closing: true,
    };
  }),
  pay: (scenario, games) => payOfTries(scenario, games, "xp"),
  gold: (scenario, games) => payOfTries(scenario, games, "gold"),
  settingsIn: missionSettingsIn,
  receipt: (start, finish, { decisions }) => missionReceipt(start, finish, decisions),
});
