// Looks at a few positions of a measured game, and tells by rollouts whether it is still open there.

import type { Position } from "../game/engine.ts";
import { standInsOf } from "../game/events.ts";
import { isWon } from "../game/facts.ts";
import { dealer, type GameParams } from "../game/game_trial.ts";
import { memoised } from "../game/memo.ts";
import { playOut, rolloutSalts, type Table } from "../game/play_out.ts";
import type { Trial } from "../game/trial.ts";
import { hashText, toFraction } from "../stats/hash.ts";

export interface ProspectParams extends GameParams {
  /** The first position, some of the player's turns, or those only in a game that was won. */
  at: "deal" | "turns" | "wins";
  /** The win chances from which a game is as good as won, and up to which it is as good as lost. */
  sure: number;
  hopeless: number;
  /** The player's bot thinks too long for rollouts, so the game's stand-in plays them. */
  isSlow: boolean;
}

export type Prospect = "won" | "open" | "lost";

export interface Look {
  /** How many turns the player had before this one. */
  turn: number;
  prospect: Prospect;
  /** Only under `turns`. */
  hasChoice?: boolean;
}

/**
 * The turns of a game that are looked at. They are evenly spaced from a random first one, so their
 * share estimates that of all turns without bias, at a cost that does not grow with their number.
 */
export const LOOKS = 3;

/**
 * The rollouts for one position. With 28, a true chance of 90% or 5% is misjudged upward about as
 * often as downward. The chances of deals all lie close together, so their errors would not even
 * out, and they get more rollouts.
 */
export const ROLLOUTS = { deal: 112, turns: 28, wins: 28 };

type Wins = (rollout: number) => boolean;

/** Whether each rollout is won, perhaps after a given move. It is played when first asked for. */
function winsFrom(
  { engine, state, bots }: Table,
  { at, cap }: ProspectParams,
  move?: string,
): Wins {
  const salts = rolloutSalts(state, "prospect", ROLLOUTS[at]);
  return memoised((rollout: number) => {
    const fork = engine.fork(state, salts[rollout]);
    if (move !== undefined) engine.apply(fork, move);
    return isWon(playOut({ engine, state: fork, bots }, cap));
  });
}

/** Plays only until the other rollouts could not change the answer. */
function prospectOf(wins: Wins, { at, sure, hopeless }: ProspectParams): Prospect {
  const count = ROLLOUTS[at];
  const after = (won: number) =>
    won / count >= sure ? "won" : won / count <= hopeless ? "lost" : "open";
  let won = 0;
  for (let played = 0; after(won) !== after(won + count - played); played++) {
    won += Number(wins(played));
  }
  return after(won);
}

/**
 * Whether the turn's first choice has two moves that do not lose the game, and that lead to different
 * ends under the same chance. So a forced block is no choice, and nor are moves that are all alike.
 */
function hasChoice(table: Table, params: ProspectParams): boolean {
  const { engine } = table, state = engine.fork(table.state, table.state.salt);
  const { round, seat } = engine.turn(state);
  let moves: string[], first: Wins | undefined;
  while ((moves = engine.moves(state)).length === 1) {
    engine.apply(state, moves[0]);
    const now = engine.turn(state);
    if (engine.outcome(state) || now.round !== round || now.seat !== seat) return false;
  }
  return moves.some((move) => {
    const wins = winsFrom({ ...table, state }, params, move);
    if (prospectOf(wins, params) === "lost") return false;
    first ??= wins;
    return [...Array(ROLLOUTS.turns).keys()].some((i) => wins !== first && wins(i) !== first!(i));
  });
}

const prospectTrial: Trial<ProspectParams, Look[]> = {
  url: import.meta.url,
  chunkSize: 12,
  prepare(params, modules) {
    const deal = dealer(params, modules), { at, isSlow } = params;
    return (seed) => {
      const table = deal(seed), { engine, state } = table, turns: Position[] = [];
      const bots = engine.standIn.hasEverySeat
        ? standInsOf(table)
        : { ...table.bots, ...isSlow && { player: standInsOf(table).player } };
      const lookAt = memoised((turn: number): Look => {
        const position = { engine, state: at === "deal" ? state : turns[turn], bots };
        const prospect = prospectOf(winsFrom(position, params), params);
        if (at !== "turns") return { turn, prospect };
        return { turn, prospect, hasChoice: prospect === "open" && hasChoice(position, params) };
      });
      if (at === "deal") return [lookAt(0)];

      const played = playOut(table, params.cap, () => {
        const { seat, player } = engine.turn(state);
        if (seat === player) turns.push(engine.fork(state, state.salt));
        return true;
      });
      if (turns.length === 0 || at === "wins" && !isWon(played)) return [];
      const offset = toFraction(hashText(seed, "looks"));
      return Array.from(
        { length: LOOKS },
        (_, look) => lookAt(Math.floor((look + offset) / LOOKS * turns.length)),
      );
    };
  },
};

export default prospectTrial;
