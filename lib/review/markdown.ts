import { escapeMarkdown, markdownTable } from "../text/markdown.ts";
import type { Review } from "./changes.ts";
import { textSectionsOf, verdictOf } from "./report.ts";

/** For a pull request. */
export function toMarkdown(review: Review, ref: string): string {
  return [
    `## What changed since ${escapeMarkdown(ref)}`,
    verdictOf(review),
    ...textSectionsOf(review).map(({ title, header, rows, isFolded }) => {
      const table = markdownTable(header, rows.map((row) => row.map(escapeMarkdown)));
      return isFolded
        ? `<details><summary>${title} (${rows.length})</summary>\n\n${table}\n\n</details>`
        : `### ${title}\n\n${table}`;
    }),
  ].join("\n\n");
}
