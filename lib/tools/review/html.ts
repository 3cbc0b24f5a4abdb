import { type ComponentChildren, h } from "preact";
import { renderToString } from "preact-render-to-string";
import { compareCharts } from "../../report/charts/compare.ts";
import type { ChartChange, Review } from "./changes.ts";
import {
  allRowsOf,
  type Answers,
  headingOf,
  methodOf,
  type Row,
  type Section,
  sectionsOf,
  type Table,
  verdictOf,
} from "./report.ts";
import { changeOf } from "./snapshot.ts";

// A quantity's further rows unfold by a checkbox, since `details` cannot hold rows of a table.
const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2328; max-width: 70rem; margin: 1.5rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; line-height: 1.25 }
p { max-width: 48rem }
summary { margin: 1.5rem 0 .5rem; font-size: 1.2rem; font-weight: 600; cursor: pointer }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
thead, tbody { border-bottom: 1px solid #d8dee4 }
th, td { padding: .3rem 1.5rem .3rem 0; text-align: left; vertical-align: top; overflow-wrap: break-word }
td { max-width: 32rem }
.number { text-align: right; white-space: nowrap }
label { display: block; color: #0969da; cursor: pointer }
input { margin: 0 .4rem 0 0 }
tbody:not(:has(:checked)) tr + tr { display: none }
.verdict { font-size: 1.1rem }
.stale { padding: .6rem .9rem; background: #fff8c5; border-left: 4px solid #9a6700 }
.note, figcaption { color: #59636e }
del, ins { padding: 0 .15em; border-radius: 3px }
del { background: #ffebe9 }
ins { background: #dafbe1; font-weight: 600; text-decoration: none }
figure { margin: 0 0 1.5rem }
img { max-width: 100%; border: 1px solid #d8dee4; border-radius: 6px; box-sizing: border-box }
@media (max-width: 46rem) {
  table, tbody { display: block }
  thead { display: none }
  tr { display: flex; flex-wrap: wrap; gap: 0 1rem; padding: .5rem 0 }
  tr + tr { border-top: 1px dotted #d8dee4; margin-left: 1rem }
  td { padding: 0; max-width: 100%; overflow-wrap: anywhere }
  td:first-child, td.name { width: 100% }
  td.name { font-weight: 600 }
  td:first-child:has(+ .name) { color: #59636e; font-size: .85rem }
  label { font-weight: 400; padding: .2rem 0 }
  .number { text-align: left }
  td[data-column]:not(:empty)::before { content: attr(data-column); display: block; color: #59636e; font-size: .75rem }
}
`;

function tableOf({ note, header, wordColumns, rows }: Table) {
  // The last column of words names a row of numbers, and the first a row of words.
  const nameColumn = wordColumns < header.length ? wordColumns - 1 : 0;
  const classOf = (column: number) =>
    column >= wordColumns ? "number" : column === nameColumn ? "name" : undefined;
  const rowOf = ({ cells, more }: Row) =>
    h(
      "tr",
      null,
      cells.map((cell, column) =>
        h(
          "td",
          { class: classOf(column), "data-column": column > nameColumn ? header[column] : null },
          cell,
          more && column === nameColumn &&
            h("label", null, h("input", { type: "checkbox" }), more.gist),
        )
      ),
    );
  const head = header.map((name, column) => h("th", { class: classOf(column) }, name));
  return [
    note && h("p", { class: "note" }, note),
    h(
      "table",
      null,
      h("thead", null, h("tr", null, head)),
      rows.map((row) =>
        h("tbody", null, rowOf(row), row.more?.rows.map((cells) => rowOf({ cells })))
      ),
    ),
  ];
}

function answersOf({ answers }: Answers) {
  const marked = (tag: string, text: string) => text && [" ", h(tag, null, text)];
  return answers.map(({ experiment, phrases }) =>
    h(
      "p",
      null,
      h("b", null, `${experiment}:`),
      phrases.map((phrase) =>
        "same" in phrase
          ? ` ${phrase.same}`
          : [marked("del", phrase.before), marked("ins", phrase.after)]
      ),
    )
  );
}

function sectionOf(section: Section) {
  const part = (open: boolean, title: string, body: ComponentChildren) =>
    h("details", { open }, h("summary", null, title), body);
  if (!("rows" in section)) return part(true, section.title, answersOf(section));
  const { title, rows, isFolded } = section;
  return part(
    !isFolded,
    isFolded ? `${title} (${allRowsOf(rows).length})` : title,
    tableOf(section),
  );
}

/** As an image, an SVG runs no script and loads nothing. */
function chartOf(chart: ChartChange) {
  const caption = `${chart.name}, ${changeOf(chart)}`;
  const base64 = new TextEncoder().encode(compareCharts(chart)).toBase64();
  return h(
    "figure",
    null,
    h("figcaption", null, caption),
    h("img", { src: `data:image/svg+xml;base64,${base64}`, alt: caption }),
  );
}

/** One page that needs nothing outside it. */
export function toHtml(review: Review, ref?: string): string {
  const title = headingOf(review, ref), { news, rest } = sectionsOf(review);
  const charts = review.charts.map(chartOf);
  const page = h(
    "html",
    { lang: "en" },
    h(
      "head",
      null,
      h("meta", { charset: "utf-8" }),
      h("meta", { name: "viewport", content: "width=device-width" }),
      h("title", null, title),
      h("style", { dangerouslySetInnerHTML: { __html: STYLE } }),
    ),
    h(
      "body",
      null,
      h("h1", null, title),
      h("p", { class: review.stale.length > 0 ? "verdict stale" : "verdict" }, verdictOf(review)),
      news.map(sectionOf),
      charts.length > 0 &&
        h("details", { open: true }, h("summary", null, "Charts"), charts),
      rest.map(sectionOf),
      h("p", { class: "note" }, methodOf(review)),
    ),
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
