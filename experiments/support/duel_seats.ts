// What choosing a seat is worth in a duel. It turns on the map, its shape and much else at once, and
// the ordinary mixes hold too few such duels to show that. So it is fitted to games of its own.

import { logit, mean, median, sum } from "simple-statistics";
import { parseWords, splitWords } from "../../lib/game/settings.ts";
import {
  type AnySettings,
  predict,
  type SettingsModel,
  wordsIn,
} from "../../lib/game/settings_model.ts";
import { Tally } from "../../lib/game/tally.ts";
import type { Subject } from "../../lib/lab/subject.ts";
import { storedNumber } from "../../lib/report/serialise.ts";
import { bootstrap } from "../../lib/stats/bootstrap.ts";
import { ridgePath } from "../../lib/stats/cross_validation.ts";
import { percentOf, Z_95 } from "../../lib/stats/estimate.ts";
import { fitRidge, type Observation, solveByGradients } from "../../lib/stats/ridge.ts";
import { forecastsOf } from "../../lib/tools/calibration/accuracy.ts";
import { type Baseline, measured } from "../../lib/tools/calibration/difficulty.ts";
import { roundTerms } from "../../lib/tools/calibration/fitting.ts";
import {
  type CalibrationLab,
  playEach,
  type PlayedSetting,
  playMixes,
} from "../../lib/tools/calibration/testbed.ts";
import { scoreTestbed } from "./score_games.ts";

/** Games for each seat and bot: on each map and shape, and on each of so many random mixes. */
interface DuelSample {
  seeds: string;
  mapGames: number;
  mixes: number;
  mixGames: number;
}

/** The same duels from the first seat and from the last. */
type BySeat = [first: PlayedSetting[], last: PlayedSetting[]];

const PENALTIES = [3000, 1000, 300, 100, 30];

/** No more terms ship, so that the score script stays small. */
export const MOST_SEAT_TERMS = 80;

/** A chosen seat should be priced within this many points of what play gives. */
export const CLOSE_POINTS = 5;

/** Every map, on the free game's defaults and on the standard ones. */
function duelMaps(subject: Subject, names: string[]): AnySettings[] {
  const maps = names.reduce(
    (maps, name) =>
      maps.flatMap((map) =>
        subject.space.table[name].values.map((value) => ({ ...map, [name]: value }))
      ),
    [subject.freeGame, subject.standard()],
  );
  return [...new Map(maps.map((map) => [JSON.stringify(map), map])).values()];
}

/** The subject's space must have a `duel`. */
async function playDuels(lab: CalibrationLab, subject: Subject, sample: DuelSample) {
  const testbed = scoreTestbed(subject), { table, duel } = subject.space;
  const { first, last, maps } = duel!, { seeds } = sample;
  async function bySeat(play: (seat: AnySettings) => Promise<PlayedSetting[]>): Promise<BySeat> {
    function from(words: string) {
      const settings = parseWords(table, words);
      return play(Object.fromEntries(namesIn(words).map((name) => [name, settings[name]])));
    }
    return [await from(first), await from(last)];
  }
  const mixes = { seeds, count: subject.sized(sample.mixes, 10), games: sample.mixGames };
  return {
    maps: await bySeat((seat) => {
      const list = duelMaps(subject, maps).map((map) => ({ ...map, ...seat }));
      return playEach(lab, testbed, list, seeds, subject.sized(sample.mapGames, 30));
    }),
    mixes: await bySeat((seat) => playMixes(lab, testbed, mixes, seat)),
  };
}

const namesIn = (words: string) => splitWords(words).map((word) => word.split("=")[0]);

/** How much harder the first seat is than the mean of both, in log-odds, weighted by its precision. */
function seatEffect(first: PlayedSetting, last: PlayedSetting) {
  const seats = [first, last].map(({ byPlayer }) => byPlayer.map((games) => new Tally(games)));
  // Half a win and half a loss keep a few games' log-odds finite.
  const [fromFirst, fromLast] = seats.map((tallies) =>
    mean(tallies.map(({ wins, games }) => logit((wins + 0.5) / (games + 1))))
  );
  const [wins, games] = (["wins", "games"] as const)
    .map((count) => sum(seats.flat().map((tally) => tally[count])));
  return { effect: (fromLast - fromFirst) / 2, weight: wins * (1 - wins / games) };
}

