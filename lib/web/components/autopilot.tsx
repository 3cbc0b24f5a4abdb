import { useState } from "preact/hooks";
import type { PayDecisions } from "../../decisions/schema.ts";
import type { Session } from "../client/session.ts";
import { messages, showChance } from "../client/settings.ts";
import { useWorker } from "../client/use_worker.ts";

const GRADES = ["level1", "level2", "level3"] as const;

/** What a handover would mean, before the click. */
export function Autopilot(
  { session, rules, onClose }: {
    session: Session;
    rules: PayDecisions["autopilot"];
    onClose(): void;
  },
) {
  const text = messages.value;
  const [bot, setBot] = useState<(typeof GRADES)[number]>("level2");
  const forecast = useWorker(
    "forecast",
    () => ({ record: session.toRecord(), bot, rules }),
    `${bot} ${session.recording.decisions.length}`,
  );
  const { hands } = session.toRecord();
  const hasOwnTurns = session.recording.playerTurns > 0;
  return (
    <section class="card autopilot" aria-label={text.autopilot}>
      <div class="tabs">
        {GRADES.map((grade) => (
          <button
            key={grade}
            type="button"
            aria-pressed={grade === bot}
            onClick={() => setBot(grade)}
          >
            {text.grades[grade]}
          </button>
        ))}
      </div>
      <ul aria-live="polite">
        {!forecast ? <li>{text.working}</li> : (
          <>
            <li>
              {!hasOwnTurns
                ? text.noOwnTurns
                : hands.length > 1
                ? text.noAllowance
                : text.allowance(forecast.allowance)}
            </li>
            <li>{text.chanceNow(showChance(forecast.chance))}</li>
            {forecast.botTurns && (
              <li>{text.botNeeds(forecast.botTurns.typical, forecast.botTurns.nineInTen)}</li>
            )}
          </>
        )}
      </ul>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={!forecast}
          onClick={() => (session.handOver(bot), onClose())}
        >
          {text.handOver}
        </button>
        <button type="button" onClick={onClose}>{text.cancel}</button>
      </div>
    </section>
  );
}
