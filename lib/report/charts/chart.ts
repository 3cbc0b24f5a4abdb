import * as Plot from "@observablehq/plot";
import { newDocument } from "./document.ts";
import type { Published } from "../figures/published.ts";
import { storedNumber } from "../serialise.ts";
import { withClipsNamed } from "./normalise.ts";
import { overhang, type Sides } from "./overhang.ts";
import { COLOURS } from "./palette.ts";
import { LETTER_WIDTH, PADDING, picture, wrap } from "./picture.ts";
import { publishedMark, type PublishedPlace } from "./published_marks.ts";
import { allIn, altered, partsOf, type Shape, shape, shapeOf, withParts } from "./svg.ts";

export interface LegendEntry {
  label: string;
  colour: string;
  /** A filled box unless given. */
  shape?: "dot" | "ring" | "diamond" | "line" | "dashes";
}

/** What `chart` takes: Observable Plot's options, with a title and legend that go inside the SVG. */
export interface ChartOptions
  extends Omit<Plot.PlotOptions, "title" | "subtitle" | "caption" | "legend"> {
  title: string;
  /** What was measured, and on how many games. */
  subtitle?: string;
  legend?: LegendEntry[];
  /** `lab.chart` draws those that `published.csv` has for the notebook. */
  published?: PublishedPlace[];
}

/** One plain SVG that needs nothing outside it. */
export interface Chart {
  title: string;
  svg: string;
  /** The same chart with the published values on it, if it has places for any. */
  beside?: (rows: Published[]) => Chart;
}

const DEFAULTS = { width: 720, height: 320, marginLeft: 52, marginTop: 30, marginBottom: 44 };
const LINE = 20;
/** Above and below the plot. */
const GAP = 8;
const MARGIN_STEP = 16;

const SWATCHES = {
  box: "M0,-5h12v10h-12z",
  dot: "M2,0a4,4 0 1 0 8,0a4,4 0 1 0 -8,0",
  ring: "M0,0a6,6 0 1 0 12,0a6,6 0 1 0 -12,0M1.5,0a4.5,4.5 0 1 1 9,0a4.5,4.5 0 1 1 -9,0",
  diamond: "M6,-6l4,6l-4,6l-4,-6z",
  line: "M-1,-1h14v2h-14z",
  dashes: "M-1,-1h5v2h-5zM8,-1h5v2h-5z",
};

/** The box that a plot's text must stay in. It may use half of the padding around the plot. */
const frameOf = (width: number, height: number): Sides => (
  { left: -PADDING / 2, right: width + PADDING / 2, top: -GAP / 2, bottom: height + GAP / 2 }
);

/** Records the scales, as in `data-y="linear 0 450 276 30"`, so that a review can tell if they changed. */
function scaleAttributes(plot: Plot.Plot): Record<string, string> {
  return Object.fromEntries((["x", "y"] as const).map((axis) => {
    const { type = "none", domain = [], range = [] } = plot.scale(axis) ?? {};
    const ends = [...domain, ...range].map((end) =>
      Number.isFinite(end) ? storedNumber(end) : JSON.stringify(end)
    );
    return [`data-${axis}`, [type, ...ends].join(" ")];
  }));
}

function draw(options: Plot.PlotOptions) {
  const plot = Plot.plot({ ...options, document: newDocument() });
  if (plot.tagName.toLowerCase() !== "svg") {
    throw new Error("Plot's own legends are HTML. Give the chart a `legend` list instead.");
  }
  const drawing = shape(
    "g",
    { transform: "", "text-anchor": "middle", ...scaleAttributes(plot) },
    ...partsOf(shapeOf(plot)).filter(({ tag }) => tag !== "style"),
  );
  const [width, height] = ["width", "height"].map((size) => Number(plot.getAttribute(size)));
  return { drawing, width, height };
}

