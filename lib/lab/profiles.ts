// Plays the games of each kind of player. Notebooks and commands all get the same games, so the cache
// plays a slow bot's only once.

import { sum } from "simple-statistics";
import { copyWith } from "../decisions/copy.ts";
import type { Profile } from "../decisions/profiles.ts";
import { DICE_GAME } from "../dice/game.ts";
import type { MeasuredGame } from "../game/game.ts";
import { decidedFor } from "../game/pay.ts";
import type { AnySettings } from "../game/settings_model.ts";
import type { JobPlayer } from "../game/trial.ts";
import { InputError } from "../input_error.ts";
import { asFinished } from "../pay/earnings.ts";
import type { FinishedGame } from "../pay/settle.ts";
import type { Pricer } from "../pay/start_prices.ts";
import { seedSet } from "../stats/hash.ts";
import type { Subject } from "./subject.ts";

/** The standard games of a profile with a slow bot, at a sample of 1 and at the smallest. */
const GAMES = 1500, LEAST_GAMES = 100;

/** Quick bots win less often, which makes their pay an hour noisier, so they play this many times as many. */
const QUICK_TIMES = 12;

/** A chunk is cached whole, so small ones let a larger sample reuse a smaller one. */
const CHUNK_SIZE = 20;

export interface Player extends Profile {
  name: string;
  /** Why the subject cannot seat this profile, if it cannot. */
  missing?: string;
}

/** The decided profiles. One that names bots of dice, which another subject lacks, is marked as missing. */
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

/** The same profile in any game: where that lacks one of its bots, the autopilot plays for it. */
export function withKnownBots({ game }: Subject, { missing: _, ...player }: Player): Player {
  const isKnown = Object.keys(player.bots).every((bot) => game.bots.includes(bot));
  return isKnown ? player : { ...player, bots: { [game.autopilot]: 1 } };
}

/** Settings, and their share of some games. Each has its own set of seeds. */
export interface Kind {
  settings: AnySettings;
  seeds: string;
  share: number;
}

export const standardSeeds = (players: number) => `profiles/${players}`;

/** Each bot of a profile gets seeds of its own, so that their games are independent. */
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
export interface ProfileGame {
  settings: AnySettings;
  game: MeasuredGame;
  minutes: number;
}

/**
 * Plays about `count` games, divided among the kinds of game and the profile's bots by their shares. They
 * come back evenly interleaved, as one person might play them.
 */
export async function playAs(
  pool: JobPlayer,
  subject: Subject,
  { bots, pace = subject.sources.decisions.time }: Pick<Profile, "bots" | "pace">,
  kinds: Kind[],
  count: number,
): Promise<ProfileGame[]> {
  const parts = kinds.flatMap(({ settings, seeds, share }) =>
    Object.entries(bots).map(([player, weight]) => {
      const own = Math.round(count * share * weight / sum(Object.values(bots)));
      const job = subject.job(settings, seedsOf(seeds, player), own, { player });
      const chunkSize = Math.min(job.trial.chunkSize, CHUNK_SIZE);
      return { settings, job: { ...job, trial: { ...job.trial, chunkSize } } };
    })
  ).filter(({ job }) => job.count > 0);
  const played = await pool.play(parts.map(({ job }) => job));
  const sources = {
    ...subject.sources,
    decisions: copyWith(subject.sources.decisions, { time: pace }),
  };
  return parts.flatMap(({ settings, job }, i) => {
    const seedAt = seedSet(sources.decisions.rootSeed, job.seeds);
    const scenario = subject.scenario(settings, { sources });
    return played[i].map((facts, at) => {
      const game = { ...facts, seed: seedAt(at) }, place = (at + 0.5) / played[i].length;
      return { settings, game, minutes: subject.game.minutes(scenario, game), place };
    });
  }).sort((a, b) => a.place - b.place);
}

/** How many of its games a profile plays for each one of a slow bot's. */
export const timesFor = ({ game: { slowBots = [] } }: Subject, { bots }: Pick<Profile, "bots">) =>
  Object.keys(bots).some((bot) => slowBots.includes(bot)) ? 1 : QUICK_TIMES;

/** Each profile with its games: by default, those of the usual mix. One that is missing has none. */
export async function playProfiles(
  pool: JobPlayer,
  subject: Subject,
  kinds: Kind[] = usualMix(subject),
  count = standardCount(subject),
) {
  const played = [];
  for (const player of playersOf(subject)) {
    const own = count * timesFor(subject, player);
    const games = player.missing ? [] : await playAs(pool, subject, player, kinds, own);
    played.push({ ...player, games });
  }
  return played;
}

/** The same games in the same order, ready to be paid. */
export function finishedIn(subject: Subject, games: ProfileGame[], pricer: Pricer): FinishedGame[] {
  const finished: FinishedGame[] = [];
  for (const [settings, places] of Map.groupBy(games.keys(), (i) => games[i].settings)) {
    const own = places.map((i) => games[i]), played = own.map(({ game }) => game);
    asFinished(subject.game, subject.scenario(settings), played, own, pricer)
      .forEach((game, at) => finished[places[at]] = game);
  }
  return finished;
}
