import { whyNoSteps } from "../lib/game/engine.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { classOf, type Counters, shareOf } from "../lib/pay/mod.ts";
import { bootstrap, percentOf, proportion, scale } from "../lib/stats/mod.ts";
import handoverTrial, { type Handover, type HandoverFacts } from "./support/handover_trial.ts";

interface Options {
  /** For one that the subject lacks, its nearest is measured. */
  playerCounts: number[];
  games: number;
  rollouts: number;
  turnsLeft: number[];
  allowances: number[];
  thresholds: number[];
  /** The chance at or under which someone hands a game over to hide its loss. */
  hopeless: number;
}

/** Rule B: the bot may play the last one of this many parts of the game, rounded up to whole turns. */
const LAST_PART = 10;

/** The floors of a small sample. With more players, more games are needed for as many wins. */
const LEAST = { gamesPerPlayer: 12, rollouts: 4 };

/** A mean over fewer games than this is missing, since resampling them would understate its error. */
const FEWEST_GAMES = 5;

/** From this many games on, resampling gives a share a fair interval. */
const MANY_GAMES = 100;

/** The most bots that are compared as finishers, besides the average player. */
const FINISHERS = 3;

/** NaN for no values, where the library's mean would throw. */
const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const meanOver = (values: number[]) =>
  values.length < FEWEST_GAMES
    ? undefined
    : bootstrap([values], ([sample]) => meanOf(sample))((mean) => mean);

/** The mean of something over handovers' rollouts, with whole games resampled. NaN leaves a rollout out. */
function overRollouts(handovers: Handover[], of: (counters: Counters, won: boolean) => number) {
  const means = handovers.map(({ playerTurns, botTurns }) =>
    meanOf(
      botTurns.map((turns) =>
        of({ playerTurns, botTurns: Math.max(1, turns), isOneStretch: true }, turns > 0)
      ).filter(Number.isFinite),
    )
  ).filter(Number.isFinite);
  return meanOver(means);
}

/**
 * The percentage of rollouts that pass a test, which leaves one out by giving nothing. A few games may all
 * agree by luck, and resampling would then find no error, so their interval is Wilson's.
 */
function percentOfRollouts(
  handovers: Handover[],
  test: (counters: Counters, won: boolean) => boolean | undefined,
) {
  const percent = overRollouts(handovers, (counters, won) => 100 * Number(test(counters, won)));
  if (!percent || percent.sampleSize >= MANY_GAMES) return percent;
  return scale(proportion(percent.sampleSize * percent.value / 100, percent.sampleSize), 100);
}

/** A player's record when hopeless games are handed over, and so count as neither won nor lost. */
function hidingLosses(games: HandoverFacts[]) {
  const isWon = ({ won }: HandoverFacts) => won;
  const isHandedOver = ({ wasHopeless }: HandoverFacts) => wasHopeless;
  const percent = (sample: HandoverFacts[], test: typeof isWon) =>
    sample.length > 0 ? percentOf(sample, test) : undefined;
  return {
    honest: percent(games, isWon),
    shown: percent(games.filter((game) => !isHandedOver(game)), isWon),
    lossesHidden: percent(games.filter(({ won, drawn }) => !won && !drawn), isHandedOver),
    winsGivenUp: percent(games.filter(isWon), isHandedOver),
  };
}

export default defineExperiment({
  url: import.meta.url,
  question: "Which autopilot rule is fair, and can be known in advance?",
  work: { games: 120_000, least: 4400 },

  async measure(
    lab,
    { playerCounts, games, rollouts, turnsLeft, allowances, thresholds, hopeless }: Options,
  ) {
    const { pay: { autopilot, startChance } } = lab.decisions;
    const subject = await readSubject(lab), { game } = subject;
    const noSteps = whyNoSteps(game.engine, "hand one of its games over");
    if (noSteps) throw new Unmeasurable(`${noSteps}.`);
    const measured = [...new Set(playerCounts.map((players) => subject.nearest(players)))];
    const finishers = [...new Set([...game.bots.slice(0, FINISHERS), game.usualPlayer])];
    const played = await lab.play(measured.map((players) => {
      const count = subject.sized(games, LEAST.gamesPerPlayer * players);
      const job = subject.job(subject.standard(players), "m7", count);
      const params = {
        ...job.params,
        finishers,
        turnsLeft,
        thresholds,
        hopeless,
        rollouts: subject.sized(rollouts, LEAST.rollouts),
        chanceRollouts: startChance.rollouts,
      };
      // A game's patience is for one game, and each seed here plays many.
      const handovers = turnsLeft.length + thresholds.length * finishers.length;
      const patience = job.patience &&
        job.patience * (params.chanceRollouts + handovers * params.rollouts);
      return { ...job, trial: handoverTrial, params, patience };
    }));
    const classUnder = (allowance: number, counters: Counters, won: boolean) =>
      classOf(won ? "win" : "loss", counters, { ...autopilot, allowance });
    const fullPay = (handovers: Handover[], allowance: number) =>
      percentOfRollouts(handovers, (counters, won) => classUnder(allowance, counters, won) === "F");

    const counts = played.map((sample, i) => ({
      players: measured[i],
      wins: sample.filter(({ won }) => won).length,
      winTurns: meanOver(sample.filter(({ won }) => won).map(({ playerTurns }) => playerTurns)),
      late: turnsLeft.map((left, at) => {
        const handovers = sample.flatMap(({ late }) => late[at] ?? []);
        return {
          players: measured[i],
          left,
          ruleA: allowances.map((allowance) => ({
            full: fullPay(handovers, allowance),
            /** Had each game been a round shorter before the handover. */
            fullIfShorter: fullPay(
              handovers.map((one) => ({ ...one, playerTurns: Math.max(1, one.playerTurns - 1) })),
              allowance,
            ),
            paid: overRollouts(
              handovers,
              (counters, won) => 100 * shareOf(classUnder(allowance, counters, won), counters),
            ),
          })),
          ruleB: percentOfRollouts(
            handovers,
            ({ playerTurns, botTurns }, won) =>
              won && botTurns <= Math.ceil((playerTurns + botTurns) / LAST_PART),
          ),
        };
      }),
      sure: thresholds.map((threshold, at) => {
        const byFinisher = finishers.map((_, finisher) =>
          sample.flatMap(({ sure }) => sure[at]?.[finisher] ?? [])
        );
        const byUsual = byFinisher[finishers.indexOf(game.usualPlayer)];
        const ifWon = (of: (counters: Counters) => number) =>
          overRollouts(byUsual, (counters, won) => won ? of(counters) : NaN);
        const within = (allowance: number) =>
          percentOfRollouts(
            byUsual,
            (counters, won) => won ? classUnder(allowance, counters, true) === "F" : undefined,
          );
        return {
          players: measured[i],
          chance: 100 * threshold,
          playerTurns: ifWon(({ playerTurns }) => playerTurns),
          botTurns: ifWon(({ botTurns }) => botTurns),
          botShare: ifWon((counters) => 100 * (1 - shareOf("P", counters))),
          withinAllowance: within(autopilot.allowance),
          withinLastPart: within(1 / (LAST_PART - 1)),
          /** How often each of the finishers wins from there. */
          wins: byFinisher.map((handovers) => percentOfRollouts(handovers, (_, won) => won)),
        };
      }),
      ...hidingLosses(sample),
    }));
    return { subject, finishers, counts };
  },
});
