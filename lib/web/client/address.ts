import { makeSettings, parseSettings, SETTING_NAMES, type Settings } from "../../dice/settings.ts";
import { InputError } from "../../input_error.ts";

export interface Choice {
  settings: Settings;
  seed: number;
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;

export const isSeed = (text: string) => /^\d{1,10}$/.test(text) && Number(text) < 2 ** 32;

/** Reads `?opponents=1&seed=7`. Other names are ignored, since chat programs add their own. */
export function parseAddress(search: string): Choice {
  const query = new URLSearchParams(search), seed = query.get("seed") ?? `${randomSeed()}`;
  if (!isSeed(seed)) throw new InputError(`Bad value "${seed}" for seed.`);
  const words = SETTING_NAMES.filter((name) => query.has(name)).map((name) =>
    `${name}=${query.get(name)}`
  );
  return { settings: parseSettings(words.join(" ")), seed: Number(seed) };
}

export function makeAddress({ settings, seed }: Choice): string {
  return `?${`${makeSettings(settings)} seed=${seed}`.trim().replaceAll(" ", "&")}`;
}
