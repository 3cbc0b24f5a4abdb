import type { GameMap } from "../dice/map/game_map.ts";
import type { Goal } from "../dice/setup.ts";
import type { GameState } from "../dice/state.ts";
import { BOSS, markedPlaces, type Mission, PLAYER, stepsTo } from "./mission.ts";

/** How far the player is: opponents put out, places held, rounds survived or territories owned. */
export interface Progress {
  have: number;
  need: number;
}

/** The goal is checked after each conquest and at the end of each round. The phase tells which. */
const hasRoundEnded = ({ phase }: GameState) => phase === "place" || phase === "over";

function counterOf(mission: Mission): { need: number; have(state: GameState): number } {
  const { goal, opponents, rounds, tiles } = mission;
  switch (goal.kind) {
    case "conquer":
      return {
        need: opponents.length,
        have: ({ territories }) =>
          opponents.reduce((out, _, i) => out + +(territories[i + 1] === 0), 0),
      };
    case "capital":
    case "hold": {
      const places = markedPlaces(mission);
      return {
        need: places.length,
        have: ({ owners }) => places.reduce((held, place) => held + +(owners[place] === PLAYER), 0),
      };
    }
    case "survive":
      return {
        need: rounds,
        have: (state) => state.round - +!(hasRoundEnded(state) && state.territories[PLAYER] > 0),
      };
    case "share":
      return {
        need: Math.ceil(tiles.length * goal.percent / 100),
        have: ({ territories }) => territories[PLAYER],
      };
  }
}

/** For `survive`, a round counts once the player has lived through it. */
export function progressOf(mission: Mission, state: GameState): Progress {
  const { have, need } = counterOf(mission);
  return { have: have(state), need };
}

/** The check that ends a mission. Whatever its goal, a player who alone has land left has won. */
export function goalOf(mission: Mission): Goal {
  const { goal, opponents, rounds } = mission;
  const { have, need } = counterOf(mission);
  const heldFrom = goal.kind === "hold" ? goal.fromRound : goal.kind === "survive" ? rounds : 0;
  const ending = (leaders: number[]) => ({ leaders, isDraw: false, onPoints: false });
  return (state) => {
    const isIn = state.territories[PLAYER] > 0;
    const counts = heldFrom === 0 || state.round >= heldFrom && hasRoundEnded(state);
    if (isIn && (state.teamsLeft === 1 || counts && have(state) >= need)) return ending([PLAYER]);
    if (isIn && !(state.round >= rounds && hasRoundEnded(state))) return undefined;
    return ending(opponents.map((_, i) => i + 1));
  };
}

/** What a bot adds to an attack's value, in territories, so that it plays for the goal. */
export interface Lures {
  /** The distance from each territory to the nearest marked place. */
  steps: Int32Array;
  /** For taking a marked place, for a conquest toward one, and for attacking out of one. */
  arrival: number;
  closer: number;
  departure: number;
}

/** The lures of each seat. */
export function luresOf(mission: Mission, map: GameMap): Lures[] {
  const places = markedPlaces(mission);
  const none = { steps: new Int32Array(map.size).fill(1), arrival: 0, closer: 0, departure: 0 };
  const steps = places.length > 0 ? Int32Array.from(stepsTo(map, places)) : none.steps;
  return [PLAYER, ...mission.opponents].map((_, seat) => {
    switch (mission.goal.kind) {
      case "capital":
        if (seat === PLAYER) return { steps, arrival: 20, closer: 1, departure: 0 };
        return seat === BOSS ? { steps, arrival: 20, closer: 0, departure: -20 } : none;
      case "hold":
        return { steps, arrival: 4, closer: 1, departure: -3 };
      case "share":
        // Every territory counts, so all are marked places.
        return seat === PLAYER ? { ...none, steps: new Int32Array(map.size), arrival: 1 } : none;
      default:
        return none;
    }
  });
}
