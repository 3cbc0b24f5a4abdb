// Logistic regression within groups: each group has a level of its own, which says nothing of the terms.

/** Successes and failures at the log-odds `offset`, plus the group's level, plus each term it has. */
export interface Trials {
  offset: number;
  successes: number;
  failures: number;
  terms: ReadonlySet<string>;
}

export interface LogisticFit {
  effects: number[];
  standardErrors: number[];
  logLikelihood: number;
}

const TOLERANCE = 1e-4;
const MOST_STEPS = 100;
const LONGEST_STEP = 2;

const chanceAt = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));
const logChanceAt = (logOdds: number) =>
  Math.min(logOdds, 0) - Math.log1p(Math.exp(-Math.abs(logOdds)));

/** By Gauss and Jordan. The matrix is positive definite, so no rows need swapping. */
export function inverseOf(matrix: number[][]): number[][] {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (const i of rows.keys()) {
    const pivot = rows[i].map((cell) => cell / rows[i][i]);
    for (const [j, row] of rows.entries()) {
      rows[j] = j === i ? pivot : row.map((cell, k) => cell - row[i] * pivot[k]);
    }
  }
  return rows.map((row) => row.slice(matrix.length));
}

/** The level at which a group's successes are as expected. */
function levelOf(group: Trials[], logOdds: number[], guess: number): number {
  let level = guess;
  for (let step = 0, longest = LONGEST_STEP, last = 0; step < MOST_STEPS; step++) {
    let surprise = 0, information = 0;
    group.forEach(({ successes, failures }, i) => {
      const chance = chanceAt(logOdds[i] + level);
      surprise += successes - (successes + failures) * chance;
      information += (successes + failures) * chance * (1 - chance);
    });
    if (surprise * last < 0) longest /= 2;
    last = Math.sign(surprise) * Math.min(Math.abs(surprise / information), longest);
    level += last;
    if (Math.abs(last) < TOLERANCE) break;
  }
  return level;
}

/** Whether a group can say anything: with one outcome only, its level explains it all. */
export const isMixed = (group: Trials[]) =>
  group.some(({ successes }) => successes > 0) && group.some(({ failures }) => failures > 0);

/**
 * Fits the effects of `terms` on mixed groups by Newton's method, with others held at `fixed`.
 * Half the log of each level's information turns the profile likelihood into nearly the conditional
 * one (Barndorff-Nielsen), so small groups do not inflate an effect. Half a success and half a
 * failure on each term keep it finite where every trial succeeded.
 */
export function fitLogistic(
  groups: Trials[][],
  terms: string[],
  fixed: ReadonlyMap<string, number> = new Map(),
): LogisticFit {
  const held = [...fixed], levels = groups.map(() => 0);
  const offsets = groups.map((group) =>
    group.map((row) =>
      held.reduce((sum, [term, effect]) => sum + (row.terms.has(term) ? effect : 0), row.offset)
    )
  );
  const places = groups.map((group) =>
    group.map((row) => terms.map((_, j) => j).filter((j) => row.terms.has(terms[j])))
  );

  function evaluate(effects: number[]) {
    let logLikelihood = [...effects, ...fixed.values()]
      .reduce(
        (sum, effect) => sum + (logChanceAt(effect) + logChanceAt(-effect)) / 2 + Math.LN2,
        0,
      );
    const slopes = effects.map((effect) => 0.5 - chanceAt(effect));
    const information = effects.map((effect, j) =>
      effects.map((_, k) => j === k ? chanceAt(effect) * chanceAt(-effect) : 0)
    );
    for (const [g, group] of groups.entries()) {
      const logOdds = offsets[g].map((offset, i) =>
        places[g][i].reduce((sum, j) => sum + effects[j], offset)
      );
      levels[g] = levelOf(group, logOdds, levels[g]);
      const weights = effects.map(() => 0), skews = effects.map(() => 0);
      let allWeight = 0, allSkew = 0;
      group.forEach(({ successes, failures }, i) => {
        const at = logOdds[i] + levels[g], chance = chanceAt(at), trials = successes + failures;
        const weight = trials * chance * (1 - chance), skew = weight * (1 - 2 * chance);
        logLikelihood += trials * logChanceAt(at) - failures * at;
        allWeight += weight;
        allSkew += skew;
        for (const j of places[g][i]) {
          slopes[j] += successes - trials * chance;
          weights[j] += weight;
          skews[j] += skew;
          for (const k of places[g][i]) information[j][k] += weight;
        }
      });
      logLikelihood += Math.log(allWeight) / 2;
      for (const j of effects.keys()) {
        slopes[j] += (skews[j] - allSkew * weights[j] / allWeight) / allWeight / 2;
        for (const k of effects.keys()) information[j][k] -= weights[j] * weights[k] / allWeight;
      }
    }
    return { effects, logLikelihood, slopes, covariance: inverseOf(information) };
  }

  let best = evaluate(terms.map(() => 0));
  for (let step = 0, share = 1; step < MOST_STEPS; step++) {
    const { effects, slopes, covariance } = best;
    const moves = covariance.map((row) => row.reduce((sum, cell, k) => sum + cell * slopes[k], 0));
    const longest = Math.max(0, ...moves.map(Math.abs));
    const taken = share * Math.min(1, LONGEST_STEP / longest);
    if (taken * longest < TOLERANCE) break;
    const next = evaluate(effects.map((effect, j) => effect + taken * moves[j]));
    if (next.logLikelihood > best.logLikelihood) best = next;
    else share /= 2;
  }
  const { effects, logLikelihood, covariance } = best;
  return { effects, logLikelihood, standardErrors: covariance.map((row, j) => Math.sqrt(row[j])) };
}
