import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Review } from "./changes.ts";
import { changeOf, type Section, sectionsOf, verdictOf } from "./report.ts";

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2328; max-width: 1540px; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem 1.5rem .3rem 0; border-bottom: 1px solid #d8dee4; text-align: left }
summary { margin: 1.5rem 0 .5rem; font-size: 1.2rem; font-weight: 600; cursor: pointer }
h3 { margin-bottom: .3rem }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem }
figure { margin: 0; color: #59636e }
img { max-width: 100%; border: 1px solid #d8dee4; border-radius: 6px; box-sizing: border-box }
`;

function tableOf({ title, header, rows, isFolded }: Section) {
  const rowOf = (tag: string, cells: string[]) =>
    h("tr", null, cells.map((cell) => h(tag, null, cell)));
  return h(
    "details",
    { open: !isFolded },
    h("summary", null, `${title} (${rows.length})`),
    h(
      "table",
      null,
      h("thead", null, rowOf("th", header)),
      h("tbody", null, rows.map((row) => rowOf("td", row))),
    ),
  );
}

/** As an image, an SVG runs no script and loads nothing. */
function sideOf(caption: string, svg: string | undefined) {
  const src = svg && `data:image/svg+xml;base64,${new TextEncoder().encode(svg).toBase64()}`;
  return h(
    "figure",
    null,
    h("figcaption", null, src ? caption : `${caption}: none`),
    src && h("img", { src, alt: caption }),
  );
}

/** One page that needs nothing outside it, with each chart before and after. */
export function toHtml(review: Review, ref: string): string {
  const title = `What changed since ${ref}`;
  const charts = review.charts.map((chart) => [
    h("h3", null, `${chart.experiment}/${chart.file}, ${changeOf(chart)}`),
    h("div", { class: "sides" }, sideOf("Before", chart.before), sideOf("After", chart.after)),
  ]);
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
      h("p", null, verdictOf(review)),
      sectionsOf(review).map(tableOf),
      charts.length > 0 &&
        h("details", { open: true }, h("summary", null, `Charts (${charts.length})`), charts),
    ),
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
