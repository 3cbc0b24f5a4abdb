// Some decisions name settings and bots. Each game takes from them what it has.

import { z } from "zod";
import { parseWords, type SettingsTable, splitWords } from "../game/settings.ts";
import { type AnySettings, valuesIn } from "../game/settings_model.ts";
import { InputError } from "../input_error.ts";

/** Whether a word such as `fog=on` names a listed value, in any case or by an alias. */
export function isListed(table: SettingsTable, word: string): boolean {
  try {
    const settings = parseWords(table, word);
    return valuesIn(table).filter(({ name, value }) => settings[name] === value).length ===
      Object.keys(table).length;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The base, changed by those of the words that the table lists. */
export function settingsKnownIn(
  table: SettingsTable,
  words: string,
  base?: Partial<AnySettings>,
): AnySettings {
  const known = splitWords(words).filter((word) => isListed(table, word));
  return parseWords(table, known.join(" "), base);
}

/** Why a word is not exactly one value of one setting, if it is not. */
export function faultInWord(table: SettingsTable, text: string): string | undefined {
  const values = valuesIn(table);
  if (values.some(({ word }) => word === text)) return undefined;
  const siblings = values.filter(({ name }) => name === text.split("=")[0].trim());
  const choices = siblings.length > 0
    ? siblings.map(({ word }) => word)
    : Object.keys(table).map((name) => `${name}=…`);
  return `It must be one value of one setting. Choose from: ${choices.join(", ")}`;
}

/** Such as `placement=manual`. */
export const settingWordIn = (table: SettingsTable) =>
  z.string().check(({ value, issues }) => {
    const message = faultInWord(table, value);
    if (message) issues.push({ code: "custom", input: value, message });
  });
