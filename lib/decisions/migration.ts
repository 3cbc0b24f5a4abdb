import { applyEdits, findNodeAtLocation, modify, parse, parseTree } from "jsonc-parser";
import { z } from "zod";
import { type Addition, ADDITIONS } from "./additions.ts";
import { parseJsonc } from "./jsonc.ts";
import { type Decisions, schemaFor } from "./schema.ts";
import type { Vocabulary } from "./subject_words.ts";

/** What may follow a value on its line, and belongs to it. */
const COMMA_AND_COMMENTS = /^(?<comma>[ \t]*,)?(?<comments>(?:[ \t]*(?:\/\/.*|\/\*.*?\*\/))*)/;

function nodeAt(text: string, path: string) {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return tree && findNodeAtLocation(tree, path.split("."));
}

function pathOf({ after, text }: Addition): string {
  return [...after.split(".").slice(0, -1), ...Object.keys(parse(`{${text}}`))].join(".");
}

/** The library's own `modify` can insert a value, but no comment. */
function insert(text: string, end: number, addition: string): string {
  const found = text.slice(end).match(COMMA_AND_COMMENTS)!, { comma, comments } = found.groups!;
  const lines = `\n${addition}`.replaceAll("\n", text.match(/\r\n?|\n/)?.[0] ?? "\n");
  const content = `,${comments}${lines}${comma ? "," : ""}`;
  return applyEdits(text, [{ offset: end, length: found[0].length, content }]);
}

/**
 * Adds what came after the file's edition, and names it. What the file has had once and now lacks
 * was deleted, and is left for the schema to report.
 */
export function migrate(text: string, additions = ADDITIONS): { text: string; added: string[] } {
  const edition = nodeAt(text, "edition")?.value ?? 0, added: string[] = [];
  const isOlder = Number.isInteger(edition) && edition >= 0 && edition < additions.length;
  if (!isOlder) return { text, added };
  for (const addition of additions.slice(edition)) {
    const path = pathOf(addition), before = nodeAt(text, addition.after);
    if (!before || nodeAt(text, path)) continue;
    text = insert(text, before.offset + before.length, addition.text);
    added.push(path);
  }
  if (!nodeAt(text, "edition")) return { text, added };
  return { text: applyEdits(text, modify(text, ["edition"], additions.length, {})), added };
}

/** Reads decisions of any edition. A mistake is reported at its place in the text as it was given. */
export function parseDecisions(text: string, fileName: string, game?: Vocabulary): Decisions {
  const migrated = z.preprocess(() => parse(migrate(text).text), schemaFor(game));
  return parseJsonc(text, migrated, fileName);
}
