// A first, rough look at every event of a game, which gives its luck and the likely turning points.

import { mean, sampleStandardDeviation, sumSimple } from "simple-statistics";
import type { GameEvent } from "../../game/event.ts";
import { surpriseOf } from "../../game/events.ts";
import { type Estimate, normalEstimate } from "../../stats/estimate.ts";
import type { Probe, Worths } from "../../trials/probe_trial.ts";
import { branchesAtOdds, swingOf } from "./swing.ts";

export interface Screen {
  probes: Probe[];
  /** Each event's change in the win chance, and the luck of all together. */
  read(worthsOf: (probe: Probe) => Worths): { changes: number[]; luck: Estimate };
}

/**
 * Screens a game without exact odds. The position after one move is the one before the next, so
 * each is played out only once. If any move is random, `probeAt` must give all positions the same
 * random numbers. The errors of neighbouring moves then largely cancel, so the error of the total
 * luck is taken from each rollout's own total.
 */
export function screenMoves(events: GameEvent[], probeAt: (decision: number) => Probe): Screen {
  const around = new Set(events.flatMap(({ decision }) => [decision, decision + 1]));
  const probes = new Map([...around].map((decision) => [decision, probeAt(decision)]));
  const random = events.filter(({ isRandom }) => isRandom).map(({ decision }) => decision);
  for (const decision of random) {
    probes.set(decision, { ...probes.get(decision)!, branches: ["again", "before"] });
  }
  return {
    probes: [...probes.values()],
    read(worthsOf) {
      const at = (decision: number) => worthsOf(probes.get(decision)!);
      const changes = events.map(({ decision }) =>
        mean(at(decision + 1).before!) - mean(at(decision).before!)
      );
      if (random.length === 0) return { changes, luck: normalEstimate(0, 0, 0) };
      const lucks = at(random[0]).before!.map((_, i) =>
        sumSimple(random.map((decision) => at(decision + 1).before![i] - at(decision).again![i]))
      );
      const error = sampleStandardDeviation(lucks) / Math.sqrt(lucks.length);
      return { changes, luck: normalEstimate(mean(lucks), error, lucks.length) };
    },
  };
}

/** For a game with exact odds. `amount` gives the rollouts for a share of the usual ones. */
export function screenRolls(
  rolls: GameEvent[],
  expected: Set<number>,
  amount: (share: number) => number,
): Screen {
  const probes = rolls.map((roll): Probe => {
    const { decision } = roll, isExpected = expected.has(decision);
    // An expected attack can swing the game by no more than the surprise of its outcome.
    const rollouts = amount(isExpected ? surpriseOf(roll) : 1);
    return { decision, rollouts, series: "screen", branches: branchesAtOdds(isExpected) };
  });
  return {
    probes,
    read(worthsOf) {
      const swings = probes.map((probe, i) => swingOf(rolls[i], worthsOf(probe)));
      return {
        changes: swings.map(({ change }) => change.value),
        luck: normalEstimate(
          sumSimple(swings.map(({ luck }) => luck.value)),
          Math.sqrt(sumSimple(swings.map(({ luck }) => luck.standardError ** 2))),
          sumSimple(probes.map(({ rollouts }) => rollouts)),
        ),
      };
    },
  };
}
