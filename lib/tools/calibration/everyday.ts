// Settings as people choose them: a few changes from the standard game or from the free game's defaults.

import { type AnySettings, type SettingValue, valuesIn } from "../../game/settings_model.ts";
import { Draws } from "../../stats/hash.ts";
import type { Calibration } from "./difficulty.ts";
import { NOTABLE, TARGETS } from "./fitting.ts";
import { defaultsOf, type Testbed } from "./testbed.ts";

const CHANGES = { least: 2, most: 5 };

/** The strongest values are drawn this many times as often as one that does nothing. */
const MOST_LOTS = 10;

/**
 * Returns a function that draws an everyday mix from a seed. People change what they can feel, and
 * those values are also the hardest to predict. So the more a value changes the game alone, the
 * more often it is drawn.
 */
export function everydayMixer(
  { space, standard }: Pick<Testbed, "space" | "standard">,
  { values }: Pick<Calibration, "values">,
): (seed: number) => AnySettings {
  function lotsOf({ name, word }: SettingValue, start: AnySettings): number {
    const [from, to] = [values[`${name}=${start[name]}`], values[word]];
    const sizes = TARGETS.map((term) => Math.abs(to[term] - (from?.[term] ?? 0)) / NOTABLE[term]);
    return Math.min(MOST_LOTS, 1 + Math.round(2 * Math.max(...sizes)));
  }
  const starts = [standard, defaultsOf(space)].map((start) => ({
    start,
    lots: valuesIn(space.table).filter(({ name, value }) => value !== start[name])
      .flatMap((value) => Array<SettingValue>(lotsOf(value, start)).fill(value)),
  }));

  return (seed) => {
    const draws = new Draws(seed), { start, lots } = draws.pick(starts), mix = { ...start };
    const changes = CHANGES.least + draws.below(CHANGES.most - CHANGES.least + 1);
    let left = lots;
    for (let i = 0; i < changes && left.length > 0; i++) {
      const { name, value } = draws.pick(left);
      mix[name] = value;
      left = left.filter((other) => other.name !== name);
    }
    return mix;
  };
}
