import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { allowanceFor, classOf, countersOf, shareOf } from "../../game/autopilot.ts";
import { type GameRecord, PERSON } from "../../game/record.ts";
import { bringIntoView } from "../client/focus.ts";
import type { Session } from "../client/session.ts";
import { showChance } from "../client/settings.ts";
import { site } from "../client/site.ts";
import { useWorker } from "../client/use_worker.ts";
import { playWords } from "../messages/play.ts";
import { Failure } from "./bot_failure.tsx";
import { Tabs } from "./fields.tsx";
import { OwnBotField } from "./own_bots.tsx";
import { Amounts, useQuote } from "./quote.tsx";

/** The autopilot's terms if the seat stays with the last of these hands. Empty while it has no part. */
export function termsOfWin(hands: GameRecord["hands"], stakes = playWords.value.notWon): string {
  const text = playWords.value, counters = countersOf(hands), { playerTurns, botTurns } = counters;
  const rules = site.data.pay.autopilot;
  // The turn under way counts for whoever ends it.
  const soon = hands.at(-1)!.by === PERSON
    ? { ...counters, playerTurns: playerTurns + 1 }
    : { ...counters, botTurns: botTurns + 1 };
  const kind = classOf("win", soon, rules);
  if (kind === "own") return "";
  const pay = kind === "F"
    ? text.allowance(allowanceFor(playerTurns, rules) - botTurns)
    : text.noAllowance;
  return `${pay} ${stakes}`;
}

/** What a handover would mean, before the click. */
export function Autopilot(
  { session, stakes, onClose }: { session: Session; stakes?: string; onClose(): void },
) {
  const text = playWords.value, { autopilot } = site.data.pay, against = session.unpricedAgainst;
  const [bot, setBot] = useState("level2"), seating = session.seating(bot);
  const { result: forecast, failure } = useWorker(
    "forecast",
    () => ({ record: session.toRecord(), seating, autopilot }),
    `${bot} ${session.recording.decisions.length}`,
    ...Object.values(seating.own!),
  );
  const quote = useQuote(against ? undefined : session, bot, forecast?.botTurns?.typical);
  // It opens under the board, and grows when the forecast comes.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => bringIntoView(card.current), [forecast, failure, quote]);
  const hands = [...session.toRecord().hands, { by: bot, turns: 0 }];
  return (
    <section ref={card} class="card autopilot" aria-label={text.autopilot}>
      <Tabs<string> label={text.autopilot} names={text.grades} chosen={bot} onChoose={setBot} />
      <OwnBotField
        engine={session.recording.engine}
        label={text.autopilotBot}
        chosen={bot}
        onChoose={(name) => setBot(name || "level2")}
      />
      {failure && <Failure reason={failure} />}
      <ul aria-live="polite">
        <li>{against ? text.hasNoPrice(against) : termsOfWin(hands, stakes)}</li>
        {!against && <li>{text.onlyWinsPay}</li>}
        {!forecast ? !failure && <li>{text.working}</li> : (
          <>
            <li>
              {forecast.distinct === autopilot.rollouts
                ? text.chanceNow(showChance(forecast.chance))
                : text.trialGames(forecast.won, forecast.played, forecast.distinct)}
            </li>
            {forecast.botTurns && (
              <li>{text.botNeeds(forecast.botTurns.typical, forecast.botTurns.nineInTen)}</li>
            )}
          </>
        )}
        {quote && (
          <li class="expected">
            {text.suchWinPays(showChance(shareOf(quote.receipt.class, quote.receipt.counters)))}
            {" "}
            <Amounts {...quote} />
          </li>
        )}
      </ul>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={!forecast || !against && forecast.won > 0 && !quote}
          onClick={() => (session.handOver(bot), onClose())}
        >
          {text.handOver}
        </button>
        <button type="button" onClick={onClose}>{text.cancel}</button>
      </div>
    </section>
  );
}
