// `lab.finding`: judges what a notebook claims is wrong with the game, against the decided tolerance.

import { existsSync } from "node:fs";
import { isInForce, singleEdits } from "../../decisions/edits.ts";
import { type Decisions, valueAt } from "../../decisions/schema.ts";
import {
  type Advice,
  type Claim,
  describeRemedy,
  type Finding,
  judge,
  judgeAdvice,
} from "../../report/finding.ts";
import { decisionsWith, inLab } from "../project.ts";

/** Throws if the remedy names something that the lab does not have. */
export function findingOf(claim: Claim | Advice, decisions: Decisions): Finding | undefined {
  if ("edit" in claim) {
    const { edit } = claim;
    if (valueAt(decisions, edit.split(".")) === undefined && !existsSync(inLab(edit))) {
      throw new Error(`A finding says to edit ${edit}, which is no decision and no file.`);
    }
    return judgeAdvice(claim, decisions.tolerance);
  }
  const finding = judge(claim, decisions.tolerance);
  if (!finding.edits) return finding;
  const edits = singleEdits(finding.edits);
  // This throws unless the decisions would still load with the edits.
  decisionsWith(edits);
  if (!edits.every((edit) => isInForce(decisions, edit))) return finding;
  return { ...finding, edits: undefined, remedy: "The one that was proposed is in force." };
}

/** As Markdown, for the notebook. */
export function formatFinding(finding: Finding): string {
  const { state, title } = finding, remedy = describeRemedy(finding);
  return {
    present: `**Finding: ${title}** ${remedy}`,
    uncertain: `**Uncertain finding: ${title}** ${remedy}`,
    fixed: `Within the tolerance: ${title}`,
  }[state];
}
