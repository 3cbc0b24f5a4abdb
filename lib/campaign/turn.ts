import type { GameState } from "../dice/state.ts";
import { Turn } from "../dice/turn.ts";
import type { Decision } from "../game/turn.ts";
import { markedPlaces, type Mission, type MissionGoal } from "./mission.ts";

/** What a bot is handed for each decision of a mission: the dice game's turn, plus the goal. */
export class MissionTurn extends Turn {
  readonly #mission: Mission;

  constructor(decision: Decision<GameState>, mission: Mission) {
    super(decision);
    this.#mission = mission;
  }

  /** The player's goal. `places` are the territories to take or to hold. */
  get goal(): MissionGoal & { places: number[]; lastRound: number } {
    const mission = this.#mission;
    return { ...mission.goal, places: markedPlaces(mission), lastRound: mission.rounds };
  }
}
