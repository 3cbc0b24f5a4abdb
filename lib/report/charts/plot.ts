// Observable Plot outside a browser. Each function that needs a DOM document is given one.

import * as Plot from "@observablehq/plot";
import { newDocument } from "./document.ts";

export * from "@observablehq/plot";

export const plot: typeof Plot.plot = (options) =>
  Plot.plot({ document: newDocument(), ...options });

export const legend: typeof Plot.legend = (options) =>
  Plot.legend({ document: newDocument(), ...options } as typeof options);

// For the shorthand `Plot.dot(…).plot()`, which would call Plot's own function.
Plot.Mark.prototype.plot = function ({ marks = [], ...options } = {}) {
  return plot({ ...options, marks: [...marks, this as Plot.RenderableMark] });
};
