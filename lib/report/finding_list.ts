// The findings of all notebooks, in the one order that gives them their numbers.

import { type Finding, GROUPS, STATES } from "./finding.ts";
import { byCodeUnit } from "./serialise.ts";

/** As much of a notebook's results as its findings need. */
export interface FindingSource {
  findings?: Finding[];
  read?: { subject?: { game: string; isReconstruction: boolean } };
}

export interface KeyedFinding extends Finding {
  experiment: string;
  /** `EXPERIMENT/ID`, which stays the same while figures and ranks move. */
  key: string;
  /** Whether it is about a game that the designer plugged in as the subject. */
  isOfOwnGame: boolean;
}

export type ListedFinding = KeyedFinding & { number: number };

export function findingsOf(results: Iterable<[string, FindingSource]>): KeyedFinding[] {
  return [...results].flatMap(([experiment, { findings = [], read }]) =>
    // An older release stored findings without a state. They return when their notebook runs again.
    findings.filter(({ state }) => state).map((finding) => {
      const game = finding.game ?? read?.subject?.game;
      const isOfOwnGame = read?.subject?.isReconstruction === false && game === read.subject.game;
      return { ...finding, game, experiment, key: `${experiment}/${finding.id}`, isOfOwnGame };
    })
  );
}

/** Within its group, what is surest to be a fault of the designer's game comes first. */
const ranksOf = ({ group, isOfOwnGame, restsOn, state, cost }: KeyedFinding) => [
  Object.keys(GROUPS).indexOf(group),
  isOfOwnGame ? 0 : 1,
  restsOn === "choices" ? 1 : 0,
  STATES.indexOf(state),
  -cost,
];

function inOrder(a: KeyedFinding, b: KeyedFinding): number {
  const others = ranksOf(b);
  return ranksOf(a).map((rank, i) => rank - others[i]).find(Boolean) ?? byCodeUnit(a.key, b.key);
}

/** Those that are not fixed, as the front page lists them. */
export function listFindings(results: Iterable<[string, FindingSource]>): ListedFinding[] {
  return findingsOf(results).filter(({ state }) => state !== "fixed").sort(inOrder)
    .map((finding, i) => ({ ...finding, number: i + 1 }));
}
