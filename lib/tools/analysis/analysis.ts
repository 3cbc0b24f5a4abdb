import { sumSimple } from "simple-statistics";
import type { Engine } from "../../game/engine.ts";
import type { GameEvent } from "../../game/event.ts";
import {
  battleLuckOf,
  eventsOf,
  expectedDecisions,
  type PlayedGame,
  walk,
} from "../../game/events.ts";
import { type Estimate, proportion } from "../../stats/estimate.ts";
import { type Outcomes, type Probe, runProbes } from "../../trials/probe_trial.ts";
import { screenMoves, screenRolls } from "./screen.ts";
import { secondOpinion } from "./second_opinion.ts";
import { branchesAtOdds, branchesOf, causeOf, premiseOf, type Swing, swingOf } from "./swing.ts";

export interface TurningPoint<Event = GameEvent> extends Swing {
  /** In a game without exact odds, the move. */
  roll: Event;
  text: string;
  cause: string;
}

export interface Analysis<Event = GameEvent> {
  /** The player's win chance as each round begins. */
  chances: { round: number; chance: Estimate }[];
  /** In the order of play. */
  turningPoints: TurningPoint<Event>[];
  /** The luck of all events together, in win chance. It sums many small errors, so its own is wide. A game too long to rate them has none. */
  luck: Estimate | undefined;
  /** With `hasDice`, exact: the battles of the player's seat that went its way, less those that the odds promised. */
  battleLuck: number;
  rollouts: number;
  /** Whether the game knows the exact odds of its events, which are then called rolls. */
  hasDice: boolean;
  /** Whether any event was left to chance. */
  hasLuck: boolean;
  /** Whether the strongest bot went against a sure chance, which then lies halfway between the two. */
  isDisputed: boolean;
  /** Who played the rollouts, as a sentence. */
  premise: string;
}

/**
 * How an analysis spends its rollouts, for a game that knows the exact odds of its events.
 * `rollouts` has the usual and the least number for each step. A game with more than `events`
 * events gets fewer, since each takes longer. The screening is noisy, so an event is a `candidate`
 * at a smaller change than makes it a `turningPoint`. Where a chance is within `sure` of 0 or 1,
 * the strongest bot plays `checks` games to test it.
 */
const WITH_ODDS = {
  rollouts: { round: [400, 16], screen: [80, 2], confirm: [400, 400] },
  events: 600,
  candidate: 0.08,
  mostCandidates: 40,
  turningPoint: 0.1,
  sure: 0,
  checks: 8,
};

/**
 * The same for a game with chance but no exact odds. A designer's engine may be slow, so a long
 * game gets few rollouts, and most of those go to the curve.
 */
const WITH_CHANCE: typeof WITH_ODDS = {
  ...WITH_ODDS,
  rollouts: { round: [1000, 32], screen: [192, 8], confirm: [400, 200] },
  events: 100,
  checks: 1,
};

/**
 * The same for a game without chance. Its bots are slower, and one move matters more than one roll.
 */
const WITHOUT_CHANCE: typeof WITH_ODDS = {
  rollouts: { round: [64, 16], screen: [64, 16], confirm: [160, 160] },
  events: 120,
  candidate: 0.12,
  mostCandidates: 12,
  turningPoint: 0.15,
  sure: 0.05,
  checks: 1,
};

/** Past this, a single roll hardly matters, and screening them all would take many minutes. */
const MOST_SCREENED = 2500;

function planFor({ events, hasChance }: Engine) {
  return events.odds ? WITH_ODDS : hasChance ? WITH_CHANCE : WITHOUT_CHANCE;
}

/** The least change in the win chance that makes a turning point in a game. */
export const leastTurningPoint = (engine: Engine) => planFor(engine).turningPoint;

const positionProbe = (decision: number, rollouts: number): Probe => ({
  decision,
  rollouts,
  series: "rounds",
  branches: ["before"],
});

/** A probe of the position at the start of each round. */
export function roundProbes(recording: PlayedGame, rollouts: number): Probe[] {
  const starts: number[] = [];
  // A round in which nobody moves begins where the next one does.
  function reach(round: number, decision: number): void {
    while (starts.length < round) starts.push(decision);
  }
  for (const [{ round }, , decision] of walk(recording)) reach(round, decision);
  reach(recording.state.round, recording.decisions.length);
  return starts.map((decision) => positionProbe(decision, rollouts));
}

/**
 * The plan of an analysis. It yields probes and is given their outcomes, so it can run in one
 * thread or on a pool. It depends on the record and the effort alone.
 */
