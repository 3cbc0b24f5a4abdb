import { ironDiceOf } from "../../../campaign/run.ts";
import { showNumber } from "../../client/settings.ts";
import { localName } from "./names.ts";
import type { RunOnPage } from "./run_on_page.ts";
import { campaignWords } from "./words.ts";

/** How far a run is, its bank, and its pay so far. */
export function RunStanding({ owner: { run, campaign } }: { owner: RunOnPage }) {
  const words = campaignWords.value, { iron, earned, won, stage } = run, { missions } = campaign;
  const figures = [
    ...iron ? [["attempts", words.attempts, iron.bank] as const] : [],
    ["xp", "XP", earned.xp],
    ["gold", words.gold, earned.gold],
    ...iron && stage === "finished"
      ? [["iron", words.ironDice, ironDiceOf(run, campaign)] as const]
      : [],
  ] as const;
  return (
    <section class="card run">
      <p>
        <b>{words.kinds[iron?.difficulty ?? "plain"]}</b> · {words.threat} {run.threat} ·{" "}
        {words.mission} {Math.min(won + 1, missions.length)}/{missions.length}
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
      <dl class="stake">
        {figures.map(([name, label, value]) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd data-run={name}>{showNumber(value)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
