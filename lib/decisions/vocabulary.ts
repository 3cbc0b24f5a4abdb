// The decisions that name the subject's settings and bots, checked against that game.

import type { z } from "zod";
import { BOT_NAMES } from "../dice/bots/bot.ts";
import { DICE_SPACE } from "../dice/named_settings.ts";
import { faultInWord, findListed, settingsKnownIn } from "../game/known_words.ts";
import { parseWords, splitWords } from "../game/settings.ts";
import type { SettingsSpace } from "../game/settings_model.ts";
import { InputError } from "../input_error.ts";
import type { Decisions } from "./schema.ts";

/** What decisions may name of a game. */
export interface Vocabulary {
  name: string;
  space: SettingsSpace;
  bots: readonly string[];
}

/**
 * The playtest page and some notebooks stay about dice under any subject, and take their free game and
 * their bots from the same decisions. So these may always name what dice has.
 */
export const DICE_WORDS: Vocabulary = {
  name: "dice",
  space: DICE_SPACE as SettingsSpace,
  bots: BOT_NAMES,
};

/** Why the score cannot be measured from these words, if it cannot. */
function faultInFreeGame({ table, resolve }: SettingsSpace, text: string): string | undefined {
  try {
    const stray = splitWords(text)
      .find((word) => !findListed(table, word) && !findListed(DICE_WORDS.space.table, word));
    if (stray) {
      // This throws a precise message, unless the word has a number that is allowed but not listed.
      parseWords(table, stray);
      return `${stray} can have no price. Choose a listed value`;
    }
    const settings = settingsKnownIn(table, text), resolved = resolve?.(settings) ?? settings;
    const idle = Object.keys(table).find((name) => settings[name] !== resolved[name]);
    return idle && `${idle}=${settings[idle]} plays as ${resolved[idle]} here. Choose that`;
  } catch (error) {
    if (error instanceof InputError) return error.message.replace(/\.$/, "");
    throw error;
  }
}

/** Reports each word that the game lacks, if it is the subject. */
export function checkSubjectWords(
  { name, space, bots }: Vocabulary,
  { subject, freeGame, score, pay }: Pick<Decisions, "subject" | "freeGame" | "score" | "pay">,
  context: z.RefinementCtx,
): void {
  if (subject.game !== name) return;
  const report = (path: (string | number)[], message?: string) =>
    message && context.addIssue({ code: "custom", path, message });
  const faultInBot = (bot: string) =>
    [...bots, ...DICE_WORDS.bots].includes(bot)
      ? undefined
      : `Choose a bot of ${name}: ${bots.join(", ")}`;

  report(["freeGame", "defaults"], faultInFreeGame(space, freeGame.defaults));
  freeGame.bots.forEach((bot, i) => report(["freeGame", "bots", i], faultInBot(bot)));
  report(["pay", "startChance", "standIn"], faultInBot(pay.startChance.standIn));
  for (const word of Object.keys(score.overrides)) {
    const message = faultInWord(space.table, word), path = ["score", "overrides", word];
    if (!message) continue;
    const issues = [{ code: "custom" as const, path: [], message }];
    context.addIssue({ code: "invalid_key", origin: "record", path, issues, message });
  }
}
