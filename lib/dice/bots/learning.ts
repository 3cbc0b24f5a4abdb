import type { Learning } from "../../game/learning.ts";
import WATCHER from "./habits.ts";
import { type Has, weightsFor } from "./weights.ts";

/** How a player is trained in any game on the dice engine. */
export function diceLearning<Settings, Sources>(
  has: (settings: Settings, sources: Sources) => Has,
): Learning<Settings, Sources> {
  return {
    weights: ({ settings, sources }) => weightsFor(has(settings, sources)),
    watcher: WATCHER,
  };
}
