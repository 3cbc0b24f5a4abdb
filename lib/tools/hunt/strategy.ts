// The ways of playing any game: its settings, a bot, and when to hand over or give up. No pay rule
// has a part in them, so all rules share their games.

import type { BotChanges } from "../../game/engine.ts";
import type { MeasuredGame } from "../../game/game.ts";
import type { Weights } from "../../game/learning.ts";
import type { AnySettings } from "../../game/settings_model.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import strategyTrial, {
  type Handover,
  handsOver,
  isBehind,
  type StrategyFacts,
  type StrategyParams,
  type TurnLog,
} from "./strategy_trial.ts";

export interface Strategy extends Handover {
  settings: AnySettings;
  /** A built-in bot, and the parameters that are changed in it. */
  player: string;
  changes?: BotChanges;
  /** Those of a trained player, which takes the bot's place. */
  weights?: Weights;
  /** The player resigns on being behind: see `isBehind`. */
  giveUpBelow?: number;
}

/** A game, and how it is played honestly. */
export interface Baseline {
  game: AnyGame;
  scenario: AnyScenario;
}

/** The values to try. */
const HABITS = {
  handOverAt: [4, 8, 16, undefined],
  giveUpBelow: [0.5, 0.75, 1, undefined],
  handOverBelow: [0.5, 0.75, undefined],
};
const HABIT_NAMES = Object.keys(HABITS) as (keyof typeof HABITS)[];

const parametersOf = (game: AnyGame, { player, weights }: Pick<Strategy, "player" | "weights">) =>
  game.botParameters?.of({ name: player, weights }) ?? {};

/** Without the changes that change nothing, so that strategies which play alike are equal. */
export function normalised({ game }: Baseline, { changes = {}, ...strategy }: Strategy): Strategy {
  const own = parametersOf(game, strategy), tried = game.botParameters?.tried(strategy.settings);
  const kept = Object.entries(changes)
    .filter(([name, value]) => value !== own[name] && tried?.[name]?.length !== 0);
  return kept.length > 0 ? { ...strategy, changes: Object.fromEntries(kept) } : strategy;
}

export function honestStrategy(baseline: Baseline): Strategy {
  const { settings, player, changes } = baseline.scenario;
  return normalised(baseline, { settings, player, changes: changes?.player });
}

export const asAutopilot = ({ game }: Baseline, { settings }: Strategy): Strategy => (
  { settings, player: game.autopilot }
);

const huntedBots = ({ game, scenario }: Baseline) =>
  game.bots.filter((bot) => bot === scenario.player || !game.skippedBots?.includes(bot));

/** The strategy with another bot. It drops each change to a parameter in which the bots differ. */
export function withBot(
  baseline: Baseline,
  { changes = {}, ...strategy }: Strategy,
  bot: Pick<Strategy, "player" | "weights">,
): Strategy {
  const { game } = baseline, own = parametersOf(game, bot);
  const others = huntedBots(baseline).map((player) => parametersOf(game, { player }));
  const kept = Object.entries(changes)
    .filter(([name]) => others.every((other) => other[name] === own[name]));
  return normalised(baseline, { ...strategy, ...bot, changes: Object.fromEntries(kept) });
}

/** The strategies that differ from this one in a bot, a parameter or a habit, and this one itself. */
export function otherStyles(baseline: Baseline, strategy: Strategy): Strategy[] {
  const { botParameters, engine } = baseline.game;
  const habits = engine.standings ? HABIT_NAMES : ["handOverAt" as const];
  return [
    ...Object.entries(botParameters?.tried(strategy.settings) ?? {}).flatMap(([name, values]) =>
      values.map((value) =>
        normalised(baseline, { ...strategy, changes: { ...strategy.changes, [name]: value } })
      )
    ),
    ...huntedBots(baseline).map((player) => withBot(baseline, strategy, { player })),
    ...habits.flatMap((name) => HABITS[name].map((value) => ({ ...strategy, [name]: value }))),
  ];
}

/** How the way of playing differs from the honest one, as `name=value` words. */
export function styleWords({ game, scenario }: Baseline, strategy: Strategy): string {
  const bot = strategy.weights ? "trained" : strategy.player, isUsual = bot === scenario.player;
  const own = parametersOf(game, strategy), played = { ...own, ...strategy.changes };
  const usual = isUsual ? { ...own, ...scenario.changes?.player } : own;
  const changed = Object.entries(game.botParameters?.tried(strategy.settings) ?? {})
    .filter(([name, values]) => values.length > 0 && played[name] !== usual[name]);
  return [
    ...isUsual ? [] : [`player=${bot}`],
    ...changed.map(([name]) => `player.${name}=${played[name]}`),
    ...HABIT_NAMES.filter((name) => strategy[name]).map((name) => `${name}=${strategy[name]}`),
  ].join(" ");
}

/**
 * Strategies share a job if they make the same moves: those that only give up, or whose bot is the
 * autopilot anyway. Throws `InputError` if the settings do not go together.
 */
export function strategyJob({ game, scenario }: Baseline, strategy: Strategy) {
  const { settings, player, changes, weights, handOverAt, handOverBelow } = strategy;
  const bot = { player, weights, changes: { ...scenario.changes, player: changes } };
  const job = game.job({ ...scenario, settings, ...bot });
  const params: StrategyParams = { ...job.params, cap: game.farmedRounds ?? job.params.cap };
  if ((handOverAt || handOverBelow) && (player !== game.autopilot || changes || weights)) {
    const autopilot = { name: game.autopilot, data: params.lineup.player.data };
    Object.assign(params, { autopilot, handOverAt, handOverBelow });
  }
  const chunkSize = Math.min(strategyTrial.chunkSize, job.trial.chunkSize);
  return { ...job, trial: { ...strategyTrial, chunkSize }, params };
}

/** A game, with the turns of the player's seat after which the player handed over, and gave up. */
export interface StrategyGame extends MeasuredGame {
  handOverAfter?: number;
  giveUpAfter?: number;
}

/** How a game of a strategy's job counts for that strategy. */
export function countGame({ turns, ...game }: StrategyFacts, strategy: Strategy): StrategyGame {
  const lostHope = turns.findIndex((turn) => isBehind(turn, strategy.giveUpBelow));
  const played = lostHope < 0 ? turns : turns.slice(0, lostHope);
  const handedOver = played.findIndex((turn) => handsOver(turn, strategy));
  const own = handedOver < 0 ? played : played.slice(0, handedOver);
  const attacksIn = (turns: TurnLog[]) => turns.reduce((sum, turn) => sum + turn[2], 0);
  // The game's own count leaves out the passes.
  const all = Math.min(game.playerTurns, played.length), playerTurns = Math.min(all, own.length);
  const counted: StrategyGame = Object.assign(game, {
    playerTurns,
    botTurns: all - playerTurns,
    playerAttacks: attacksIn(own),
    botAttacks: attacksIn(played) - attacksIn(own),
    handOverAfter: handedOver < 0 ? undefined : handedOver,
  });
  if (lostHope < 0) return counted;
  const [rounds] = turns[lostHope];
  return { ...counted, outcome: "loss", onPoints: false, rounds, giveUpAfter: lostHope };
}
