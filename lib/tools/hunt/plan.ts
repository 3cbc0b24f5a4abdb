// A plan is all that a farmer decides: a strategy, tricks, and the shape of their career.

import { requireSteps } from "../../game/engine.ts";
import type { JobPlayer } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { ruleIn, settled } from "../../pay/earnings.ts";
import type { NamedRule } from "../../pay/rule.ts";
import { type CareerTricks, describeCareerTricks } from "./career.ts";
import type { LineParams } from "./memorised_line_trial.ts";
import { type Baseline, honestStrategy, type Strategy, styleWords } from "./strategy.ts";
import { describeTricks, type Tricks } from "./tricks.ts";

/** One game under one rule. */
export interface HuntContext extends Baseline {
  pool: JobPlayer;
  honest: Strategy;
  rule: NamedRule;
  /** The games to play in place of a full sample, but no fewer than `least`. */
  sized(count: number, least: number): number;
}

/** The rule is the one in force, and samples are full, unless given. */
export async function huntContext(
  pool: JobPlayer,
  game: AnyGame,
  honest: AnyScenario,
  { rule, sized = (count) => count }: Partial<Pick<HuntContext, "rule" | "sized">> = {},
): Promise<HuntContext> {
  requireSteps(game.engine, "hunt in it");
  if (!game.bots.includes(honest.player) || honest.opponents) {
    throw new InputError(`A hunt seats built-in bots only. Choose from: ${game.bots.join(", ")}.`);
  }
  const baseline = { game, scenario: { ...honest, sources: settled(honest.sources) } };
  rule ??= await ruleIn(baseline.scenario.sources);
  return { ...baseline, pool, honest: honestStrategy(baseline), rule, sized };
}

export interface Plan extends Tricks, CareerTricks, Pick<LineParams, "line"> {
  strategy: Strategy;
  /** Seconds a round. Without it, the pace is the usual. */
  pace?: number;
  /** In a game with chance: the seed of one win, which is learnt by heart and played again and again. */
  seed?: number;
}

export const isByHeart = ({ line, seed }: Plan) => line !== undefined || seed !== undefined;

/** How the settings differ from those of honest play, as `name=value` words. */
export function settingWords({ honest }: HuntContext, { settings }: Strategy): string {
  return Object.keys(settings).filter((name) => settings[name] !== honest.settings[name])
    .map((name) => `${name}=${settings[name]}`).join(" ");
}

export function describePlan(context: HuntContext, plan: Plan): string {
  const { strategy, line, seed, pace } = plan;
  const words = [
    settingWords(context, strategy),
    styleWords(context, strategy),
    ...describeTricks(plan),
    line && "byHeart",
    seed !== undefined && `byHeart seed=${seed}`,
    ...describeCareerTricks(plan),
  ].filter(Boolean).join(" ");
  if (pace === undefined) return words || "honest play";
  return `${words || "honest play"} pace=${pace}s`;
}
