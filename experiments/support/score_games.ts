// The games that the score experiments share. All start from the free game's defaults.

import { Unmeasurable } from "../../lib/lab/experiment.ts";
import type { Subject } from "../../lib/lab/subject.ts";
import { type MixSample, type Testbed, testbedOf } from "../../lib/tools/calibration/testbed.ts";

/** Experiments that play its `gamesAlone` on the seeds "calibration" share their games. */
export function scoreTestbed(subject: Subject): Testbed {
  const { game, sources, freeGame, freeGameBots } = subject;
  return testbedOf(game, sources, {
    players: freeGameBots,
    games: subject.sized(2400, 200),
    from: freeGame,
  });
}

/** For an experiment that compares settings. */
export function requireChoice({ name, design }: Testbed): void {
  if (design.changes.length > 0) return;
  throw new Unmeasurable(
    `${name} has no settings to compare. Its file would need one with a second value.`,
  );
}

/** Mixes that have no part in any fit. Experiments that ask for these share their games. */
export const unseenMixes = (subject: Subject): MixSample => (
  { seeds: "held-out-mixes", count: subject.sized(400, 40), games: subject.sized(200, 60) }
);
