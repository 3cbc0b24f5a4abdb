import {
  BONUS_NAMES,
  BONUSES,
  type Effects,
  type Mission,
  missionBots,
  missionStarter,
  MOST_THREAT,
} from "../../lib/campaign/mod.ts";
import { apply, type Bot, BOTS, chooseMove, View } from "../../lib/dice/mod.ts";
import type { Trial } from "../../lib/trials/mod.ts";

interface TurnParams {
  mission: Mission;
  extra?: Partial<Effects>;
  /** A turn of this many attacks counts as endless. */
  most: number;
}

/** It attacks for as long as the rules let it. */
const RECKLESS: Bot = { ...BOTS.level1, threshold: 0 };

/** The most attacks in one turn, of a reckless player who has every bonus and companion. */
const longestTurn: Trial<TurnParams, number> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare({ mission, extra, most }) {
    const start = missionStarter(mission), bots = missionBots(mission, RECKLESS);
    const bonuses = Object.fromEntries(
      BONUS_NAMES.map((name) => [name, BONUSES[name].tiers.length]),
    );
    return (seed) => {
      const state = start({ bonuses, threat: MOST_THREAT, traits: [], extra }, seed);
      const view = new View(state);
      let longest = 0;
      while (!state.result && longest < most) {
        apply(state, chooseMove(bots[state.seat], view));
        if (state.seat === state.setup.player) longest = Math.max(longest, state.attacksMade);
      }
      return longest;
    };
  },
};

export default longestTurn;
