import type { Trial } from "../../game/trial.ts";

/** Plays nothing. It has a worker load its job's modules, to see whether that goes well. */
export default {
  url: import.meta.url,
  chunkSize: 1,
  prepare: () => () => null,
} satisfies Trial<null, null>;
