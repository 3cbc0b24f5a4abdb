// After git's merge: settles the conflicts that need no person, and keeps what the user relies on.

import { Buffer } from "node:buffer";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../input_error.ts";
import { conflictLine, type Labels } from "../conflicts.ts";
import { FINDS_PATH } from "../finds.ts";
import { formatNotebook, parseNotebook } from "../notebook/ipynb.ts";
import { clashesIn, mergeNotebooks, mergeSource } from "../notebook/merge.ts";
import { FINDINGS_TABLE } from "../results/findings_page.ts";
import { matchCells } from "./cells.ts";
import { handwritten, isGenerated } from "./release.ts";
import type { Repository } from "./repository.ts";
import { mergeRows } from "./rows.ts";

export interface Conflict {
  path: string;
  reason: string;
}

type Versions = [base: string, ours: string, theirs: string];

const LABELS: Labels = ["HEAD", "release"];

/** The merged text, and the cells in which both sides changed the same lines. */
function mergeCells(versions: Versions, path: string): { text: string; clashes: string[] } {
  const [base, ours, theirs] = versions.map((text) => parseNotebook(text, path));
  const merged = mergeNotebooks(base, matchCells(ours, base), matchCells(theirs, base), LABELS);
  return { text: formatNotebook(merged), clashes: clashesIn(merged) };
}

/** With the release's table of findings on all sides, only the prose can conflict. */
function mergeReadme(versions: Versions): string {
  const table = versions[2].match(FINDINGS_TABLE)?.[0] ?? "";
  const [base, ours, theirs] = versions.map((text) => text.replace(FINDINGS_TABLE, () => table));
  return mergeSource(base, ours, theirs, LABELS);
}

/** Merges a file from its three `sources` in git, or returns why a person must. */
function settleFile(repository: Repository, path: string, sources: Versions): string | undefined {
  const file = join(repository.lab, path), isNotebook = path.endsWith(".ipynb");
  // Byte by byte, so that the user's own text stays as it is in any encoding.
  const encoding = isNotebook ? "utf8" : "latin1";
  function write(text: string | undefined): undefined {
    if (text === undefined) rmSync(file, { force: true });
    else Deno.writeFileSync(file, Buffer.from(text, encoding));
  }
  const [base, ours, theirs] = sources.map((source) => repository.read(source, path, encoding));

  const isUnedited = (text: string | undefined) =>
    base !== undefined && text !== undefined && handwritten(path, base) === handwritten(path, text);
  if (isGenerated(path) || isUnedited(ours)) return write(theirs);
  if (ours === undefined && isUnedited(theirs)) return write(undefined);
  if (theirs === undefined) return "you changed it, and the release drops it. Keep it or delete it";
  if (ours === undefined) return "you deleted it, and the release changes it. Keep it or delete it";
  if (base === undefined) return "you and the release each added a file of this name";

  const table = path === "experiments/published.csv" && mergeRows([base, ours, theirs]);
  if (table) return write(table);
  if (path === "README.md") write(mergeReadme([base, ours, theirs]));
  if (isNotebook) {
    try {
      const { text, clashes } = mergeCells([base, ours, theirs], path);
      write(text);
      return clashes.length > 0 ? `both changed ${clashes.join(", ")}` : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return "both changed it, and yours is not a valid notebook";
    }
  }
  const line = conflictLine(Deno.readTextFileSync(file));
  if (line) return `both changed the same lines, from line ${line}`;
  return path === "README.md" ? undefined : "both changed it";
}

/** Returns the conflicts that are left for a person. */
export function settleConflicts(repository: Repository, base: string, release: string): Conflict[] {
  // Results that mixed two runs would be neither's, so the release's are taken whole.
  const results = repository.git(["ls-tree", "--name-only", release, "results"]);
  if (results) repository.git(["checkout", release, "--", results]);

  const unmerged = repository.changed("--diff-filter=U");
  // Where git merged two runs' outputs line by line, the file may no longer be valid.
  const [ours, theirs] = ["HEAD", release].map((side) =>
    new Set(repository.changed("--diff-filter=M", base, side, "--", "notebooks", FINDS_PATH))
  );
  const spliced = [...ours.intersection(theirs)].filter((path) => /\.(ipynb|jsonc)$/.test(path));

  return [...new Set([...unmerged, ...spliced])].sort().flatMap((path) => {
    // The stages of the merge have followed a file that moved.
    const sources: Versions = unmerged.includes(path)
      ? [":1", ":2", ":3"]
      : [base, "HEAD", release];
    const reason = settleFile(repository, path, sources);
    if (reason) return { path, reason };
    repository.git(["update-index", "--add", "--remove", "--", path]);
    return [];
  });
}

/** Pay rules, bots, games, missions and boards, which the lab knows by their files' names. */
const NAMED_FILE = /^experiments\/(?:pay-rules|bots|games|missions|boards)\/([\w-]+)[./]/;

/** The lines that the user added to the decisions, experiments and notebooks. */
function linesAdded(repository: Repository, base: string): string[] {
  const linesOf = (commit: string, path: string) =>
    handwritten(path, repository.read(commit, path) ?? "").replaceAll('\\"', '"').split(/\n|\\n/);
  return repository.changed(base, "HEAD", "--", "experiments", "notebooks")
    .filter((path) => !isGenerated(path))
    .flatMap((
      path,
    ) => [...new Set(linesOf("HEAD", path)).difference(new Set(linesOf(base, path)))]);
}

/** Puts back the files that the release drops and the user's own lines name. Returns their paths. */
export function keepNamedFiles(repository: Repository, base: string): string[] {
  const dropped = repository.changed("--cached", "--diff-filter=D", "HEAD", "--", "experiments");
  const kept = new Set<string>(), texts = [linesAdded(repository, base).join("\n")];
  // The list grows as it is read, since a kept file may import another.
  for (const text of texts) {
    for (const path of dropped) {
      const name = path.match(NAMED_FILE)?.[1];
      // As a value, in a path, or in a figure's id such as "hour/rule=ceiling". A key is no mention.
      const mention = new RegExp(`["']${name}["'](?!\\s*:)|/${name}\\.|=${name}["'/]`, "i");
      if (!name || kept.has(path) || !mention.test(text)) continue;
      kept.add(path);
      texts.push(repository.read("HEAD", path)!);
    }
  }
  if (kept.size > 0) repository.git(["checkout", "HEAD", "--", ...kept]);
  return [...kept].sort();
}
