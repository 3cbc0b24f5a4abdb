// The notebook file format, nbformat 4.5.

import { z } from "zod";
import { parseJsonc } from "../../decisions/jsonc.ts";
import { sortedJson } from "../../report/serialise.ts";

export type Output = { output_type: string } & Record<string, unknown>;

/** Text may come whole, or as a list of pieces. */
const joined = (text: unknown) => [text].flat().join("");

const cellSchema = z.looseObject({
  cell_type: z.enum(["code", "markdown", "raw"]),
  id: z.string().optional(),
  source: z.union([z.string(), z.array(z.string())])
    .transform((source) => joined(source).replaceAll("\r\n", "\n")),
  metadata: z.record(z.string(), z.unknown()).default({}),
});

const notebookSchema = z.looseObject({
  nbformat: z.literal(4),
  metadata: z.record(z.string(), z.unknown()).default({}),
  cells: z.array(cellSchema),
});

export type Cell = z.infer<typeof cellSchema> & { outputs?: Output[] };

export interface Notebook {
  metadata: Record<string, unknown>;
  cells: Cell[];
}

/** Editors write their own versions and timings here. */
const KERNEL_METADATA = {
  kernelspec: { display_name: "Deno", language: "typescript", name: "deno" },
  language_info: { file_extension: ".ts", mimetype: "text/x.typescript", name: "typescript" },
};
const EDITOR_KEYS = ["execution", "ExecuteTime", "vscode", "scrolled", "collapsed", "trusted"];

export function parseNotebook(text: string, fileName: string): Notebook {
  const ifNotJson =
    "the notebook is not valid JSON from here on, so Jupyter cannot open it either. " +
    "Mend it in a text editor, or take an earlier version from git";
  return parseJsonc(text, notebookSchema, fileName, ifNotJson);
}

/** Jupyter stores text as a list of lines, which keeps diffs small. */
export const toLines = (text: unknown) => joined(text).match(/[^\n]*\n|[^\n]+/g) ?? [];

/** One value in several media types. A list is a value of its own only in JSON. */
function storedBundle(bundle: unknown): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(bundle ?? {}).map(([type, value]) => {
      if (/[/+]json$/.test(type)) return [type, value];
      const isText = /^text\/|^image\/svg\+xml$|^application\/javascript$/.test(type);
      return [type, isText ? toLines(value) : joined(value)];
    }),
  );
}

function storedOutput({ text, data, ...rest }: Output, count: number): Output {
  return {
    ...rest,
    text: text === undefined ? undefined : toLines(text),
    data: data ? storedBundle(data) : undefined,
    execution_count: rest.output_type === "execute_result" ? count : undefined,
  };
}

/**
 * What a notebook says, whichever program saved it: its cells and their outputs, without metadata,
 * counts or ids. An id that is used twice does count, since it makes the file invalid.
 */
export function notebookContent(text: string): string {
  try {
    const cells: Cell[] = notebookSchema.parse(JSON.parse(text.trim())).cells;
    return sortedJson(cells.map(({ cell_type, id, source, outputs = [] }, index) => ({
      cell_type,
      source,
      outputs: outputs.map(({ output_type, name, text = "", data }) => [
        output_type,
        name,
        joined(text),
        storedBundle(data),
      ]),
      isRepeat: cells.slice(0, index).some((earlier) => id && earlier.id === id),
    })));
  } catch {
    return text;
  }
}

/** What a person wrote in a notebook. */
export function notebookSource(text: string): string {
  try {
    const { cells } = notebookSchema.parse(JSON.parse(text.trim()));
    return JSON.stringify(cells.map(({ cell_type, source }) => [cell_type, source]));
  } catch {
    return text;
  }
}

/** The notebook as Jupyter lays it out, with nothing in it that differs from run to run. */
export function formatNotebook({ metadata, cells }: Notebook): string {
  const ids = new Set(cells.map((cell) => cell.id));
  function newId(number: number): string {
    while (ids.has(`cell-${number}`)) number++;
    ids.add(`cell-${number}`);
    return `cell-${number}`;
  }

  let count = 0;
  const stored = cells.map((cell, index) => ({
    ...cell,
    id: cell.id && cells.findIndex(({ id }) => id === cell.id) === index
      ? cell.id
      : newId(index + 1),
    source: toLines(cell.source),
    metadata: Object.fromEntries(
      Object.entries(cell.metadata).filter(([key]) => !EDITOR_KEYS.includes(key)),
    ),
    ...cell.cell_type === "code" && {
      execution_count: ++count,
      outputs: (cell.outputs ?? []).map((output) => storedOutput(output, count)),
    },
  }));
  const file = {
    cells: stored,
    metadata: { ...metadata, ...KERNEL_METADATA },
    nbformat: 4,
    nbformat_minor: 5,
  };
  return sortedJson(file, 1) + "\n";
}
