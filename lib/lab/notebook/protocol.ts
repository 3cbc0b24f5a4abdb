// What the runner and a running notebook tell each other.

import type { Figure } from "../../report/figures/figure.ts";
import type { Reason } from "../../report/figures/reasons.ts";
import type { Finding } from "../../report/finding.ts";
import type { HubAccess } from "../pool/hub.ts";
import type { Progress } from "../pool/jobs.ts";

/** The environment variable in which the runner gives a notebook its `RunOptions`, as JSON. */
export const OPTIONS_VARIABLE = "AUDAMIR_LAB_RUN";

/** `--quick` plays one game in this many. */
export const QUICK_DIVISOR = 20;

export interface RunOptions {
  hub: HubAccess;
  /** Games that were cached before this time are played again. */
  notBefore: number;
  quick?: boolean;
  /** Replays a sample of the cached games. */
  verifiesCache?: boolean;
  /** A folder with the results that this run has made so far, laid out like the lab. */
  staging: string;
}

/** The key in an output's metadata that holds a `Message`. The runner takes it out. */
export const TAG = "audamir-lab";

export type Message =
  | { kind: "progress"; progress: Progress }
  | { kind: "answer"; markdown: string }
  | { kind: "finding"; finding: Finding }
  | { kind: "files"; files: { name: string; base64: string }[] }
  | { kind: "chart"; file: string; title: string; svg: string; headline: boolean }
  | { kind: "figures"; figures: Figure[]; reasons: Reason[] };
