import { engineIn } from "../../game/engine.ts";
import type { Trial } from "../../game/trial.ts";

/** Plays nothing. It has a worker load its job's modules, to see whether that goes well. */
export default {
  url: import.meta.url,
  chunkSize: 1,
  prepare(_, modules) {
    // A designer's game loads its scripts as its engine is made.
    engineIn(modules);
    return () => null;
  },
} satisfies Trial<null, null>;
