// What a notebook used. In a kernel that the runner started, the lab records which decisions the notebook
// reads and which games it gets. The runner fetches this record after the last cell.

import { z } from "zod";
import type { SubjectInfo } from "../experiment.ts";

/** The key of the `Usage` on the kernel's `globalThis`, for `Symbol.for`. */
export const USAGE_KEY = "audamir-lab usage";

export interface Usage {
  /** As JSON, by dotted name. */
  decisions: Record<string, string>;
  /** Only a notebook about the subject has it. */
  subject?: SubjectInfo;
  /** A digest of the facts of each batch of jobs. */
  games: string[];
  /** For the person who ran the lab. It stays out of the results. */
  advice: string[];
}

export const currentUsage = (): Usage | undefined => Reflect.get(globalThis, Symbol.for(USAGE_KEY));

/** Notes each decision when it is first read. A list or an open table counts as one decision. */
export function watchDecisions(section: object, schema: z.ZodObject, prefix = ""): void {
  const usage = currentUsage();
  if (!usage) return;
  for (const [key, value] of Object.entries(section)) {
    const part = schema.shape[key];
    if (part instanceof z.ZodObject) {
      watchDecisions(value, part, `${prefix}${key}.`);
      continue;
    }
    // It sets `this` and not `section`, since `copyWith` gives a copy the same getter and setter.
    const set = function (this: object, value: unknown) {
      Object.defineProperty(this, key, { value, writable: true });
    };
    Object.defineProperty(section, key, {
      set,
      get() {
        usage.decisions[prefix + key] ??= JSON.stringify(value);
        // From here on it is a plain property, which costs a hot loop nothing.
        set.call(this, value);
        return value;
      },
    });
  }
}
