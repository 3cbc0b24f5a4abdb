// What a pay rule costs the average player. Every rule pays the very same games.

import { sum } from "simple-statistics";
import { pricingBot } from "../../lib/game/by_rounds.ts";
import type { Outing } from "../../lib/game/game.ts";
import { decidedFor } from "../../lib/game/pay.ts";
import { makeWords } from "../../lib/game/settings.ts";
import { type AnySettings, randomMix } from "../../lib/game/settings_model.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import type { Subject } from "../../lib/lab/subject.ts";
import { asPlayed, mapWithPrices, payCareer, type Pricer } from "../../lib/pay/earnings.ts";
import type { NamedRule } from "../../lib/pay/rule.ts";
import { seedSet } from "../../lib/stats/hash.ts";
import { bootstrap } from "../../lib/stats/mod.ts";

export interface HonestSamples {
  /** On the defaults, shared out by how much each number of players is played. */
  mixGames: number;
  freeSettings: number;
  gamesEach: number;
}

/** A win is rare where the stand-in wins no more than this from the start. */
export const RARE_CHANCE = 0.1;

/** Plays the subject's games. `under` tells how a rule changes their pay from today's, in percent. */
export async function honestPay(lab: Lab, subject: Subject, today: NamedRule, size: HonestSamples) {
  const { game, playerCounts, space: { table } } = subject,
    { pay, economy, rootSeed } = lab.decisions;
  const drawn = {
    freeSettings: subject.sized(size.freeSettings, 10),
    gamesEach: subject.sized(size.gamesEach, 12),
  };
  const standIn = pricingBot(game, pay);
  async function play(kinds: { settings: AnySettings; seeds: string; count: number }[]) {
    const played = await lab.play(
      kinds.map(({ settings, seeds, count }) => subject.job(settings, seeds, count)),
    );
    return kinds.map(({ settings, seeds }, i) => {
      const seedAt = seedSet(rootSeed, seeds);
      const games = played[i].map((facts, at) => ({ ...facts, seed: seedAt(at) }) as Outing);
      return { settings, games };
    });
  }
  function shownToRule(
    { settings, games }: { settings: AnySettings; games: Outing[] },
    pricer: Pricer,
  ) {
    const scenario = subject.scenario(settings);
    return asPlayed(game, scenario, games, pricer)(games.map((one) => game.minutes(scenario, one)));
  }

  const decided = playerCounts.map((players) => decidedFor(players, pay)?.shareOfPlay ?? 0);
  const shares = sum(decided) > 0 ? decided : decided.map(() => 1);
  const mix = await play(
    playerCounts.map((players, i) => ({
      settings: subject.standard(players),
      seeds: `honest-mix/${players}`,
      count: Math.ceil(subject.sized(size.mixGames, 200) * shares[i] / sum(shares)),
    })).filter(({ count }) => count > 0),
  );
  const settingsAt = seedSet(rootSeed, "honest-settings");
  const free = await play(Array.from({ length: drawn.freeSettings }, (_, i) => (
    { settings: randomMix(table, settingsAt(i)), seeds: `honest-free/${i}`, count: drawn.gamesEach }
  )));

  async function under(rule: NamedRule) {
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
        games[i].outcome === "win" && games[i].startChance(standIn) <= RARE_CHANCE
      );
      return {
        words: makeWords(table, kind.settings),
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
  }
  return { drawn, under };
}
