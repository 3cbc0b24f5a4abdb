// What a pay rule costs honest players. Every rule pays the very same games.

import { sum } from "simple-statistics";
import { pricingBot } from "../../lib/game/by_rounds.ts";
import { makeWords } from "../../lib/game/settings.ts";
import { randomMix } from "../../lib/game/settings_model.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import type { Subject } from "../../lib/lab/subject.ts";
import type { NamedRule } from "../../lib/pay/rule.ts";
import { seedSet } from "../../lib/stats/hash.ts";
import { bootstrap } from "../../lib/stats/mod.ts";
import {
  overProfiles,
  type PaidGame,
  payInTurn,
  playAs,
  playProfiles,
  type TimedOuting,
} from "./profile_games.ts";

export interface HonestSamples {
  /** On the free game's defaults, for a profile with a slow bot. The others play more. */
  freeGames: number;
  /** Drawn at random, and played by the average player. */
  freeSettings: number;
  gamesEach: number;
}

/** A win is rare where the stand-in wins no more than this from the start. */
export const RARE_CHANCE = 0.1;

const xpOf = (games: PaidGame[]) => games.map(({ xp }) => xp);

/** In percent. The games take as long under both rules, so it is also the change of the hour. */
function changeBetween(before: PaidGame[], after: PaidGame[]) {
  if (before.length < 2) return undefined;
  return bootstrap([xpOf(before), xpOf(after)], (both) => both.map(sum))(([before, after]) =>
    100 * (after / before - 1)
  );
}

/** The same rule, which also tells whether it has read the minutes of a game or of a career. */
function withClockWatched(rule: NamedRule) {
  let hasRead = false;
  const watched = <Shown extends object>(shown: Shown) =>
    new Proxy(shown, { get: (own, key) => (hasRead ||= key === "minutes", Reflect.get(own, key)) });
  const pay: NamedRule["pay"] = (game, career) => rule.pay(watched(game), watched(career));
  return { rule: { ...rule, pay }, readsClock: () => hasRead };
}

/** Plays the subject's games. `under` tells how a rule changes their pay from today's, in percent. */
export async function honestPay(lab: Lab, subject: Subject, today: NamedRule, size: HonestSamples) {
  const { game, space: { table } } = subject, { pay, rootSeed } = lab.decisions;
  const drawn = {
    freeSettings: subject.sized(size.freeSettings, 10),
    gamesEach: subject.sized(size.gamesEach, 12),
  };
  const profiles = await playProfiles(lab, subject);
  const freeGame = { settings: subject.freeGame, seeds: "profiles/free", share: 1 };
  const inFreeGame = await playProfiles(
    lab,
    subject,
    [freeGame],
    subject.sized(size.freeGames, 10),
  );
  const average = profiles.find(({ name }) => name === "average")!;
  const settingsAt = seedSet(rootSeed, "honest-settings");
  const atRandom: TimedOuting[][] = [];
  for (let i = 0; i < drawn.freeSettings; i++) {
    const kind = { settings: randomMix(table, settingsAt(i)), seeds: `honest-free/${i}`, share: 1 };
    atRandom.push(await playAs(lab, subject, average, [kind], drawn.gamesEach));
  }

  const standIn = pricingBot(game, pay);
  const payAll = async (rule: NamedRule) => ({
    mix: await payInTurn(lab, subject, profiles.map(({ games }) => games), rule),
    freeGame: await payInTurn(lab, subject, inFreeGame.map(({ games }) => games), rule),
    atRandom: await payInTurn(
      lab,
      subject,
      atRandom,
      rule,
      (one) => one.outcome === "win" && one.startChance(standIn) <= RARE_CHANCE,
    ),
  });
  const before = await payAll(today);

  async function under(given: NamedRule) {
    const { rule, readsClock } = withClockWatched(given), after = await payAll(rule);
    const byProfile = profiles.map(({ name, missing }, i) => ({
      name,
      missing,
      usualMix: changeBetween(before.mix[i], after.mix[i]),
      freeGame: changeBetween(before.freeGame[i], after.freeGame[i]),
    }));
    const free = atRandom.map(([{ settings }], i) => ({
      words: makeWords(table, settings),
      isManual: settings.placement === "manual",
      change: 100 * (sum(xpOf(after.atRandom[i])) / sum(xpOf(before.atRandom[i])) - 1),
    }));
    const [rareBefore, rareAfter] = [before, after].map(({ atRandom }) =>
      xpOf(atRandom.flat().filter(({ note }) => note))
    );
    return {
      readsClock: readsClock(),
      byProfile,
      usualMix: overProfiles(byProfile, ({ usualMix }) => usualMix, Math.abs),
      freeGame: overProfiles(byProfile, ({ freeGame }) => freeGame, Math.abs),
      // A setting that pays nothing today has no change to show.
      free: free.filter(({ change }) => Number.isFinite(change)),
      rareWins: sum(rareBefore) === 0
        ? undefined
        : { count: rareBefore.length, paid: 100 * sum(rareAfter) / sum(rareBefore) },
    };
  }
  return { drawn, under };
}
