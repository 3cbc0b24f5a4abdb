import { formatEstimate, formatNumber } from "../text/format.ts";
import { escapeMarkdown, markdownTable } from "../text/markdown.ts";
import type { Figure } from "./figure.ts";
import type { Published } from "./published.ts";
import { judge, type Verdict, VERDICTS } from "./verdict.ts";

export interface Comparison {
  published: Published;
  ours: Figure | undefined;
  verdict: Verdict;
}

/** Sets a notebook's figures beside those that were published for it. */
export function compare(notebook: string, figures: Figure[], all: Published[]): Comparison[] {
  const rows = all.filter((row) => row.notebook === notebook);
  for (const ours of figures.filter((figure) => figure.published !== undefined)) {
    const row = rows.find(({ id }) => id === ours.published);
    if (row?.unit === ours.unit) continue;
    const problem = row ? `is in "${row.unit}", not "${ours.unit}"` : `is no row for ${notebook}`;
    throw new Error(`Figure ${ours.id} is compared with ${ours.published}, which ${problem}.`);
  }
  return rows.map((published) => {
    const ours = figures.find((figure) => figure.published === published.id);
    return { published, ours, verdict: judge(published, ours) };
  });
}

function describe({ published, ours }: Comparison): string {
  if (!ours) return published.kind === "human" ? "needs people" : "no figure";
  if ("missing" in ours) return escapeMarkdown(ours.missing);
  return "exact" in ours ? formatNumber(ours.exact) : formatEstimate(ours.estimate);
}

export function comparisonTable(comparisons: Comparison[]): string {
  const rows = comparisons.map((comparison) => {
    const { published: { figure, low, high, unit, tuned_to }, ours, verdict } = comparison;
    return [
      escapeMarkdown(figure),
      escapeMarkdown(unit),
      low === high ? low : `${low} to ${high}`,
      describe(comparison),
      ours && "estimate" in ours ? formatNumber(ours.estimate.sampleSize) : "",
      (verdict === "differs" ? "**differs**" : verdict) + (tuned_to ? ", tuned" : ""),
    ];
  });
  const header = ["Figure", "Unit", "Published", "Ours (95% interval)", "Sample", "Verdict"];
  return markdownTable(header, rows, [false, false, true, true, true]);
}

/** Such as `21 reproduced, 6 near`. */
export function countVerdicts(comparisons: Comparison[]): string {
  return VERDICTS.flatMap((verdict) => {
    const count = comparisons.filter((comparison) => comparison.verdict === verdict).length;
    return count === 0 ? [] : `${count} ${verdict === "differs" && count > 1 ? "differ" : verdict}`;
  }).join(", ");
}
