import { useEffect, useState } from "preact/hooks";
import { question } from "../client/notices.ts";
import type { Session } from "../client/session.ts";
import { site } from "../client/site.ts";
import { type ReplyTo, startTask, useAnswer } from "../client/tasks.ts";
import { formatNumber } from "../messages/mod.ts";
import { playWords } from "../messages/play.ts";

/**
 * Asks the strongest bot for its move. If that fails, the record notes no hint, so it costs
 * nothing.
 */
function Advice({ session }: { session: Session }) {
  const { step, hint } = session.watched;
  const { result, failure } = useAnswer<ReplyTo<"hint">>(step, (onReply) =>
    startTask("hint", {
      record: session.toRecord(),
      seating: { player: session.strongestBot, data: session.seating().data },
      draft: session.draft.flat(),
    }, onReply)) ?? {};
  useEffect(() => void (result && session.showHint(result, step)), [result]);
  // A phone shows only a part of a large map.
  useEffect(() => {
    document.querySelector(".pointed")?.scrollIntoView({ block: "nearest" });
  }, [hint]);
  return (
    <p class="advice" role="status">
      {hint ? `${playWords.hint}: ${session.advise(hint)}` : failure ?? playWords.working}
    </p>
  );
}

/**
 * The button that asks for a hint, and the line that gives it. Before a game's first hint, a dialog
 * says what hints cost.
 */
export function useHint(session: Session) {
  const { step } = session;
  const { hints = [] } = session.recording.toRecord();
  // Each press asks anew, so a hint that failed can be tried again.
  const [asked, setAsked] = useState({ step: hints.at(-1), presses: 0 });
  if (asked.step !== undefined && asked.step !== step) setAsked({ ...asked, step: undefined });

  function ask(): void {
    const onYes = () => setAsked({ step, presses: asked.presses + 1 });
    const cost = formatNumber(site.data.decisions.hints, 2);
    if (hints.length > 0) return onYes();
    const pay = site.payRule && !session.unpricedAgainst
      ? playWords.ruleSeesScore
      : playWords.payStays;
    const told = `${session.isScored ? playWords.hintCosts(cost) : playWords.hintIsFree} ${pay}`;
    question.value = { text: told, yes: playWords.showHint, onYes };
  }

  return !session.isPersonsTurn ? {} : {
    button: <button type="button" onClick={ask}>{playWords.hint}</button>,
    advice: asked.step === step && <Advice key={asked.presses} session={session} />,
  };
}
