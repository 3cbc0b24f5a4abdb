import { mean } from "simple-statistics";
import { whyNoSteps } from "../lib/game/engine.ts";
import { playersIn } from "../lib/game/settings_model.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject, type Subject } from "../lib/lab/subject.ts";
import { binOf, BINS, brierOf, type ForecastGame } from "../lib/stats/brier.ts";
import { bootstrap, type Estimate, percentOf, proportion, scale } from "../lib/stats/mod.ts";
import { leastTurningPoint } from "../lib/tools/analysis/analysis.ts";
import auditTrial, { type Audit } from "./support/brier_audit_trial.ts";
import forecastTrial from "./support/brier_forecast_trial.ts";

interface Options {
  games: number;
  rollouts: number;
  /** For each of up to two bots other than the average player. */
  otherGames: number;
  /** For the average player and one other. */
  auditedGames: number;
  /** The standard error to which a roll is measured again, in win chance. */
  auditError: number;
  /** In win chance: under the first a turning point is false, and the second must be found. */
  leastTrue: number;
  largeSwing: number;
}

const SAMPLES = ["first", "second"];

/**
 * Resampling fewer than a `group` of games would understate the error. An audited game costs a
 * hundred others, so a sample that gives fewer than `audited` has no audit.
 */
const LEAST_GAMES = { sample: 20, group: 10, audited: 3 };

/** A forecast's own noise adds to the Brier score: a sixteenth, at this many rollouts. */
const LEAST_ROLLOUTS = 16;

/** The two bots that the game lists nearest to its average player, in its order. */
function otherPlayersOf({ game: { bots, usualPlayer } }: Subject): string[] {
  const distance = (bot: string) => Math.abs(bots.indexOf(bot) - bots.indexOf(usualPlayer));
  const nearest = bots.filter((bot) => bot !== usualPlayer)
    .sort((a, b) => distance(a) - distance(b)).slice(0, 2);
  return bots.filter((bot) => nearest.includes(bot));
}

/** What a job needs to seat a bot in the standard game, with each number of players. */
function tablesOf(subject: Subject, player: string) {
  const counts = subject.space.table.opponents?.values.map((opponents) => playersIn({ opponents }));
  const tables = (counts ?? subject.playerCounts).map((players) => {
    const { params } = subject.game.job(subject.scenario(subject.standard(players), { player }));
    return { ...params, players };
  });
  return { tables };
}

/** Cuts an interval to what is possible: from 0 to `most`. */
function bounded(estimate: Estimate | undefined, most: number): Estimate | undefined {
  if (!estimate) return undefined;
  const [low, high] = estimate.interval;
  return { ...estimate, interval: [Math.max(0, low), Math.min(most, high)] };
}

/** If all games with a forecast in a bin end alike, resampling shows no error, so it is that of a share. */
function withError(winRate: Estimate | undefined, sample: ForecastGame[], bin: number) {
  if (winRate?.standardError !== 0) return bounded(winRate, 100);
  const games = sample.filter(({ forecasts }) => forecasts.map(binOf).includes(bin));
  return scale(proportion(games.length * winRate.value / 100, games.length), 100);
}

const percentIfAny = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.length > 0 ? percentOf(items, test) : undefined;

function summariseAudits(
  audits: Audit[],
  turningPoint: number,
  { leastTrue, largeSwing }: Options,
) {
  const rolls = audits.flatMap(({ rolls }) => rolls);
  const reported = rolls.filter(({ reported }) => reported !== undefined);
  const foundFrom = (least: number) =>
    percentIfAny(
      rolls.filter(({ judged }) => Math.abs(judged) >= least),
      ({ reported }) => reported !== undefined,
    );
  const luckPerRoll = audits.length === 0 ? undefined : bootstrap(
    [audits],
    ([games]) =>
      100 * mean(games.map(({ luck }) => luck)) / mean(games.map(({ rollCount }) => rollCount)),
  )((luck) => luck);
  return {
    games: audits.length,
    rollCount: audits.reduce((sum, { rollCount }) => sum + rollCount, 0),
    rolls,
    falseRate: percentIfAny(
      reported,
      ({ judged, reported }) => judged * Math.sign(reported!) < leastTrue,
    ),
    foundRate: foundFrom(largeSwing),
    /** The sweep looks for large swings, so it too misses some of this size. */
    foundAtMost: foundFrom(turningPoint),
    luckPerRoll,
  };
}