export function* planAnalysis<Event extends GameEvent>(
  recording: PlayedGame,
  effort = 1,
  { withChances = true } = {},
): Generator<Probe[], Analysis<Event>, Outcomes[]> {
  const engine = recording.engine, hasOdds = engine.events.odds !== undefined;
  const plan = planFor(engine), events = eventsOf<Event>(recording);
  const hasLuck = hasOdds || events.some(({ isRandom }) => isRandom);
  const expected = hasOdds ? expectedDecisions(recording) : new Set<number>();
  const brevity = Math.min(1, plan.events / events.length);
  function amount(step: keyof typeof plan.rollouts, share = 1): number {
    const [usual, least] = plan.rollouts[step];
    return Math.max(least, Math.ceil(usual * effort * brevity * Math.sqrt(brevity) * share));
  }

  const atRounds = roundProbes(recording, amount("round"));
  const curveProbes = withChances ? atRounds : [];
  const rated = events.length <= MOST_SCREENED ? events : [];
  function probeAt(decision: number): Probe {
    const probe = positionProbe(decision, amount("screen"));
    if (hasLuck) return { ...probe, series: "screen", sharesChance: true };
    return atRounds.find((start) => start.decision === decision) ?? probe;
  }
  const screen = hasOdds
    ? screenRolls(rated, expected, (share) => amount("screen", share))
    : screenMoves(rated, probeAt);
  const firstProbes = [...new Set([...screen.probes, ...curveProbes])];
  const first = yield firstProbes;
  const outcomesOf = new Map(firstProbes.map((probe, i) => [probe, first[i]]));
  const { changes, luck } = screen.read((probe) => outcomesOf.get(probe)!);

  // The largest of many noisy changes are too large, so they are measured again on new rollouts.
  const candidates = rated.map((event, i) => ({ event, size: Math.abs(changes[i]) }))
    .filter(({ size }) => size >= plan.candidate)
    .sort((a, b) => b.size - a.size).slice(0, Math.ceil(plan.mostCandidates * brevity))
    .map(({ event }) => event).sort((a, b) => a.decision - b.decision);
  const confirmProbes = candidates.map((event): Probe => ({
    decision: event.decision,
    rollouts: amount("confirm"),
    series: "confirm",
    branches: hasOdds ? branchesAtOdds(expected.has(event.decision)) : branchesOf(event),
  }));
  const second = yield confirmProbes;

  const teams = engine.events.teams(recording.state), player = engine.turn(recording.state).player;
  const isTurning = ({ change }: Swing) =>
    Math.abs(change.value) >= Math.max(plan.turningPoint, 2 * change.standardError);
  const swings = candidates
    .map((roll, i) => (
      { roll, isOwnTeams: teams[roll.seat] === teams[player], swing: swingOf(roll, second[i]) }
    ))
    .filter(({ swing }) => isTurning(swing));
  const curve = curveProbes.map((probe) => ({
    decision: probe.decision,
    chance: proportion(sumSimple(outcomesOf.get(probe)!.before!), probe.rollouts),
  }));

  const opinion = secondOpinion(engine, { ...plan, hasLuck }, curve, swings);
  const third = yield opinion.probes;
  const checked = opinion.read((probe) => third[opinion.probes.indexOf(probe)]);
  const isDisputed = checked.chances.some((chance, i) => chance !== curve[i].chance);
  const turningPoints = checked.swings.filter(({ swing }) => isTurning(swing))
    .map(({ roll, isOwnTeams, swing }) => (
      {
        roll,
        ...swing,
        text: engine.events.describe(roll, player),
        cause: causeOf(swing, isOwnTeams),
      }
    ));

  return {
    chances: checked.chances.map((chance, i) => ({ round: i + 1, chance })),
    turningPoints,
    luck: rated.length < events.length ? undefined : luck,
    battleLuck: battleLuckOf(events, player),
    rollouts: sumSimple([...first, ...second, ...third].map(({ played }) => played)),
    hasDice: hasOdds,
    hasLuck,
    isDisputed,
    premise: premiseOf(engine, isDisputed),
  };
}

/** The probes of a step are played in this many parts, with a report of progress after each. */
const PARTS = 16;

/** The share of the work that is done when each step begins, roughly, and at the end. */
const STEP_SHARES = [0, 0.6, 0.8, 1];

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
    // Each part takes every nth probe, since early positions cost more than late ones.
    const played = Array.from({ length: Math.min(parts, probes.length) }, (_, part) => {
      const outcomes = runProbes(recording, probes.filter((_, i) => i % parts === part));
      onProgress?.(from + (to - from) * (part + 1) / Math.min(parts, probes.length));
      return outcomes;
    });
    step = plan.next(probes.map((_, i) => played[i % parts][Math.floor(i / parts)]));
  }
  return step.value;
}

/** The same turning points and luck as `analyse` finds, without the cost of each round's chance. */
export function analyseEvents(recording: PlayedGame): Pick<Analysis, "turningPoints" | "luck"> {
  const plan = planAnalysis(recording, 1, { withChances: false });
  let step = plan.next();
  while (!step.done) step = plan.next(runProbes(recording, step.value));
  const { turningPoints, luck } = step.value;
  return { turningPoints, luck };
}
