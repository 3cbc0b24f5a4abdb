import { z } from "zod";
import { InputError } from "../input_error.ts";
import { BOTS } from "./bots/bot.ts";
import { SETTING_VALUES } from "./named_settings.ts";
import { makeSettings, parseSettings, resolveSettings, SETTING_NAMES } from "./settings.ts";

/** Such as `placement=manual`. */
export const settingWord = z.string().check(({ value, issues }) => {
  if (SETTING_VALUES.some(({ word }) => word === value)) return;
  const siblings = SETTING_VALUES.filter(({ name }) => name === value.split("=")[0].trim());
  const choices = siblings.length > 0
    ? siblings.map(({ word }) => word)
    : SETTING_NAMES.map((name) => `${name}=…`);
  issues.push({
    code: "custom",
    input: value,
    message: `It must be one value of one setting. Choose from: ${choices.join(", ")}`,
  });
});

export const botName = z.enum(Object.keys(BOTS) as (keyof typeof BOTS)[]);

/** Why the score cannot be measured from these words, if it cannot. */
function faultIn(defaults: string): string | undefined {
  try {
    const settings = parseSettings(defaults), resolved = resolveSettings(settings);
    const unlisted = makeSettings(settings).match(/\S+/g)
      ?.find((typed) => !SETTING_VALUES.some(({ word }) => word === typed));
    if (unlisted) return `${unlisted} can have no price. Choose a listed value`;
    const idle = SETTING_NAMES.find((name) => settings[name] !== resolved[name]);
    return idle && `${idle}=${settings[idle]} plays as ${resolved[idle]} here. Choose that`;
  } catch (error) {
    if (error instanceof InputError) return error.message.replace(/\.$/, "");
    throw error;
  }
}

export const freeGameSchema = z.strictObject({
  defaults: z.string().check(({ value, issues }) => {
    const message = faultIn(value);
    if (message) issues.push({ code: "custom", input: value, message });
  }),
  bots: z.array(botName).min(1),
});
