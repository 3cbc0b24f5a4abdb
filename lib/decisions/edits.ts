// Changes to the text of the decisions, which leave its comments and its other values as they are.

import { applyEdits, createScanner, findNodeAtLocation, modify, parseTree } from "jsonc-parser";
import { InputError } from "../input_error.ts";
import type { Edits } from "../report/finding.ts";
import { toNewestEdition } from "./editions.ts";
import { parseDecisions } from "./parse.ts";
import { type Decisions, valueAt } from "./schema.ts";

/** One value at one place. An undefined value removes the entry. */
export interface Edit {
  path: string[];
  value: unknown;
}

const isTable = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function flatten(path: string[], value: unknown): Edit[] {
  if (!isTable(value)) return [{ path, value: value ?? undefined }];
  return Object.entries(value).flatMap(([key, item]) => flatten([...path, key], item));
}

/** Each single value or list that the edits set. */
export const singleEdits = (edits: Edits): Edit[] =>
  Object.entries(edits).flatMap(([name, value]) => flatten(name.split("."), value));

export const isInForce = (decisions: Decisions, { path, value }: Edit) =>
  JSON.stringify(valueAt(decisions, path)) === JSON.stringify(value);

/** Removes an entry and one comma. `modify` would take the comments around it too. */
function without(text: string, keys: (string | number)[]): string {
  const value = findNodeAtLocation(parseTree(text)!, keys)!;
  const entry = value.parent!.type === "property" ? value.parent! : value;
  const siblings = entry.parent!.children!, before = siblings[siblings.indexOf(entry) - 1];
  function commaAfter({ offset, length }: typeof entry) {
    const scanner = createScanner(text, true);
    scanner.setPosition(offset + length);
    scanner.scan();
    return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
  }
  const comma = commaAfter(entry) ?? (before && commaAfter(before));
  const cuts = [entry, ...comma === undefined ? [] : [{ offset: comma, length: 1 }]];
  return applyEdits(text, cuts.map(({ offset, length }) => ({ offset, length, content: "" })));
}

/** Throws `InputError` if the edited decisions would not load. */
export function editDecisions(saved: string, fileName: string, edits: Edit[]): string {
  const decisions = parseDecisions(saved, fileName);
  let text = toNewestEdition(saved);
  for (const { path, value } of edits) {
    const parents = path.map((_, i) => valueAt(decisions, path.slice(0, i)));
    const single = parents.findIndex((part) => part !== undefined && typeof part !== "object");
    if (single >= 0) {
      const name = path.slice(0, single).join(".");
      throw new InputError(`${name} is one value, so there is no ${path.join(".")}.`);
    }
    const list = parents.findIndex((part, i) =>
      Array.isArray(part) && !Object.keys(part).includes(path[i])
    );
    if (list >= 0) {
      const name = path.slice(0, list).join(".");
      throw new InputError(`The list ${name} has no place ${path[list]}. Give it whole, as JSON.`);
    }
    if (value === undefined && valueAt(decisions, path) === undefined) continue;
    // `jsonc-parser` wants a list's index as a number.
    const keys = path.map((key, i) => Array.isArray(parents[i]) ? +key : key);
    text = value === undefined
      ? without(text, keys)
      : applyEdits(text, modify(text, keys, value, {}));
  }
  try {
    parseDecisions(text, fileName);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The line and column refer to the edited text, which the user has never seen.
    const problem = error.message.replace(/^.*?:\d+:\d+: /, "");
    throw new InputError(`The decisions cannot take this change: ${problem}`);
  }
  return text;
}
