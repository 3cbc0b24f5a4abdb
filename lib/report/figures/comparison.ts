import { formatEstimate, formatNumber } from "../format.ts";
import { escapeMarkdown, markdownTable } from "../markdown.ts";
import type { Figure } from "./figure.ts";
import { type Published, type Standing, standingOf, STANDINGS } from "./published.ts";
import { assertReasonsNameRows, type Reason, reasonFor } from "./reasons.ts";
import { gapInMargins, judge, type Verdict, VERDICTS } from "./verdict.ts";

export interface Comparison {
  published: Published;
  /**
   * Our figure. If a row has several, as for a range over player counts, this is the one that
   * agrees least.
   */
  ours: Figure | undefined;
  cases: number;
  verdict: Verdict;
  /**
   * Why the two may differ. It is left out once they agree, so that no outdated excuse is shown.
   */
  reason: Reason | undefined;
}

/**
 * Checks the published ids that a notebook's figures name, and returns those that `published.csv`
 * lacks. It throws for a figure in another unit than its row. It also throws for an id that names
 * no row while some row has no figure, which is likely a typo. That test is skipped for a
 * designer's own game, whose cases need not match the published ones.
 */
export function checkPublishedIds(
  notebook: string,
  figures: Figure[],
  all: Published[],
  reasons: Reason[] = [],
  { isOtherGame = false } = {},
): string[] {
  const rows = all.filter((row) => row.notebook === notebook);
  const named = [...new Set(figures.flatMap(({ published }) => published ?? []))];
  const hasIdleRow = !isOtherGame &&
    rows.some(({ id, kind }) => kind !== "human" && !named.includes(id));
  for (const ours of figures.filter((figure) => figure.published !== undefined)) {
    const row = rows.find(({ id }) => id === ours.published);
    if (row ? row.unit === ours.unit : !hasIdleRow) continue;
    const problem = row ? `is in "${row.unit}", not "${ours.unit}"` : `is no row for ${notebook}`;
    throw new Error(`Figure ${ours.id} is compared with ${ours.published}, which ${problem}.`);
  }
  const ids = rows.map(({ id }) => id), lacking = named.filter((id) => !ids.includes(id));
  assertReasonsNameRows(reasons, [...ids, ...lacking]);
  return lacking;
}

/** A missing figure for each of a notebook's rows that it did not get to. */
export function missingFigures(figures: Figure[], rows: Published[], why: string): Figure[] {
  return rows.filter(({ id }) => !figures.some(({ published }) => published === id))
    .map(({ id, figure, unit }) => ({ id, label: figure, unit, published: id, missing: why }));
}

/** Sets a notebook's figures beside those that were published for it. */
export function compare(
  notebook: string,
  figures: Figure[],
  all: Published[],
  reasons: Reason[] = [],
): Comparison[] {
  return all.filter((row) => row.notebook === notebook).map((published) => {
    const cases = figures.filter(({ published: id, unit }) =>
      id === published.id && unit === published.unit
    );
    const rank = (ours: Figure) => VERDICTS.indexOf(judge(published, ours));
    const distance = (ours: Figure) => Math.abs(gapInMargins(published, ours) ?? 0);
    const ours = cases.sort((a, b) => rank(b) - rank(a) || distance(b) - distance(a)).at(0);
    const verdict = judge(published, ours);
    const needsReason = ["near", "differs", "not comparable"].includes(verdict);
    const reason = needsReason ? reasonFor(published, reasons) : undefined;
    return { published, ours, cases: cases.length, verdict, reason };
  });
}

function describe({ published, ours }: Comparison): string {
  if (!ours) return published.kind === "human" ? "needs people" : "no figure";
  if ("missing" in ours) return escapeMarkdown(ours.missing);
  return "exact" in ours ? formatNumber(ours.exact) : formatEstimate(ours.estimate);
}

/** The table, and under it the numbered reasons that its verdicts refer to. */
export function comparisonTable(comparisons: Comparison[]): string {
  const reasons = [...new Set(comparisons.flatMap(({ reason }) => reason ?? []))];
  const rows = comparisons.map((comparison) => {
    const { published, ours, cases, verdict, reason } = comparison;
    const { figure, low, high, unit, tuned_to } = published, standing = standingOf(published);
    return [
      escapeMarkdown(figure),
      escapeMarkdown(unit),
      low === high ? low : `${low} to ${high}`,
      describe(comparison) + (cases > 1 ? `, worst of ${cases}` : ""),
      ours && "estimate" in ours ? formatNumber(ours.estimate.sampleSize) : "",
      standing === "fitted" && tuned_to === "follows" ? tuned_to : standing,
      (verdict === "differs" ? "**differs**" : verdict) +
      (reason ? ` (${reasons.indexOf(reason) + 1})` : ""),
    ];
  });
  const header = [
    "Figure",
    "Unit",
    "Published",
    "Ours (95% interval)",
    "Sample",
    "Kind",
    "Verdict",
  ];
  const table = markdownTable(header, rows, [false, false, true, true, true]);
  const notes = reasons.map(({ why }, i) => `${i + 1}. ${why.replace(/\s+/g, " ")}`);
  return notes.length === 0 ? table : `${table}\n\nLikely reasons:\n\n${notes.join("\n")}`;
}

/** Such as `21 reproduced, 6 near`. */
export function countVerdicts(comparisons: Comparison[]): string {
  return VERDICTS.flatMap((verdict) => {
    const count = comparisons.filter((comparison) => comparison.verdict === verdict).length;
    return count === 0 ? [] : `${count} ${verdict === "differs" && count > 1 ? "differ" : verdict}`;
  }).join(", ");
}

export function ofStanding(comparisons: Comparison[], standing: Standing): Comparison[] {
  return comparisons.filter(({ published }) => standingOf(published) === standing);
}

/** Such as `Held out: 2 near. Fitted: 5 reproduced.` */
export function countByStanding(comparisons: Comparison[]): string {
  return STANDINGS.flatMap((standing) => {
    const counts = countVerdicts(ofStanding(comparisons, standing));
    return counts ? `${standing[0].toUpperCase()}${standing.slice(1)}: ${counts}.` : [];
  }).join(" ");
}