/** Draws once to see how much room the labels need, and again if the margins were too narrow. */
function drawWithRoom(given: Plot.PlotOptions) {
  // The names of panels stand above the label of the y axis.
  const isPanelled = given.fx && given.fx.axis === undefined;
  const options = { ...DEFAULTS, ...isPanelled && { marginTop: 44 }, ...given };
  const first = draw(options), { drawing, width, height } = first;
  const frame = frameOf(width, height), past = overhang(drawing, frame);
  const guide = (role: string) =>
    withParts(drawing, (part) => part.attributes["aria-label"] === role ? part : []);
  // A label along the side or the foot takes a line, of which the ticks must stay clear.
  const isUpright = allIn(guide("y-axis label")).some((p) => /rotate/.test(p.attributes.transform));
  if (isUpright) past.left = overhang(guide("y-axis tick label"), { ...frame, left: LINE }).left;
  if (partsOf(guide("x-axis label")).length > 0) {
    past.bottom = overhang(guide("x-axis tick label"), { ...frame, bottom: height - LINE }).bottom;
  }
  if (past.left + past.right + past.bottom === 0) return first;
  // Margins grow in steps, so that a label with one more digit seldom shifts the whole plot.
  const [left, right, bottom] = [past.left, past.right, past.bottom]
    .map((pixels) => Math.ceil(pixels / MARGIN_STEP) * MARGIN_STEP);
  const { marginLeft, marginBottom, marginRight = options.fy ? 40 : 20 } = options;
  return draw({
    ...options,
    marginLeft: marginLeft + left,
    marginRight: marginRight + right,
    marginBottom: marginBottom + bottom,
    width: Math.max(width, width / 2 + left + right),
    height: height + bottom,
  });
}

/**
 * Draws a Plot chart with its title, legend and background inside the SVG. Plot's own title and
 * legend are HTML, which GitHub strips.
 */
export function chart({ published = [], ...options }: ChartOptions): Chart {
  const plain = render(options);
  if (published.length === 0) return plain;
  function beside(rows: Published[]): Chart {
    const known = published.flatMap((place) =>
      rows.filter(({ id }) => id === place.id).map((row) => ({ place, row }))
    );
    if (known.length === 0) return plain;
    const isAlike = known.some(({ row }) => row.kind !== "content");
    const label = isAlike ? "Published" : "Published, on other missions";
    return render({
      ...options,
      legend: [...options.legend ?? [], { label, colour: COLOURS.ink, shape: "ring" }],
      marks: [...options.marks ?? [], known.map(({ place, row }) => publishedMark(place, row))],
    });
  }
  return { ...plain, beside };
}

function render({ title, subtitle = "", legend = [], ...options }: ChartOptions): Chart {
  const { drawing, width, height } = drawWithRoom(options);

  const parts: Shape[] = [];
  let y = PADDING - 6;
  for (const line of wrap(title, 17, width)) {
    y += LINE;
    parts.push(shape("text", { x: PADDING, y, "font-size": 16, "font-weight": "bold" }, line));
  }
  for (const line of wrap(subtitle, 12, width)) {
    y += LINE - 2;
    parts.push(shape("text", { x: PADDING, y, fill: COLOURS.muted }, line));
  }
  let x = Infinity;
  for (const { label, colour, shape: swatch = "box" } of legend) {
    const entryWidth = 34 + label.length * 12 * LETTER_WIDTH;
    if (x + entryWidth > width + 2 * PADDING) [x, y] = [PADDING, y + LINE + 2];
    parts.push(
      shape("path", { d: SWATCHES[swatch], transform: `translate(${x},${y - 4})`, fill: colour }),
      shape("text", { x: x + 18, y }, label),
    );
    x += entryWidth;
  }

  // The picture grows to hold any text that the margins could not.
  const past = overhang(drawing, frameOf(width, height));
  const [left, top] = [PADDING + past.left, y + GAP + past.top];
  const right = left + width + past.right + PADDING, bottom = top + height + past.bottom + GAP;
  const heading = overhang(shape("g", {}, ...parts), { left: 0, right, top: 0, bottom });
  parts.push(withClipsNamed(altered(drawing, { transform: `translate(${left},${top})` })));
  return { title, svg: picture(title, right + heading.right, bottom, parts) };
}
