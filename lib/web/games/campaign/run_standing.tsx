import { ironDiceOf } from "../../../campaign/run.ts";
import { Figures } from "../../components/fields.tsx";
import { formatNumber } from "../../messages/mod.ts";
import type { ActiveRun } from "./active_run.ts";
import { localName } from "./names.ts";
import { campaignWords } from "./words.ts";

/** How far a run is, the attempts that it has left, and its pay so far. */
export function RunStanding({ active: { run, campaign } }: { active: ActiveRun }) {
  const { iron, earned, won, stage } = run, { missions } = campaign;
  const figures = [
    ...iron ? [[campaignWords.attempts, formatNumber(iron.bank)]] : [],
    ["XP", formatNumber(earned.xp)],
    [campaignWords.gold, formatNumber(earned.gold)],
    ...iron && stage === "finished"
      ? [[campaignWords.ironDice, formatNumber(ironDiceOf(run, campaign))]]
      : [],
  ];
  return (
    <section class="card run">
      <p>
        <b>{campaignWords.kinds[iron?.difficulty ?? "plain"]}</b> · {campaignWords.threat}{" "}
        {run.threat} · {campaignWords.mission}{" "}
        {Math.min(won + 1, missions.length)}/{missions.length}
      </p>
      <div class="trail" aria-hidden="true">
        {missions.map(({ name, boss }, index) => (
          <span
            key={index}
            title={localName(name)}
            class={`${index < won ? "won" : index === won ? "next" : ""} ${boss ? "boss" : ""}`}
          />
        ))}
      </div>
      <Figures class="stake" figures={figures} />
    </section>
  );
}
