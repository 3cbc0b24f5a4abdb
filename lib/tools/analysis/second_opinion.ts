// The bot that plays the rollouts is quick, and misses wins that take deep search. So before an
// analysis blames a move or calls a game decided, it asks the game's strongest bot.

import { mean, sumSimple } from "simple-statistics";
import type { Engine } from "../../game/engine.ts";
import type { GameEvent } from "../../game/event.ts";
import { type Estimate, normalEstimate, proportion } from "../../stats/estimate.ts";
import type { Outcomes, Probe } from "../../trials/probe_trial.ts";
import type { Swing } from "./swing.ts";

interface Terms {
  /** A chance this near to 0 or 1 calls the game decided. */
  sure: number;
  /** The games that the strongest bot plays from such a position. */
  checks: number;
  hasLuck: boolean;
}

interface Rated<Event> {
  roll: Event;
  isOwnTeams: boolean;
  swing: Swing;
}

/**
 * A chance with a wider interval is not checked, since nobody would read it as sure. That saves
 * time in long games, whose rounds get few rollouts.
 */
const WIDEST_SURE = 0.15;

/** A chance on which two bots disagree: halfway between them, with an interval that holds both. */
function between(chance: Estimate, worths: number[]): Estimate {
  const other = proportion(sumSimple(worths), worths.length);
  const ends = [...chance.interval, ...other.interval];
  return {
    value: (chance.value + other.value) / 2,
    standardError: Math.abs(chance.value - other.value) / 2,
    interval: [Math.min(...ends), Math.max(...ends)],
    sampleSize: other.sampleSize,
  };
}

const movedTo = (value: number, { standardError, sampleSize }: Estimate) =>
  normalEstimate(value, standardError, sampleSize);

/** The swing of a move that the strongest bot would have made too. Only its luck is left. */
function blameless({ after, change, luck, decision }: Swing): Swing {
  const before = after - luck.value;
  return {
    before,
    after,
    change: movedTo(luck.value, change),
    luck,
    decision: movedTo(0, decision),
  };
}

/**
 * A swing with corrected chances before and after it. If that reverses its direction, it is
 * dropped.
 */
function withEnds(swing: Swing, before: number, after: number): Swing {
  if (before === swing.before && after === swing.after) return swing;
  if ((after - before) * swing.change.value <= 0) return blameless(swing);
  const change = movedTo(after - before, swing.change);
  return { ...swing, before, after, change, decision: change };
}

/** The probes that put an analysis's claims to the strongest bot, and what then becomes of them. */
export function secondOpinion<Event extends GameEvent>(
  { standIn }: Engine,
  { sure, checks, hasLuck }: Terms,
  curve: { decision: number; chance: Estimate }[],
  swings: Rated<Event>[],
) {
  const probes = new Map<string, Probe>();
  function probeAt(decision: number, question: Partial<Probe>): Probe {
    const probe: Probe = { decision, series: "check", rollouts: 0, branches: [], ...question };
    const key = JSON.stringify(probe);
    return probes.get(key) ?? probes.set(key, probe).get(key)!;
  }
  const playOn = (decision: number, strongest: Probe["strongest"]) =>
    probeAt(decision, { strongest, rollouts: checks, branches: ["before"] });
  const isSure = (chance: number) => Math.min(chance, 1 - chance) <= sure;

  const curveProbes = curve.map(({ decision, chance: { value, interval: [low, high] } }) => {
    if (!isSure(value) || high - low > WIDEST_SURE) return undefined;
    if (value < 0.5) return playOn(decision, "player");
    // A sure win can be wrong only where the opponents had a stand-in too.
    return standIn.hasEverySeat ? playOn(decision, "all") : undefined;
  });
  const swingProbes = swings.map(({ roll, isOwnTeams, swing }) => ({
    advice: (isOwnTeams ? 1 : -1) * swing.decision.value < 0
      ? probeAt(roll.decision, { asksStrongest: true })
      : undefined,
    ends: [swing.before, swing.after].map((chance, i) =>
      !hasLuck && isSure(chance) ? playOn(roll.decision + i, "all") : undefined
    ),
  }));

  function read(outcomesOf: (probe: Probe) => Outcomes) {
    /** What the strongest bot's games were worth, if that goes against a sure chance. */
    function objection(chance: number, probe?: Probe): number[] | undefined {
      const worths = probe && outcomesOf(probe).before!;
      return worths?.some((worth) => worth !== Math.round(chance)) ? worths : undefined;
    }
    return {
      chances: curve.map(({ chance }, i) => {
        const worths = objection(chance.value, curveProbes[i]);
        return worths ? between(chance, worths) : chance;
      }),
      swings: swings.map((rated, i): Rated<Event> => {
        const { advice, ends } = swingProbes[i], { swing } = rated;
        if (advice && outcomesOf(advice).isConfirmed) return { ...rated, swing: blameless(swing) };
        const [before, after] = [swing.before, swing.after]
          .map((chance, end) => mean(objection(chance, ends[end]) ?? [chance]));
        return { ...rated, swing: withEnds(swing, before, after) };
      }),
    };
  }
  return { probes: [...probes.values()], read };
}
