import type { Chart } from "../../report/charts/chart.ts";
import { shape, svgText } from "../../report/charts/svg.ts";

/** Content by media type. */
export type Display = Record<string, string>;

/**
 * JupyterLab and nbdime hide an SVG output until the notebook is trusted. They do show HTML with an
 * image in it, which can run no script.
 */
export function displayOfChart({ title, svg }: Chart): Display {
  const src = `data:image/svg+xml;base64,${new TextEncoder().encode(svg).toBase64()}`;
  return { "text/html": svgText(shape("img", { alt: title, src })), "text/plain": title };
}
