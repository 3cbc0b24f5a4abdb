import { allIn, altered, type Shape, withParts } from "./svg.ts";

const GEOMETRY = /^(d|transform|points|[cd]?[xy][12]?|r|width|height|stroke-width|viewBox)$/;
const DECIMAL = /-?\d+\.\d+(e-\d+)?|-?\de-\d+/g;

/** Numbers the clip paths from 1. Plot's own numbers depend on how many charts it drew before. */
export function withClipsNamed(root: Shape): Shape {
  const ids = allIn(root).filter(({ tag }) => tag === "clipPath").map((c) => c.attributes.id);
  const nameOf = (id: string) => `clip-${ids.indexOf(id) + 1}`;
  const renamed = (part: Shape): Shape => {
    const { id, "clip-path": clip } = part.attributes;
    return altered(withParts(part, renamed), {
      ...id && { id: nameOf(id) },
      ...clip && { "clip-path": clip.replace(/(?<=#)[^)]+/, nameOf) },
    });
  };
  return renamed(root);
}

/** Makes equal charts equal byte for byte: coordinates keep two decimals. */
export function normalised(part: Shape): Shape {
  const rounded = Object.entries(part.attributes).filter(([name]) => GEOMETRY.test(name))
    .map(([name, value]) => [name, value.replace(DECIMAL, (n) => `${+Number(n).toFixed(2)}`)]);
  return altered(withParts(part, normalised), Object.fromEntries(rounded));
}
