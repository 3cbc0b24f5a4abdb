// The old version of a chart above the new one. Neither is redrawn, so each is true to its own axes.

import { formatNumber } from "../format.ts";
import { COLOURS } from "./palette.ts";
import { PADDING, picture, wrap } from "./picture.ts";
import { type Shape, shape } from "./svg.ts";

/** Large, so that it still reads when a phone shows the chart at half its size. */
const NOTE_SIZE = 18;
const NOTE_LINE = 26;
const LEAST_WIDTH = 400;

/** The size of a chart that `picture` wrote. A file with git's conflict marks in it has none. */
function sizeOf(svg: string): { width: number; height: number } | undefined {
  const size = svg.match(/^<svg [^>]*?width="([\d.]+)" height="([\d.]+)"/);
  return size && !/^<{7}/m.test(svg) ? { width: +size[1], height: +size[2] } : undefined;
}

/** `chart` records each scale as its type, domain and range, as in `data-y="linear 0 450 276 30"`. */
const scaleOf = (svg: string, axis: string) =>
  svg.match(new RegExp(`<g [^>]*data-${axis}="([^"]*)"`))?.[1];

/** Such as `0 to 450`, for a scale of numbers. */
function formatDomain(scale: string): string | undefined {
  const [, type, from, to] = scale.match(/^(linear|log) (\S+) (\S+) \S+ \S+$/) ?? [];
  return type && `${formatNumber(+from)} to ${formatNumber(+to)}${type === "log" ? " (log)" : ""}`;
}

/**
 * An axis follows its data, so a chart whose values all fell can look unchanged. These sentences
 * warn of that.
 */
function axisWarnings(before: string, after: string): string[] {
  return ["x", "y"].flatMap((axis) => {
    const [old, now] = [before, after].map((svg) => scaleOf(svg, axis));
    if (!old || !now) return `The ${axis} axes may differ.`;
    if (old === now) return [];
    const [from, to] = [old, now].map(formatDomain);
    return from && to && from !== to
      ? `The ${axis} axis was ${from}, and is now ${to}.`
      : `The ${axis} axes differ.`;
  });
}

/** One SVG for a changed chart. A chart that came or went is shown as it is. */
export function compareCharts({ before, after }: { before?: string; after?: string }): string {
  if (!before || !after) return after || before || "";
  const width = Math.max(LEAST_WIDTH, ...[before, after].map((svg) => sizeOf(svg)?.width ?? 0));
  const parts: Shape[] = [], nested: string[] = [];
  let y = 0;
  function note(text: string, fill: string = COLOURS.ink): void {
    for (const line of wrap(text, NOTE_SIZE, width - 2 * PADDING)) {
      y += NOTE_LINE;
      parts.push(shape("text", { x: PADDING, y, fill, "font-size": NOTE_SIZE }, line));
    }
  }

  const warnings = axisWarnings(before, after);
  if (warnings.length === 0) note("Both charts have the same axes.", COLOURS.muted);
  else note(`${warnings.join(" ")} Compare the numbers, and not the positions.`, COLOURS.red);
  for (const [side, svg] of Object.entries({ Before: before, After: after })) {
    y += PADDING;
    parts.push(shape("path", { d: `M0,${y}H${width}`, stroke: COLOURS.grey }));
    const size = sizeOf(svg);
    note(size ? side : `${side}: the file is not a chart.`);
    if (!size) continue;
    y += PADDING / 2;
    // Both sides number their clip paths from 1, and ids must not repeat within a picture.
    const renamed = svg.replace(/<clipPath id="|clip-path="url\(#/g, `$&${side}-`);
    nested.push(`<g transform="translate(0,${y})">\n${renamed}</g>\n`);
    y += size.height;
  }
  return picture("A chart, before and after", width, y + PADDING / 2, parts)
    .replace(/<\/svg>\n$/, (end) => nested.join("") + end);
}
