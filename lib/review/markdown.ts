import { escapeMarkdown, markdownTable } from "../text/markdown.ts";
import type { Review } from "./changes.ts";
import { changeOf, type Section, sectionsOf, verdictOf } from "./report.ts";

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
