// Plays and pays the games of each kind of player. All notebooks get the same games, so the cache
// plays a slow bot's only once.

import { mean, sum } from "simple-statistics";
import type { Profile } from "../../lib/decisions/profiles.ts";
import { DICE_GAME } from "../../lib/dice/game.ts";
import type { Outing } from "../../lib/game/game.ts";
import { decidedFor } from "../../lib/game/pay.ts";
import type { AnySettings } from "../../lib/game/settings_model.ts";
import { InputError } from "../../lib/input_error.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import type { Subject } from "../../lib/lab/subject.ts";
import { asPlayed, mapWithPrices, payCareer } from "../../lib/pay/earnings.ts";
import type { NamedRule, PlayedGame } from "../../lib/pay/rule.ts";
import { type Estimate, normalEstimate } from "../../lib/stats/estimate.ts";
import { seedSet } from "../../lib/stats/hash.ts";
import { bootstrap } from "../../lib/stats/mod.ts";

/** The standard games of a profile with a slow bot, at a sample of 1 and at the smallest. */
const GAMES = 1500, LEAST_GAMES = 100;

/** Quick bots win less, which makes an hour noisier, so they play this many times as many. */
const QUICK_TIMES = 12;

/** A chunk is cached whole, so small ones let a larger sample reuse a smaller one. */
const CHUNK_SIZE = 20;

export interface Player extends Profile {
  name: string;
  /** Why the subject cannot seat this profile, if it cannot. */
  missing?: string;
}

/** The decided profiles. Their bots may be those of dice while another game is the subject. */
export function playersOf({ game, sources }: Subject): Player[] {
  const known = [...game.bots, ...sources.botFiles().map(({ name }) => name)];
  return Object.entries(sources.decisions.profiles).map(([name, profile]) => {
    const lacking = Object.keys(profile.bots).filter((bot) => !known.includes(bot));
    const stray = lacking.find((bot) => !DICE_GAME.bots.includes(bot));
    if (stray) {
      throw new InputError(
        `profiles.${name} names the unknown bot "${stray}". Choose from: ${known.join(", ")}.`,
      );
    }
    if (lacking.length === 0) return { name, ...profile };
    if (name === "average") return { name, ...profile, bots: { [game.usualPlayer]: 1 } };
    return { name, ...profile, missing: `${game.name} has no bot ${lacking.join(" or ")}` };
  });
}

/** Settings, and their share of some games. Each has its own set of seeds. */
export interface Kind {
  settings: AnySettings;
  seeds: string;
  share: number;
}

export const standardSeeds = (players: number) => `profiles/${players}`;

/** Each bot of a mix meets other games. */
export const seedsOf = (seeds: string, bot: string) => `${seeds}/${bot}`;

/** The standard games in the decided mix of players or, if that has none of the subject's, evenly. */
export function usualMix(subject: Subject): (Kind & { players: number })[] {
  const { playerCounts, sources: { decisions: { pay } } } = subject;
  const decided = playerCounts.map((players) => decidedFor(players, pay)?.shareOfPlay ?? 0);
  return playerCounts.map((players, i) => ({
    players,
    settings: subject.standard(players),
    seeds: standardSeeds(players),
    share: sum(decided) > 0 ? decided[i] / sum(decided) : 1 / decided.length,
  }));
}

export const standardCount = (subject: Subject) => subject.sized(GAMES, LEAST_GAMES);

/** A game, and how long it took its player, menus included. */
export interface TimedOuting {
  settings: AnySettings;
  game: Outing;
  minutes: number;
}

/** About so many games, in which the kinds and the profile's bots take turns by their shares. */
export async function playAs(
  lab: Lab,
  subject: Subject,
  { bots, pace = lab.decisions.time }: Pick<Profile, "bots" | "pace">,
  kinds: Kind[],
  count: number,
): Promise<TimedOuting[]> {
  const parts = kinds.flatMap(({ settings, seeds, share }) =>
    Object.entries(bots).map(([player, weight]) => {
      const own = Math.round(count * share * weight / sum(Object.values(bots)));
      const job = subject.job(settings, seedsOf(seeds, player), own, { player });
      const chunkSize = Math.min(job.trial.chunkSize, CHUNK_SIZE);
      return { settings, job: { ...job, trial: { ...job.trial, chunkSize } } };
    })
  ).filter(({ job }) => job.count > 0);
  const played = await lab.play(parts.map(({ job }) => job));
  const sources = { ...subject.sources, decisions: { ...lab.decisions, time: pace } };
  return parts.flatMap(({ settings, job }, i) => {
    const seedAt = seedSet(lab.decisions.rootSeed, job.seeds);
    const scenario = subject.scenario(settings, { sources });
    return played[i].map((facts, at) => {
      const game = { ...facts, seed: seedAt(at) }, place = (at + 0.5) / played[i].length;
      return { settings, game, minutes: subject.game.minutes(scenario, game), place };
    });
  }).sort((a, b) => a.place - b.place);
}

