// Git merges a notebook as lines of JSON, and nearly always fails on its outputs. This merges the
// cells, and leaves the outputs to the next run.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../input_error.ts";
import { catchBadInput } from "../bad_input.ts";
import { conflictLine, type Labels, markConflict, sidesOf } from "../conflicts.ts";
import { readUnmergedFile } from "../disk.ts";
import { git } from "../git.ts";
import { inLab, replaceFile } from "../project.ts";
import { type Cell, formatNotebook, type Notebook, parseNotebook, toLines } from "./ipynb.ts";

type Cells = Map<string, Cell>;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Each field from the side that changed it. */
function mergeFields<Fields extends Record<string, unknown>>(
  base: Fields | undefined,
  ours: Fields,
  theirs: Fields,
): Fields {
  const names = Object.keys({ ...ours, ...theirs });
  const merged = names.map((name) => [
    name,
    isSame(ours[name], base?.[name]) ? theirs[name] : ours[name],
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** Lines that both sides changed come out between git's marks. */
export function mergeSource(
  base: string | undefined,
  ours: string,
  theirs: string,
  labels: Labels,
): string {
  if (ours === theirs || theirs === base) return ours;
  if (ours === base) return theirs;
  if (base === undefined) return markConflict(ours, theirs, labels);
  const folder = Deno.makeTempDirSync({ prefix: "audamir-merge-" });
  try {
    const files = [ours, base, theirs].map((text, i) => {
      Deno.writeTextFileSync(join(folder, `${i}`), `${text}\n`);
      return join(folder, `${i}`);
    });
    const names = [labels[0], "base", labels[1]].flatMap((label) => ["-L", label]);
    const isClean = git("merge-file", ...names, ...files) !== undefined;
    const merged = Deno.readTextFileSync(files[0]).slice(0, -1);
    return isClean || conflictLine(merged) ? merged : markConflict(ours, theirs, labels);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * A cell of the base is known by its id or, since some editors drop ids, by its text. A new cell is
 * known by its text alone, because both sides may have given one id to different cells.
 */
function byIdentity(cells: Cell[], base: Cell[] | undefined): Cells {
  const known: Cells = new Map();
  const deleted = base?.filter(({ id }) => !id || !cells.some((cell) => cell.id === id));
  for (const cell of cells) {
    const origin = base?.find(({ id }) => id && id === cell.id) ??
      deleted?.find(({ source }) => source === cell.source);
    let key = (base ? origin?.id : cell.id) ?? `\n${cell.source}`;
    while (known.has(key)) key += "\n";
    known.set(key, cell);
  }
  return known;
}

/**
 * The cells take the order of the side that moved some. A cell that only the other side has goes after
 * the cell that it follows there.
 */
function mergeOrder(base: Cells, ours: Cells, theirs: Cells): string[] {
  const shared = (cells: Cells) =>
    [...cells.keys()].filter((key) => base.has(key) && theirs.has(key));
  const [leader, other] = isSame(shared(theirs), shared(base)) ? [ours, theirs] : [theirs, ours];
  const order = [...leader.keys()];
  let place = 0;
  for (const key of other.keys()) {
    if (!leader.has(key)) {
      while (place < order.length && !other.has(order[place])) place++;
      order.splice(place, 0, key);
    }
    place = order.indexOf(key) + 1;
  }
  return order;
}

/** Without a base, every cell that differs counts as edited on both sides. */
export function mergeNotebooks(
  base: Notebook | undefined,
  ours: Notebook,
  theirs: Notebook,
  labels: Labels,
): Notebook {
  const [before, left, right] = [base?.cells ?? [], ours.cells, theirs.cells]
    .map((cells) => byIdentity(cells, base?.cells));
  const cells = mergeOrder(before, left, right).flatMap((key): Cell[] => {
    const [was, our, their] = [before, left, right].map((cells) => cells.get(key));
    if (our && their) {
      const source = mergeSource(was?.source, our.source, their.source, labels);
      const metadata = mergeFields(was?.metadata, our.metadata, their.metadata);
      return [{ ...mergeFields(was, our, their), metadata, source }];
    }
    const only = (our ?? their)!;
    if (!was) return [only];
    if (only.source === was.source) return [];
    return [{ ...only, source: markConflict(our?.source ?? "", their?.source ?? "", labels) }];
  });
  return {
    metadata: mergeFields(base?.metadata, ours.metadata, theirs.metadata),
    cells: cells.map(({ outputs: _, ...cell }) => cell),
  };
}

/** The base, ours and theirs. Git remembers them after `git add` too. */
function versionsInGit(path: string): (string | undefined)[] {
  const entries = git("ls-files", "--unmerged", "--", path) ||
    git("ls-files", "--resolve-undo", "--", path);
  return [1, 2, 3].map((stage) => {
    const hash = entries?.match(new RegExp(`^\\d+ (\\w+) ${stage}\t`, "m"))?.[1];
    return hash && git("cat-file", "blob", hash);
  });
}

const linesOf = (text = "") => text.split("\n").map((line) => line.trim().replace(/,$/, ""));

function parseIfValid(text: string | undefined, path: string): Notebook | undefined {
  return text ? catchBadInput(() => parseNotebook(text, path), () => undefined) : undefined;
}

/** Whether someone has typed a line into the marked file, or deleted one of its cells' lines. */
function wasEditedByHand(text: string, versions: (string | undefined)[], merged: Notebook) {
  const sides = sidesOf(text), inGit = new Set(versions.flatMap((version) => linesOf(version)));
  const inFile = new Set([sides.ours, sides.theirs].flatMap((side) => linesOf(side)));
  // A clashing cell also has git's marks, and may quote the base.
  const isLost = (source: string) =>
    toLines(source).map((line) => JSON.stringify(line)).some((line) =>
      inGit.has(line) && !inFile.has(line) && !(conflictLine(source) && versions[0]?.includes(line))
    );
  return !inFile.isSubsetOf(inGit) || merged.cells.some(({ source }) => isLost(source));
}

/**
 * Merges a file that has git's conflict marks. It prefers the three versions in git's index, which are
 * valid notebooks: the two sides of the marked file may not be, since git aligns lines and not cells.
 * But if the user has edited the marked file, only that has the edits.
 */
function mergeMarked(text: string, path: string): Notebook {
  const versions = versionsInGit(path), sides = sidesOf(text);
  const [base, ours, theirs] = versions.map((version) => parseIfValid(version, path));
  const merged = ours && theirs && mergeNotebooks(base, ours, theirs, sides.labels);
  if (merged && !wasEditedByHand(text, versions, merged)) return merged;
  const [left, right] = [sides.ours, sides.theirs].map((side) => parseIfValid(side, path));
  if (left && right) return mergeNotebooks(base, left, right, sides.labels);
  throw new InputError(
    `${path}:${conflictLine(text)}: merge conflict, whose sides are no whole notebooks. ` +
      (merged
        ? `To drop your edits since the merge and start again: git checkout --merge ${path}`
        : "Take the file from one branch, and make the other's edits again."),
  );
}

export interface SavedNotebook {
  path: string;
  /** The file, with git's marks if it has any. */
  text: string;
  /** Its cells, merged if need be. */
  notebook: Notebook;
}

export function readNotebook(path: string): SavedNotebook {
  const text = readUnmergedFile(inLab(path), path);
  const notebook = conflictLine(text) ? mergeMarked(text, path) : parseNotebook(text, path);
  return { path, text, notebook };
}

/** The cells in which both sides changed the same lines, as in "cell 3". */
export function clashesIn({ cells }: Notebook): string[] {
  return cells.flatMap(({ source }, index) => conflictLine(source) ? `cell ${index + 1}` : []);
}

/**
 * Stops at cells that only a person can merge. With `mayWrite`, their notebooks are first saved as
 * files that Jupyter opens, with both versions in the cell.
 */
export function refuseClashes(saved: SavedNotebook[], { mayWrite }: { mayWrite: boolean }): void {
  const clashing = saved.filter(({ notebook }) => clashesIn(notebook).length > 0);
  if (clashing.length === 0) return;
  const marked = clashing.filter(({ text }) => conflictLine(text));
  if (mayWrite) {
    for (const { path, notebook } of marked) {
      replaceFile(path, formatNotebook(notebook));
    }
  }
  const places = clashing.map(({ path, notebook }) => [path, ...clashesIn(notebook)].join(", "));
  throw new InputError(
    `${places.join("; ")}: merge conflict, since both sides edited it. ` +
      (mayWrite || marked.length === 0
        ? "Both versions are in the cell, between git's marks. Keep what you want, and save. Then"
        : "To get both versions into the cell") +
      ": deno task lab run",
  );
}
