import { Buffer } from "node:buffer";
import {
  closeSync,
  existsSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../input_error.ts";
import { csvLines } from "../report/table.ts";
import { writeWhole } from "./disk.ts";

/** Tells a spreadsheet that the file is UTF-8. Python's pandas and R's readr skip it. */
const BYTE_ORDER_MARK = "\uFEFF";
const BEGINNING = `${BYTE_ORDER_MARK}seed,player,`;

function readAt(file: number, position: number, length: number): string {
  const bytes = Buffer.alloc(length);
  return bytes.toString("utf8", 0, readSync(file, bytes, 0, length, position));
}

/** Bots can play their games again, so theirs are the only rows that are safe to replace. */
function mayReplace(path: string): boolean {
  if (!existsSync(path) || statSync(path).size === 0) return true;
  if (!statSync(path).isFile()) return false;
  const file = openSync(path, "r");
  try {
    return readAt(file, 0, Buffer.byteLength(BEGINNING)) === BEGINNING;
  } finally {
    closeSync(file);
  }
}

/**
 * A CSV file of any length, in memory that does not grow with it. The last game may still bring a new
 * column, so the rows wait on the disk until all headings are known.
 */
export class RowsFile implements Disposable {
  readonly path: string;
  rows = 0;
  readonly #headings = new Set<string>();
  readonly #waiting: number;
  /** The bytes of each batch that waits. */
  readonly #lengths: number[] = [];

  constructor(path: string) {
    if (!mayReplace(path)) {
      throw new InputError(
        `${path} exists, and is not a file of rows that the lab wrote, so it is kept. Choose another name.`,
      );
    }
    this.path = path;
    const aside = join(dirname(path), `.incoming-${crypto.randomUUID()}`);
    try {
      this.#waiting = openSync(aside, "w+");
    } catch (error) {
      throw Object.assign(error as Error, { path });
    }
    // An open file lives on without its name, and then even a killed process leaves nothing behind.
    rmSync(aside);
  }

  add(rows: Record<string, unknown>[]): void {
    for (const row of rows) for (const heading in row) this.#headings.add(heading);
    const headings = [...this.#headings];
    const batch = JSON.stringify(rows.map((row) => headings.map((heading) => row[heading])));
    writeFileSync(this.#waiting, batch);
    this.#lengths.push(Buffer.byteLength(batch));
    this.rows += rows.length;
  }

  *#text(): Generator<string> {
    const headings = [...this.#headings];
    yield BYTE_ORDER_MARK + csvLines([headings]);
    let position = 0;
    for (const length of this.#lengths) {
      const batch: unknown[][] = JSON.parse(readAt(this.#waiting, position, length));
      yield csvLines(batch.map((cells) => headings.map((_, column) => cells[column])));
      position += length;
    }
  }

  /** Until this, any old file stays as it was. */
  finish(): void {
    writeWhole(this.path, this.#text());
  }

  [Symbol.dispose](): void {
    closeSync(this.#waiting);
  }
}
