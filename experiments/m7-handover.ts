import { DICE_GAME } from "../lib/dice/game.ts";
import { principalities } from "../lib/dice/named_settings.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { labSources } from "../lib/lab/subject.ts";
import { classOf, type Counters, shareOf } from "../lib/pay/mod.ts";
import { bootstrap, percentOf } from "../lib/stats/mod.ts";
import handoverTrial, { type Handover, type HandoverFacts } from "./support/handover_trial.ts";

interface Options {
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

/** NaN for no values, where the library's mean would throw. */
const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const meanOver = (values: number[]) =>
  values.length < 2 ? undefined : bootstrap([values], ([sample]) => meanOf(sample))((mean) => mean);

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

/** A player's record when hopeless games are handed over, and so count as neither won nor lost. */
function hidingLosses(games: HandoverFacts[]) {
  const isWon = ({ won }: HandoverFacts) => won;
  const isHandedOver = ({ wasHopeless }: HandoverFacts) => wasHopeless;
  const percent = (sample: HandoverFacts[], test: typeof isWon) =>
    sample.length > 0 ? percentOf(sample, test) : undefined;
  return {
    honest: percent(games, isWon),
    shown: percent(games.filter((game) => !isHandedOver(game)), isWon),
    lossesHidden: percent(games.filter((game) => !isWon(game)), isHandedOver),
    winsGivenUp: percent(games.filter(isWon), isHandedOver),
  };
}

export default defineExperiment({
  url: import.meta.url,
  question: "Which autopilot rule is fair, and can be known in advance?",

  async measure(
    lab,
    { playerCounts, games, rollouts, turnsLeft, allowances, thresholds, hopeless }: Options,
  ) {
    const { pay: { autopilot, startChance } } = lab.decisions;
    const played = await lab.play(playerCounts.map((players) => {
      const sources = labSources(lab);
      const job = DICE_GAME.job({ settings: principalities(players), player: "level2", sources });
      const params = {
        ...job.params,
        finishers: ["level1", "level2", "level3"],
        turnsLeft,
        thresholds,
        hopeless,
        rollouts,
        chanceRollouts: startChance.rollouts,
      };
      return { ...job, trial: handoverTrial, params, seeds: "m7", count: games };
    }));
    const classUnder = (allowance: number, counters: Counters, won: boolean) =>
      classOf(won ? "win" : "loss", counters, { ...autopilot, allowance });
    const fullPay = (handovers: Handover[], allowance: number) =>
      overRollouts(
        handovers,
        (counters, won) => 100 * Number(classUnder(allowance, counters, won) === "F"),
      );

    return played.map((sample, i) => ({
      players: playerCounts[i],
      wins: sample.filter(({ won }) => won).length,
      winTurns: meanOver(sample.filter(({ won }) => won).map(({ playerTurns }) => playerTurns)),
      late: turnsLeft.map((left, at) => {
        const handovers = sample.flatMap(({ late }) => late[at] ?? []);
        return {
          players: playerCounts[i],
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
          ruleB: overRollouts(
            handovers,
            ({ playerTurns, botTurns }, won) =>
              100 * Number(won && botTurns <= Math.ceil((playerTurns + botTurns) / LAST_PART)),
          ),
        };
      }),
      sure: thresholds.map((threshold, at) => {
        const byFinisher = [0, 1, 2].map((level) =>
          sample.flatMap(({ sure }) => sure[at]?.[level] ?? [])
        );
        const ifWon = (of: (counters: Counters) => number) =>
          overRollouts(byFinisher[1], (counters, won) => won ? of(counters) : NaN);
        const within = (allowance: number) =>
          ifWon((counters) => 100 * Number(classUnder(allowance, counters, true) === "F"));
        const [level1, level2, level3] = byFinisher.map((handovers) =>
          overRollouts(handovers, (_, won) => 100 * Number(won))
        );
        return {
          players: playerCounts[i],
          chance: 100 * threshold,
          playerTurns: ifWon(({ playerTurns }) => playerTurns),
          botTurns: ifWon(({ botTurns }) => botTurns),
          botShare: ifWon((counters) => 100 * (1 - shareOf("P", counters))),
          withinAllowance: within(autopilot.allowance),
          withinLastPart: within(1 / (LAST_PART - 1)),
          level1,
          level2,
          level3,
        };
      }),
      ...hidingLosses(sample),
    }));
  },
});
