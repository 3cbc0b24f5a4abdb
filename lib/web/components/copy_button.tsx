import { useState } from "preact/hooks";
import { playWords } from "../messages/play.ts";

const selectAll = (input: HTMLInputElement | null) => (input?.focus(), input?.select());

/** A page on a local network has no clipboard, so there the text is shown to copy by hand. */
export function CopyButton({ label, done, text }: { label: string; done: string; text(): string }) {
  const [state, setState] = useState<{ isCopied?: boolean; byHand?: string }>({});
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setState({ isCopied: true });
    } catch {
      setState({ byHand: text() });
    }
  }
  return (
    <>
      <button type="button" onClick={copy} onBlur={() => state.isCopied && setState({})}>
        {state.isCopied ? done : label}
      </button>
      {state.byHand && (
        <label class="by-hand">
          {playWords.copyByHand}
          <input readOnly value={state.byHand} ref={selectAll} />
        </label>
      )}
    </>
  );
}
