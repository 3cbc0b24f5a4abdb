import { escapeMarkdown, markdownTable } from "../../report/markdown.ts";
import type { ChartChange, Review } from "./changes.ts";
import {
  allRowsOf,
  type Answers,
  headingOf,
  methodOf,
  type Section,
  sectionsOf,
  type Table,
  textSectionsOf,
  verdictOf,
} from "./report.ts";
import { changeOf, type Sides } from "./snapshot.ts";

/** A comment on GitHub holds 65,536 characters. This leaves room for a few lines around the review. */
const MOST_BYTES = 60_000;

/** How many rows each part may have in view, and how many in a fold. */
interface Room {
  open: number;
  folded: number;
}

/** The limits to try in turn, until the comment fits. Folded rows are cut before those in view. */
const ROOMS: Room[] = [
  ...[Infinity, 200, 100, 50, 20, 0].map((folded) => ({ open: Infinity, folded })),
  ...[100, 50, 20, 10, 5, 2, 1, 0].map((open) => ({ open, folded: 0 })),
];

/** The address of one picture that compares both sides, or those of each side's own. */
export type Images = (chart: ChartChange) => string | Sides<string>;

/**
 * GitHub finds mentions, references, addresses and emoji after it has read the Markdown, so no
 * backslash stops them. An invisible word joiner does.
 */
const asText = (text: string) =>
  escapeMarkdown(text.replace(/[@#:](?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, "$&\u2060"));

const fold = (summary: string, body: string) =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

/** The first items, and a line that counts the others. */
function cut<Item>(items: Item[], most: number, write: (items: Item[]) => string): string {
  const left = items.length - most;
  return [
    ...most > 0 ? [write(items.slice(0, most))] : [],
    ...left > 0 ? [`${left} left out for length. The page of \`diff --html\` has them all.`] : [],
  ].join("\n\n");
}

function tableText({ title, note, header, wordColumns, rows, isFolded }: Table, room: Room) {
  const write = (cells: string[][]) =>
    markdownTable(header, cells, header.map((_, column) => column >= wordColumns));
  const all = allRowsOf(rows).map((cells) => cells.map(asText));
  const whole = cut(all, room.folded, write);
  if (isFolded) return fold(`${title} (${all.length})`, whole);
  const leading = rows.map(({ cells, more }) =>
    cells.map((cell, column) =>
      asText(cell) + (more && column === wordColumns - 1 ? `<br>_${more.gist}_` : "")
    )
  );
  return [
    `### ${title}`,
    ...note ? [note] : [],
    cut(leading, room.open, write),
    ...all.length > rows.length ? [fold(`All ${all.length}`, whole)] : [],
  ].join("\n\n");
}

function answersText({ title, answers }: Answers, room: Room): string {
  const marked = (tag: string, text: string) => text ? `<${tag}>${asText(text)}</${tag}>` : [];
  const lines = answers.map(({ experiment, phrases }) => {
    const words = phrases.flatMap((phrase) =>
      "same" in phrase
        ? asText(phrase.same)
        : [marked("del", phrase.before), marked("ins", phrase.after)].flat()
    );
    return `**${asText(experiment)}:** ${words.join(" ")}`;
  });
  return `### ${title}\n\n${cut(lines, room.open, (shown) => shown.join("\n\n"))}`;
}

function chartText(chart: ChartChange, addresses: ReturnType<Images>): string {
  const name = asText(chart.name);
  const image = (alt: string, address: string) => `![${alt}](<${address}>)`;
  const sideOf = (side: "before" | "after") =>
    addresses instanceof Object && addresses[side]
      ? image(`${name}, ${side}`, addresses[side])
      : chart[side] === undefined
      ? "None"
      : "Not in this commit";
  const pictures = typeof addresses === "string"
    ? image(name, addresses)
    : markdownTable(["Before", "After"], [[sideOf("before"), sideOf("after")]]);
  return `**${name}**, ${changeOf(chart)}\n\n${pictures}`;
}

/** With `images` it is a comment for a pull request: it shows the charts, and is cut to fit. */
export function toMarkdown(review: Review, ref?: string, images?: Images): string {
  const sectionText = (room: Room) => (section: Section) =>
    "rows" in section ? tableText(section, room) : answersText(section, room);
  const whole = (parts: string[]) =>
    [
      `## ${asText(headingOf(review, ref))}`,
      review.stale.length > 0 ? `> [!WARNING]\n> ${verdictOf(review)}` : verdictOf(review),
      ...parts,
      asText(methodOf(review)),
    ].filter(Boolean).join("\n\n");
  if (!images) return whole(textSectionsOf(review).map(sectionText(ROOMS[0])));

  const { news, rest } = sectionsOf(review);
  const charts = review.charts.map((chart) => chartText(chart, images(chart)));
  let text = "";
  for (const room of ROOMS) {
    text = whole([
      ...news.map(sectionText(room)),
      ...charts.length > 0 ? ["### Charts", cut(charts, room.open, (all) => all.join("\n\n"))] : [],
      ...rest.map(sectionText(room)),
    ]);
    if (new TextEncoder().encode(text).length <= MOST_BYTES) break;
  }
  return text;
}
