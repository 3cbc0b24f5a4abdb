import { normalised } from "./normalise.ts";
import { COLOURS } from "./palette.ts";
import { type Shape, shape, svgText } from "./svg.ts";

export const PADDING = 16;

/** There is no font to measure here. This is a generous mean width of a letter, in ems. */
export const LETTER_WIDTH = 0.53;

export function wrap(text: string, fontSize: number, width: number): string[] {
  const letters = Math.floor(width / (fontSize * LETTER_WIDTH));
  return text.replace(/\s+/g, " ").match(new RegExp(`\\S.{0,${letters}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

/** A whole SVG file. It has a white background of its own, so that it reads in a dark theme too. */
export function picture(title: string, width: number, height: number, parts: Shape[]): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "font-family": "Helvetica, Arial, sans-serif",
    "font-size": 12,
    color: COLOURS.ink,
    fill: "currentColor",
  };
  const paper = shape("rect", { width: "100%", height: "100%", rx: 6, fill: COLOURS.paper });
  return svgText(normalised(shape("svg", root, shape("title", {}, title), paper, ...parts))) + "\n";
}