/** The `firstSeat` of a model that has none yet: what its other terms leave of the seat's effect. */
export async function fitDuelSeats(
  lab: CalibrationLab,
  subject: Subject,
  model: SettingsModel,
  sample: DuelSample,
): Promise<NonNullable<SettingsModel["firstSeat"]>> {
  const { design, space } = scoreTestbed(subject), { first, last } = space.duel!;
  const chosen = namesIn(first),
    inBoth = splitWords(first).filter((word) => splitWords(last).includes(word));
  const { measuringCap, score: { logOddsPerPoint } } = lab.decisions;
  // The last term holds in every duel, and stands in for all pairs with its word.
  const names = [...design.termNames, inBoth.join(" ")], always = names.length - 1;
  const rowsOf = ([firsts, lasts]: BySeat): Observation[] =>
    firsts.map((first, i) => {
      const { effect, weight } = seatEffect(first, lasts[i]);
      const [asFirst, asLast] = [first, lasts[i]]
        .map(({ settings }) => predict(space, model, settings, measuringCap).points);
      const words = wordsIn(space, first.settings).filter((word) =>
        !chosen.includes(namesIn(word)[0])
      );
      return {
        terms: [...design.withPairs(design.changesIn(words)), always],
        value: storedNumber(effect - logOddsPerPoint * (asFirst - asLast) / 2),
        weight,
      };
    });
  const played = await playDuels(lab, subject, sample);
  const [maps, mixes] = [rowsOf(played.maps), rowsOf(played.mixes)], all = [...maps, ...mixes];
  const prior = names.map(() => 0), values = design.changes.length;
  const freedomOf = (
    effects: number[],
    pairs: "none" | "all",
  ) => [...design.freedomOf(effects.slice(0, values), pairs), 10];

  const alone = fitRidge({
    observations: all,
    prior,
    freedom: freedomOf(prior, "none"),
    penalty: 100,
  });
  const freedom = freedomOf(alone, "all");
  const { terms, penalty } = ridgePath(
    { observations: mixes, prior, freedom },
    maps,
    PENALTIES,
    solveByGradients,
  )
    .reduce((best, step) => step.error < best.error ? step : best);

  const weights = names.map(() => 0);
  for (const row of all) for (const term of row.terms) weights[term] += row.weight;
  const strength = (term: number) => Math.abs(terms[term]) * Math.sqrt(weights[term]);
  const kept = [...names.keys()].filter((term) => strength(term) > Z_95)
    .sort((a, b) => strength(b) - strength(a)).slice(0, MOST_SEAT_TERMS).sort((a, b) => a - b);
  const shipped = fitRidge({
    observations: all,
    prior,
    freedom: freedom.map((free, term) => kept.includes(term) ? free : 0),
    penalty,
  });
  return Object.fromEntries(kept.map((term) => {
    const { points } = roundTerms({ points: shipped[term] / logOddsPerPoint, length: 0 });
    return [names[term], { points }];
  }));
}

/** A model's misses on new duels, with its seat's terms and without. Prices are held to what can be measured. */
export async function judgeDuelSeats(
  lab: CalibrationLab,
  subject: Subject,
  model: SettingsModel,
  baseline: Baseline,
  sample: DuelSample,
) {
  function judge(played: PlayedSetting[]) {
    const rows = played.map((one) => {
      const row = measured(one, baseline);
      const [unpriced, priced] = [{ ...model, firstSeat: {} }, model].map((model) =>
        forecastsOf(model, row, baseline).points!.predicted / baseline.scale.logOddsPerPoint
      );
      return { settings: row.settings, measured: row.points, unpriced, priced };
    });
    const missesOf = (price: "unpriced" | "priced") => {
      const misses = rows.map((row) => Math.abs(row[price] - row.measured));
      return {
        median: bootstrap([misses], ([sample]) => median(sample))((miss) => miss),
        close: percentOf(misses, (miss) => miss <= CLOSE_POINTS),
        worst: Math.max(...misses),
      };
    };
    return { rows, unpriced: missesOf("unpriced"), priced: missesOf("priced") };
  }
  const { maps, mixes } = await playDuels(lab, subject, sample);
  const games = maps[0][0].byPlayer[0].length;
  return { games, maps: judge(maps.flat()), mixes: judge(mixes.flat()) };
}
