import { makeSettings, type Settings } from "../dice/settings.ts";
import { DICE } from "../record/dice.ts";
import { type GameRecord, PERSON } from "../record/record.ts";
import { isOutdated } from "../record/replay.ts";
import type { Estimate } from "../stats/estimate.ts";
import { byCodeUnit } from "../text/serialise.ts";
import { testerOf } from "./copies.ts";

/** One person's games on one setting. */
export interface PersonsResults {
  person: string;
  settings: Settings;
  /** Finished with no bot in the seat. */
  games: number;
  /** The length of each win, in rounds. */
  winRounds: number[];
  /** Games on one map are not independent. So a map counts once, as won if they all were. */
  maps: number;
  mapsWon: number;
  handedOver: number;
  unfinished: number;
}

const isWon = ({ summary }: GameRecord) => summary.outcome === "win";
export const personOf = (record: GameRecord) => testerOf(record) ?? "(no name)";
const settingsOf = ({ start }: GameRecord) => DICE.parseStart(start).settings;

/** Sums up verified records. Other rules made another game, which today's bots cannot play. */
export function resultsByPerson(records: GameRecord[]): PersonsResults[] {
  const comparable = records.filter((record) =>
    record.game === DICE.name && !isOutdated(record, DICE) &&
    record.hands.some(({ by }) => by === PERSON)
  );
  const groups = Map.groupBy(
    comparable,
    (record) => `${makeSettings(settingsOf(record))}\n${personOf(record).toLowerCase()}`,
  );
  return [...groups].sort(([a], [b]) => byCodeUnit(a, b)).map(([, all]) => {
    const own = all.filter(({ hands }) => hands.every(({ by }) => by === PERSON));
    const finished = own.filter(({ summary }) => summary.outcome);
    const maps = [...Map.groupBy(finished, ({ start }) => start.seed).values()];
    return {
      person: personOf(all[0]),
      settings: settingsOf(all[0]),
      games: finished.length,
      winRounds: finished.filter(isWon).map(({ summary }) => summary.rounds),
      maps: maps.length,
      mapsWon: maps.filter((games) => games.every(isWon)).length,
      handedOver: all.length - own.length,
      unfinished: own.length - finished.length,
    };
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
