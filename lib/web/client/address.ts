import { InputError } from "../../input_error.ts";

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;

export const isSeed = (text: string) => /^\d{1,10}$/.test(text) && Number(text) < 2 ** 32;

/** The address's seed, or a new one. */
export function seedIn(query: URLSearchParams): number {
  const seed = query.get("seed") ?? `${randomSeed()}`;
  if (!isSeed(seed)) throw new InputError(`Bad value "${seed}" for seed.`);
  return Number(seed);
}

export function withoutSeed(address: string): string {
  const query = new URLSearchParams(address);
  query.delete("seed");
  return `?${query}`;
}
