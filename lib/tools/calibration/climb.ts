// A short search for settings to farm: sure wins that a model takes for hard and long.

import type { PlayedFacts } from "../../game/facts.ts";
import {
  type AnySettings,
  predict,
  type Prediction,
  type SettingsModel,
  valuesIn,
} from "../../game/settings_model.ts";
import { Tally } from "../../game/tally.ts";
import type { JobPlayer } from "../../game/trial.ts";
import { Draws, hash } from "../../stats/hash.ts";
import { defaultsOf, playEach, seedsUnder, type Testbed } from "./testbed.ts";

export interface Climber {
  seed: number;
  /**
   * The exponent with which the expected length raises the pay, like the score's effort exponent.
   */
  greed: number;
}

const PASSES = 2;
const GAMES = 16;
/** The search caps its games here, since no farmer would sit through a longer one. */
const PATIENCE_ROUNDS = 60;
/**
 * Fixed, rough values for the base points, the longest paid length and the time in menus. The
 * decided ones would make a change of decisions replay the search.
 */
const ROUGHLY = { base: 100, longestPaid: 150, menuRounds: 6 };

/**
 * Roughly what a farmer earns in a hundred rounds, from a setting's price and from how it really
 * plays.
 */
export function appealOf(
  priced: Prediction,
  played: { winShare: number; rounds: number },
  greed: number,
): number {
  const effort = Math.min(priced.rounds, ROUGHLY.longestPaid) ** greed;
  const pay = played.winShare * (ROUGHLY.base + priced.points) * effort;
  // Rounded, so that the last bit of a power cannot steer a search.
  return Math.round(100 * pay / (played.rounds + ROUGHLY.menuRounds));
}

/**
 * Hill climbing: each climber starts at the defaults, and keeps any change of one value that earns
 * more. All take each step together, so that their games are played in one batch.
 */
export async function climb(
  lab: JobPlayer,
  testbed: Testbed,
  model: SettingsModel,
  climbers: Climber[],
): Promise<AnySettings[]> {
  const { space, canPlay } = testbed, values = valuesIn(space.table);
  const jobsOf = (settings: AnySettings) =>
    testbed.jobsOf(settings)
      .map((job) => ({ ...job, params: { ...job.params, cap: PATIENCE_ROUNDS } }));

  function appealIn(settings: AnySettings, games: PlayedFacts[], greed: number): number {
    const conquests = games.filter(({ outcome, onPoints }) => outcome === "win" && !onPoints);
    const played = {
      winShare: conquests.length / games.length,
      rounds: new Tally(games).rounds.mean(),
    };
    return appealOf(predict(space, model, settings, ROUGHLY.longestPaid), played, greed);
  }

  const climbs = climbers.map(({ seed, greed }) => {
    const draws = new Draws(hash(seed, -1));
    const steps = Array.from({ length: PASSES }, () => draws.shuffle([...values])).flat();
    const seeds = seedsUnder(seed, GAMES);
    return { greed, seeds, steps, best: defaultsOf(space), appeal: -Infinity };
  });
  async function keepBetter(tries: { one: (typeof climbs)[number]; settings: AnySettings }[]) {
    const list = tries.map(({ settings }) => settings);
    const played = await playEach(lab, { jobsOf }, list, (i) => tries[i].one.seeds, GAMES);
    for (const [i, { one, settings }] of tries.entries()) {
      const appeal = appealIn(settings, played[i].byPlayer.flat(), one.greed);
      if (appeal > one.appeal) Object.assign(one, { best: settings, appeal });
    }
  }

  await keepBetter(climbs.map((one) => ({ one, settings: one.best })));
  for (let step = 0; step < PASSES * values.length; step++) {
    await keepBetter(climbs.flatMap((one) => {
      const { name, value } = one.steps[step], settings = { ...one.best, [name]: value };
      return value !== one.best[name] && canPlay(settings) ? { one, settings } : [];
    }));
  }
  return climbs.map(({ best }) => best);
}
