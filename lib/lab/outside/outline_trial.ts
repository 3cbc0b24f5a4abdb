import type { Trial } from "../../game/trial.ts";
import { OPTIONAL_STEPS, STEPS } from "./game_file.ts";

/** What a game's file declares. Even that is read in a worker, since loading a file runs its code. */
const outlineTrial: Trial<null, unknown> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare: (_, modules) => () => {
    const file = Object(modules?.game),
      { scripts, settings, limits, bots, patience, endTurn } = file;
    const kinds = ["play", ...STEPS, ...OPTIONAL_STEPS].map((name) => [name, typeof file[name]]);
    return { scripts, settings, limits, bots, patience, endTurn, kinds: Object.fromEntries(kinds) };
  },
};

export default outlineTrial;
