// Words and numbers in the language that the person has chosen.

import { language } from "../client/preferences.ts";
import { ENGLISH } from "./english.ts";
import { SLOVAK } from "./slovak.ts";

/**
 * An object whose every property is read from the chosen language. The language is a signal, so a
 * component that reads a property is drawn again when the person switches.
 */
export function translated<Words extends object>(english: Words, slovak: NoInfer<Words>): Words {
  return new Proxy(english, {
    get: (_, name) => Reflect.get(language.value === "sk" ? slovak : english, name),
  });
}

export const messages = translated(ENGLISH, SLOVAK);

export function formatNumber(value: number, decimals = 0, signDisplay?: "exceptZero"): string {
  return value.toLocaleString(messages.locale, { maximumFractionDigits: decimals, signDisplay });
}

/** With a plus before a positive number. */
export const formatSigned = (value: number, decimals = 0) =>
  formatNumber(value, decimals, "exceptZero");

/** As a percentage. Only the impossible is shown as 0%, and only the certain as 100%. */
export function formatChance(chance: number): string {
  const isOpen = chance > 0 && chance < 1;
  return `${formatNumber(isOpen ? Math.min(99, Math.max(1, 100 * chance)) : 100 * chance)}%`;
}
