import type { GameEvent } from "../../game/event.ts";
import {
  battleLuckOf,
  eventsOf,
  expectedDecisions,
  type PlayedGame,
  surpriseOf,
  walk,
} from "../../game/events.ts";
import { type Estimate, normalEstimate, proportion } from "../../stats/estimate.ts";
import { type Outcomes, type Probe, runProbes } from "../../trials/probe_trial.ts";
import { causeOf, premiseOf, probeOf, type Swing, swingOf } from "./swing.ts";

export interface TurningPoint<Event = GameEvent> extends Swing {
  /** In a game without dice, the move: a roll that cannot fail. */
  roll: Event;
  text: string;
  cause: string;
}

export interface Analysis<Event = GameEvent> {
  /** The player's win chance as each round begins. */
  chances: { round: number; chance: Estimate }[];
  /** In the order of play. */
  turningPoints: TurningPoint<Event>[];
  /** The luck of all rolls together, in win chance. It sums many small errors, so its own is wide. A game too long to rate its rolls has none. */
  luck: Estimate | undefined;
  /** Exact: the battles of the player's seat that went its way, less those that the odds promised. */
  battleLuck: number;
  rollouts: number;
  hasDice: boolean;
  /** Who played the rollouts, as a sentence. */
  premise: string;
}

/** The least change in the win chance that makes a roll a turning point. */
export const TURNING_POINT = 0.1;

/**
 * The usual and the least rollouts of each step. A game of more than `events` has longer rollouts
 * too, so it gets fewer. Screening is noisy, so a `candidate` is less than a `turningPoint`.
 */
const WITH_DICE = {
  rollouts: { round: [400, 16], screen: [80, 2], confirm: [400, 400] },
  events: 600,
  candidate: 0.08,
  mostCandidates: 40,
  turningPoint: TURNING_POINT,
};

/** Bots that search are slower, and one move weighs more than one roll. */
const WITHOUT_DICE: typeof WITH_DICE = {
  rollouts: { round: [64, 16], screen: [64, 16], confirm: [160, 160] },
  events: 120,
  candidate: 0.12,
  mostCandidates: 12,
  turningPoint: 0.15,
};

/** Past this, a single roll hardly matters, and screening them all would take many minutes. */
const MOST_SCREENED = 2500;

const sum = <Item>(items: Item[], of: (item: Item) => number) =>
  items.reduce((total, item) => total + of(item), 0);

const positionProbe = (decision: number, rollouts: number): Probe => ({
  decision,
  rollouts,
  series: "rounds",
  branches: ["before"],
});

/** A probe of the position at the start of each round. */
export function roundProbes(recording: PlayedGame, rollouts: number): Probe[] {
  const starts: number[] = [];
  for (const [{ round }, , decision] of walk(recording)) starts[round - 1] ??= decision;
  starts[recording.state.round - 1] ??= recording.decisions.length;
  return starts.map((decision) => positionProbe(decision, rollouts));
}

/**
 * The plan of an analysis. It yields probes and is given their outcomes, so it can run in one
 * thread or on a pool. It depends on the record and the effort alone.
 */
