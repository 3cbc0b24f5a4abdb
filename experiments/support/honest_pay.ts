// What a pay rule costs honest players. Every rule pays the very same games.

import { CAMPAIGN_GAME } from "../../lib/campaign/game.ts";
import { yardstickProfile } from "../../lib/decisions/profiles.ts";
import { randomMix } from "../../lib/game/settings_model.ts";
import type { AnyGame } from "../../lib/games.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import {
  type Kind,
  playAs,
  type Player,
  playersOf,
  playProfiles,
  type ProfileGame,
  withKnownBots,
} from "../../lib/lab/profiles.ts";
import { Subject } from "../../lib/lab/subject.ts";
import { honestStints } from "../../lib/lab/yardstick.ts";
import { NEW_CAREER } from "../../lib/pay/career.ts";
import { longShotLike, mapWithPrices } from "../../lib/pay/earnings.ts";
import { payCareer } from "../../lib/pay/ledger.ts";
import { BY_ROUNDS, type NamedRule } from "../../lib/pay/rule.ts";
import type { Estimate } from "../../lib/stats/estimate.ts";
import { seedSet } from "../../lib/stats/hash.ts";
import { estimateWithRare } from "../../lib/stats/rare.ts";
import { ratesOf, type Stint } from "../../lib/tools/hunt/career.ts";

export interface HonestSamples {
  /** Of each profile's standard games, and of its tries at missions. */
  careerGames: number;
  /** On the free game's defaults, for a profile with a slow bot. The others play more. */
  freeGames: number;
  /** Drawn at random, and played by the average player. */
  freeSettings: number;
  gamesEach: number;
}

export const MODES = {
  standard: "Principalities",
  free: "Free game",
  random: "Random free settings",
  campaign: "Campaign",
};

/** One profile's games in one mode. */
interface Habit extends Player {
  mode: keyof typeof MODES;
  subject: Subject;
  games: ProfileGame[];
}

/** A ratio as a change, in percent. */
function asChange(ratio?: Estimate): Estimate | undefined {
  if (!ratio) return undefined;
  const [value, low, high] = [ratio.value, ...ratio.interval].map((times) => 100 * (times - 1));
  return { ...ratio, value, standardError: 100 * ratio.standardError, interval: [low, high] };
}

async function playHabits(lab: Lab, subject: Subject, size: HonestSamples): Promise<Habit[]> {
  const inMode = (mode: Habit["mode"], played: Omit<Habit, "mode" | "subject">[]) =>
    played.map((one) => ({ ...one, games: one.games.slice(0, size.careerGames), mode, subject }));
  const freeGame = { settings: subject.freeGame, seeds: "profiles/free", share: 1 };
  const habits = [
    ...inMode("standard", await playProfiles(lab, subject)),
    ...inMode(
      "free",
      await playProfiles(lab, subject, [freeGame], subject.sized(size.freeGames, 10)),
    ),
  ];

  const average = playersOf(subject).find(({ name }) => name === "average")!;
  const settingsAt = seedSet(lab.decisions.rootSeed, "honest-settings");
  const mixes = Array.from({ length: subject.sized(size.freeSettings, 10) }, (_, i): Kind => (
    { settings: randomMix(subject.space.table, settingsAt(i)), seeds: `honest-free/${i}`, share: 1 }
  ));
  const games = await playAs(lab, subject, average, mixes, subject.sized(size.gamesEach, 12));
  habits.push({ ...average, games, mode: "random", subject });

  const campaign = new Subject(CAMPAIGN_GAME as AnyGame, subject.sources);
  const missions = campaign.space.table.mission.values.map((mission, _, all) => (
    {
      settings: { ...campaign.standard(), mission },
      seeds: `honest-mission/${mission}`,
      share: 1 / all.length,
    }
  ));
  for (const player of playersOf(subject).map((player) => withKnownBots(campaign, player))) {
    const games = await playAs(lab, campaign, player, missions, size.careerGames);
    habits.push({ ...player, games, mode: "campaign", subject: campaign });
  }
  return habits;
}

/** A profile as it was stored before careers had a history. */
const OLD_PROFILE = { ...NEW_CAREER, games: 48, xp: 4000 };

/** Plays the games. The result tells how a rule changes their pay from the designer's formulas. */
export async function honestPay(lab: Lab, subject: Subject, size: HonestSamples) {
  const habits = await playHabits(lab, subject, size), { economy, profiles } = lab.decisions;

  async function changesUnder(rule: NamedRule, habit: Habit) {
    const { subject, games, minutesPerDay, name, mode, missing } = habit;
    if (games.length < 2) return { name, mode, missing };
    const game = longShotLike(games.map(({ game }) => game));
    const longShot = { ...games.find((one) => one.game.playerTurns === game.playerTurns)!, game };
    function changesIn(stints: Stint[]) {
      const [before, after] = [BY_ROUNDS, rule]
        .map((rule) => ratesOf(stints, { rule, economy, minutesPerDay }));
      return {
        xp: after.hour / before.hour,
        coins: after.coinsPerHour / before.coinsPerHour,
        withoutQuests: after.withoutQuests / before.withoutQuests,
      };
    }
    // One career has the starts priced, so that the resampled ones need no second go.
    await mapWithPrices(
      lab,
      [games],
      (games, pricer) => changesIn(honestStints(subject, games, pricer)),
    );
    const [{ xp, coins, withoutQuests }] = await mapWithPrices(lab, [games], (games, pricer) => {
      const [extreme, ...stints] = honestStints(subject, [longShot, ...games], pricer);
      return estimateWithRare(stints, extreme, changesIn);
    });
    return {
      name,
      mode,
      missing,
      xp: asChange(xp),
      coins: asChange(coins),
      withoutQuests: asChange(withoutQuests),
    };
  }

  /** In percent of what a new profile gets for the same games. */
  async function oldProfileGets(rule: NamedRule): Promise<number> {
    const standard = habits.filter(({ mode, games }) => mode === "standard" && games.length > 0);
    const { games } = standard.find(({ name }) => name === yardstickProfile(profiles).name) ??
      standard[0];
    const [asOld, asNew] = await mapWithPrices(lab, [OLD_PROFILE, NEW_CAREER], (career, pricer) => {
      const finished = honestStints(subject, games, pricer).map(({ game }) => game);
      return payCareer(rule, finished, economy, { career }).earned.slice(0, OLD_PROFILE.games)
        .reduce((total, { xp }) => total + xp, 0);
    });
    return asOld === asNew ? 100 : 100 * asOld / asNew;
  }

  return async (rule: NamedRule) => {
    const changes = [];
    for (const habit of habits) changes.push(await changesUnder(rule, habit));
    return { changes, oldProfile: await oldProfileGets(rule) };
  };
}
