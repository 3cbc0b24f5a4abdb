// People's filed games, summed up and set against the bots'.

import type { Game } from "../../game/game.ts";
import { type GameRecord, ownOpponentsIn, PERSON } from "../../game/record.ts";
import { GAMES } from "../../games.ts";
import { byCodeUnit } from "../../report/serialise.ts";
import type { Estimate } from "../../stats/estimate.ts";
import type { Value } from "../../game/settings.ts";
import { plainText } from "../../report/csv/cells.ts";
import { startOf, testerOf } from "./copies.ts";

/** A record that has been through a replay. If that failed, it counts by its summary. */
export type FiledRecord = GameRecord & { replayProblem?: string };

export const personOf = (record: GameRecord) => testerOf(record) ?? "(no name)";

const hasPerson = ({ hands }: GameRecord) => hands.some(({ by }) => by === PERSON);

/** Why a game says nothing of how its person does against the built-in bots, if so. */
export function exclusionOf({ hands, hints, summary }: GameRecord) {
  if (hands.some(({ by }) => by !== PERSON)) return "handedOver";
  if (ownOpponentsIn(summary)) return "againstOwnBots";
  if (hints?.length) return "withHints";
}

export type Exclusion = NonNullable<ReturnType<typeof exclusionOf>>;

const isIncluded = (record: GameRecord) => !exclusionOf(record);

function countExclusions(records: GameRecord[]): Record<Exclusion, number> {
  const counts = { handedOver: 0, withHints: 0, againstOwnBots: 0 };
  for (const exclusion of records.map(exclusionOf)) if (exclusion) counts[exclusion]++;
  return counts;
}

/**
 * The settings of a record's start, if its game is one whose playtests are timed and compared with
 * bots.
 */
export const playtestOf = ({ game, start }: GameRecord) =>
  GAMES.find(({ name }) => name === game)?.playtest?.(start);

/** One person's games on one setting. */
export interface PersonsResults<Settings = unknown> extends Record<Exclusion, number> {
  person: string;
  settings: Settings;
  /** Finished, and not set aside. */
  games: number;
  /**
   * How many of those no longer replay. They count by their summary, since leaving out the games
   * that a changed rule touches would bias the sample.
   */
  bySummary: number;
  /** The length of each win, in rounds. */
  winRounds: number[];
  /** Games on one map are not independent. So a map counts once, as won if they all were. */
  maps: number;
  mapsWon: number;
  unfinished: number;
}

const isWon = ({ summary }: FiledRecord) => summary.outcome === "win";

/** Sums up people's playtests of one game. */
export function resultsByPerson<Settings>(
  game: Pick<Game<Settings, unknown>, "name" | "playtest">,
  records: FiledRecord[],
): PersonsResults<Settings>[] {
  const played = records.filter((record) => record.game === game.name && hasPerson(record)).flatMap(
    (record) => {
      const known = game.playtest?.(record.start).known;
      return known ? { record, ...known } : [];
    },
  );
  const groups = Map.groupBy(
    played,
    ({ record, words }) => `${words}\n${personOf(record).toLowerCase()}`,
  );
  return [...groups].sort(([a], [b]) => byCodeUnit(a, b)).map(([, group]) => {
    const all = group.map(({ record }) => record);
    const own = all.filter(isIncluded);
    const finished = own.filter(({ summary }) => summary.outcome);
    const maps = [...Map.groupBy(finished, ({ start }) => start.seed).values()];
    return {
      person: personOf(all[0]),
      settings: group[0].settings,
      games: finished.length,
      bySummary: finished.filter(({ replayProblem }) => replayProblem).length,
      winRounds: finished.filter(isWon).map(({ summary }) => summary.rounds),
      maps: maps.length,
      mapsWon: maps.filter((games) => games.every(isWon)).length,
      ...countExclusions(all),
      unfinished: own.length - finished.length,
    };
  });
}

/** A finished game of a person's own, from a record or a history. */
export interface PersonsGame<Settings = Record<string, Value>> {
  person: string;
  settings: Settings;
  won: boolean;
  rounds: number;
}

/** The finished games in people's records. A map counts once, as won only if every try was. */
export function outcomesOf<Settings>(
  game: Pick<Game<Settings, unknown>, "name" | "playtest">,
  records: FiledRecord[],
): PersonsGame<Settings>[] {
  const finished = records.filter((record) =>
    record.game === game.name && hasPerson(record) && isIncluded(record) &&
    record.summary.outcome
  );
  const maps = Map.groupBy(finished, (record) => plainText(personOf(record)) + startOf(record));
  return [...maps.values()].flatMap((tries) => {
    const known = game.playtest?.(tries[0].start).known;
    if (!known) return [];
    const rounds = Math.max(...tries.map(({ summary }) => summary.rounds));
    const person = plainText(personOf(tries[0]));
    return { person, settings: known.settings, won: tries.every(isWon), rounds };
  });
}

/** The binomial's exact upper tail. Its terms are built as logarithms, which do not underflow. */
export function chanceOfAtLeast(wins: number, games: number, chance: number): number {
  if (wins === 0 || chance === 1) return 1;
  let tail = 0, logWays = 0;
  for (let k = 1; k <= games; k++) {
    logWays += Math.log((games - k + 1) / k);
    if (k >= wins) {
      tail += Math.exp(logWays + k * Math.log(chance) + (games - k) * Math.log1p(-chance));
    }
  }
  return Math.min(1, tail);
}

/**
 * Tests whether a person wins more often than a bot, whose share of wins is taken at the top of its
 * interval. All `tests` share the chance of a false flag, by Bonferroni's rule.
 */
export function judge(
  { maps, mapsWon }: Pick<PersonsResults, "maps" | "mapsWon">,
  botShare: Estimate,
  { falseFlagChance, tests }: { falseFlagChance: number; tests: number },
): { pValue: number; isFlagged: boolean } {
  const pValue = chanceOfAtLeast(mapsWon, maps, botShare.interval[1]);
  return { pValue, isFlagged: maps > 0 && pValue <= falseFlagChance / tests };
}

/**
 * People's games that are not compared with bots, or are on a setting that this lab lacks. They are
 * counted by game, opponents' level and person.
 */
export function otherResults(records: FiledRecord[]) {
  const played = records.filter((record) => hasPerson(record) && !playtestOf(record)?.known);
  const levelOf = ({ start }: FiledRecord) =>
    typeof start.level === "number" ? start.level : undefined;
  const groups = Map.groupBy(
    played,
    (record) => [record.game, levelOf(record), personOf(record).toLowerCase()].join("\n"),
  );
  return [...groups].sort(([a], [b]) => byCodeUnit(a, b)).map(([, all]) => {
    const own = all.filter(isIncluded);
    const count = (outcome?: string) =>
      own.filter(({ summary }) => summary.outcome === outcome).length;
    return {
      game: all[0].game,
      level: levelOf(all[0]),
      person: personOf(all[0]),
      wins: count("win"),
      draws: count("draw"),
      losses: count("loss"),
      bySummary: own.filter(({ summary, replayProblem }) =>
        summary.outcome && replayProblem
      ).length,
      unfinished: count(undefined),
      ...countExclusions(all),
    };
  });
}