export function* planAnalysis<Event extends GameEvent>(
  recording: PlayedGame,
  effort = 1,
): Generator<Probe[], Analysis<Event>, Outcomes[]> {
  const engine = recording.engine, hasDice = engine.hasChance;
  const plan = hasDice ? WITH_DICE : WITHOUT_DICE, events = eventsOf<Event>(recording);
  const expected = expectedDecisions(recording);
  const brevity = Math.min(1, plan.events / events.length);
  function amount(step: keyof typeof plan.rollouts, share = 1): number {
    const [usual, least] = plan.rollouts[step];
    return Math.max(least, Math.ceil(usual * effort * brevity * Math.sqrt(brevity) * share));
  }

  const curveProbes = roundProbes(recording, amount("round"));
  const rated = events.length <= MOST_SCREENED ? events : [];
  // An expected attack can swing the game by no more than the surprise of its outcome.
  const rollProbes = (hasDice ? rated : []).map((roll) => {
    const isExpected = expected.has(roll.decision);
    return probeOf(roll, isExpected, "screen", amount("screen", isExpected ? surpriseOf(roll) : 1));
  });
  // Without dice, the position after one move is that before the next, so each is played out once.
  const aroundMoves = new Set(
    hasDice ? [] : rated.flatMap(({ decision }) => [decision, decision + 1]),
  );
  for (const { decision } of curveProbes) aroundMoves.delete(decision);
  const firstProbes = [
    ...rollProbes,
    ...curveProbes,
    ...[...aroundMoves].map((decision) => positionProbe(decision, amount("screen"))),
  ];
  const first = yield firstProbes;
  const swings = rollProbes.map((probe, i) => swingOf(rated[i], probe, first[i]));
  function chanceAt(decision: number): Estimate {
    const i = firstProbes.findLastIndex((probe) => probe.decision === decision);
    return proportion(first[i][1], firstProbes[i].rollouts);
  }

  // The largest of many noisy changes are too large, so they are measured again on new rollouts.
  const candidates = rated.map((event, i) => {
    const change = swings[i]?.change.value ??
      chanceAt(event.decision + 1).value - chanceAt(event.decision).value;
    return { event, size: Math.abs(change) };
  }).filter(({ size }) => size >= plan.candidate)
    .sort((a, b) => b.size - a.size).slice(0, Math.ceil(plan.mostCandidates * brevity))
    .map(({ event }) => event).sort((a, b) => a.decision - b.decision);
  const confirmProbes = candidates.map((event): Probe => ({
    ...probeOf(event, expected.has(event.decision), "confirm", amount("confirm")),
    ...!hasDice && { branches: ["won", "before"] },
  }));
  const second = yield confirmProbes;

  const teams = engine.events.teams(recording.state), player = engine.turn(recording.state).player;
  const turningPoints = candidates.map((roll, i) => {
    const swing = swingOf(roll, confirmProbes[i], second[i]);
    const cause = causeOf(swing, teams[roll.seat] === teams[player]);
    return { roll, ...swing, text: engine.events.describe(roll, player), cause };
  }).filter(({ change }) =>
    Math.abs(change.value) >= Math.max(plan.turningPoint, 2 * change.standardError)
  );

  return {
    chances: curveProbes.map(({ decision }, i) => ({ round: i + 1, chance: chanceAt(decision) })),
    turningPoints,
    luck: rated.length < events.length ? undefined : normalEstimate(
      sum(swings, ({ luck }) => luck.value),
      Math.sqrt(sum(swings, ({ luck }) => luck.standardError ** 2)),
      sum(rollProbes, ({ rollouts }) => rollouts),
    ),
    battleLuck: battleLuckOf(events, player),
    rollouts: sum(
      [...firstProbes, ...confirmProbes],
      (probe) => probe.rollouts * probe.branches.length,
    ),
    hasDice,
    premise: premiseOf(engine),
  };
}

/** The probes of a step are played in this many parts, with a report of progress after each. */
const PARTS = 16;

/** The share of the work that is done when each step begins, roughly, and at the end. */
const STEP_SHARES = [0, 0.75, 1];

/** Analyses a game in this thread, which in a browser should be a worker's. */
export function analyse<Event extends GameEvent>(
  recording: PlayedGame,
  effort?: number,
  onProgress?: (share: number) => void,
): Analysis<Event> {
  const plan = planAnalysis<Event>(recording, effort), parts = onProgress ? PARTS : 1;
  let step = plan.next();
  for (let count = 0; !step.done; count++) {
    const probes = step.value, [from, to] = STEP_SHARES.slice(count);
    // Dealt like cards, since early positions cost more than late ones.
    const played = Array.from({ length: Math.min(parts, probes.length) }, (_, part) => {
      const outcomes = runProbes(recording, probes.filter((_, i) => i % parts === part));
      onProgress?.(from + (to - from) * (part + 1) / Math.min(parts, probes.length));
      return outcomes;
    });
    step = plan.next(probes.map((_, i) => played[i % parts][Math.floor(i / parts)]));
  }
  return step.value;
}
