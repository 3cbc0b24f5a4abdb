import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { allowanceFor, classOf, countersOf, shareOf } from "../../game/autopilot.ts";
import { type GameRecord, PERSON } from "../../game/record.ts";
import { bringIntoView } from "../client/focus.ts";
import type { Session } from "../client/session.ts";
import { site } from "../client/site.ts";
import { type ReplyTo, startTask, useAnswer } from "../client/tasks.ts";
import { formatChance } from "../messages/mod.ts";
import { playWords } from "../messages/play.ts";
import { BotError } from "./failure.tsx";
import { Tabs } from "./fields.tsx";
import { OwnBotField } from "./own_bots.tsx";
import { Amounts, useQuote } from "./quote.tsx";

/**
 * What a win would cost the player if whoever has the seat now keeps it to the end. The text is empty
 * if the autopilot would have played no turn.
 */
export function termsOfWin(hands: GameRecord["hands"], stakes = playWords.notWon): string {
  const counters = countersOf(hands), { playerTurns, botTurns } = counters;
  const rules = site.data.pay.autopilot;
  // The turn under way counts for whoever ends it.
  const soon = hands.at(-1)!.by === PERSON
    ? { ...counters, playerTurns: playerTurns + 1 }
    : { ...counters, botTurns: botTurns + 1 };
  const kind = classOf("win", soon, rules);
  if (kind === "own") return "";
  const pay = kind === "F"
    ? playWords.allowance(allowanceFor(playerTurns, rules) - botTurns)
    : playWords.noAllowance;
  return `${pay} ${stakes}`;
}

/** The offer of the autopilot: its terms, its chance to win and the pay to expect. */
export function Autopilot(
  { session, stakes, onClose }: { session: Session; stakes?: string; onClose(): void },
) {
  const { autopilot } = site.data.pay, against = session.unpricedAgainst;
  const [bot, setBot] = useState("level2"),
    seating = session.seating(bot),
    record = session.toRecord();
  const { result: forecast, failure } = useAnswer<ReplyTo<"forecast">>(
    `${bot} ${session.recording.decisions.length}`,
    (onReply) =>
      startTask(
        "forecast",
        { record, seating, autopilot },
        onReply,
        ...Object.values(seating.own!),
      ),
  ) ?? {};
  const quote = useQuote(against ? undefined : session, bot, forecast?.botTurns?.typical);
  // The card opens under the board and grows when the forecast comes, so it is kept in view.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => bringIntoView(card.current), [forecast, failure, quote]);
  const hands = [...record.hands, { by: bot, turns: 0 }];
  return (
    <section ref={card} class="card autopilot" aria-label={playWords.autopilot}>
      <Tabs<string>
        label={playWords.autopilot}
        names={playWords.grades}
        chosen={bot}
        onChoose={setBot}
      />
      <OwnBotField
        label={playWords.autopilotBot}
        chosen={bot}
        onChoose={(name) => setBot(name || "level2")}
      />
      {failure && <BotError reason={failure} />}
      <ul aria-live="polite">
        <li>{against ? playWords.hasNoPrice(against) : termsOfWin(hands, stakes)}</li>
        {!against && <li>{playWords.onlyWinsPay}</li>}
        {!forecast ? !failure && <li>{playWords.working}</li> : (
          <>
            <li>
              {forecast.distinct === autopilot.rollouts
                ? playWords.chanceNow(formatChance(forecast.chance))
                : playWords.trialGames(forecast.won, forecast.played, forecast.distinct)}
            </li>
            {forecast.botTurns && (
              <li>{playWords.botNeeds(forecast.botTurns.typical, forecast.botTurns.nineInTen)}</li>
            )}
          </>
        )}
        {quote && (
          <li class="expected">
            {playWords.suchWinPays(
              formatChance(shareOf(quote.receipt.class, quote.receipt.counters)),
            )} <Amounts {...quote} />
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
          {playWords.handOver}
        </button>
        <button type="button" onClick={onClose}>{playWords.cancel}</button>
      </div>
    </section>
  );
}
