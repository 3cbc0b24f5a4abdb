// @ts-types="@types/papaparse"
import Papa from "papaparse";
import type { Estimate } from "../stats/estimate.ts";
import { formatEstimate, formatNumber } from "./format.ts";
import { escapeMarkdown, markdownTable } from "./markdown.ts";
import { storedNumber } from "./serialise.ts";

/** `undefined` or `null` is a number that could not be estimated. */
export type Cell = string | number | boolean | Estimate | null | undefined;

/** A row of a table, by column heading. */
export type Row = Record<string, Cell>;

/** Papa Parse's own pattern misses a formula that runs over a line break. */
const FORMULA_START = /^[=+\-@\t\r]/;

const isEstimate = (cell: Cell): cell is Estimate => typeof cell === "object" && cell !== null;

const headingsOf = (rows: Row[]) => [...new Set(rows.flatMap(Object.keys))];

/** A text that a spreadsheet would take for a formula gets a `'` before it. */
export const csvLines = (lines: unknown[][]): string =>
  Papa.unparse(lines, { newline: "\n", escapeFormulae: FORMULA_START }) + "\n";

/** An estimate takes three columns: its value, and the ends of its 95% interval. */
export function tableToCsv(rows: Row[]): string {
  const columns = headingsOf(rows).map((heading) => ({
    heading,
    hasInterval: rows.some((row) => isEstimate(row[heading])),
  }));
  const fields = columns.flatMap(({ heading, hasInterval }) =>
    hasInterval ? [heading, `${heading} low`, `${heading} high`] : [heading]
  );
  const cells = rows.map((row) =>
    columns.flatMap(({ heading, hasInterval }): Cell[] => {
      const cell = row[heading];
      if (isEstimate(cell)) return [cell.value, ...cell.interval];
      return hasInterval ? [cell, undefined, undefined] : [cell];
    }).map((cell) => typeof cell === "number" ? storedNumber(cell) : cell)
  );
  return csvLines([fields, ...cells]);
}

function formatCell(cell: Cell): string {
  if (cell === undefined || cell === null) return "–";
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  if (typeof cell === "string") return escapeMarkdown(cell);
  return typeof cell === "number" ? formatNumber(cell) : formatEstimate(cell);
}

export function tableToMarkdown(rows: Row[]): string {
  const headings = headingsOf(rows);
  return markdownTable(
    headings.map(escapeMarkdown),
    rows.map((row) => headings.map((heading) => formatCell(row[heading]))),
    headings.map((heading) => rows.every((row) => typeof row[heading] !== "string")),
  );
}