/** How many of its games a profile plays for each one of a slow bot's. */
const timesFor = ({ game: { slowBots = [] } }: Subject, { bots }: Pick<Profile, "bots">) =>
  Object.keys(bots).some((bot) => slowBots.includes(bot)) ? 1 : QUICK_TIMES;

/** Each profile with its games: by default, those of the usual mix. One that is missing has none. */
export async function playProfiles(
  lab: Lab,
  subject: Subject,
  kinds: Kind[] = usualMix(subject),
  count = standardCount(subject),
) {
  const played = [];
  for (const player of playersOf(subject)) {
    const own = count * timesFor(subject, player);
    const games = player.missing ? [] : await playAs(lab, subject, player, kinds, own);
    played.push({ ...player, games });
  }
  return played;
}

export interface PaidGame extends TimedOuting {
  xp: number;
  score?: number;
  note?: boolean;
}

/**
 * Pays each list of games to one new player, in its order. `note` may ask a game what a rule may,
 * such as its start chance, and its answer is kept.
 */
export function payInTurn(
  lab: Lab,
  subject: Subject,
  careers: TimedOuting[][],
  rule: NamedRule,
  note?: (game: PlayedGame) => boolean,
): Promise<PaidGame[][]> {
  return mapWithPrices(lab, careers, (games, pricer) => {
    if (games.length === 0) return [];
    const shown: PlayedGame[] = [];
    for (const [settings, places] of Map.groupBy(games.keys(), (i) => games[i].settings)) {
      const outings = places.map((i) => games[i].game);
      asPlayed(subject.game, subject.scenario(settings), outings, pricer)(
        places.map((i) => games[i].minutes),
      ).forEach((game, at) => shown[places[at]] = game);
    }
    const { earned } = payCareer(rule, shown, lab.decisions.economy);
    return games.map((one, i) => (
      { ...one, xp: earned[i], score: shown[i].score, note: note?.(shown[i]) }
    ));
  });
}

/** Each profile with its standard games, paid under a rule. */
export async function paidProfiles(lab: Lab, subject: Subject, rule: NamedRule) {
  const profiles = await playProfiles(lab, subject);
  const paid = await payInTurn(lab, subject, profiles.map(({ games }) => games), rule);
  return profiles.map((profile, i) => ({ ...profile, games: paid[i] }));
}

/** What an hour of these games earns, lost ones included. */
export function hourIn(games: PaidGame[], paid: "xp" | "score" = "xp"): Estimate | undefined {
  if (games.length < 2) return undefined;
  return bootstrap([games], ([sample]) => {
    let earned = 0, minutes = 0;
    for (const game of sample) earned += game[paid] ?? NaN, minutes += game.minutes;
    return 60 * earned / minutes;
  })((hour) => hour);
}

/** The mean of a figure over the profiles that have it, and the one for which `badness` is highest. */
export function overProfiles<Row extends { name: string }>(
  rows: Row[],
  read: (row: Row) => Estimate | undefined,
  badness: (value: number) => number,
): { mean?: Estimate; worst?: Estimate; worstName?: string } {
  const known = rows.flatMap((row) => read(row) ? { name: row.name, ...read(row)! } : []);
  if (known.length === 0) return {};
  const { name, ...worst } = known.reduce((a, b) => badness(b.value) > badness(a.value) ? b : a);
  // Profiles that share a bot share its games, so their errors are not taken to cancel.
  const error = mean(known.map(({ standardError }) => standardError));
  const size = sum(known.map(({ sampleSize }) => sampleSize));
  return {
    mean: normalEstimate(mean(known.map(({ value }) => value)), error, size),
    worst,
    worstName: name,
  };
}

/** Such as "level1 50%, level2 50%". */
export function describeBots(bots: Profile["bots"]): string {
  const all = Object.entries(bots), total = sum(Object.values(bots));
  if (all.length === 1) return all[0][0];
  return all.map(([bot, weight]) => `${bot} ${Math.round(100 * weight / total)}%`).join(", ");
}

/** Of two estimates from different games. */
export function quotient(top?: Estimate, bottom?: Estimate): Estimate | undefined {
  if (!top || !bottom?.value) return undefined;
  const value = top.value / bottom.value;
  const error = Math.hypot(top.standardError, value * bottom.standardError) / bottom.value;
  return normalEstimate(value, error, top.sampleSize);
}
