// The kernel checks no types, so this writes each notebook's code where `deno check` can. The
// scratch folder is as deep as `notebooks/`, so relative imports still hold.

import { parseNotebook } from "../lib/lab/notebook/ipynb.ts";
import { inLab, listFolder, readInput, ROOT, SCRATCH } from "../lib/lab/project.ts";
import { writeFiles } from "../lib/lab/results/store.ts";

for (const { name } of listFolder(SCRATCH)) {
  if (name.endsWith(".cells.ts")) Deno.removeSync(inLab(`${SCRATCH}/${name}`));
}

const notebooks = listFolder("notebooks").filter(({ name }) => name.endsWith(".ipynb"));
const modules = notebooks.map(({ name }): [string, string] => {
  const { cells } = parseNotebook(readInput(`notebooks/${name}`), `notebooks/${name}`);
  const code = cells.map(({ cell_type, source }, i) =>
    cell_type === "code" ? `// Cell ${i + 1}\n${source}\n\n` : ""
  );
  return [`${SCRATCH}/${name.replace(/ipynb$/, "cells.ts")}`, code.join("")];
});
writeFiles(new Map(modules), ROOT);
