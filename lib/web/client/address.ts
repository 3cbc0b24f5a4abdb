// The choices of a set-up, as its address has them.

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { parsePairs, type SettingsOf, type SettingsTable } from "../../game/settings.ts";
import { InputError } from "../../input_error.ts";
import { messages } from "../messages/mod.ts";
import { attempt } from "./attempt.ts";
import { notice } from "./notices.ts";
import { preference } from "./preferences.ts";

/**
 * Further values are ignored, since finding the bad ones takes time. A real address has a few
 * dozen.
 */
const MOST_VALUES = 200;

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;

export const isSeed = (text: string) => /^\s*\d{1,10}\s*$/.test(text) && Number(text) < 2 ** 32;

/** The value that an address gives to a name, which it may write in any case. */
export function valueIn(address: string | URLSearchParams, name: string): string | undefined {
  return [...new URLSearchParams(address)].find(([other]) => other.toLowerCase() === name)?.[1];
}

/** The address's seed, or a new one. */
export function seedIn(query: URLSearchParams): number {
  const seed = valueIn(query, "seed") ?? `${randomSeed()}`;
  if (!isSeed(seed)) throw new InputError(messages.badSeed);
  return Number(seed);
}

/**
 * The settings that an address names. Other names are ignored, since chat programs add their own.
 */
export function settingsIn<Table extends SettingsTable>(
  query: URLSearchParams,
  table: Table,
  base?: Partial<SettingsOf<Table>>,
): SettingsOf<Table> {
  const names = Object.keys(table).map((name) => name.toLowerCase());
  return parsePairs(table, [...query].filter(([name]) => names.includes(name.toLowerCase())), base);
}

export function addressWith(values: Record<string, string | number>): string {
  return `?${new URLSearchParams(
    Object.entries(values).map(([name, value]) => [name, `${value}`]),
  )}`;
}

/** The designer's bot that the address names as `bot`. It is empty for the built-in opponents. */
export const chosenOpponents = signal("");

export function withBot(address: string, bot = ""): string {
  return bot ? `${address}&${new URLSearchParams({ bot })}` : address;
}

export function withoutSeed(address: string): string {
  const query = new URLSearchParams(address);
  query.delete("seed");
  return `?${query}`;
}

/** Reads as many of an address's values as are valid together. A notice names the others. */
function readAddress<Choice>(address: string, parse: (query: URLSearchParams) => Choice): Choice {
  const pairs = [...new URLSearchParams(address)].slice(0, MOST_VALUES);
  const read = (some: string[][]) => parse(new URLSearchParams(some));
  try {
    return read(pairs);
  } catch (error) {
    // A value may fit only once a later one is in, as a small board does with a short line.
    const kept: string[][] = [];
    for (const pair of [...pairs, ...pairs]) {
      if (!kept.includes(pair) && attempt(() => read([...kept, pair]))) kept.push(pair);
    }
    const words = pairs.filter((pair) => !kept.includes(pair)).map((pair) => pair.join("="));
    notice.value = messages.leftOut(words.join(", "), (error as Error).message);
    return read(kept);
  }
}

const lastAddresses = preference("set-ups", "", () => sessionStorage);

/**
 * The address at which one of the page's tabs was left, so that a look at another erases nothing.
 */
export const lastAddressOf = (tab: string) =>
  new URLSearchParams(lastAddresses.peek()).get(tab) ?? undefined;

/** Keeps a set-up's address in the address bar, and as the last one of the tabs that it is on. */
export function useAddress(address: string, ...tabs: string[]): void {
  useLayoutEffect(() => {
    attempt(() => history.replaceState({}, "", address));
    const all = new URLSearchParams(lastAddresses.peek());
    for (const tab of [valueIn(address, "game") ?? "dice", ...tabs]) all.set(tab, address);
    lastAddresses.value = `${all}`;
  }, [address]);
}

/** What a set-up has chosen. It comes from the address, and the address follows it. */
export function useChoice<Choice>(
  address: string,
  parse: (query: URLSearchParams) => Choice,
  make: (choice: Choice) => string,
  tabOf?: (choice: Choice) => string,
) {
  const [choice, setChoice] = useState(() => readAddress(address, parse));
  useAddress(withBot(make(choice), chosenOpponents.value), ...tabOf ? [tabOf(choice)] : []);
  return [choice, setChoice] as const;
}
