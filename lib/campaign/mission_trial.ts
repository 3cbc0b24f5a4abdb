import { BOTS, checkBot } from "../dice/bots/bot.ts";
import { type GameFacts, playOut } from "../dice/play.ts";
import type { Job, Trial } from "../game/trial.ts";
import { type Estimate, percentOf } from "../stats/estimate.ts";
import { possibleBosses } from "./boss.ts";
import { type Mission, PLAYER } from "./mission.ts";
import type { Campaign } from "./rules.ts";
import { loadoutOn, type Stage } from "./stage.ts";
import { missionBots, missionStarter } from "./table.ts";

export interface MissionParams extends Stage {
  mission: Mission;
  player?: keyof typeof BOTS;
  /** For every opponent, in place of its own. */
  opponentLevel?: number;
}

export interface MissionFacts extends GameFacts {
  won: boolean;
  /** Lost with land still in hand, at the mission's last round. */
  timedOut: boolean;
}

/**
 * One try at a mission, for pricing what no setting can say, such as an effect that is in no bonus. By
 * default level 3 plays it, at Threat 0, with typical bonuses.
 */
const missionGame: Trial<MissionParams, MissionFacts> = {
  url: import.meta.url,
  chunkSize: 200,
  prepare(params) {
    const { mission, player = "level3" } = params, start = missionStarter(mission);
    const opponents = mission.opponents.map((level) => params.opponentLevel ?? level);
    const bots = missionBots({ ...mission, opponents }, BOTS[player]).map(checkBot);
    return (seed) => {
      const state = start(loadoutOn(seed, params), seed);
      const facts = playOut({ state, bots }, mission.rounds), won = facts.outcome === "win";
      return Object.assign(facts, { won, timedOut: !won && state.isTeamIn(PLAYER) });
    };
  },
};
export default missionGame;

/**
 * Tries at the mission at this index. Each mission has seeds of its own under that name, so games
 * of different missions are independent. Prices are needed only where a boss is drawn.
 */
export function missionJob(
  { missions, prices }: Pick<Campaign, "missions"> & Partial<Pick<Campaign, "prices">>,
  index: number,
  { seeds, count }: { seeds: string; count: number },
  changes: Partial<MissionParams> = {},
): Job<MissionParams, MissionFacts> {
  const mission = changes.mission ?? missions[index];
  const bosses = changes.bosses ?? possibleBosses(mission, changes.threat ?? 0, prices!);
  return {
    trial: missionGame,
    params: { ...changes, mission, index, bosses },
    seeds: `${seeds}/${index + 1}`,
    count,
  };
}

export function winPercent(games: MissionFacts[]): Estimate {
  return percentOf(games, ({ won }) => won);
}
