import { useEffect, useState } from "preact/hooks";
import type { Session } from "../client/session.ts";
import { question, showNumber } from "../client/settings.ts";
import { site } from "../client/site.ts";
import { useWorker } from "../client/use_worker.ts";
import { playWords } from "../messages/play.ts";

/** A hint that cannot be had is not noted, and costs nothing. */
function Advice({ session }: { session: Session }) {
  const text = playWords.value, { step, hint } = session.watched;
  const { result, failure } = useWorker("hint", () => ({
    record: session.toRecord(),
    seating: { player: session.strongestBot, data: session.seating().data },
    draft: session.draft.flat(),
  }), step);
  useEffect(() => void (result && session.showHint(result, step)), [result]);
  // A phone shows only a part of a large map.
  useEffect(() => {
    document.querySelector(".pointed")?.scrollIntoView({ block: "nearest" });
  }, [hint]);
  return (
    <p class="advice" role="status">
      {hint ? `${text.hint}: ${session.advise(hint)}` : failure ?? text.working}
    </p>
  );
}

/** The button that asks for a hint, and the line that gives it. The first of a game says its cost, and asks. */
export function useHint(session: Session) {
  const text = playWords.value, { step } = session;
  const { hints = [] } = session.recording.toRecord();
  // Each press asks anew, so a hint that failed can be tried again.
  const [asked, setAsked] = useState({ step: hints.at(-1), presses: 0 });
  if (asked.step !== undefined && asked.step !== step) setAsked({ ...asked, step: undefined });

  function ask(): void {
    const onYes = () => setAsked({ step, presses: asked.presses + 1 });
    const cost = showNumber(site.data.decisions.hints, 2);
    if (hints.length > 0) return onYes();
    const pay = site.payRule && !session.unpricedAgainst ? text.ruleSeesScore : text.payStays;
    const told = `${session.isScored ? text.hintCosts(cost) : text.hintIsFree} ${pay}`;
    question.value = { text: told, yes: text.showHint, onYes };
  }

  return !session.isPersonsTurn ? {} : {
    button: <button type="button" onClick={ask}>{text.hint}</button>,
    advice: asked.step === step && <Advice key={asked.presses} session={session} />,
  };
}
