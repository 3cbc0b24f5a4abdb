import { parse } from "jsonc-parser";
import { z } from "zod";
import { toNewestEdition } from "./editions.ts";
import { parseJsonc } from "./jsonc.ts";
import { type Decisions, schemaFor } from "./schema.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Reads decisions of any edition. A mistake is reported at its place in the text as it was given. */
export function parseDecisions(text: string, fileName: string, game?: Vocabulary): Decisions {
  const schema = z.preprocess(() => parse(toNewestEdition(text)), schemaFor(game));
  return parseJsonc(text, schema, fileName);
}
