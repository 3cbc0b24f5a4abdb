// What choosing a seat is worth in a duel. It turns on the map, its shape and much else at once, and
// the ordinary mixes hold too few such duels to show that. So it is fitted to games of its own.

import { logit, mean, sum } from "simple-statistics";
import { freeGameWith } from "../../lib/dice/free_game.ts";
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from "../../lib/dice/mod.ts";
import { predictSetting, wordsOf } from "../../lib/dice/named_settings.ts";
import type { SettingsModel } from "../../lib/game/settings_model.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { storedNumber } from "../../lib/report/serialise.ts";
import { ridgePath } from "../../lib/stats/cross_validation.ts";
import { Z_95 } from "../../lib/stats/estimate.ts";
import { fitRidge, type Observation, solveByGradients } from "../../lib/stats/ridge.ts";
import { roundTerms } from "../../lib/tools/calibration/fitting.ts";
import { Tally } from "../../lib/trials/mod.ts";
import { diceSubject, type PlayedDice, playMixes, playSettings } from "./score_games.ts";

/** Games for each seat and bot: on each map and shape, and on each of so many random mixes. */
export interface DuelSample {
  seeds: string;
  mapGames: number;
  mixes: number;
  mixGames: number;
}

/** The same duels from the first seat and from the last. */
type BySeat = [first: PlayedDice[], last: PlayedDice[]];

const PENALTIES = [3000, 1000, 300, 100, 30];

/** No more terms ship, so that the score script stays small. */
export const MOST_SEAT_TERMS = 80;

/** Every map in every shape, on the free game's defaults and on those of Principalities. */
function duelMaps(lab: Lab): Settings[] {
  const maps = [freeGameWith(lab.decisions.freeGame), DEFAULT_SETTINGS].flatMap((usual) =>
    SETTINGS.mapSize.values.flatMap((mapSize) =>
      SETTINGS.shape.values.map((shape) => ({ ...usual, mapSize, shape }))
    )
  );
  return [...new Map(maps.map((map) => [JSON.stringify(map), map])).values()];
}

export async function playDuels(lab: Lab, { seeds, mapGames, mixes, mixGames }: DuelSample) {
  async function bySeat(play: (duel: Partial<Settings>) => Promise<PlayedDice[]>): Promise<BySeat> {
    const from = (startOrder: "first" | "last") => play({ opponents: 1, startOrder });
    return [await from("first"), await from("last")];
  }
  return {
    maps: await bySeat((duel) =>
      playSettings(lab, duelMaps(lab).map((map) => ({ ...map, ...duel })), seeds, mapGames)
    ),
    mixes: await bySeat((duel) => playMixes(lab, { seeds, count: mixes, games: mixGames }, duel)),
  };
}

/** How much harder the first seat is than the mean of both, in log-odds, weighted by its precision. */
function seatEffect(first: PlayedDice, last: PlayedDice) {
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
  lab: Lab,
  model: SettingsModel,
  sample: DuelSample,
): Promise<NonNullable<SettingsModel["firstSeat"]>> {
  const { design } = diceSubject(lab), { measuringCap, score: { logOddsPerPoint } } = lab.decisions;
  // The last term holds in every duel, and stands in for all pairs with its word.
  const names = [...design.termNames, "opponents=1"], always = names.length - 1;
  const rowsOf = ([firsts, lasts]: BySeat): Observation[] =>
    firsts.map((first, i) => {
      const { effect, weight } = seatEffect(first, lasts[i]);
      const [asFirst, asLast] = [first, lasts[i]]
        .map(({ settings }) => predictSetting(model, settings, measuringCap).points);
      const words = wordsOf(first.settings).filter((word) =>
        !/^(opponents|startOrder)=/.test(word)
      );
      return {
        terms: [...design.withPairs(design.changesIn(words)), always],
        value: storedNumber(effect - logOddsPerPoint * (asFirst - asLast) / 2),
        weight,
      };
    });
  const played = await playDuels(lab, sample);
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
