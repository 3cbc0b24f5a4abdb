import { CAMPAIGN, type MissionStart } from "../../../campaign/engine.ts";
import type { GameState } from "../../../dice/state.ts";
import { valueIn } from "../../client/address.ts";
import { attempt } from "../../client/attempt.ts";
import type { PageGame } from "../page_game.ts";
import { ActiveRun, loadScreens, showRun, TRY_ADDRESS } from "./active_run.ts";
import { missionAddress, MissionSetup } from "./mission_setup.tsx";
import { campaignTexts } from "./missions.ts";
import { localName } from "./names.ts";
import { RunScreen } from "./run_screen.tsx";
import { RunSlot } from "./stored_run.ts";
import { campaignWords } from "./words.ts";

export const CAMPAIGN_PAGE: PageGame<MissionStart, GameState> = {
  engine: CAMPAIGN,
  addressOf: ({ mission, loadout, seed }) =>
    missionAddress({ ...loadout, mission: mission.name, seed }),
  describe: ({ mission, loadout }) =>
    `${localName(mission.name)} · ${campaignWords.threat} ${loadout.threat}`,

  async reopen(address, ended) {
    if (address !== TRY_ADDRESS) return;
    if (ended) return { ...ended, address, leave: () => showRun() };
    // If the run cannot be read, its own screen says why.
    const slot = attempt(() => new RunSlot(localStorage)), stored = attempt(() => slot?.read());
    if (stored?.run.stage === "playing") return await new ActiveRun(slot!, stored).tryScreen();
  },

  Setup(props) {
    const texts = campaignTexts();
    return texts && valueIn(props.address, "mission") !== undefined
      ? <MissionSetup {...props} texts={texts} />
      : <RunScreen texts={texts} />;
  },
  loadScreens,
};
