import { effect, signal } from "@preact/signals";
import { attempt } from "./attempt.ts";

/** A signal that this device remembers. If storage is full or blocked, it lasts until a reload. */
export function preference(name: string, standard: string, storage = () => localStorage) {
  const key = `audamir-${name}`, value = signal(attempt(() => storage().getItem(key)) ?? standard);
  effect(() => {
    const text = value.value;
    attempt(() => storage().setItem(key, text));
  });
  return value;
}

export const language = preference("language", navigator.language.startsWith("sk") ? "sk" : "en");
export const tester = preference("tester", "");
export const pace = preference("pace", "normal");
