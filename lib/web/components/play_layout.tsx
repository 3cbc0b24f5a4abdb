import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { followArrow } from "../client/arrows.ts";
import { begin } from "../client/game_screens.ts";
import { navigate, shownScreen } from "../client/navigation.ts";
import { showNotice } from "../client/notices.ts";
import { pace } from "../client/preferences.ts";
import { PACE_MS, type Session } from "../client/session.ts";
import { linkTo } from "../client/share.ts";
import { playWords } from "../messages/play.ts";
import { CopyButton } from "./copy_button.tsx";
import { Select } from "./fields.tsx";

interface PlayLayoutProps {
  session: Session;
  board: ComponentChildren;
  /** What each key does, by its name in lower case. */
  keys: Record<string, () => void>;
  /** The cards beside the board. */
  children: ComponentChildren;
}

/** Any game as it is being played, with the ways to begin it again and to report it. */
export function PlayLayout({ session, board, keys, children }: PlayLayoutProps) {
  const { game, screen } = shownScreen.value!;
  const startAgain = () => navigate(() => begin(game, session.toRecord().start));
  const explain = () => showNotice(session.whyNoLink!);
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
      <div class="table">
        {board}
        <div class="panel">
          {children}
          {!session.watched.recording.isOver && (
            <Select
              name="pace"
              class="inline"
              label={playWords.pace}
              options={Object.keys(PACE_MS)}
              nameOf={(name) => Reflect.get(playWords.paces, name)}
              chosen={pace.value}
              onChoose={(name) => pace.value = name}
            />
          )}
        </div>
      </div>
      <div class="row extras">
        {!("leave" in screen) && (
          <button type="button" onClick={startAgain}>{playWords.startAgain}</button>
        )}
        {session.whyNoLink
          ? <button type="button" onClick={explain}>{playWords.reportProblem}</button>
          : (
            <CopyButton
              label={playWords.reportProblem}
              done={playWords.reportCopied}
              text={() => linkTo(session.toRecord())}
            />
          )}
      </div>
    </>
  );
}
