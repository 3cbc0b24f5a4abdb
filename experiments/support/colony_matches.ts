// Matches of Colony between bots of any parameters, on a board for two.

import type { Board } from "../../lib/colony/board.ts";
import { formatBoard } from "../../lib/colony/board_text.ts";
import type { ColonyBot } from "../../lib/colony/bots.ts";
import { COLONY, type ColonySetup } from "../../lib/colony/engine.ts";
import { chunkSizeFor } from "../../lib/colony/game.ts";
import type { JobPlayer } from "../../lib/game/trial.ts";
import { InputError } from "../../lib/input_error.ts";
import { POINTS } from "../../lib/tools/match/match.ts";
import type { Duel } from "../../lib/tools/match/pairs.ts";
import matchTrial, { type MatchGame } from "../../lib/trials/match_trial.ts";

export type ColonyDuel = Duel & { jumps: number };

function duelOf(game: MatchGame): ColonyDuel {
  const { outcome, playerTurns, allMoves, jumps, capped, identity } = game as
    & Required<MatchGame>
    & Record<"allMoves" | "jumps", number>;
  const scores = [POINTS[outcome], 1 - POINTS[outcome]];
  return { scores, moves: [playerTurns, allMoves - playerTurns], jumps, capped, identity };
}

/** For each match and seed, a game with each of its bots moving first. One bot alone plays itself. */
export async function playDuels(
  pool: JobPlayer,
  matches: { board: Board; bots: ColonyBot[]; seeds: string; count: number }[],
): Promise<ColonyDuel[][][]> {
  const played = await pool.play(matches.map(({ board, bots, seeds, count }) => {
    const { name, starts } = board;
    if (starts.length !== 2) {
      throw new InputError(`A match needs two seats, and ${name} has ${starts.length}.`);
    }
    const setup: ColonySetup = { name, board: formatBoard(board), fill: false, level: 1, seat: 1 };
    // Each bot brings only its own parameters, so that tuning one level replays no other.
    const entrants = bots.map((level1) => ({ name: "level1", data: { level1 } }));
    const chunkSize = Math.ceil(chunkSizeFor([bots[0], bots.at(-1)]) / bots.length);
    const trial = { ...matchTrial, chunkSize };
    return { trial, params: { setup, entrants }, modules: COLONY.modules, seeds, count };
  }));
  return played.map((seeds) => seeds.map((games) => games.map(duelOf)));
}
