import { formatEstimate } from "../report/format.ts";
import type { Estimate } from "../stats/estimate.ts";

/** Removes control characters, so that text from a file cannot send commands to the terminal. */
export function plainLine(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

/** The same for a message that may have several lines. */
export function plainLines(message: string): string {
  return message.split("\n").map(plainLine).join("\n");
}

/** One line on standard error. */
export function printProblem(message: string): void {
  console.error(plainLine(message));
}

const TASK = "deno task lab";

/** What the user typed to start the lab. The installed command says so itself. */
export const TYPED_COMMAND = Deno.env.get("AUDAMIR_LAB_COMMAND") ||
  (Deno.env.get("npm_command") === "exec" ? `npx -y deno@${Deno.version.deno} task lab` : TASK);

/** The library words its errors with `deno task lab`. They are shown with the user's own command. */
export function asTyped(text: string): string {
  return text.replaceAll(TASK, () => TYPED_COMMAND);
}

/** Keeps Ctrl-C and similar signals from leaving a short, synchronous piece of work half done. */
export function holdSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    Deno.addSignalListener(signal, () => {});
  }
}

/** Rows of text in columns, two spaces apart. Those listed in `toRight` align to the right. */
export function printColumns(cells: string[][], toRight: number[] = []): void {
  const rows = cells.map((row) => row.map(plainLine));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows) {
    console.log(
      row.map((cell, i) => toRight.includes(i) ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))
        .join("  ").trimEnd(),
    );
  }
}

/** An estimate with its interval, or words that say there is none. */
export const formatIfKnown = (estimate: Estimate | undefined) =>
  estimate ? formatEstimate(estimate) : "too few to tell";
