import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { deviceGames } from "../client/device_games.ts";
import { exportAll } from "../client/export.ts";
import { notice, type Question, question } from "../client/notices.ts";
import { messages } from "../messages/mod.ts";

function StorageFull({ text }: { text: string }) {
  const { storageFull, exportAll: label } = messages;
  return (
    <p class="card notice full" role="alert">
      <span>{storageFull(text)}</span>
      <button type="button" onClick={exportAll}>{label}</button>
    </p>
  );
}

/** The present notice, and a warning for as long as any game is unsaved. */
export function Notices() {
  const told = notice.value;
  const unsaved = useMemo(() => deviceGames.unsaved().length, [deviceGames.version.value]);
  return (
    <>
      {unsaved > 0 && <StorageFull text={messages.unsavedGames(unsaved)} />}
      {typeof told !== "string"
        ? <StorageFull text={told.forLackOfRoom} />
        : told && (
          <p class="card notice" role="alert">
            <span>{told}</span>
            <button type="button" onClick={() => notice.value = ""}>{messages.dismiss}</button>
          </p>
        )}
    </>
  );
}

/**
 * A question with two buttons. The browser's `confirm` would freeze the page, which would then act on
 * storage as it was before the question, whatever another window has done since.
 */
export function QuestionDialog({ text, yes, onYes }: Question) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  function close(): void {
    dialog.current!.close();
    question.value = undefined;
  }
  function agree(): void {
    close();
    onYes();
  }
  return (
    <dialog
      ref={dialog}
      class="card"
      aria-labelledby="question"
      onCancel={close}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <p id="question">{text}</p>
      <div class="row">
        <button type="button" onClick={close}>{messages.cancel}</button>
        <button type="button" class="primary" onClick={agree}>{yes}</button>
      </div>
    </dialog>
  );
}