export default defineExperiment({
  url: import.meta.url,
  question: "Can the win chance and the turning points be trusted?",
  work: { games: 500_000, least: 12_000 },

  async measure(lab, options: Options) {
    const { games, otherGames, auditedGames, auditError, largeSwing } = options;
    const subject = await readSubject(lab), { engine, usualPlayer } = subject.game;
    const reason = whyNoSteps(engine, "play on from a position");
    if (reason) throw new Unmeasurable(`${reason}.`);
    const { modules, hasChance } = engine, otherPlayers = otherPlayersOf(subject);

    // The other bot decides unlike the one in the rollouts, as a person would.
    const audited = subject.sized(auditedGames, 0);
    const leastAudited = Math.min(LEAST_GAMES.audited, auditedGames);
    const auditedPlayers = audited < leastAudited ? [] : [usualPlayer, ...otherPlayers.slice(-1)];
    // These come first, since one can take seconds, and at the end of a run would leave cores idle.
    const audits = (await lab.play(auditedPlayers.map((player) => ({
      trial: auditTrial,
      params: { ...tablesOf(subject, player), hasChance, error: auditError, largeSwing },
      modules,
      seeds: `audit-${player}`,
      count: audited,
    })))).flat();

    const rollouts = subject.sized(options.rollouts, LEAST_ROLLOUTS);
    const count = subject.sized(games, LEAST_GAMES.sample);
    const otherCount = subject.sized(otherGames, LEAST_GAMES.group);
    const jobs = [
      ...SAMPLES.map((name) => ({ name, player: usualPlayer, count })),
      ...otherPlayers.map((name) => ({ name, player: name, count: otherCount })),
    ];
    const all = await lab.play(
      jobs.map(({ name, player, count }) => ({
        trial: forecastTrial,
        params: { ...tablesOf(subject, player), rollouts },
        modules,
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
        reliability: bounded(estimate(({ reliability }) => reliability), 1),
        resolution: bounded(estimate(({ resolution }) => resolution), 1),
        uncertainty: estimate(({ uncertainty }) => uncertainty),
        bias: estimate(({ bias }) => 100 * bias),
        openingBias: bootstrap(
          [sample],
          ([games]) => mean(games.map(({ forecasts, won }) => forecasts[0] - won)),
        )((gap) => 100 * gap),
        bins: Array.from({ length: BINS }, (_, bin) => ({
          count: bins[bin].count,
          forecast: 100 * bins[bin].forecast,
          winRate: withError(estimate(({ bins }) => 100 * bins[bin].winShare), sample, bin),
        })).filter(({ count }) => count > 0),
      };
    });
    const byPlayers = [...Map.groupBy(played.flat(), ({ players }) => players)].sort(([a], [b]) =>
      a - b
    )
      .map(([players, sample]) => {
        const estimate = sample.length < LEAST_GAMES.group
          ? undefined
          : bootstrap([sample], ([games]) => brierOf(games));
        return {
          players,
          games: sample.length,
          score: estimate?.(({ score }) => score),
          bias: estimate?.(({ bias }) => 100 * bias),
        };
      });
    // The first sample's opening forecasts stand against the second's wins, which were on other maps.
    const firstRoundGap = bootstrap(
      played,
      ([first, second]) =>
        mean(first.map(({ forecasts }) => forecasts[0])) -
        mean(second.map(({ won }) => won)),
    )((gap) => 100 * gap);

    const turningPoint = leastTurningPoint(engine);
    return {
      subject,
      rollouts,
      turningPoint,
      samples: samples.slice(0, SAMPLES.length),
      others: samples.slice(SAMPLES.length),
      byPlayers,
      firstRoundGap,
      audit: summariseAudits(audits, turningPoint, options),
      /** The least `subject.sample` at which turning points are audited. */
      auditedFrom: leastAudited / auditedGames,
    };
  },
});
