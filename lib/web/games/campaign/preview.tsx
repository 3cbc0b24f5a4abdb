import type { ComponentChildren } from "preact";
import type { Mission } from "../../../campaign/mission.ts";
import { type Loadout, missionStarter } from "../../../campaign/table.ts";
import { diceSeenBy } from "../../../dice/view.ts";
import { lastAddressOf } from "../../client/address.ts";
import { navigate, setupAt } from "../../client/navigation.ts";
import { Tabs } from "../../components/fields.tsx";
import { messages } from "../../messages/mod.ts";
import { Board } from "../dice/board.tsx";
import { RulesCard } from "../dice/rules.tsx";
import { RUN_ADDRESS } from "./active_run.ts";
import { GoalCard, LoadoutCard, marksOf } from "./briefing.tsx";
import { campaignWords } from "./words.ts";

export function ModeTabs({ mode }: { mode: "run" | "mission" }) {
  return (
    <Tabs
      label={messages.mode}
      names={campaignWords.modes}
      chosen={mode}
      onChoose={(mode) =>
        navigate(() =>
          setupAt(mode === "run" ? RUN_ADDRESS : lastAddressOf(mode) ?? `${RUN_ADDRESS}&mission=1`)
        )}
    />
  );
}

interface PreviewProps {
  mode: "run" | "mission";
  mission: Mission;
  loadout: Loadout;
  /** Absent in a run, which keeps the seed of its next try secret. */
  seed?: number;
  isWon?: boolean;
  /** `children` go above the briefing, and `below` under it. */
  children: ComponentChildren;
  below?: ComponentChildren;
}

/**
 * The next mission's map and briefing. The seed decides where extra dice fall, so without it the
 * map has only the dice in the mission's file.
 */
export function Preview(
  { mode, mission, loadout, seed, isWon, children, below }: PreviewProps,
) {
  const state = missionStarter(mission)(loadout, seed ?? 0), marks = marksOf(mission, state);
  const dice = diceSeenBy(state, state.setup.player).map((seen, at) =>
    seen && seed === undefined ? mission.tiles[at].dice : seen
  );
  return (
    <div class="table">
      <Board state={state} dice={dice} marks={marks} />
      <div class="panel">
        <ModeTabs mode={mode} />
        {children}
        {!isWon && <GoalCard mission={mission} state={state} isAhead />}
        <LoadoutCard mission={mission} loadout={loadout} state={state} />
        <RulesCard state={state} marks={marks} />
        {below}
      </div>
    </div>
  );
}
