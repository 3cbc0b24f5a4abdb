// A free game's pay depends on the price of its start: how often a bot wins from there. A pay rule
// asks for that in the middle of its work and cannot wait, while the rollouts are played in a pool.

import startTrial, { type Pricing } from "../game/start_trial.ts";
import type { Job, JobPlayer } from "../game/trial.ts";
import type { AnyGame } from "../games.ts";

/** Gives the bot's wins among the rollouts from a start. */
export type Pricer = (game: AnyGame, pricing: Pricing) => number;

const pricesKnownTo = new WeakMap<JobPlayer, Map<string, number>>();

const GUESSED = new Error("A price was guessed.");

/**
 * Maps items with a function that may ask for the price of any start. Pricing a game costs many times
 * more than playing it, so only what is asked for is played: an item that asks for an unknown price
 * gets a guess, and is worked out again once the pool has played it.
 *
 * A long computation can call `stopIfGuessed` between its steps, to skip work that would be redone.
 */
export async function mapWithPrices<Item, Result>(
  pool: JobPlayer,
  items: readonly Item[],
  compute: (item: Item, pricer: Pricer, stopIfGuessed: () => void) => Result,
): Promise<Result[]> {
  const known = pricesKnownTo.getOrInsertComputed(pool, () => new Map()), results: Result[] = [];
  const missing = new Map<string, Job<Pricing, number>>();

  /** Returns whether it had to guess. */
  function attempt(i: number): boolean {
    let hasGuessed = false;
    const pricer: Pricer = ({ engine: { name, modules }, patience }, params) => {
      const key = name + JSON.stringify(params), wins = known.get(key);
      if (wins !== undefined) return wins;
      hasGuessed = true;
      patience &&= patience * params.rollouts;
      missing.set(key, { trial: startTrial, params, modules, patience, seeds: [0], count: 1 });
      return Math.ceil(params.rollouts / 2);
    };
    try {
      results[i] = compute(items[i], pricer, () => {
        if (hasGuessed) throw GUESSED;
      });
    } catch (error) {
      // A rule may fail only because of the guess. If not, it fails again with the true price.
      if (!hasGuessed) throw error;
    }
    return hasGuessed;
  }

  for (let open = [...items.keys()].filter(attempt); open.length > 0; open = open.filter(attempt)) {
    const played = await pool.play([...missing.values()]);
    [...missing.keys()].forEach((key, i) => known.set(key, played[i][0]));
    missing.clear();
  }
  return results;
}
