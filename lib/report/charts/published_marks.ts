import * as Plot from "@observablehq/plot";
import type { Published } from "../figures/published.ts";
import { COLOURS } from "./palette.ts";

/**
 * Where a row of `published.csv` belongs on a chart. Give `x` or `y`, and the published value is
 * drawn on the other axis.
 */
export interface PublishedPlace {
  id: string;
  x?: string | number;
  y?: string | number;
  fx?: string | number;
  fy?: string | number;
  dy?: number;
  colour?: string;
}

/** A ring, which leaves our dot to be seen inside it. A range is a pale bar with a ring at each end. */
export function publishedMark(place: PublishedPlace, { low, high }: Published): Plot.Markish {
  const { dy, colour: stroke = COLOURS.ink } = place;
  const [across, along] = place.x === undefined ? ["y", "x"] as const : ["x", "y"] as const;
  const channels = [across, "fx", "fy"] as const;
  const options = {
    ...Object.fromEntries(
      channels.filter((name) => place[name] !== undefined).map((name) => [name, () => place[name]]),
    ),
    [along]: Plot.identity,
    dy,
    stroke,
  };
  const ends = [...new Set([Number(low), Number(high)])];
  return [
    ends.length > 1 ? Plot.line(ends, { ...options, strokeWidth: 12, strokeOpacity: 0.15 }) : [],
    Plot.dot(ends, { ...options, r: 6, strokeWidth: 1.5 }),
  ];
}
