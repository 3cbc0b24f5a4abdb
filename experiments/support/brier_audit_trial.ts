import { engineIn } from "../../lib/game/engine.ts";
import type { GameEvent } from "../../lib/game/event.ts";
import { eventsOf, expectedDecisions, surpriseOf } from "../../lib/game/events.ts";
import type { Trial } from "../../lib/game/trial.ts";
import type { Estimate } from "../../lib/stats/estimate.ts";
import { analyseEvents } from "../../lib/tools/analysis/analysis.ts";
import { swingOf } from "../../lib/tools/analysis/swing.ts";
import { type Branch, runProbes, type Worths } from "../../lib/trials/probe_trial.ts";
import { sampleGame, type SampleParams } from "./brier_forecast_trial.ts";

export interface AuditParams extends SampleParams {
  /**
   * Whether the game has chance. It is passed in because a worker cannot tell that of a designer's
   * game.
   */
  hasChance: boolean;
  /** The standard error to which a roll is measured again. */
  error: number;
  /** The audit looks for every swing of this size. */
  largeSwing: number;
}

export interface Audit {
  /** Each roll that the analysis reported or the sweep suspects, with its change on new rollouts. */
  rolls: { judged: number; reported?: number }[];
  luck: number;
  /** The rolls, or the moves that were left to chance. */
  rollCount: number;
}

/**
 * The sweep's rollouts come in stages. All of them give an error of 4 points at most, and it passes on
 * every roll from half a large swing.
 */
const SWEEP = { stages: 8, rollouts: 32 };

/** A roll leaves the sweep once it lies this many standard errors to one side of the mark. */
const CLEAR = 3.25;

const LEAST_JUDGING = 200;

/** A few rollouts that all agree show no variance, so one more is counted that changes by `most`. */
const varianceOf = ({ standardError, sampleSize }: Estimate, most: number) =>
  standardError ** 2 * sampleSize + most ** 2 / sampleSize;

/** Takes the change on more and more rollouts, until it is clearly over or under the mark. */
export function sweep(
  mark: number,
  most: number,
  withStage: (stage: number) => Estimate,
): Estimate {
  for (let stage = 1;; stage++) {
    const change = withStage(stage),
      error = Math.sqrt(varianceOf(change, most) / change.sampleSize);
    const isClear = Math.abs(Math.abs(change.value) - mark) > CLEAR * error;
    if (isClear || stage === SWEEP.stages) return change;
  }
}

/** Analyses a game, and then judges the analysis on rollouts that it never saw. */
const auditTrial: Trial<AuditParams, Audit> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare: ({ hasChance, error, largeSwing, ...sample }, modules) => (seed) => {
    const engine = { ...engineIn(modules), hasChance }, { odds } = engine.events;
    const { recording } = sampleGame(sample, modules, seed, engine);
    const { turningPoints, luck } = analyseEvents(recording);
    const reported = new Map(turningPoints.map(({ roll, change }) => [roll.decision, change]));
    const expected = odds ? expectedDecisions(recording) : new Set(), mark = largeSwing / 2;

    /** Returns the function that adds a series of rollouts, and gives the change on all so far. */
    function measuring(roll: GameEvent) {
      const { decision, won } = roll, worths: Worths = {};
      const branches: Branch[] = expected.has(decision)
        ? ["won", "lost"]
        : [!odds ? "real" : won ? "won" : "lost", "before"];
      return (series: string, rollouts: number): Estimate => {
        const [more] = runProbes(recording, [{ decision, rollouts, series, branches }]);
        for (const branch of branches) {
          worths[branch] = (worths[branch] ?? []).concat(more[branch]!);
        }
        return swingOf(roll, worths).change;
      };
    }

    function audit(roll: GameEvent): Audit["rolls"] {
      // An expected attack can swing the game by no more than the surprise of its outcome.
      const most = expected.has(roll.decision) ? surpriseOf(roll) : 1, add = measuring(roll);
      const told = reported.get(roll.decision);
      if (!told && most < largeSwing) return [];
      const first = told ?? sweep(mark, most, (stage) => add(`sweep ${stage}`, SWEEP.rollouts));
      if (!told && Math.abs(first.value) < mark) return [];
      // Other rollouts decide how many these are, so stopping cannot bias them.
      const rollouts = Math.max(LEAST_JUDGING, Math.ceil(varianceOf(first, most) / error ** 2));
      return [{ judged: measuring(roll)("audit", rollouts).value, reported: told?.value }];
    }

    const all = eventsOf(recording);
    return {
      rolls: all.flatMap(audit),
      luck: luck?.value ?? 0,
      rollCount: luck ? all.filter(({ isRandom }) => odds || isRandom).length : 0,
    };
  },
};

export default auditTrial;
