import { mean, sum } from "simple-statistics";
import {
  type Bank,
  bankOf,
  type Campaign,
  type CampaignPrices,
  type Chance,
  DIFFICULTIES,
  type IronOdds,
  ironOdds,
  missionJob,
} from "../lib/campaign/mod.ts";
import { memoised } from "../lib/game/memo.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { readMissions } from "../lib/lab/game_files.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { bootstrap, type Estimate } from "../lib/stats/mod.ts";
import ironRun, { type RunFacts, type RunParams } from "./support/run_trial.ts";

interface Options {
  players: Record<string, RunParams["player"]>;
  /** A build is one run's picks and bosses. They last through the run, so each has its own chances. */
  builds: number;
  /** For each build: games of each mission, and simulated runs. */
  games: number;
  runs: number;
}

interface Build {
  chances: Exclude<Chance, number>[];
  runs: RunFacts[];
}

/**
 * The first mission has free tries, so it only has to be winnable. One build's few games might all
 * be lost by chance, so each build is given the games of all the builds there.
 */
export function withFreeMissionPooled(builds: Build["chances"][]): Build["chances"][] {
  const [wins, games] = (["wins", "games"] as const).map((count) =>
    sum(builds.map(([free]) => free[count]))
  );
  return builds.map((chances) => chances.with(0, { wins, games }));
}

/** Estimates over the builds, which are the independent samples here. */
export function summarise(builds: Build[], campaign: Campaign, multiplier: number) {
  const bank = bankOf(campaign), last = campaign.missions.length;
  const oddsUnder = memoised((rules: Bank) =>
    builds.map(({ chances }) => ironOdds(chances, rules))
  );
  const oddsByBuild = oddsUnder(bank);
  /** Estimates a number that `read` computes from means over the builds' exact odds. */
  function exact(
    read: (meanOf: (pick: (odds: IronOdds) => number) => number) => number,
    rules = bank,
  ) {
    const odds = oddsUnder(rules);
    return bootstrap([odds], ([odds]) => read((pick) => mean(odds.map(pick))))((value) => value);
  }
  function check(ofOdds: (odds: IronOdds) => number, ofRun: (run: RunFacts) => number) {
    const pairs = builds.map(({ runs }, i) => [ofOdds(oddsByBuild[i]), mean(runs.map(ofRun))]);
    const estimate = bootstrap(
      [pairs],
      ([pairs]) => [0, 1].map((side) => mean(pairs.map((pair) => pair[side]))),
    );
    return {
      exact: estimate(([exact]) => exact)!,
      simulated: estimate(([, simulated]) => simulated)!,
      gap: estimate(([exact, simulated]) => simulated - exact)!,
    };
  }
  return {
    exact,
    leftByBuild: oddsByBuild.map(({ meanLeft }) => meanLeft),
    finishedRuns:
      builds.flatMap(({ runs }) => runs).filter((run) => run.missionsWon === last).length,
    ironDice: check((odds) => multiplier * odds.meanLeft, (run) => run.ironDice),
    missionsWon: check((odds) => odds.meanMissionsWon, (run) => run.missionsWon),
    finish: check((odds) => 100 * odds.finish, (run) => 100 * Number(run.missionsWon === last)),
    /** What taking one set of mean chances for every build would give. */
    ofMeanChances: ironOdds(
      campaign.missions.map((_, i) =>
        mean(builds.map(({ chances }) => chances[i].wins / chances[i].games))
      ),
      bank,
    ),
  };
}

/** How many times the iron dice of `base` a run pays. Cases share their builds, so they pair up. */
export function timesThePay(
  ...[one, base]: { leftByBuild: number[]; multiplier: number }[]
): Estimate | undefined {
  return bootstrap([one.leftByBuild, base.leftByBuild], (samples) => samples.map(mean))(
    ([left, baseLeft]) => one.multiplier * left / (base.multiplier * baseLeft),
  );
}

export default defineExperiment({
  url: import.meta.url,
  question: "Who finishes an iron run, and does a harder one pay?",
  needs: ["campaign"],

  async measure(lab, { players, builds, games, runs }: Options) {
    const { rootSeed, campaign: rules } = lab.decisions, missions = readMissions();
    const prices = lab.read<CampaignPrices>("campaign", "prices").traits;
    const campaign: Campaign = { missions, prices, rules: { iron: rules.iron } };
    const runSeeds = Array.from({ length: builds }, (_, i) => seedSet(rootSeed, "iron-builds")(i));
    const cases = Object.entries(players).flatMap(([skill, player]) =>
      DIFFICULTIES.map((difficulty) => ({
        skill,
        player,
        difficulty,
        ...rules.iron.difficulties[difficulty],
      }))
    );

    const tries = await lab.play(
      cases.flatMap(({ player, threat }) =>
        runSeeds.flatMap((runSeed, build) =>
          missions.map((_, index) =>
            missionJob(campaign, index, { seeds: `iron-chances-${build}`, count: games }, {
              player,
              threat,
              runSeed,
            })
          )
        )
      ),
    );
    const chances = cases.map(() =>
      withFreeMissionPooled(runSeeds.map(() =>
        tries.splice(0, missions.length).map((games) => ({
          wins: games.filter(({ won }) => won).length,
          games: games.length,
        }))
      ))
    );
    const simulated = await lab.play(
      cases.flatMap(({ player, difficulty }, i) =>
        runSeeds.map((runSeed, build) => ({
          trial: ironRun,
          params: { campaign, difficulty, player, runSeed },
          seeds: `iron-runs-${build}`,
          // If the first mission is never won, every run is the same 1,000 lost tries, so one is enough.
          count: chances[i][build][0].wins > 0 ? runs : 1,
        }))
      ),
    );
    const buildsOf = (i: number) =>
      chances[i].map((chances, build) => ({ chances, runs: simulated[i * builds + build] }));
    return {
      missions,
      bank: bankOf(campaign),
      gamesOfMission: chances[0][0][0].games / builds,
      cases: cases.map((named, i) => ({
        ...named,
        ...summarise(buildsOf(i), campaign, named.multiplier),
      })),
    };
  },
});
