import type { Choice, Farm, Outing, Step } from "../../game/game.ts";
import type { Weights } from "../../game/learning.ts";
import { playOn } from "../../game/play.ts";
import { STRATEGY } from "../../game/record.ts";
import { Recording } from "../../game/recording.ts";
import { seatBots } from "../../game/seating.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { sortedJson } from "../../report/serialise.ts";
import { seedSet } from "../../stats/hash.ts";
import { splitTurns } from "./tricks.ts";

interface BotStrategy extends Choice {
  player: string;
  weights?: Weights;
  /** The turn from which the same bot plays as the autopilot, which leaves the game as it was. */
  handOverAt?: number;
}

const HAND_OVER_AT = [4, 8, 16, 24];

/** The ways of playing that every game has: each of its bots, and handing over. */
function botFarm(game: AnyGame, scenario: AnyScenario): Farm<BotStrategy> {
  const { settings, player, sources } = scenario, { engine, autopilot } = game;
  const scenarioOf = ({ settings, player, weights }: BotStrategy) => ({
    ...scenario,
    settings,
    player,
    weights,
  });
  const bots = game.bots.filter((bot) => bot === player || !game.slowBots?.includes(bot));
  const asAutopilot = ({ settings }: BotStrategy) => ({ settings, player: autopilot });
  const styles: Step<BotStrategy>[] = [
    ...bots.map((player) => ({ settings }: BotStrategy) => ({ settings, player })),
    ...HAND_OVER_AT.map((handOverAt) => (one: BotStrategy) => ({
      ...asAutopilot(one),
      handOverAt,
    })),
  ];
  return {
    honest: { settings, player },
    styles,
    autopilot,
    asAutopilot,
    learned: ({ settings }, weights) => ({ settings, player, weights }),
    describeStyle: (strategy) =>
      [
        strategy.weights
          ? "player=trained"
          : strategy.player !== player && `player=${strategy.player}`,
        strategy.handOverAt && `handOverAt=${strategy.handOverAt}`,
      ].filter(Boolean).join(" "),
    identify: (one) => sortedJson([game.job(scenarioOf(one)).params, one.handOverAt ?? 0]),
    async play(pool, strategies, sample) {
      // Those that only hand over at another turn play the same games.
      const keys = strategies.map(({ handOverAt: _, ...played }) => sortedJson(played));
      const distinct = [...new Map(keys.map((key, i) => [key, strategies[i]]))];
      const played = await pool.play(
        distinct.map(([, one]) => ({ ...game.job(scenarioOf(one)), ...sample })),
      );
      const gamesBy = new Map(distinct.map(([key], i) => [key, played[i] as Outing[]]));
      const seedAt = seedSet(sources.decisions.rootSeed, sample.seeds);
      return strategies.map(({ handOverAt = Infinity }, i) =>
        gamesBy.get(keys[i])!.map((facts, at) => (
          { ...splitTurns(facts, Math.min(handOverAt - 1, facts.playerTurns)), seed: seedAt(at) }
        ))
      );
    },
    record({ settings, player, weights, handOverAt }, seed) {
      const recording = new Recording(engine, game.start(settings, seed, sources), STRATEGY);
      const { lineup } = game.job(scenarioOf({ settings, player, weights })).params;
      const seated = seatBots(engine, lineup)(recording.start);
      playOn(recording, seated, () => {
        if (recording.playerTurns + 1 === handOverAt) recording.handOver(autopilot);
        return true;
      });
      return recording.toRecord();
    },
  };
}

/** What the hunt searches in a game. The scenario is honest play. */
export function farmOf(game: AnyGame, scenario: AnyScenario): Farm {
  if (!game.bots.includes(scenario.player) || scenario.opponents) {
    throw new InputError(`A hunt seats built-in bots only. Choose from: ${game.bots.join(", ")}.`);
  }
  return game.farm?.(scenario) ?? botFarm(game, scenario);
}
