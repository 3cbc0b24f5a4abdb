import { typicalPick } from "../../lib/campaign/bonuses.ts";
import {
  beginTry,
  type Campaign,
  type Difficulty,
  ironDiceOf,
  type Loadout,
  loadoutOf,
  loseTry,
  missionBots,
  missionStarter,
  offerOf,
  seedOfTry,
  startRun,
  takeBonus,
  winTry,
} from "../../lib/campaign/mod.ts";
import { BOTS, playOut } from "../../lib/dice/mod.ts";
import type { Trial } from "../../lib/trials/mod.ts";

export interface RunParams {
  campaign: Campaign;
  difficulty: Difficulty;
  player: keyof typeof BOTS;
  /** It decides the offers, the picks and the bosses. The trial's own seed decides the rolls. */
  runSeed: number;
}

export interface RunFacts {
  missionsWon: number;
  ironDice: number;
}

/** A player who cannot win the free mission gives up after this many tries. */
const PATIENCE = 1000;

/** A whole iron run by the rules that the page uses, with every try played out. */
const ironRun: Trial<RunParams, RunFacts> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare({ campaign, difficulty, player, runSeed }) {
    const starters = campaign.missions.map(missionStarter);
    // The run's seed decides the bonuses and the boss, so all runs share each mission's loadout.
    const loadouts: Loadout[] = [];
    return (salt) => {
      let run = startRun(campaign, { difficulty }, { seed: runSeed, salt });
      while (run.stage === "ready" && run.tries < PATIENCE) {
        run = beginTry(run);
        const index = run.won, mission = campaign.missions[index];
        const state = starters[index](loadouts[index] ??= loadoutOf(run, campaign), seedOfTry(run));
        const { outcome } = playOut(
          { state, bots: missionBots(mission, BOTS[player]) },
          mission.rounds,
        );
        run = outcome === "win" ? winTry(run, campaign, mission.pay) : loseTry(run);
        if (run.stage === "offer") run = takeBonus(run, typicalPick(runSeed, index, offerOf(run)));
      }
      return { missionsWon: run.won, ironDice: ironDiceOf(run, campaign) };
    };
  },
};

export default ironRun;
