import type { Figure } from "../figures/figure.ts";
import { formatEstimate, formatNumber } from "../text/format.ts";
import { escapeMarkdown, markdownTable } from "../text/markdown.ts";
import type { FigureChange, Review } from "./changes.ts";

/** A table of plain text, which each format escapes in its own way. */
export interface Section {
  title: string;
  header: string[];
  rows: string[][];
  isFolded?: boolean;
}

function describe(figure: Figure | undefined): string {
  if (!figure) return "–";
  if ("missing" in figure) return `none: ${figure.missing}`;
  return "exact" in figure ? `${figure.exact}` : formatEstimate(figure.estimate);
}

function figureSection(title: string, changes: FigureChange[], isFolded: boolean): Section {
  const rows = changes.map(({ experiment, before, after, errors }) => {
    const { label, unit } = (after ?? before)!;
    const move = errors === undefined
      ? (!before ? "new" : !after ? "gone" : "no error known")
      : formatNumber(errors, 1);
    return [
      experiment,
      unit ? `${label} (${unit})` : label,
      describe(before),
      describe(after),
      move,
    ];
  });
  return {
    title,
    header: ["Experiment", "Figure", "Before", "After", "Move, in errors"],
    rows,
    isFolded,
  };
}

/** The review in a sentence or two. */
export function verdictOf(
  { decisions, added, removed, figures, charts, compared, threshold }: Review,
): string {
  const real = figures.filter(({ isBeyondNoise }) => isBeyondNoise).length;
  if (figures.length + added.length + removed.length + charts.length === 0) {
    return decisions.length === 0
      ? "Nothing changed."
      : "Decisions changed, but no figure or chart did. If you expected some to, run the lab first.";
  }
  if (figures.length === 0) return "No figure that both sides have moved.";
  return `Figures that moved beyond noise: ${formatNumber(real)}. Within it: ${
    formatNumber(figures.length - real)
  }. ` +
    `With ${formatNumber(compared)} estimates compared, a move counts from ${
      formatNumber(threshold, 1)
    } standard errors. Ranges are 95% intervals.`;
}

export function sectionsOf({ decisions, added, removed, figures }: Review): Section[] {
  return [
    {
      title: "Decisions",
      header: ["Decision", "Before", "After"],
      rows: decisions.map(({ name, before, after }) => [name, before ?? "–", after ?? "–"]),
    },
    figureSection("Beyond noise", figures.filter(({ isBeyondNoise }) => isBeyondNoise), false),
    {
      title: "Experiments",
      header: ["Experiment", "Change"],
      rows: [...added.map((name) => [name, "added"]), ...removed.map((name) => [name, "removed"])],
    },
    figureSection("Within noise", figures.filter(({ isBeyondNoise }) => !isBeyondNoise), true),
  ].filter(({ rows }) => rows.length > 0);
}

export const changeOf = ({ before, after }: Review["charts"][number]) =>
  !before ? "added" : !after ? "removed" : "changed";

/** For a pull request. */
export function toMarkdown(review: Review, ref: string): string {
  const charts = review.charts.map((
    chart,
  ) => [`results/${chart.experiment}/${chart.file}`, changeOf(chart)]);
  const sections = [
    ...sectionsOf(review),
    ...charts.length > 0 ? [{ title: "Charts", header: ["Chart", "Change"], rows: charts }] : [],
  ];
  return [
    `## What changed since ${escapeMarkdown(ref)}`,
    verdictOf(review),
    ...sections.map(({ title, header, rows, isFolded }: Section) => {
      const table = markdownTable(header, rows.map((row) => row.map(escapeMarkdown)));
      return isFolded
        ? `<details><summary>${title} (${rows.length})</summary>\n\n${table}\n\n</details>`
        : `### ${title}\n\n${table}`;
    }),
  ].join("\n\n");
}
