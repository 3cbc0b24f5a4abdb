// What a pay rule costs the average player. Every rule pays the very same games.

import { sum } from "simple-statistics";
import { PLAYER_COUNTS, principalities } from "../../lib/dice/named_settings.ts";
import { randomSettings } from "../../lib/dice/random_settings.ts";
import { makeSettings, type Settings } from "../../lib/dice/settings.ts";
import type { Outing } from "../../lib/game/game.ts";
import { decidedFor } from "../../lib/game/pay.ts";
import { GAMES, type Sources } from "../../lib/games.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { asPlayed, mapWithPrices, payCareer, type Pricer } from "../../lib/pay/earnings.ts";
import type { NamedRule } from "../../lib/pay/rule.ts";
import { seedSet } from "../../lib/stats/hash.ts";
import { bootstrap } from "../../lib/stats/mod.ts";

export interface HonestSamples {
  /** Of Principalities, shared out by how much each number of players is played. */
  mixGames: number;
  freeSettings: number;
  gamesEach: number;
}

/** A win is rare where the stand-in wins no more than this from the start. */
export const RARE_CHANCE = 0.1;

/** Plays the games, and returns how a rule changes their pay from today's, in percent. */
export async function honestPay(lab: Lab, sources: Sources, today: NamedRule, size: HonestSamples) {
  const [dice] = GAMES, { pay, economy, rootSeed } = lab.decisions;
  const scenarioOf = (settings: Settings) => ({ settings, player: dice.usualPlayer, sources });
  async function play(kinds: { settings: Settings; seeds: string; count: number }[]) {
    const played = await lab.play(
      kinds.map(({ settings, ...sample }) => ({ ...dice.job(scenarioOf(settings)), ...sample })),
    );
    return kinds.map(({ settings, seeds }, i) => {
      const seedAt = seedSet(rootSeed, seeds);
      const games = played[i].map((facts, at) => ({ ...facts, seed: seedAt(at) }) as Outing);
      return { settings, games };
    });
  }
  function shownToRule(
    { settings, games }: { settings: Settings; games: Outing[] },
    pricer: Pricer,
  ) {
    const scenario = scenarioOf(settings);
    return asPlayed(dice, scenario, games, pricer)(games.map((one) => dice.minutes(scenario, one)));
  }

  const shares = PLAYER_COUNTS.map((players) => decidedFor(players, pay).shareOfPlay);
  const mix = await play(
    PLAYER_COUNTS.map((players, i) => ({
      settings: principalities(players),
      seeds: `honest-mix/${players}`,
      count: Math.ceil(size.mixGames * shares[i] / sum(shares)),
    })).filter(({ count }) => count > 0),
  );
  const settingsAt = seedSet(rootSeed, "honest-settings");
  const free = await play(Array.from({ length: size.freeSettings }, (_, i) => (
    { settings: randomSettings(settingsAt(i)), seeds: `honest-free/${i}`, count: size.gamesEach }
  )));

  return async (rule: NamedRule) => {
    const [inMix] = await mapWithPrices(lab, [mix], (kinds, pricer) => {
      // One career, in which the numbers of players take turns.
      const games = kinds.flatMap((kind) =>
        shownToRule(kind, pricer).map((game, i, all) => ({ game, place: i / all.length }))
      ).sort((a, b) => a.place - b.place).map(({ game }) => game);
      return [today, rule].map((one) => payCareer(one, games, economy).earned);
    });
    const onFree = await mapWithPrices(lab, free, (kind, pricer) => {
      const games = shownToRule(kind, pricer);
      const [before, after] = [today, rule].map((one) => payCareer(one, games, economy).earned);
      const rare = [...games.keys()].filter((i) =>
        games[i].outcome === "win" && games[i].startChance(pay.startChance.standIn) <= RARE_CHANCE
      );
      return {
        words: makeSettings(kind.settings),
        isManual: kind.settings.placement === "manual",
        change: 100 * (sum(after) / sum(before) - 1),
        rare: rare.map((i) => ({ before: before[i], after: after[i] })),
      };
    });
    const rare = onFree.flatMap(({ rare }) => rare);
    return {
      usualMix: bootstrap(inMix, (both) => both.map(sum))(([before, after]) =>
        100 * (after / before - 1)
      ),
      // A setting that pays nothing today has no change to show.
      free: onFree.filter(({ change }) => Number.isFinite(change)),
      rareWins: rare.length === 0 ? undefined : {
        count: rare.length,
        paid: 100 * sum(rare.map(({ after }) => after)) / sum(rare.map(({ before }) => before)),
      },
    };
  };
}
