import type { Engine } from "../../game/engine.ts";
import type { GameEvent } from "../../game/event.ts";
import { type Estimate, normalEstimate } from "../../stats/estimate.ts";
import type { Outcomes, Probe } from "../../trials/probe_trial.ts";

/** What a roll or a move did to the player's win chance. Chances and their changes run from 0 to 1. */
export interface Swing {
  before: number;
  after: number;
  change: Estimate;
  /** What the dice added to what the odds promised. */
  luck: Estimate;
  /** What the decision was worth at its odds, against what the rollouts' bot would have done. */
  decision: Estimate;
}

/**
 * If the bot of the rollouts would make this very attack, the chance before it is the mean of its
 * two outcomes. That needs no rollouts of its own, and the decision is worth exactly 0.
 */
export function probeOf(
  { decision }: GameEvent,
  isExpected: boolean,
  series: string,
  rollouts: number,
): Probe {
  return {
    decision,
    rollouts,
    series,
    branches: isExpected ? ["won", "lost"] : ["won", "lost", "before"],
  };
}

/** Splits a swing, from the outcomes of a probe with these branches. A move that cannot fail has no `lost`. */
export function swingOf(
  { chance, won }: GameEvent,
  { branches }: Probe,
  outcomes: Outcomes,
): Swing {
  const rollouts = outcomes.reduce((sum, count) => sum + count);
  const cases = outcomes.map((count, bits) => {
    const [ifWon = 0, ifLost = 0, ifBefore] = (["won", "lost", "before"] as const)
      .map((branch) =>
        branches.includes(branch) ? bits >> branches.indexOf(branch) & 1 : undefined
      );
    const expected = chance * ifWon + (1 - chance) * ifLost;
    return {
      share: count / rollouts,
      expected,
      real: won ? ifWon : ifLost,
      before: ifBefore ?? expected,
    };
  });
  function estimate(of: (rollout: (typeof cases)[number]) => number): Estimate {
    const mean = cases.reduce((sum, rollout) => sum + rollout.share * of(rollout), 0);
    const variance = cases.reduce(
      (sum, rollout) => sum + rollout.share * (of(rollout) - mean) ** 2,
      0,
    );
    return normalEstimate(mean, Math.sqrt(variance / (rollouts - 1)), rollouts);
  }
  return {
    before: estimate(({ before }) => before).value,
    after: estimate(({ real }) => real).value,
    change: estimate(({ real, before }) => real - before),
    luck: estimate(({ real, expected }) => real - expected),
    decision: estimate(({ expected, before }) => expected - before),
  };
}

/** What a win chance means in a game, such as `If level 2 played on from each round's start.` */
export function premiseOf({ standIn: { name, hasEverySeat }, events }: Engine): string {
  const bot = /\d/.test(name) ? name.replace(/\d/, " $&") : `the ${name} bot`;
  return `If ${bot} played ${hasEverySeat ? "every seat" : "on"} from each round's start.${
    events.odds ? "" : " A draw counts half."
  }`;
}

/** Luck or decision is put into words from this size, and this many of its own errors. */
const WORDED = { size: 0.03, errors: 1.5 };

/** Such as `bad luck` or `a good decision`, from the player's side. */
export function causeOf({ luck, decision }: Swing, isOwnTeams: boolean): string {
  const isClear = ({ value, standardError }: Estimate) =>
    Math.abs(value) >= Math.max(WORDED.size, WORDED.errors * standardError);
  const isGood = decision.value > 0 === isOwnTeams;
  const causes = [
    ...isClear(luck) ? [luck.value > 0 ? "good luck" : "bad luck"] : [],
    ...isClear(decision)
      ? [`${isOwnTeams ? "a" : "an opponent's"} ${isGood ? "good" : "poor"} decision`]
      : [],
  ];
  return causes.join(" and ") || "unclear";
}
