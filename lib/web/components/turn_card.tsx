import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classOf, countersOf } from "../../game/autopilot.ts";
import { PERSON } from "../../game/record.ts";
import { bringIntoView } from "../client/focus.ts";
import type { Session } from "../client/session.ts";
import { site } from "../client/site.ts";
import { playWords } from "../messages/play.ts";
import { Autopilot, termsOfWin } from "./autopilot.tsx";
import { BotFailure } from "./failure.tsx";
import { useHint } from "./hint.tsx";

interface TurnCardProps {
  session: Session;
  title: string;
  prompt: string;
  /** What a handover means for a campaign run. It replaces the usual sentence about statistics. */
  stakes?: string;
  /** The game's own buttons, for as long as the person holds the seat. */
  children?: ComponentChildren;
}

/** Whose turn it is and what to do, with the way to the autopilot and back. */
export function TurnCard({ session, title, prompt, stakes, children }: TurnCardProps) {
  const { isPersonsTurn } = session.watched;
  const [isOffering, setOffering] = useState(false);
  const { hands } = session.recording.toRecord(), rules = site.data.pay.autopilot;
  const hint = useHint(session), isPriced = !session.unpricedAgainst;
  const terms = isPriced && termsOfWin(hands, stakes);
  const hasFullPayAtStake = isPriced && classOf("win", countersOf(hands), rules) === "F";
  const { player, opponents } = session.seating().own!;
  const ownBots = [
    opponents && `${playWords.opponentsBot}: ${opponents}`,
    player && `${playWords.autopilot}: ${player}`,
  ].filter(Boolean).join(" · ");
  return (
    <>
      <div class="card turn">
        <h2 key={session.hand} ref={bringIntoView}>{title}</h2>
        <p role="status">{prompt}</p>
        {ownBots && <p class="hint">{ownBots}</p>}
        <div class="row">
          {session.hand === PERSON
            ? children
            : (
              <button type="button" class="primary" onClick={() => session.handOver(PERSON)}>
                {hasFullPayAtStake ? playWords.takeBackForLess : playWords.takeBack}
              </button>
            )}
          {isPersonsTurn
            ? (
              <button
                type="button"
                aria-expanded={isOffering}
                onClick={() => setOffering(!isOffering)}
              >
                {playWords.autopilot}
              </button>
            )
            : <button type="button" onClick={() => session.skip()}>{playWords.skip}</button>}
          {hint.button}
        </div>
        {hint.advice}
        {terms && <p class="hint terms">{terms}</p>}
      </div>
      {session.failure && <BotFailure session={session} />}
      {isOffering && isPersonsTurn && (
        <Autopilot
          session={session}
          stakes={stakes}
          onClose={() => setOffering(false)}
        />
      )}
    </>
  );
}
