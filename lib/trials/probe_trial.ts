// Rollouts from the positions of a recorded game, for its analysis.

import { type Engine, engineIn, type Position } from "../game/engine.ts";
import { type PlayedGame, standInsOf, walk } from "../game/events.ts";
import type { Outcome } from "../game/facts.ts";
import { memoised } from "../game/memo.ts";
import { playOutFork } from "../game/play.ts";
import type { GameRecord } from "../game/record.ts";
import { replay } from "../game/replay.ts";
import { SEARCH } from "../game/search.ts";
import { nextMove, seatBots } from "../game/seating.ts";
import type { Trial } from "../game/trial.ts";
import { hash, hashText } from "../stats/hash.ts";

/**
 * The positions around a decision that can be played out, each on new chance:
 *
 * - `before`: the bot of the rollouts decides.
 * - `again`: the same move is made again, so whatever it leaves to chance may fall otherwise.
 * - `real`: the position that the move really led to.
 * - `won` and `lost`: its roll ends so. Where the odds are known, these give the last two exactly.
 */
export const BRANCHES = ["won", "lost", "again", "real", "before"] as const;

export type Branch = (typeof BRANCHES)[number];

export interface Probe {
  decision: number;
  rollouts: number;
  /** Names the random numbers that its rollouts get. Probes of different series are independent. */
  series: string;
  /**
   * Whether it gets the same random numbers as the other probes of its series, which makes their
   * differences less noisy.
   */
  sharesChance?: boolean;
  branches: Branch[];
  /** Who has the game's strongest bot in place of the stand-in. If the player has, the opponents are the game's own. */
  strongest?: "player" | "all";
  /** Whether to ask that bot for its own move here. */
  asksStrongest?: boolean;
}

/**
 * What each rollout of each branch was worth to the player. The branches of one rollout share their
 * chance, so that their difference has less noise.
 */
export type Worths = Partial<Record<Branch, number[]>>;

export interface Outcomes extends Worths {
  /**
   * The games that were played. That can be fewer than rollouts times branches, since one game can
   * serve two branches.
   */
  played: number;
  /** If it was asked: whether the strongest bot makes the very move that was made. */
  isConfirmed?: boolean;
}

export const strongestOf = (engine: Engine) => engine.strongest ?? { name: SEARCH };

/** A draw counts half, except in a game with exact odds, where only a win counts. */
export function worthOf(outcome: Outcome, hasOdds: boolean): number {
  return { win: 1, draw: hasOdds ? 0 : 0.5, loss: 0 }[outcome];
}

/** The position that a move really leads to, since a fork on the same salt keeps the chance to come. */
function positionAfter(engine: Engine, state: Position, token: string): Position {
  const after = engine.fork(state, state.salt);
  engine.apply(after, token);
  return after;
}

export function runProbes(recording: PlayedGame, probes: Probe[]): Outcomes[] {
  const engine = recording.engine, { odds } = engine.events, standIns = standInsOf(recording);
  const strongestIn = memoised((seats: Probe["strongest"]) => {
    const player = strongestOf(engine),
      opponents = seats === "all" ? player : { data: player.data };
    return seatBots(engine, { player, opponents })(recording.start);
  });
  const results = new Map<Probe, Outcomes>();
  const byDecision = Map.groupBy(probes, ({ decision }) => decision);

  function run(probe: Probe, state: Position, token: string): Outcomes {
    const { branches, decision, rollouts, series, sharesChance, strongest } = probe;
    const bots = strongest ? strongestIn(strongest) : standIns;
    const key = hash(hashText(state.salt, series), sharesChance ? 0 : decision);
    const after = branches.includes("real") ? positionAfter(engine, state, token) : state;
    const outcomes: Outcomes = { played: 0 };
    if (probe.asksStrongest) {
      outcomes.isConfirmed = nextMove(engine, strongestIn("all"), state) === token;
    }
    function play(branch: Branch, fork: Position): number {
      if (branch === "again") engine.apply(fork, token);
      if (branch === "won" || branch === "lost") odds!.force(fork, token, branch === "won");
      outcomes.played++;
      return worthOf(playOutFork({ engine, state: fork, bots }).outcome, odds !== undefined);
    }
    for (let rollout = 0; rollout < rollouts; rollout++) {
      let ifAgain: number | undefined;
      for (const branch of branches) {
        const fork = engine.fork(branch === "real" ? after : state, hash(key, rollout));
        // If the bot makes the very move, the same game would follow once more.
        const isRepeat = branch === "before" && ifAgain !== undefined &&
          nextMove(engine, bots, fork) === token;
        const worth = isRepeat ? ifAgain! : play(branch, fork);
        if (branch === "again") ifAgain = worth;
        (outcomes[branch] ??= []).push(worth);
      }
    }
    return outcomes;
  }

  function runAt(state: Position, token: string, decision: number): void {
    for (const probe of byDecision.get(decision) ?? []) {
      results.set(probe, run(probe, state, token));
    }
  }

  for (const step of walk(recording)) runAt(...step);
  runAt(recording.state, "", recording.decisions.length);
  return probes.map((probe) => results.get(probe)!);
}

/** Some probes of one record, whose rules the job hands over. Their chance follows from the record, so it needs no seed. */
const probeTrial: Trial<{ record: GameRecord; probes: Probe[] }, Outcomes[]> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare: ({ record, probes }, modules) => () =>
    runProbes(replay(engineIn(modules), record), probes),
};

export default probeTrial;
