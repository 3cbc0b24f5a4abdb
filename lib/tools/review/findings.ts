// What became of each finding between two states of the lab.

import { describeCost } from "../../report/finding.ts";
import { findingsOf, type FindingSource, type KeyedFinding } from "../../report/finding_list.ts";
import { unescapeMarkdown } from "../../report/markdown.ts";
import { pairUp, type Sides } from "./snapshot.ts";

/**
 * What can become of a finding, in the order of a review. The summary does not count the last two.
 */
export const FINDING_CHANGES = [
  "went",
  "came",
  "got worse",
  "became uncertain",
  "became certain",
  "dropped out",
  "got better",
  "moved",
  "stayed",
] as const;

export type FindingChangeKind = typeof FINDING_CHANGES[number];

/** `before` and `after` are the finding's titles. */
export interface FindingChange extends Sides<string> {
  finding: string;
  /** Its number on the front page, if its remedy was tried. */
  number?: number;
  change: FindingChangeKind;
  /** After the change. There is none for one that its notebook no longer tests. */
  state?: KeyedFinding["state"];
}

/** On other games than before, a cost that stays within its old interval may be the same cost. */
function kindOfChange(
  { before, after }: Sides<KeyedFinding>,
  isSameGames: boolean,
): FindingChangeKind {
  const was = before?.state ?? "fixed";
  if (!after) return was === "fixed" ? "stayed" : "dropped out";
  if (after.state !== was) {
    if (after.state === "fixed") return "went";
    if (after.state === "uncertain") return "became uncertain";
    return was === "fixed" ? "came" : "became certain";
  }
  if (!before || was === "fixed") return "stayed";
  if (describeCost(before) !== describeCost(after)) {
    const [low, high] = isSameGames ? [before.cost, before.cost] : before.interval;
    if (after.cost > high) return "got worse";
    if (after.cost < low) return "got better";
  }
  return before.title === after.title ? "stayed" : "moved";
}

type WithFindings = { experiments: Map<string, FindingSource & { games?: string }> };

/**
 * `tried` maps the key of each finding whose remedy was tried to its number. Those are listed even
 * if nothing changed.
 */
export function findingChanges(
  before: WithFindings,
  after: WithFindings,
  tried = new Map<string, number>(),
): FindingChange[] {
  const [old, now] = [before, after].map(({ experiments }) =>
    new Map(findingsOf(experiments).map((finding) => [finding.key, finding]))
  );
  const titleOf = (finding?: KeyedFinding) => finding && unescapeMarkdown(finding.title);
  return pairUp(old, now).map(({ name, ...sides }) => {
    const { experiment } = (sides.before ?? sides.after)!;
    const [oldGames, games] = [before, after].map((side) =>
      side.experiments.get(experiment)?.games
    );
    return {
      finding: name,
      number: tried.get(name),
      change: kindOfChange(sides, games !== undefined && games === oldGames),
      state: sides.after?.state,
      before: titleOf(sides.before),
      after: titleOf(sides.after),
    };
  }).filter(({ change, number }) => change !== "stayed" || number)
    .sort((a, b) => FINDING_CHANGES.indexOf(a.change) - FINDING_CHANGES.indexOf(b.change));
}
