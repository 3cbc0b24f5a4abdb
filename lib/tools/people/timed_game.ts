import { countersOf } from "../../game/autopilot.ts";
import type { GameRecord } from "../../game/record.ts";
import { GAMES } from "../../games.ts";
import { fitLine, type Line } from "../../stats/line.ts";
import { type Exclusion, exclusionOf, playtestOf } from "./comparison.ts";

/** A game that a person played against the clock. Minutes are active play, without menus. */
export interface TimedGame {
  rounds: number;
  minutes: number;
  attacks?: number;
  /** Known only for a standard game. */
  players?: number;
  /** Set where a history gives `players` beside settings that the standard game does not have. */
  isFreeGame?: true;
  won?: boolean;
  /** The tester, or else the history that names nobody. */
  person?: string;
  device?: string;
  placement?: string;
}

const EXCLUSIONS: Record<Exclusion, string> = {
  handedOver: "a bot played in the player's seat",
  withHints: "the player took hints",
  againstOwnBots: "the opponents were a bot of your own",
};

/** A record's timed game, or why it holds none. */
export function timedGameOf(record: GameRecord): TimedGame | string {
  const { hands, summary, seconds, device } = record, playtest = playtestOf(record);
  const timed = GAMES.filter((game) => game.playtest).map(({ name }) => name);
  if (!playtest) return `it is not a game of ${timed.join(" or ")}`;
  const exclusion = exclusionOf(record);
  if (exclusion) return EXCLUSIONS[exclusion];
  if (!summary.outcome) return "it is not finished";
  const minutes = (seconds ?? []).reduce((sum, part) => sum + part, 0) / 60;
  if (minutes === 0) return "it was not timed";
  return {
    rounds: countersOf(hands).playerTurns,
    minutes,
    attacks: summary.attacks,
    players: playtest.players,
    won: summary.outcome === "win",
    device: typeof device === "string" ? device : undefined,
    placement: playtest.placement,
  };
}

export const LEAST_GAMES = 5;

/** Minutes against rounds or attacks, or why the games give no such line. */
export function fitMinutes(games: TimedGame[], by: "rounds" | "attacks"): Line | string {
  const points = games.flatMap((game): [number, number][] =>
    game[by] === undefined ? [] : [[game[by], game.minutes]]
  );
  if (points.length < LEAST_GAMES) {
    return `too few games to fit: ${points.length} with ${by}, of the ${LEAST_GAMES} needed`;
  }
  if (points.every(([x]) => x === points[0][0])) return `every game has the same number of ${by}`;
  return fitLine(points);
}

/** All the games, and then those of each device and placement, where there is more than one. */
export function groupsOf(games: TimedGame[]): { name: string; games: TimedGame[] }[] {
  const groups = (["device", "placement"] as const).flatMap((key) => {
    const byValue = Map.groupBy(games, (game) => game[key] ?? "unknown");
    return byValue.size < 2
      ? []
      : [...byValue].map(([value, games]) => ({ name: `${key}=${value}`, games }));
  });
  return [{ name: "all", games }, ...groups];
}
