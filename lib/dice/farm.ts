// What the hunt searches in the dice game: its styles of play.

import type { Farm, Scenario, Step } from "../game/game.ts";
import { type GameRecord, STRATEGY } from "../game/record.ts";
import { Recording } from "../game/recording.ts";
import { type Bot, BOTS, learnedBot, parseBot, PLACEMENT_STYLES } from "./bots/bot.ts";
import { chooseMove } from "./bots/choose.ts";
import { isAttack, makeMove } from "./move.ts";
import { botsOf, DICE, diceStart } from "./engine.ts";
import type { Settings } from "./settings.ts";
import { UNLIMITED } from "./setup.ts";
import strategyTrial, { AUTOPILOT, followStrategy, type Strategy } from "./strategy_trial.ts";

/** No one who farms sits through more, so a game that lasts longer is lost. */
const PATIENCE_ROUNDS = 100;

const BOT_VALUES = {
  threshold: [0.2, 0.5, 0.7, 0.8, 0.9],
  attacksPerTurn: [1, 2, 3, 4, 8, UNLIMITED],
  placement: PLACEMENT_STYLES,
};
const HABIT_VALUES = {
  handOverAt: [4, 8, 16, undefined],
  giveUpBelow: [0.5, 0.75, 1, undefined],
  handOverBelow: [0.5, 0.75, undefined],
};

const changing = (changes: Partial<Bot>): Step<Strategy> => (strategy) => (
  { ...strategy, player: { ...strategy.player, ...changes } }
);

const STYLES: Step<Strategy>[] = [
  ...Object.entries(BOT_VALUES).flatMap(([name, values]) =>
    values.map((value) => changing({ [name]: value }))
  ),
  ...[BOTS.level2, BOTS.level3].map(({ judgement, threshold }) =>
    changing({ judgement, threshold })
  ),
  ...Object.entries(HABIT_VALUES).flatMap(([name, values]) =>
    values.map((value): Step<Strategy> => (strategy) => ({ ...strategy, [name]: value }))
  ),
];

function describeStyle(strategy: Strategy, honest: Bot): string {
  const { settings, player } = strategy;
  const [name, model] = player.weights
    ? ["trained", learnedBot({})]
    : player.judgement === honest.judgement
    ? [undefined, honest]
    : Object.entries(BOTS).find(([, { judgement }]) => judgement === player.judgement)!;
  const changed = (Object.keys(BOT_VALUES) as (keyof typeof BOT_VALUES)[])
    .filter((name) =>
      player[name] !== model[name] && (name !== "placement" || settings.placement === "manual")
    );
  const habits = (Object.keys(HABIT_VALUES) as (keyof typeof HABIT_VALUES)[])
    .filter((name) => strategy[name] !== undefined);
  return [
    ...name ? [`player=${name}`] : [],
    ...changed.map((name) => `player.${name}=${player[name]}`),
    ...habits.map((name) => `${name}=${strategy[name]}`),
  ].join(" ");
}

/** The record of the game that a strategy plays on a seed. No person played it, and it says so. */
export function recordStrategy(strategy: Strategy, seed: number): GameRecord {
  const recording = new Recording(DICE, diceStart(strategy.settings, seed), STRATEGY);
  followStrategy(strategy, recording.state, botsOf(recording, strategy.player), PATIENCE_ROUNDS, {
    playTurn(bot, view) {
      const move = chooseMove(bot, view);
      recording.decide(makeMove(move));
      return Number(isAttack(move));
    },
    handOver: () => recording.handOver(AUTOPILOT),
  });
  return recording.toRecord();
}

export function diceFarm(
  { settings, player, changes }: Scenario<Settings, unknown>,
): Farm<Strategy> {
  const honest = { settings, player: { ...parseBot(player), ...changes?.player } };
  return {
    honest,
    styles: STYLES,
    autopilot: AUTOPILOT,
    asAutopilot: ({ settings }) => ({ settings, player: BOTS[AUTOPILOT] }),
    learned: (strategy, weights) => {
      const { attacksPerTurn } = strategy.player;
      return { ...strategy, player: { ...learnedBot(weights), attacksPerTurn } };
    },
    describeStyle: (strategy) => describeStyle(strategy, honest.player),
    async play(pool, strategies, sample) {
      const played = await pool.play(strategies.map((strategy) => (
        { trial: strategyTrial, params: { strategy, cap: PATIENCE_ROUNDS }, ...sample }
      )));
      return played.map((games) =>
        games.map((game) => game.capped ? { ...game, outcome: "loss" } : game)
      );
    },
    record: recordStrategy,
  };
}
