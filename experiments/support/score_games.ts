// The games that the score experiments share. All start from the free game's defaults.

import { calibrationPlayers, freeGameWith } from "../../lib/dice/free_game.ts";
import mixTrial from "../../lib/dice/mix_trial.ts";
import { type GameFacts, randomSettings, type Settings } from "../../lib/dice/mod.ts";
import { DICE_SPACE, PLAYER_COUNTS, principalities } from "../../lib/dice/named_settings.ts";
import { valuesIn, withDefaults } from "../../lib/game/settings_model.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { Design } from "../../lib/tools/calibration/design.ts";
import { type Calibration, yardstickIn } from "../../lib/tools/calibration/difficulty.ts";
import {
  type MixSample,
  playEach,
  type PlayedSetting,
  type Subject,
} from "../../lib/tools/calibration/subject.ts";
import { diceGame } from "../../lib/trials/mod.ts";

export type PlayedDice = PlayedSetting<Settings, GameFacts>;

/** For each value alone, and each bot. Experiments that ask for as many share their games. */
export const CALIBRATION_GAMES = 2400;

/** Mixes that have no part in any fit. Experiments that ask for these share their games. */
export const UNSEEN_MIXES = { seeds: "held-out-mixes", count: 400, games: 200 };

/** The two kinds of pairs that the designer proposed. */
const PROPOSED_PAIRS = ["mapSize shape", "reinforce placement"];

/** These have terms of their own. */
const DUEL_SEATS = ["opponents=1 startOrder=first", "opponents=1 startOrder=last"];

/**
 * Random mixes, in each of which the `fixed` values hold. A mix's few games are too quick to be a job
 * of their own, so one trial draws and plays it.
 */
export async function playMixes(
  lab: Lab,
  { seeds, count, games }: MixSample,
  fixed: Partial<Settings> = {},
): Promise<PlayedDice[]> {
  const { freeGame, measuringCap } = lab.decisions, around = freeGameWith(freeGame);
  const params = { around, fixed, players: calibrationPlayers(freeGame), games, measuringCap };
  const [mixes] = await lab.play([{ trial: mixTrial, params, seeds, count }]);
  return mixes.map(({ seed, byPlayer }) => (
    { settings: { ...randomSettings(seed, around), ...fixed }, byPlayer }
  ));
}

export function diceSubject(lab: Lab): Subject<Settings, GameFacts> {
  const { freeGame } = lab.decisions;
  const space = { ...DICE_SPACE, table: withDefaults(DICE_SPACE.table, freeGameWith(freeGame)) };
  return {
    space,
    design: new Design({
      values: valuesIn(space.table),
      needs: space.needs,
      proposed: PROPOSED_PAIRS,
      without: DUEL_SEATS,
    }),
    jobsOf: (settings, measuringCap) =>
      calibrationPlayers(freeGame).map((player) => ({
        trial: diceGame,
        params: { settings, player, measuringCap },
      })),
    playMixes: (_, sample) => playMixes(lab, sample),
    gamesAlone: CALIBRATION_GAMES,
    landmarks: PLAYER_COUNTS.map(principalities),
    marks: {
      "fog=on": "bots barely notice",
      "opponentPlacement=sharpen": "on top of manual placement",
      "opponentPlacement=stack": "on top of manual placement",
    },
  };
}

export const playSettings = (lab: Lab, list: Settings[], seeds: string, games: number) =>
  playEach(lab, diceSubject(lab), list, seeds, games);

export const yardstickOf = (lab: Lab, calibration: Pick<Calibration, "referenceChances">) =>
  yardstickIn(lab, DICE_SPACE, calibration);
