import type { Mission } from "../../../campaign/mission.ts";
import { parseMission } from "../../../campaign/mission_file.ts";
import { site } from "../../client/site.ts";
import type { CampaignTexts } from "./stored_run.ts";

const read = (text: string) => parseMission(text, "A mission");

/**
 * The text of each mission. A record finds its mission by name, so a second mission of one name
 * becomes `NAME (2)`.
 */
function missionTexts(): string[] {
  const taken = new Set<string>();
  return site.missions.map((text) => {
    const { name } = read(text);
    let own = name;
    for (let copy = 2; taken.has(own.toLowerCase()); copy++) own = `${name} (${copy})`;
    taken.add(own.toLowerCase());
    return own === name ? text : text.replace(/^\s*name\s*:.*/im, () => `name: ${own}`);
  });
}

/** The lab's campaign, or `undefined` if it has no missions or no prices for them. */
export function campaignTexts(): CampaignTexts | undefined {
  const { prices, iron } = site.data.campaign, missions = missionTexts();
  if (prices && missions.length > 0) return { missions, prices: prices.traits, rules: { iron } };
}

/** Whether the lab no longer has this mission. A comment or a blank line changes none. */
export function isEdited(mission: Mission): boolean {
  return !missionTexts().some((text) => JSON.stringify(read(text)) === JSON.stringify(mission));
}
