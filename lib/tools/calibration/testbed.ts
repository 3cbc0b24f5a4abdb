// A game set up for calibration, and the functions that play settings of it.

import type { Facts, PlayedFacts } from "../../game/facts.ts";
import type { GameJob } from "../../game/game.ts";
import { allAt } from "../../game/settings.ts";
import {
  type AnySettings,
  type PointScale,
  randomMix,
  type SettingsSpace,
  valuesIn,
  wordsIn,
} from "../../game/settings_model.ts";
import type { JobPlayer } from "../../game/trial.ts";
import { type AnyGame, findPlayers, type Sources } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { hash, hashText, seedSet, toSeed } from "../../stats/hash.ts";
import { Design } from "./design.ts";

/** The part of a lab that a calibration uses. */
export interface CalibrationLab extends JobPlayer {
  decisions: { rootSeed: number; measuringCap: number; score: PointScale & { mostPairs: number } };
}

export interface PlayedSetting<Played = Facts> {
  settings: AnySettings;
  /** The games of each calibration player. */
  byPlayer: Played[][];
}

/** So many settings, each played `games` times by each player. */
export interface MixSample {
  seeds: string;
  count: number;
  games: number;
}

export interface Testbed {
  name: string;
  /** Its defaults are the settings that all else is measured from. */
  space: SettingsSpace;
  /** The settings of the game's standard mode. */
  standard: AnySettings;
  design: Design;
  /** The bots whose games count. */
  players: string[];
  /** A job for each of those bots. */
  jobsOf(settings: AnySettings): GameJob[];
  canPlay(settings: AnySettings): boolean;
  /** The games that each player plays on each value alone. */
  gamesAlone: number;
  /**
   * The standard games. People play them most, so the fit weighs them like a value measured alone.
   */
  landmarks: AnySettings[];
}

/** Any game, played by these bots, and measured from these settings or else from its own defaults. */
export function testbedOf(
  game: AnyGame,
  sources: Sources,
  { players: named, games, from }: { players: string[]; games: number; from?: AnySettings },
): Testbed {
  const players = named.map((player) => findPlayers(game, { player }, sources).player);
  const jobsOf = (settings: AnySettings) =>
    players.map((bot) => {
      const { player = bot, changes } = game.pricedBy?.(settings, sources, bot) ?? {};
      return game.job({ settings, player, changes: { player: changes }, sources });
    });
  function canPlay(settings: AnySettings): boolean {
    try {
      return Boolean(jobsOf(settings));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  const whole = game.settings(sources);
  const standard = { ...allAt(whole, "default"), ...game.measuredAt } as AnySettings;
  const usual = from ?? standard;
  // A value that cannot be played alone, such as the fourth seat of two, has nothing to be priced by.
  const table = Object.fromEntries(
    Object.entries(whole).map(([name, setting]) => [name, {
      ...setting,
      default: usual[name],
      values: setting.values.filter((value) => canPlay({ ...usual, [name]: value })),
    }]),
  );
  const space = { ...game.space, table }, { needs, proposedPairs, duel } = space;
  const design = new Design({
    values: valuesIn(table),
    needs,
    proposed: proposedPairs,
    without: duel && [duel.first, duel.last],
  });
  // A standard game within one change of the defaults is already among the values alone.
  const landmarks = (table.opponents?.values.map((opponents) => ({ ...standard, opponents })) ??
    [standard])
    .filter((one) => canPlay(one) && design.changesIn(wordsIn(space, one)).length > 1);
  const { name } = game;
  return { name, space, standard, design, players, jobsOf, canPlay, gamesAlone: games, landmarks };
}

export const defaultsOf = ({ table }: SettingsSpace): AnySettings => allAt(table, "default");

/** Each setting that differs from the defaults in one value, and in what that value needs. */
export function singleChanges({ space, design }: Testbed): AnySettings[] {
  return design.changes.map(({ name, value }) => ({
    ...defaultsOf(space),
    ...space.needs?.[name],
    [name]: value,
  }));
}

/** Plays each setting with each calibration player. Given one name, they all share its seeds. */
export async function playEach(
  lab: JobPlayer,
  { jobsOf }: Pick<Testbed, "jobsOf">,
  list: AnySettings[],
  seeds: string | ((place: number) => number[]),
  count: number,
): Promise<PlayedSetting<PlayedFacts>[]> {
  const jobs = list.map((settings, i) =>
    jobsOf(settings)
      .map((job) => ({ ...job, seeds: typeof seeds === "string" ? seeds : seeds(i), count }))
  );
  const played = await lab.play(jobs.flat());
  return list.map((settings, i) => ({ settings, byPlayer: played.splice(0, jobs[i].length) }));
}

export const seedsUnder = (key: number, count: number) =>
  Array.from({ length: count }, (_, game) => toSeed(hash(key, game)));

/**
 * Plays the settings that `draw` makes from successive seeds, skipping any that cannot be played.
 * Each gets game seeds of its own.
 */
export function playDrawn(
  lab: CalibrationLab,
  testbed: Testbed,
  { seeds, count, games }: MixSample,
  draw: (seed: number) => AnySettings,
): Promise<PlayedSetting<PlayedFacts>[]> {
  const seedAt = seedSet(lab.decisions.rootSeed, seeds);
  const mixes: AnySettings[] = [], keys: number[] = [];
  for (let i = 0; mixes.length < count; i++) {
    const mix = draw(seedAt(i));
    if (!testbed.canPlay(mix)) continue;
    mixes.push(mix);
    keys.push(hashText(seedAt(i), "games"));
  }
  return playEach(lab, testbed, mixes, (place) => seedsUnder(keys[place], games), games);
}

/** Random settings. The `fixed` values hold in all of them. */
export function playMixes(
  lab: CalibrationLab,
  testbed: Testbed,
  sample: MixSample,
  fixed: AnySettings = {},
): Promise<PlayedSetting<PlayedFacts>[]> {
  const draw = (seed: number) => ({ ...randomMix(testbed.space.table, seed), ...fixed });
  return playDrawn(lab, testbed, sample, draw);
}
