import { InputError } from "../../input_error.ts";

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;

export const isSeed = (text: string) => /^\d{1,10}$/.test(text) && Number(text) < 2 ** 32;

/** The address's seed, or a new one. */
export function seedIn(query: URLSearchParams): number {
  const seed = query.get("seed") ?? `${randomSeed()}`;
  if (!isSeed(seed)) throw new InputError(`Bad value "${seed}" for seed.`);
  return Number(seed);
}

export const SWITCH = ["off", "on"] as const;

/** One of some options, by its name in the address. */
export function optionIn<Option extends string | number>(
  query: URLSearchParams,
  name: string,
  options: readonly Option[],
  standard = options[0],
): Option {
  const given = query.get(name)?.trim().toLowerCase();
  if (given === undefined) return standard;
  const option = options.find((option) => `${option}` === given);
  if (option !== undefined) return option;
  throw new InputError(`Bad value "${given}" for ${name}. Choose from: ${options.join(", ")}.`);
}

export function addressWith(values: Record<string, string | number>): string {
  return `?${new URLSearchParams(
    Object.entries(values).map(([name, value]) => [name, `${value}`]),
  )}`;
}

export function withoutSeed(address: string): string {
  const query = new URLSearchParams(address);
  query.delete("seed");
  return `?${query}`;
}
