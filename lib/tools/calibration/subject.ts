// A game as its calibration knows it, and the games that it plays.

import type { Facts } from "../../game/facts.ts";
import { allAt } from "../../game/settings.ts";
import {
  type AnySettings,
  type PointScale,
  randomMix,
  type SettingsSpace,
  valuesIn,
} from "../../game/settings_model.ts";
import type { Job, JobPlayer } from "../../game/trial.ts";
import { type AnyGame, findCast, type Sources } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { seedSet } from "../../stats/hash.ts";
import { Design } from "./design.ts";

/** The part of a lab that a calibration uses. */
export interface Workshop extends JobPlayer {
  decisions: { rootSeed: number; measuringCap: number; score: PointScale & { mostPairs: number } };
}

export interface PlayedSetting<Settings = AnySettings, Played = Facts> {
  settings: Settings;
  /** The games of each calibration player. */
  byPlayer: Played[][];
}

/** So many random settings, each played `games` times by each player. */
export interface MixSample {
  seeds: string;
  count: number;
  games: number;
}

type Unseeded<Played> = Omit<Job<unknown, Played>, "seeds" | "count">;

export interface Subject<Settings extends AnySettings = AnySettings, Played extends Facts = Facts> {
  space: SettingsSpace<Settings>;
  design: Design;
  /** One for each calibration player. */
  jobsOf(settings: Settings, measuringCap: number): Unseeded<Played>[];
  playMixes(lab: Workshop, sample: MixSample): Promise<PlayedSetting<Settings, Played>[]>;
  /** The games that each player played on each value alone. */
  gamesAlone: number;
  /** Settings that are played so much that the fit must hold on them as on a value alone. */
  landmarks?: Settings[];
  /** A mark for some values, by their words, that no measurement would show. */
  marks?: Record<string, string>;
}

export const defaultsOf = <Settings extends AnySettings>({ table }: SettingsSpace<Settings>) =>
  allAt(table, "default") as Settings;

/** Each setting that differs from the defaults in one value, and in what that value needs. */
export function singleChanges<Settings extends AnySettings>({ space, design }: Subject<Settings>) {
  return design.changes.map(({ name, value }) => ({
    ...defaultsOf(space),
    ...space.needs?.[name],
    [name]: value,
  }));
}

/** Plays each setting with each calibration player. Given one name, they all share its seeds. */
export async function playEach<Settings extends AnySettings, Played extends Facts>(
  lab: Workshop,
  subject: Pick<Subject<Settings, Played>, "jobsOf">,
  list: Settings[],
  seeds: string | ((place: number) => string),
  count: number,
): Promise<PlayedSetting<Settings, Played>[]> {
  const jobs = list.map((settings, i) =>
    subject.jobsOf(settings, lab.decisions.measuringCap)
      .map((job) => ({ ...job, seeds: typeof seeds === "string" ? seeds : seeds(i), count }))
  );
  const played = await lab.play(jobs.flat());
  return list.map((settings, i) => ({ settings, byPlayer: played.splice(0, jobs[i].length) }));
}

/** Any game that can be measured, as played by these bots on `games` games for each value alone. */
export function subjectOf(
  game: AnyGame,
  sources: Sources,
  { players, games }: { players: string[]; games: number },
): Subject {
  const casts = players.map((player) => findCast(game, { player }, sources));
  const jobsOf = (settings: AnySettings) =>
    casts.map((cast) => game.job({ settings, ...cast, sources }));
  function canPlay(settings: AnySettings): boolean {
    try {
      return Boolean(jobsOf(settings));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  // A value that cannot be played alone, such as the fourth seat of two, has nothing to be priced by.
  const whole = game.settings(sources), usual = { ...allAt(whole, "default"), ...game.measuredAt };
  const table = Object.fromEntries(
    Object.entries(whole).map(([name, setting]) => [name, {
      ...setting,
      default: usual[name]!,
      values: setting.values.filter((value) => canPlay({ ...usual as AnySettings, [name]: value })),
    }]),
  );
  return {
    space: { table },
    design: new Design({ values: valuesIn(table) }),
    jobsOf,
    playMixes(lab, { seeds, count, games }) {
      const seedAt = seedSet(lab.decisions.rootSeed, seeds), mixes: AnySettings[] = [];
      for (let i = 0; mixes.length < count; i++) {
        const mix = randomMix(table, seedAt(i));
        if (canPlay(mix)) mixes.push(mix);
      }
      return playEach(lab, { jobsOf }, mixes, (place) => `${seeds} ${place}`, games);
    },
    gamesAlone: games,
  };
}
