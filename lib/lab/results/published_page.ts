import { basename } from "node:path";
import type { Chart } from "../../report/charts/chart.ts";
import {
  type Comparison,
  comparisonTable,
  countByStanding,
  countVerdicts,
  ofStanding,
} from "../../report/figures/comparison.ts";
import { STANDINGS } from "../../report/figures/published.ts";
import { VERDICT_KEY, VERDICTS } from "../../report/figures/verdict.ts";
import { escapeMarkdown, markdownTable, md } from "../../report/markdown.ts";
import { notebookPath } from "../catalogue.ts";
import { OVERVIEW_PATH } from "./summary.ts";

/** Some notebooks, beside the figures that were published for them. */
export type Compared = { name: string; rows: Comparison[] }[];

export const rowsIn = (entries: Compared) => entries.flatMap(({ rows }) => rows);

export function headlineOf(all: Comparison[]): string {
  const heldOut = ofStanding(all, "held out");
  if (heldOut.length === 0) return "**No published figure is held out.**";
  const count = md`${heldOut.length} published figure${heldOut.length > 1 ? "s" : ""}`;
  return `**Of ${count} that the lab was not tuned to match: ${countVerdicts(heldOut)}.**`;
}

function countsTable(all: Comparison[]): string {
  const rows = STANDINGS.map((standing) => {
    const some = ofStanding(all, standing);
    const counts = VERDICTS.map((name) => some.filter(({ verdict }) => verdict === name).length);
    return [standing, ...[some.length, ...counts].map((count) => `${count || ""}`)];
  });
  const header = ["Kind", "Figures", ...VERDICTS];
  return markdownTable(header, rows, header.map((_, column) => column > 0));
}

const sectionsOf = (entries: Compared, level: string) =>
  entries.filter(({ rows }) => rows.length > 0).flatMap(({ name, rows }) => [
    `${level} ${name}`,
    `${countByStanding(rows)} [Notebook](../${notebookPath(name)})`,
    comparisonTable(rows),
  ]);

interface Contents {
  /** What the page sums up: all notebooks or, if there is another subject, those about it. */
  main: Compared;
  /** That subject's name, in Markdown, and the notebooks that stay about the lab's own games. */
  other?: { subject: string; rest: Compared };
  /** How many published figures have no notebook. */
  uncovered: number;
  overview?: Chart;
}

export function publishedPage({ main, other, uncovered, overview }: Contents): string[] {
  const all = rowsIn(main), rest = other?.rest ?? [];
  const reconstruction = "The engine is a reconstruction, so some figures are bound to differ.";
  return [
    `# ${other ? `The figures of ${other.subject}` : "Our figures"} beside the published ones`,
    `${headlineOf(all)} ${
      other
        ? `The lab did not tune ${other.subject} to any of them, so none counts as fitted.`
        : reconstruction
    }`,
    countsTable(all),
    ...uncovered > 0 ? [md`${uncovered} more published figures have no notebook here.`] : [],
    ...overview ? [`![${escapeMarkdown(overview.title)}](${basename(OVERVIEW_PATH)})`] : [],
    "## Verdicts",
    VERDICT_KEY,
    ...sectionsOf(main, "##"),
    ...rowsIn(rest).length > 0
      ? ["## The lab's own games", `${headlineOf(rowsIn(rest))} ${reconstruction}`]
      : [],
    ...sectionsOf(rest, "###"),
  ];
}
