// A trained player of a designer's game. It makes the move whose features weigh most.

import type { Learnable, Weights } from "../../game/learning.ts";
import { type OutsideState, StepRunner } from "./steps.ts";

/** The one feature that the lab adds, so that a training starts from the game's usual bot. */
export const LIKE_USUAL = "likeUsualBot";
const USUAL_WEIGHT = 1;

export function learnedMove(runner: StepRunner, state: OutsideState, weights: Weights): string {
  const usual = runner.choose(state, runner.file.bots[0], false);
  let best = usual, most = -Infinity;
  for (const move of runner.moves(state)) {
    const features = runner.features(state, move);
    let worth = move === usual ? weights[LIKE_USUAL] ?? USUAL_WEIGHT : 0;
    for (const name in features) worth += (weights[name] ?? 0) * features[name];
    if (worth > most) best = move, most = worth;
  }
  return best;
}

/** `gaps` says how far each feature typically differs between the moves of one position. */
export function learnableOf(usualBot: string, gaps: Record<string, number>) {
  const learnable: Record<string, Learnable> = {
    [LIKE_USUAL]: {
      meaning: `the move that ${usualBot} would make`,
      start: USUAL_WEIGHT,
      spread: 0.5,
    },
  };
  for (const [name, gap] of Object.entries(gaps)) {
    learnable[name] = { meaning: "a feature of the game's file", start: 0, spread: 1 / gap };
  }
  return learnable;
}
