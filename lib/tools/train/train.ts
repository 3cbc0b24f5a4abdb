// Trains a player for one scenario of any game that can be learned, and confirms it on new seeds.

import type { Weights } from "../../game/learning.ts";
import type { JobPlayer } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { formatNumber } from "../../report/format.ts";
import { storedNumber } from "../../report/serialise.ts";
import { playScenarios, ratioOf, rowsOf, type Sample, type SweepRow } from "../tuning/measures.ts";
import { describeHabits } from "./habits.ts";
import { optimise, type Scorer, type SearchOptions } from "./optimise.ts";

/** The measures of which more is better. */
export const AIMS = ["win-rate", "pay-per-hour", "score-per-hour"] as const;
export type Aim = (typeof AIMS)[number];

export interface TrainingOptions extends Pick<SearchOptions, "games" | "from" | "onGeneration"> {
  measure?: Aim;
  /** New games for each player that is compared. */
  confirmations?: number;
}

/** How a player did on the new seeds. The `difference` is from the best built-in bot. */
export type PlayerResult = Pick<SweepRow, "estimate" | "difference" | "capped"> & { name: string };

export interface Training {
  weights: Weights;
  /** The best built-in bot, the weights before the search, and after it. */
  rival: PlayerResult;
  untrained: PlayerResult;
  learned: PlayerResult;
  /** How it plays differently from the rival, or else from how it began. */
  habits: string[];
}

/** A search that has seen no win in this many games has no way to go. */
const HOPELESS_GAMES = 5000;

/**
 * Counts capped games as lost, or else a player would learn to sit on a lead until the lab stops
 * the game.
 */
function withCappedLost({ games, parts, independent }: Sample): Sample {
  return {
    games: games.map((game) => game.capped ? { ...game, outcome: "loss" } : game),
    parts: parts.map(([amount, per], i) => [games[i].capped ? 0 : amount, per]),
    independent,
  };
}

/** The pool must have the scenario's root seed, from which the search's own tries follow too. */
export async function train(
  pool: JobPlayer,
  game: AnyGame,
  scenario: AnyScenario,
  { measure = "win-rate", confirmations = 4000, ...search }: TrainingOptions,
): Promise<Training> {
  const { learning } = game;
  if (!learning) throw new InputError(`The game ${game.name} has nothing to learn.`);
  const playing = (weights: Weights): AnyScenario => ({
    ...scenario,
    player: game.usualPlayer,
    weights,
  });
  const play = async (scenarios: AnyScenario[], sample: { seeds: string; count: number }) =>
    (await playScenarios({ game, measure, poolFor: () => pool }, scenarios, sample))
      .map(withCappedLost);
  const scoresOf = (samples: Sample[]) => samples.map(({ parts }) => storedNumber(ratioOf(parts)));

  const start = playing(search.from ?? {});
  let played = 0, capped = 0, hasScored = false;
  const score: Scorer = async (candidates, sample) => {
    const samples = await play(candidates.map(playing), sample), scores = scoresOf(samples);
    for (const { games } of samples) {
      played += games.length;
      capped += games.filter((game) => game.capped).length;
    }
    hasScored ||= scores.some((score) => score > 0);
    if (hasScored || played < HOPELESS_GAMES) return scores;
    throw new InputError(
      `There is nothing to learn from: none of ${
        formatNumber(played)
      } games earned anything, and ` +
        `${
          formatNumber(capped)
        } were capped. Train on an easier setting, and go on --from that player.`,
    );
  };
  const seed = scenario.sources.decisions.rootSeed;
  const weights = await optimise(learning.weights(scenario), score, { ...search, seed });

  const builtIn = game.bots.filter((bot) => !game.slowBots?.includes(bot)).map((player) => ({
    ...scenario,
    player,
  }));
  const heats = { seeds: "train-rival", count: Math.ceil(confirmations / 10) };
  const scores = scoresOf(await play(builtIn, heats));
  const best = builtIn[scores.indexOf(Math.max(...scores))];
  const names = [best.player, search.from ? "before" : "untrained", "learned"];
  const samples = await play([best, start, playing(weights)], {
    seeds: "train-confirmation",
    count: confirmations,
  });
  const [rival, untrained, learned] = rowsOf(measure, names.map((name) => [name]), samples)
    .map(({ estimate, difference, capped }, i) => (
      { name: names[i], estimate, difference, capped }
    ));
  const habits = await describeHabits(pool, game, playing(weights), [
    { name: rival.name, scenario: best },
    { name: untrained.name, scenario: start },
  ]);
  return { weights, rival, untrained, learned, habits };
}
