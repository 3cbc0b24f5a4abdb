// How a game feels to play, as measures for any game with steps. `docs/game-flow.md` defines each.

import { requireSteps } from "../../game/engine.ts";
import { type Facts, isWon } from "../../game/facts.ts";
import { isSearch, SEARCH } from "../../game/search.ts";
import type { Job } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import prospectTrial, {
  type Look,
  LOOKS,
  type ProspectParams,
  ROLLOUTS,
} from "../../trials/prospect_trial.ts";
import type { GameByRound } from "../../trials/round_trial.ts";
import { byRound } from "../rows.ts";
import type { Part } from "./measures.ts";

/** A measure that needs a closer look at each game than its facts give. */
export interface FlowMeasure<Seen = unknown> {
  label: string;
  isShare?: boolean;
  /** It is played on the seeds of the measured games. */
  job(game: AnyGame, scenario: AnyScenario): Omit<Job<unknown, Seen>, "seeds" | "count">;
  partOf(game: Facts, seen: Seen): Part;
}

/** The designer's article takes a game for won from a chance of 90%. */
export const DECIDED = { sure: 0.9, hopeless: 0.05 };

export function prospectJob(
  game: AnyGame,
  scenario: AnyScenario,
  at: ProspectParams["at"],
  decided = DECIDED,
): Omit<Job<ProspectParams, Look[]>, "seeds" | "count"> {
  requireSteps(game.engine, "tell when a game is decided");
  const job = game.job(scenario), { player } = scenario;
  const isSlow = isSearch(game, player) || (game.slowBots?.includes(player) ?? false);
  return {
    ...job,
    trial: prospectTrial,
    params: { ...job.params, ...decided, at, isSlow },
    patience: job.patience && job.patience * LOOKS * ROLLOUTS[at],
  };
}

/**
 * A measure that looks at some positions of each game, and averages the share of them that pass a
 * test.
 */
function ofLooks(
  label: string,
  at: ProspectParams["at"],
  test: (look: Look) => boolean | undefined,
): FlowMeasure<Look[]> {
  return {
    label,
    isShare: true,
    job: (game, scenario) => prospectJob(game, scenario, at),
    partOf: (_, looks) =>
      looks.length > 0 ? [100 * looks.filter(test).length / looks.length, 1] : [0, 0],
  };
}

/** The rollouts for each round's win chance, which tells who leads in a game without standings. */
const LEAD_ROLLOUTS = 24;

type Leader = "player" | "others" | number | undefined;

/**
 * Who leads as each round ends, from round 1, or nothing for a tie. Without standings, the player leads
 * with a chance halfway from an even share to certainty, and trails with half an even share.
 */
function leadersOf({ facts, seats, teams, standings, chances }: GameByRound): Leader[] {
  if (!standings || !teams) {
    return chances!.slice(1).map((chance) =>
      chance >= (1 + 1 / seats) / 2 ? "player" : chance <= 1 / seats / 2 ? "others" : undefined
    );
  }
  return standings.slice(1).map((bySeat) => {
    const totals = new Map<number, number>();
    teams.forEach((team, seat) => totals.set(team, (totals.get(team) ?? 0) + bySeat[seat]));
    const [[team, most], second] = [...totals].sort((a, b) => b[1] - a[1]);
    return most === second?.[1] ? undefined : team === teams[facts.seat!] ? "player" : team;
  });
}

const leaderAfter = (share: number, game: GameByRound) =>
  leadersOf(game)[Math.ceil(share * game.facts.rounds) - 1];

const roundsJob: FlowMeasure<GameByRound>["job"] = (game, scenario) =>
  byRound(game, game.job(scenario), game.engine.standings ? 0 : LEAD_ROLLOUTS);

/** A designer's game lists its strongest bot last. With one bot only, the lab's search stands in. */
export function strongestIn({ engine, bots, usualPlayer }: AnyGame): string {
  return engine.strongest?.name ?? (bots.at(-1) === usualPlayer ? SEARCH : bots.at(-1)!);
}

/** The wins of this bot, less those of the measured player on the same seeds. */
export function edgeOf(botIn: (game: AnyGame) => string): FlowMeasure<Facts> {
  return {
    label: "Edge of the strongest bot (points)",
    job: (game, { changes, weights: _, ...scenario }) =>
      game.job({ ...scenario, player: botIn(game), changes: { opponents: changes?.opponents } }),
    partOf: (game, strong) => [100 * (Number(isWon(strong)) - Number(isWon(game))), 1],
  };
}

const isDecided = ({ prospect }: Look) => prospect !== "open";

export const FLOW_MEASURES = {
  "after-decided": ofLooks("Turns after it is decided (%)", "turns", isDecided),
  "mop-up": ofLooks("Mop-up of a win (%)", "wins", ({ prospect }) => prospect === "won"),
  "deal-decides": ofLooks("Decided by the deal (%)", "deal", isDecided),
  "real-choices": ofLooks("Turns with a real choice (%)", "turns", ({ hasChoice }) => hasChoice),
  "lead-changes": {
    label: "Lead changes a game",
    job: roundsJob,
    partOf(_, game: GameByRound) {
      const leaders = leadersOf(game).filter((leader) => leader !== undefined);
      return [leaders.filter((leader, i) => i > 0 && leader !== leaders[i - 1]).length, 1];
    },
  },
  "comeback-wins": {
    label: "Wins from behind (%)",
    isShare: true,
    job: roundsJob,
    partOf: (facts, game: GameByRound) =>
      isWon(facts) ? [(leaderAfter(1 / 2, game) ?? "player") === "player" ? 0 : 100, 1] : [0, 0],
  },
  "early-lead": {
    label: "Early leads that win (%)",
    isShare: true,
    job: roundsJob,
    partOf: (facts, game: GameByRound) =>
      leaderAfter(1 / 4, game) === "player" ? [isWon(facts) ? 100 : 0, 1] : [0, 0],
  },
  "skill-edge": edgeOf(strongestIn),
} satisfies Record<string, FlowMeasure>;
