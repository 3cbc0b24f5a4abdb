const GEOMETRY = /^(d|transform|points|[cd]?[xy][12]?|r|width|height|stroke-width|viewBox)$/;
const DECIMAL = /-?\d+\.\d+(e-\d+)?|-?\de-\d+/g;

/**
 * Makes equal charts equal byte for byte: coordinates keep two decimals, and clip paths, which Plot
 * counts through the whole process, are numbered from 1.
 */
export function normaliseSvg(svg: Element): void {
  const clipIds = [...svg.querySelectorAll("clipPath")].map((clip) => clip.id);
  const renumber = (id: string) => `clip-${clipIds.indexOf(id) + 1}`;
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    for (const { name, value } of [...element.attributes]) {
      if (GEOMETRY.test(name)) {
        element.setAttribute(name, value.replace(DECIMAL, (n) => `${+Number(n).toFixed(2)}`));
      } else if (name === "id" || name === "clip-path") {
        element.setAttribute(name, value.replace(/plot-clip-\d+/, renumber));
      }
    }
  }
}
