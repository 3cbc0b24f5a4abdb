import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { followArrow } from "../client/arrows.ts";
import { linkTo } from "../client/share.ts";
import { go, visit } from "../client/navigation.ts";
import { begin } from "../client/game_screens.ts";
import { PACE_MS, type Session } from "../client/session.ts";
import { notice, pace } from "../client/settings.ts";
import { playWords } from "../messages/play.ts";
import { CopyButton } from "./copy_button.tsx";
import { Select } from "./fields.tsx";

interface PlayTableProps {
  session: Session;
  board: ComponentChildren;
  /** What each key does, by its name in lower case. */
  keys: Record<string, () => void>;
  /** The cards beside the board. */
  children: ComponentChildren;
}

/** Any game as it is being played, with the ways to begin it again and to report it. */
export function PlayTable({ session, board, keys, children }: PlayTableProps) {
  const text = playWords.value, { game, screen } = visit.value!;
  const startAgain = () => go(() => begin(game, session.toRecord().start));
  const explain = () => (notice.value = session.whyNoLink!, scrollTo({ top: 0 }));
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
      if (ctrlKey || metaKey || altKey || (target as Element).matches("select, input")) return;
      followArrow(event);
      if (!repeat) keys[key.toLowerCase()]?.();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
  return (
    <>
      <div class="table" data-version={session.version.value}>
        {board}
        <div class="panel">
          {children}
          {!session.recording.isOver && (
            <Select
              name="pace"
              class="inline"
              label={text.pace}
              options={Object.keys(PACE_MS)}
              nameOf={(name) => Reflect.get(text.paces, name)}
              chosen={pace.value}
              onChoose={(name) => pace.value = name}
            />
          )}
        </div>
      </div>
      <div class="row extras">
        {!("leave" in screen) && (
          <button type="button" onClick={startAgain}>{text.startAgain}</button>
        )}
        {session.whyNoLink
          ? <button type="button" onClick={explain}>{text.reportProblem}</button>
          : (
            <CopyButton
              label={text.reportProblem}
              done={text.reportCopied}
              text={() => linkTo(session.toRecord())}
            />
          )}
      </div>
    </>
  );
}
