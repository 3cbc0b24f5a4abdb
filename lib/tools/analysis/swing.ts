import type { Engine } from "../../game/engine.ts";
import type { GameEvent } from "../../game/event.ts";
import { type Estimate, normalEstimate } from "../../stats/estimate.ts";
import { BRANCHES, type Probe, strongestOf, type Worths } from "../../trials/probe_trial.ts";

/** What a roll or a move did to the player's win chance. Chances and their changes run from 0 to 1. */
export interface Swing {
  before: number;
  after: number;
  change: Estimate;
  /** What chance added to what could be expected of the move. */
  luck: Estimate;
  /** What could be expected of the move, against what the rollouts' bot would have done. */
  decision: Estimate;
}

/** The branches to play out for an event's swing, in a game that does not know its odds. */
export function branchesOf({ isRandom }: GameEvent): Probe["branches"] {
  return isRandom ? ["again", "real", "before"] : ["real", "before"];
}

/**
 * The same with exact odds. If the bot of the rollouts would make this very attack, the chance before
 * it is the mean of its two outcomes. That needs no rollouts of its own, and the decision is worth 0.
 */
export function branchesAtOdds(isExpected: boolean): Probe["branches"] {
  return isExpected ? ["won", "lost"] : ["won", "lost", "before"];
}

/**
 * How many rollouts ended each way. Bit `i` of the index is set where the player won branch `i`.
 * A drawn rollout counts half as won and half as lost.
 */
function countCases(branches: number[][]): number[] {
  const counts = new Array<number>(1 << branches.length).fill(0);
  for (const rollout of branches[0].keys()) {
    for (const least of [1, 0.5]) {
      const bits = branches.reduce((bits, all, i) => bits | Number(all[rollout] >= least) << i, 0);
      counts[bits] += 0.5;
    }
  }
  return counts;
}

/** Splits a swing, from the rollouts of its branches. */
export function swingOf({ chance, won }: GameEvent, worths: Worths): Swing {
  const branches = BRANCHES.filter((branch) => worths[branch]);
  const rollouts = worths[branches[0]]!.length;
  const cases = countCases(branches.map((branch) => worths[branch]!)).map((count, bits) => {
    const [ifWon = 0, ifLost = 0, again, real, before] = BRANCHES.map((branch) =>
      worths[branch] && bits >> branches.indexOf(branch) & 1
    );
    const expected = again ?? real ?? chance * ifWon + (1 - chance) * ifLost;
    return {
      share: count / rollouts,
      expected,
      real: real ?? (won ? ifWon : ifLost),
      before: before ?? expected,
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

/** A bot in a sentence, such as `level 2` or `the steady bot`. */
export function botInWords(name: string): string {
  return /^level\d+$/.test(name) ? name.replace(/\d/, " $&") : `the ${name} bot`;
}

/** What a win chance means in a game, such as `If level 2 played on from each round's start.` */
export function premiseOf(engine: Engine, isDisputed: boolean): string {
  const { standIn: { name, hasEverySeat }, events } = engine;
  return [
    `If ${botInWords(name)} played ${hasEverySeat ? "every seat" : "on"} from each round's start.`,
    ...events.odds ? [] : ["A draw counts half."],
    ...isDisputed ? [`Halfway where ${botInWords(strongestOf(engine).name)} disagrees.`] : [],
  ].join(" ");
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
