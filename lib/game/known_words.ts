// Some decisions name settings and bots. Each game takes from them what it has.

import { InputError } from "../input_error.ts";
import { parseWords, type SettingsTable, splitWords } from "./settings.ts";
import { type AnySettings, valuesIn } from "./settings_model.ts";

/** The listed value that a word such as `fog=on` names, in any case or by an alias. */
export function findListed(table: SettingsTable, text: string): string | undefined {
  try {
    const settings = parseWords(table, text), typed = text.split("=")[0].toLowerCase();
    return valuesIn(table)
      .find(({ name, value }) => name.toLowerCase() === typed && settings[name] === value)?.word;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The base, changed by those of the words that the table lists. */
export function settingsKnownIn(
  table: SettingsTable,
  words: string,
  base?: Partial<AnySettings>,
): AnySettings {
  const known = splitWords(words).filter((word) => findListed(table, word));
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

/** Those of the named bots that a game has or, if it has none of them, its average player. */
export function botsKnownIn<Name extends string>(
  { bots, usualPlayer }: { bots: readonly Name[]; usualPlayer: Name },
  names: string[],
): Name[] {
  const known = [...new Set(names)].flatMap((name) => bots.filter((bot) => bot === name));
  return known.length > 0 ? known : [usualPlayer];
}
