// What the page is telling or asking the person. `components/notices.tsx` draws it.

import { signal } from "@preact/signals";
import { messages } from "../messages/mod.ts";

/** Shown until it is dismissed. One that is `forLackOfRoom` comes with the button Export all. */
export const notice = signal<string | { forLackOfRoom: string }>("");

export interface Question {
  text: string;
  /** The label of the button that agrees. */
  yes: string;
  onYes(): void;
}

/** Shown in a dialog until it is answered or the screen is left. */
export const question = signal<Question | undefined>(undefined);

/** Shows a notice, and scrolls up to it. */
export function showNotice(text: typeof notice.value): void {
  notice.value = text;
  scrollTo({ top: 0 });
}

/** An error whose message is already in the chosen language. */
export class TranslatedError extends Error {}

/** Says why something cannot be opened. The page carries on. */
export function showError(error: unknown): void {
  const reason = error instanceof TranslatedError
    ? error.message
    : messages.explain(error as Error);
  showNotice(`${messages.cannotOpen} ${reason}`);
}
