import { BOTS, checkBot, parseBot } from "../dice/bots/bot.ts";
import { parametersOf, seated } from "../dice/bots/seated.ts";
import { DICE } from "../dice/engine.ts";
import type { GameState } from "../dice/state.ts";
import type { Engine } from "../game/engine.ts";
import { rememberLast } from "../game/memo.ts";
import { isSeed } from "../game/record.ts";
import type { Recording } from "../game/recording.ts";
import { InputError } from "../input_error.ts";
import { toSeed } from "../stats/hash.ts";
import { formatBonuses, parseBonuses } from "./bonuses.ts";
import { TRAIT_NAMES } from "./boss.ts";
import { type Mission, PLAYER } from "./mission.ts";
import { parseMission } from "./mission_file.ts";
import { CAMPAIGN_VERSION, MOST_THREAT } from "./rules.ts";
import { loadoutOn, type Stage } from "./stage.ts";
import { type Loadout, missionBots, missionStarter } from "./table.ts";
import { MissionTurn } from "./turn.ts";

export interface MissionStart {
  mission: Mission;
  loadout: Loadout;
  seed: number;
}

export type MissionRecording = Recording<MissionStart, GameState>;

/**
 * The start of a mission, for `Recording`. It holds the mission's whole text, so editing the
 * mission's file breaks no record.
 */
export function missionStart(text: string, { bonuses, threat, traits }: Loadout, seed: number) {
  return { mission: text, bonuses: formatBonuses(bonuses), threat, traits, seed: toSeed(seed) };
}

/** What the tries at a mission share. Each draws its own bonuses and boss. */
export type MissionSetup = Stage & { text: string };

const readMission = rememberLast((text: string) => parseMission(text, "Its mission"));
const starterOf = rememberLast(missionStarter);

/** The engine for one mission. It sets up the start, and the dice engine plays from there. */
export const CAMPAIGN: Engine<MissionStart, GameState> = {
  ...DICE,
  name: "campaign",
  url: import.meta.url,
  modules: { engine: import.meta.url },
  startOn: (setup: MissionSetup, seed) => missionStart(setup.text, loadoutOn(seed, setup), seed),
  rulesVersion: 1000 * (DICE.rulesVersion - 1) + CAMPAIGN_VERSION,

  parseStart({ mission, bonuses, threat, traits, seed, ...unknown }) {
    const [extra] = Object.keys(unknown);
    if (extra) throw new InputError(`It has "${extra}", which the campaign does not know.`);
    if (typeof mission !== "string" || typeof bonuses !== "string" || !isSeed(seed)) {
      throw new InputError("It needs its mission, bonuses and seed.");
    }
    if (!isSeed(threat) || threat > MOST_THREAT) {
      throw new InputError(`Its Threat must be from 0 to ${MOST_THREAT}.`);
    }
    const isTraitList = Array.isArray(traits) &&
      traits.every((name, i) => TRAIT_NAMES.includes(name) && traits.indexOf(name) === i);
    if (!isTraitList) {
      throw new InputError(
        `Its traits must be a list, each once, from: ${TRAIT_NAMES.join(", ")}.`,
      );
    }
    const loadout = { bonuses: parseBonuses(bonuses), threat, traits };
    return { mission: readMission(mission), loadout, seed };
  },

  start: ({ mission, loadout, seed }) => starterOf(mission)(loadout, seed),
  bot(choice) {
    const botsIn = rememberLast((mission: Mission) => {
      const named = choice.name === undefined ? BOTS.level2 : parseBot(choice.name);
      // The player's bot is the one that `missionBots` picks for the goal, so only the named
      // changes are put on top of it.
      return missionBots(mission, named).map((own, seat) => {
        const isAsNamed = seat === PLAYER && !choice.weights;
        return checkBot({ ...own, ...isAsNamed ? choice.changes : parametersOf(choice) });
      });
    });
    return ({ mission }) => {
      const bots = botsIn(mission);
      return seated(({ seat }) => bots[seat]);
    };
  },
  showTurn: (decision, { mission }) => new MissionTurn(decision, mission),
};

export default CAMPAIGN;
