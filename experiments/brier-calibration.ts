import { mean } from "simple-statistics";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { BINS, brierOf } from "../lib/stats/brier.ts";
import { bootstrap, type Estimate, percentOf } from "../lib/stats/mod.ts";
import { TURNING_POINT } from "../lib/tools/analysis/analysis.ts";
import { default as auditTrial } from "./support/brier_audit_trial.ts";
import { default as forecastTrial } from "./support/brier_forecast_trial.ts";

interface Options {
  games: number;
  rollouts: number;
  /** The games of each bot that plays unlike the one in the rollouts. */
  otherPlayers?: Record<string, number>;
  /** For each of the two players. */
  auditedGames: number;
  /** The standard error to which a roll is measured again, in win chance. */
  auditError: number;
  /** In win chance: under the first a turning point is false, and the second must be found. */
  leastTrue: number;
  largeSwing: number;
}

const SAMPLES = ["first", "second"];

/** Level 3 makes other decisions than the rollouts' bot, as a person would. */
const AUDITED_PLAYERS = ["level2", "level3"];

/** A sum of squares has no negative end. */
function fromZero(estimate: Estimate | undefined): Estimate | undefined {
  return estimate &&
    { ...estimate, interval: [Math.max(0, estimate.interval[0]), estimate.interval[1]] };
}

const percentIfAny = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.length > 0 ? percentOf(items, test) : undefined;

export default defineExperiment({
  url: import.meta.url,
  question: "Can the win chance and the turning points be trusted?",

  async measure(
    lab,
    { games, rollouts, otherPlayers = {}, auditedGames, auditError, leastTrue, largeSwing }:
      Options,
  ) {
    // These come first, since one can take seconds, and at the end of a run would leave cores idle.
    const audits = (await lab.play(AUDITED_PLAYERS.map((player) => ({
      trial: auditTrial,
      params: { player, error: auditError, largeSwing },
      seeds: `audit-${player}`,
      count: auditedGames,
    })))).flat();

    const jobs = [
      ...SAMPLES.map((name) => ({ name, params: { rollouts }, count: games })),
      ...Object.entries(otherPlayers).map(([name, count]) => ({
        name,
        params: { rollouts, player: name },
        count,
      })),
    ];
    const all = await lab.play(
      jobs.map(({ name, params, count }) => ({
        trial: forecastTrial,
        params,
        seeds: `brier-${name}`,
        count,
      })),
    );
    const played = all.slice(0, SAMPLES.length);
    const samples = all.map((sample, i) => {
      // Forecasts within a game share its outcome, so whole games are resampled.
      const estimate = bootstrap([sample], ([games]) => brierOf(games));
      const { bins, count } = brierOf(sample);
      return {
        name: jobs[i].name,
        games: sample.length,
        forecasts: count,
        score: estimate(({ score }) => score),
        reliability: fromZero(estimate(({ reliability }) => reliability)),
        resolution: estimate(({ resolution }) => resolution),
        uncertainty: estimate(({ uncertainty }) => uncertainty),
        bias: estimate(({ bias }) => 100 * bias),
        openingBias: bootstrap(
          [sample],
          ([games]) => mean(games.map(({ forecasts, won }) => forecasts[0] - Number(won))),
        )((gap) => 100 * gap),
        bins: Array.from({ length: BINS }, (_, bin) => ({
          count: bins[bin].count,
          forecast: 100 * bins[bin].forecast,
          winRate: estimate(({ bins }) => 100 * bins[bin].winShare),
        })).filter(({ count }) => count > 0),
      };
    });
    const byPlayers = [...Map.groupBy(played.flat(), ({ players }) => players)].sort(([a], [b]) =>
      a - b
    )
      .map(([players, sample]) => {
        const estimate = bootstrap([sample], ([games]) => brierOf(games));
        return {
          players,
          games: sample.length,
          score: estimate(({ score }) => score),
          bias: estimate(({ bias }) => 100 * bias),
        };
      });
    // The first sample's opening forecasts stand against the second's wins, which were on other maps.
    const firstRoundGap = bootstrap(
      played,
      ([first, second]) =>
        mean(first.map(({ forecasts }) => forecasts[0])) -
        mean(second.map(({ won }) => Number(won))),
    )((gap) => 100 * gap);

    const rolls = audits.flatMap(({ rolls }) => rolls);
    const reported = rolls.filter(({ reported }) => reported !== undefined);
    const foundFrom = (least: number) =>
      percentIfAny(
        rolls.filter(({ judged }) => Math.abs(judged) >= least),
        ({ reported }) => reported !== undefined,
      );
    const luckPerRoll = bootstrap(
      [audits],
      ([games]) =>
        100 * mean(games.map(({ luck }) => luck)) / mean(games.map(({ rollCount }) => rollCount)),
    )((luck) => luck);

    return {
      samples: samples.slice(0, SAMPLES.length),
      others: samples.slice(SAMPLES.length),
      byPlayers,
      firstRoundGap,
      audit: {
        games: audits.length,
        rollCount: audits.reduce((sum, { rollCount }) => sum + rollCount, 0),
        rolls,
        falseRate: percentIfAny(
          reported,
          ({ judged, reported }) => judged * Math.sign(reported!) < leastTrue,
        ),
        foundRate: foundFrom(largeSwing),
        /** The sweep looks for large swings, so it too misses some of this size. */
        foundAtMost: foundFrom(TURNING_POINT),
        luckPerRoll,
      },
    };
  },
});
