import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import {
  closeSync,
  existsSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../input_error.ts";
import { csvLines } from "../report/table.ts";
import { temporaryIn, writeWhole } from "./disk.ts";
import { inLab, replaceFile, SCRATCH } from "./project.ts";

/** Tells a spreadsheet that the file is UTF-8. Python's pandas and R's readr skip it. */
const BYTE_ORDER_MARK = "\uFEFF";

const BYTES_AT_ONCE = 1 << 20;

function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

/** For each file of rows that it wrote, the lab keeps an empty file that is named by its content's hash. */
function receiptFor(path: string): string {
  const hash = createHash("sha256"), file = openSync(path, "r");
  try {
    for (let at = 0, { size } = statSync(path); at < size; at += BYTES_AT_ONCE) {
      hash.update(readAt(file, at, BYTES_AT_ONCE));
    }
  } finally {
    closeSync(file);
  }
  return `${SCRATCH}/rows-written/${hash.digest("hex")}`;
}

/** Bots can play their games again, so rows are safe to replace, but only if nobody has edited them. */
function assertReplaceable(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isFile() && (stats.size === 0 || existsSync(inLab(receiptFor(path))))) return;
  throw new InputError(
    `${path} exists, and is not a file of rows just as this lab wrote it, so it is kept. ` +
      "Choose another name, or delete it.",
  );
}

/**
 * A CSV file of any length, in memory that does not grow with it. The last game may still bring a new
 * column, so the rows wait on the disk until all headings are known.
 */
export class RowsFile implements Disposable {
  readonly path: string;
  rows = 0;
  readonly #headings = new Set<string>();
  /** A temporary file with the rows so far. */
  readonly #buffer: number;
  /** The length in bytes of each batch of rows in the buffer. */
  readonly #lengths: number[] = [];

  constructor(path: string) {
    assertReplaceable(path);
    this.path = path;
    const temporary = temporaryIn(dirname(path));
    try {
      this.#buffer = openSync(temporary, "w+");
    } catch (error) {
      throw Object.assign(error as Error, { path });
    }
    // An open file lives on without its name, and then even a killed process leaves nothing behind.
    rmSync(temporary);
  }

  add(rows: Record<string, unknown>[]): void {
    for (const row of rows) for (const heading in row) this.#headings.add(heading);
    const headings = [...this.#headings];
    const batch = JSON.stringify(rows.map((row) => headings.map((heading) => row[heading])));
    writeFileSync(this.#buffer, batch);
    this.#lengths.push(Buffer.byteLength(batch));
    this.rows += rows.length;
  }

  *#text(): Generator<string> {
    const headings = [...this.#headings];
    yield BYTE_ORDER_MARK + csvLines([headings]);
    let position = 0;
    for (const length of this.#lengths) {
      const batch: unknown[][] = JSON.parse(readAt(this.#buffer, position, length).toString());
      yield csvLines(batch.map((cells) => headings.map((_, column) => cells[column])));
      position += length;
    }
  }

  /** Until this, any old file stays as it was. */
  finish(): void {
    // The user may have edited it while the games were played.
    assertReplaceable(this.path);
    writeWhole(this.path, this.#text());
    replaceFile(receiptFor(this.path), "");
  }

  [Symbol.dispose](): void {
    closeSync(this.#buffer);
  }
}
