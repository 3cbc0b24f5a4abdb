import type { Figure } from "../figures/figure.ts";
import { formatEstimate, formatNumber } from "../text/format.ts";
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

export const changeOf = ({ before, after }: { before?: string; after?: string }) =>
  !before ? "added" : !after ? "removed" : "changed";

function describeMove({ before, after, errors }: FigureChange): string {
  if (errors !== undefined) return formatNumber(errors, 1);
  if (!after) return "gone";
  if (!before || "missing" in before) return "new";
  return "missing" in after ? "gone" : "no error known";
}

function figureSection(title: string, changes: FigureChange[], isFolded: boolean): Section {
  const rows = changes.map((change) => {
    const { experiment, before, after } = change;
    const { label, unit } = (after ?? before)!;
    return [
      experiment,
      unit ? `${label} (${unit})` : label,
      describe(before),
      describe(after),
      describeMove(change),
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
  { decisions, added, removed, figures, charts, files, compared, threshold }: Review,
): string {
  const real = figures.filter(({ isBeyondNoise }) => isBeyondNoise).length;
  if (figures.length + added.length + removed.length + charts.length + files.length === 0) {
    return decisions.length === 0
      ? "Nothing changed."
      : "Decisions changed, but no figure or chart did. If you expected some to, run the lab first.";
  }
  if (figures.length === 0) return "No figure moved. What else changed is below.";
  return `Figures that moved beyond noise: ${formatNumber(real)}. Within it: ${
    formatNumber(figures.length - real)
  }. ` +
    `With ${formatNumber(compared)} estimates compared, a move counts from ${
      formatNumber(threshold, 1)
    } standard errors. Ranges are 95% intervals.`;
}

export function sectionsOf({ decisions, added, removed, figures, files }: Review): Section[] {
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
    {
      title: "Files",
      header: ["File", "Change"],
      rows: files.map((file) => [file.name, changeOf(file)]),
      // Tables and data follow the figures, so they are news only where no figure moved.
      isFolded: figures.length > 0,
    },
  ].filter(({ rows }) => rows.length > 0);
}

/** For a format that cannot show the charts, and so lists them. */
export function textSectionsOf(review: Review): Section[] {
  const rows = review.charts.map((chart) => [
    `results/${chart.experiment}/${chart.file}`,
    changeOf(chart),
  ]);
  const charts = { title: "Charts", header: ["Chart", "Change"], rows };
  return [...sectionsOf(review), ...rows.length > 0 ? [charts] : []];
}
