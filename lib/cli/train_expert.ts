// `deno task expert [GAMES]` trains the expert anew, and writes its weights.

import { trainExpert } from "../dice/expert/training.ts";
import { replaceFile } from "../lab/project.ts";
import { wholeNumber } from "./options.ts";
import { ProgressBar } from "./progress_bar.ts";

const WEIGHTS_PATH = "lib/dice/expert/weights.ts";

/** The committed weights come from so many games, on this seed. */
const GAMES = 45_000, SEED = 1;

const total = wholeNumber("GAMES", 100, 100_000_000)(Deno.args[0] ?? `${GAMES}`);
using bar = new ProgressBar("expert");
let done = 0;
const weights = trainExpert(total, SEED, () => bar.update({ done: ++done, total, cached: 0 }));
const header = "// Written by `deno task expert`.\n// deno-fmt-ignore";
replaceFile(
  WEIGHTS_PATH,
  `${header}\nexport const WEIGHTS: number[] = ${JSON.stringify(weights)};\n`,
);
console.log(`Wrote ${WEIGHTS_PATH}. Measure it with: deno task lab measure --player expert`);
