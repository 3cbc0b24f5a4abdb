// Rollouts from the positions of a recorded game, for its analysis.

import { engineIn, type Position } from "../game/engine.ts";
import { type PlayedGame, standInsOf, walk } from "../game/events.ts";
import { playOutFork } from "../game/play.ts";
import type { GameRecord } from "../game/record.ts";
import { replay } from "../game/replay.ts";
import type { Trial } from "../game/trial.ts";
import { hash, hashText } from "../stats/hash.ts";

/** Rollouts from the position before a decision. */
export interface Probe {
  decision: number;
  rollouts: number;
  /** Names the chance that they get. Probes of different series are independent. */
  series: string;
  /** Which positions to play out: the one before the decision, and those after it if its roll is won or lost. */
  branches: ("before" | "won" | "lost")[];
}

/**
 * How many rollouts ended each way. Bit `i` of the index is set where the player won branch `i`.
 * The branches of one rollout share their rolls, so that their difference has less noise.
 * Without dice, a drawn rollout counts half as won and half as lost.
 */
export type Outcomes = number[];

export function runProbes(recording: PlayedGame, probes: Probe[]): Outcomes[] {
  const engine = recording.engine, { odds: dice } = engine.events, bots = standInsOf(recording);
  const results = new Map<Probe, Outcomes>();
  const byDecision = Map.groupBy(probes, ({ decision }) => decision);

  function runAt(state: Position, token: string, decision: number): void {
    for (const probe of byDecision.get(decision) ?? []) {
      const key = hash(hashText(state.salt, probe.series), decision);
      const outcomes = new Array<number>(1 << probe.branches.length).fill(0);
      for (let rollout = 0; rollout < probe.rollouts; rollout++) {
        let wins = 0, draws = 0;
        for (const [i, branch] of probe.branches.entries()) {
          const fork = engine.fork(state, hash(key, rollout));
          if (branch !== "before") {
            if (dice) dice.force(fork, token, branch === "won");
            else engine.apply(fork, token);
          }
          const { outcome } = playOutFork({ engine, state: fork, bots });
          if (outcome === "win") wins |= 1 << i;
          if (outcome === "draw" && !dice) draws |= 1 << i;
        }
        outcomes[wins] += 0.5;
        outcomes[wins | draws] += 0.5;
      }
      results.set(probe, outcomes);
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
