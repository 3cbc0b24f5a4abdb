import {
  makeSettings,
  parseSettings,
  SETTING_NAMES,
  type Settings,
} from "../../../dice/settings.ts";
import { seedIn } from "../../client/address.ts";

export interface Choice {
  settings: Settings;
  seed: number;
}

/** Reads `?opponents=1&seed=7`. Other names are ignored, since chat programs add their own. */
export function parseAddress(query: URLSearchParams): Choice {
  const words = SETTING_NAMES.filter((name) => query.has(name)).map((name) =>
    `${name}=${query.get(name)}`
  );
  return { seed: seedIn(query), settings: parseSettings(words.join(" ")) };
}

export function makeAddress({ settings, seed }: Choice): string {
  return `?${`${makeSettings(settings)} seed=${seed}`.trim().replaceAll(" ", "&")}`;
}
