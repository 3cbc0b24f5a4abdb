import { formatEstimate, formatNumber } from "../format.ts";
import { escapeMarkdown, markdownTable } from "../markdown.ts";
import type { Figure } from "./figure.ts";
import { type Published, type Standing, standingOf, STANDINGS } from "./published.ts";
import { assertReasonsNameRows, type Reason, reasonFor } from "./reasons.ts";
import { gapInMargins, judge, type Verdict, VERDICTS } from "./verdict.ts";

export interface Comparison {
  published: Published;
  /** Of several figures for one row, such as a range over player counts, the worst. */
  ours: Figure | undefined;
  cases: number;
  verdict: Verdict;
  /** Only a gap that is shown, or not comparable, has one, so a reason goes once it is not needed. */
  reason: Reason | undefined;
}

/**
 * Refuses a figure in another unit than its row, and a mistyped id: one that names no row while a
 * row has no figure. Gives the ids that the file only lacks. Another game than the published one may
 * have cases without a row and rows without a case, so there neither is taken for a typing mistake.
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
