// How far a drawing's text reaches past its edges. No font is at hand to measure, so the width of
// text is estimated from its letters.

import { partsOf, type Shape, wordsOf } from "./svg.ts";

export interface Sides {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/**
 * The width of each kind of letter in ems, no less than in Helvetica or Arial. The first match
 * counts.
 */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[ijlftI.,:;'!|/ ]/, 0.28],
  [/[r()-]/, 0.34],
  [/[mwMW%@]/, 0.96],
  [/[A-Z&]/, 0.78],
  [/[ -~\p{Ll}×−]/u, 0.59],
  [/[^]/, 1.2],
];
const [ASCENT, DESCENT] = [0.8, 0.2];

function emsOf(text: string): number {
  const widthOf = (letter: string) => LETTER_WIDTHS.find(([kind]) => kind.test(letter))![1];
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 0);
}

const numbersIn = (transform = "", step: string) =>
  transform.match(new RegExp(`${step}\\(([^)]*)`))?.[1].split(",").map(Number) ?? [];

/**
 * The corners of each line of text in a drawing. Plot only translates groups, but may rotate text.
 */
function cornersOf(part: Shape, x = 0, y = 0, size = 12, anchor = "start"): number[][] {
  const { attributes } = part;
  if (attributes["clip-path"]) return [];
  const [dx = 0, dy = 0] = numbersIn(attributes.transform, "translate");
  [x, y] = [x + dx, y + dy];
  size = parseFloat(attributes["font-size"] ?? size);
  anchor = attributes["text-anchor"] ?? anchor;
  if (part.tag !== "text") {
    return partsOf(part).flatMap((inner) => cornersOf(inner, x, y, size, anchor));
  }
  const pixels = (length = "0") => parseFloat(length) * (length.endsWith("em") ? size : 1);
  const angle = (numbersIn(attributes.transform, "rotate")[0] ?? 0) * Math.PI / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const spans = partsOf(part).filter(({ tag }) => tag === "tspan");
  const own = { ...part, children: part.children.filter((child) => typeof child === "string") };
  let baseline = 0;
  return [own, ...spans].flatMap((line) => {
    baseline = line.attributes.y
      ? pixels(line.attributes.y)
      : baseline + pixels(line.attributes.dy);
    const width = size * emsOf(wordsOf(line));
    const start = pixels(line.attributes.x) - width * ({ middle: 0.5, end: 1 }[anchor] ?? 0);
    return width === 0
      ? []
      : [start, start + width].flatMap((along) =>
        [baseline - ASCENT * size, baseline + DESCENT * size]
          .map((down) => [x + along * cos - down * sin, y + along * sin + down * cos])
      );
  });
}

/** By how many whole pixels the words of a drawing stick out of a frame, on each side. */
export function overhang(drawing: Shape, frame: Sides): Sides {
  const corners = cornersOf(drawing);
  const most = (past: (corner: number[]) => number) =>
    corners.reduce((most, corner) => Math.max(most, Math.round(past(corner))), 0);
  return {
    left: most(([x]) => frame.left - x),
    right: most(([x]) => x - frame.right),
    top: most(([, y]) => frame.top - y),
    bottom: most(([, y]) => y - frame.bottom),
  };
}
