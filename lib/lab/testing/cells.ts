import { pathToFileURL } from "node:url";
import { notebookPath } from "../catalogue.ts";
import type { Experiment, Lab } from "../experiment.ts";
import { parseNotebook } from "../notebook/ipynb.ts";
import { NotebookLab } from "../notebook/notebook_lab.ts";
import { inLab, readInput } from "../project.ts";

const PUBLISHING = ["text", "answer", "finding", "chart", "table", "data", "files", "figures"];

/** What each run of cells is handed, by its number. */
export const handed: { open(experiment: Experiment): NotebookLab; given: object }[] = [];

/**
 * Runs a notebook's cells on a test's lab, and gives all their constants by name. Nothing is shown.
 * It stops after the cell that declares `until`. A constant that is `given` has that value instead.
 */
export async function runCells(
  name: string,
  lab: Lab,
  { until, ...given }: { until?: string; [constant: string]: unknown } = {},
) {
  const path = notebookPath(name), { cells } = parseNotebook(readInput(path), path);
  const code = cells.filter(({ cell_type }) => cell_type === "code").map(({ source }) => source);
  const last = until ? code.findIndex((cell) => declaration(until).test(cell)) : code.length;
  if (last < 0) throw new Error(`${path} has no constant ${until}.`);

  const silence = Object.fromEntries(PUBLISHING.map((method) => [method, () => {}]));
  const open = (experiment: Experiment) => Object.assign(new NotebookLab(experiment), lab, silence);
  const run = `handed[${handed.push({ open, given }) - 1}]`;
  let text = code.slice(0, last + 1).join("\n;\n").replace("openLab(", `${run}.open(`);
  for (const constant of Object.keys(given)) {
    if (!declaration(constant).test(text)) throw new Error(`${path} has no constant ${constant}.`);
    text = text.replace(declaration(constant), `$&${run}.given.${constant} ?? `);
  }
  const module = `import { handed } from "${import.meta.url}";\n` + text
    .replace(/^(const|function) /gm, "export $&")
    .replaceAll('from "../', `from "${pathToFileURL(inLab("")).href}/`);
  return await import(`data:application/typescript,${encodeURIComponent(module)}`);
}

const declaration = (constant: string) => new RegExp(`^const ${constant} = `, "m");
