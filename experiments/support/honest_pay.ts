// What a pay rule costs honest players. Every rule pays the very same games.

import { sum } from "simple-statistics";
import { CAMPAIGN_GAME } from "../../lib/campaign/game.ts";
import { yardstickProfile } from "../../lib/decisions/profiles.ts";
import { randomMix } from "../../lib/game/settings_model.ts";
import type { AnyGame } from "../../lib/games.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import {
  finishedIn,
  type Kind,
  playAs,
  type Player,
  playersOf,
  playProfiles,
  type ProfileGame,
  withKnownBots,
} from "../../lib/lab/profiles.ts";
import { Subject } from "../../lib/lab/subject.ts";
import { clockHonestGames } from "../../lib/lab/yardstick.ts";
import { NEW_CAREER } from "../../lib/pay/career.ts";
import { longShotLike } from "../../lib/pay/earnings.ts";
import { payCareer } from "../../lib/pay/ledger.ts";
import { BY_ROUNDS, type NamedRule } from "../../lib/pay/rule.ts";
import { mapWithPrices } from "../../lib/pay/start_prices.ts";
import type { Estimate } from "../../lib/stats/estimate.ts";
import { seedSet } from "../../lib/stats/hash.ts";
import { bootstrapWithRare } from "../../lib/stats/rare.ts";
import { type Rates, ratesOf } from "../../lib/tools/hunt/career.ts";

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

/** How each rule changes a habit's pay from that of the designer's formulas. */
async function changesIn(lab: Lab, habit: Habit, rules: NamedRule[]) {
  const { subject, games, minutesPerDay, name, mode, missing } = habit, { economy } = lab.decisions;
  type Changes = Partial<Record<"xp" | "coins" | "withoutQuests", Estimate>>;
  const row = (changes: Changes = {}) => ({ name, mode, missing, ...changes });
  if (games.length < 2) return rules.map(() => row());
  const game = longShotLike(games.map(({ game }) => game));
  const longShot = { ...games.find((one) => one.game.playerTurns === game.playerTurns)!, game };
  const [estimate] = await mapWithPrices(lab, [games], (games, pricer, stopIfGuessed) => {
    const [extreme, ...clocked] = clockHonestGames(subject, [longShot, ...games], pricer);
    return bootstrapWithRare(clocked, extreme, (some) => {
      const rates = new Map<NamedRule, Rates>();
      for (const rule of new Set([BY_ROUNDS, ...rules])) {
        rates.set(rule, ratesOf(some, { rule, economy, minutesPerDay }));
      }
      stopIfGuessed();
      return rates;
    });
  });
  return rules.map((rule) => {
    const change = (rate: keyof Rates) =>
      asChange(estimate((rates) => rates.get(rule)![rate] / rates.get(BY_ROUNDS)![rate]));
    const [xp, coins] = [change("hour"), change("coinsPerHour")];
    return row({ xp, coins, withoutQuests: change("withoutQuests") });
  });
}

/** What an old profile gets under a rule, in percent of what a new one gets for the same games. */
async function oldProfileGets(lab: Lab, { subject, games }: Habit, rule: NamedRule) {
  const [asOld, asNew] = await mapWithPrices(lab, [OLD_PROFILE, NEW_CAREER], (career, pricer) => {
    const earned = payCareer(rule, finishedIn(subject, games, pricer), lab.decisions.economy, {
      career,
    });
    return sum(earned.slice(0, OLD_PROFILE.games).map(({ xp }) => xp));
  });
  return asOld === asNew ? 100 : 100 * asOld / asNew;
}

/** What each rule costs honest players, in the order of the rules. */
export async function honestPay(
  lab: Lab,
  subject: Subject,
  size: HonestSamples,
  rules: NamedRule[],
) {
  const habits = await playHabits(lab, subject, size), byHabit = [], costs = [];
  for (const habit of habits) byHabit.push(await changesIn(lab, habit, rules));
  const standard = habits.filter(({ mode, games }) => mode === "standard" && games.length > 0);
  const yardstick = yardstickProfile(lab.decisions.profiles).name;
  const typical = standard.find(({ name }) => name === yardstick) ?? standard[0];
  for (const [i, rule] of rules.entries()) {
    const changes = byHabit.map((rows) => rows[i]);
    costs.push({ changes, oldProfile: await oldProfileGets(lab, typical, rule) });
  }
  return costs;
}
