/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { normaliseSvg } from "./normalise.ts";
import { COLOURS } from "./palette.ts";

export interface LegendEntry {
  label: string;
  colour: string;
  /** A filled box unless given. */
  shape?: "dot" | "diamond" | "line" | "dashes";
}

export interface ChartOptions
  extends Omit<Plot.PlotOptions, "title" | "subtitle" | "caption" | "legend"> {
  title: string;
  /** What was measured, and on how many games. */
  subtitle?: string;
  legend?: LegendEntry[];
}

/** One plain SVG that needs nothing outside it. */
export interface Chart {
  title: string;
  svg: string;
}

const DEFAULTS = { width: 720, height: 320, marginLeft: 52, marginTop: 30, marginBottom: 44 };
const FONT = "Helvetica, Arial, sans-serif";
const PADDING = 16;
const LINE = 20;

/** There is no font to measure here. This is a generous mean width of a letter, in ems. */
const LETTER_WIDTH = 0.53;

const SWATCHES = {
  box: "M0,-5h12v10h-12z",
  dot: "M2,0a4,4 0 1 0 8,0a4,4 0 1 0 -8,0",
  diamond: "M6,-6l4,6l-4,6l-4,-6z",
  line: "M-1,-1h14v2h-14z",
  dashes: "M-1,-1h5v2h-5zM8,-1h5v2h-5z",
};

function wrap(text: string, fontSize: number, width: number): string[] {
  const letters = Math.floor(width / (fontSize * LETTER_WIDTH));
  return text.match(new RegExp(`\\S.{0,${letters}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

/**
 * Draws a Plot chart with its title, legend and background inside the SVG. Plot's own title and
 * legend are HTML, which GitHub strips.
 */
export function chart({ title, subtitle = "", legend = [], ...options }: ChartOptions): Chart {
  const { document } = parseHTML("<html></html>");
  const plot = Plot.plot({ ...DEFAULTS, ...options, document });
  if (plot.tagName.toLowerCase() !== "svg") {
    throw new Error("Plot's own legends are HTML. Give the chart a `legend` list instead.");
  }
  const width = Number(plot.getAttribute("width"));
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");

  function append(tag: string, attributes: Record<string, string | number>, text = ""): Element {
    const element = document.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    element.textContent = text;
    return svg.appendChild(element);
  }

  append("title", {}, title);
  append("rect", { width: "100%", height: "100%", rx: 6, fill: COLOURS.paper });
  let y = PADDING - 6;
  for (const line of wrap(title, 17, width)) {
    append("text", { x: PADDING, y: y += LINE, "font-size": 16, "font-weight": "bold" }, line);
  }
  for (const line of wrap(subtitle, 12, width)) {
    append("text", { x: PADDING, y: y += LINE - 2, fill: COLOURS.muted }, line);
  }
  let x = Infinity;
  for (const { label, colour, shape } of legend) {
    const entryWidth = 34 + label.length * 12 * LETTER_WIDTH;
    if (x + entryWidth > width + 2 * PADDING) [x, y] = [PADDING, y + LINE + 2];
    const transform = `translate(${x},${y - 4})`;
    append("path", { d: SWATCHES[shape ?? "box"], transform, fill: colour });
    append("text", { x: x + 18, y }, label);
    x += entryWidth;
  }

  const body = append("g", {
    transform: `translate(${PADDING},${y + 8})`,
    "text-anchor": "middle",
  });
  plot.querySelector("style")?.remove();
  body.append(...plot.children);

  const size = [width + 2 * PADDING, y + 8 + Number(plot.getAttribute("height")) + PADDING / 2];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: size[0],
    height: size[1],
    viewBox: `0 0 ${size.join(" ")}`,
    role: "img",
    "font-family": FONT,
    "font-size": 12,
    color: COLOURS.ink,
    fill: "currentColor",
  };
  for (const [name, value] of Object.entries(root)) svg.setAttribute(name, `${value}`);
  normaliseSvg(svg);
  // XML forbids control characters, and one in a name would keep the whole picture from showing.
  const text = svg.outerHTML.replace(/[^\P{Cc}\n]/gu, " ");
  return { title, svg: text.replace(/><(?!\/?tspan|\/text|\/title)/g, ">\n<") + "\n" };
}
