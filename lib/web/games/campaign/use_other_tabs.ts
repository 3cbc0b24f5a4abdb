import { useEffect } from "preact/hooks";
import type { RunSlot } from "./stored_run.ts";

/** Acts when another tab has changed the run. */
export function useOtherTabs(slot: RunSlot | undefined, onChange: () => void): void {
  useEffect(() => {
    const check = () => slot?.isBehind && onChange();
    addEventListener("storage", check);
    return () => removeEventListener("storage", check);
  }, [slot]);
}
