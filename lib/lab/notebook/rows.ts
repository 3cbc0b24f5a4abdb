// `lab.rows` and `lab.rounds`: games as tables, for a notebook that needs no trial of its own.

import { whyNoSteps } from "../../game/engine.ts";
import { describePlayer } from "../../games.ts";
import { InputError, Unmeasurable } from "../../input_error.ts";
import { seedSet } from "../../stats/hash.ts";
import {
  byRound,
  differing,
  type GameRow,
  gameRow,
  labelsOf,
  type RoundRow,
  roundRows,
} from "../../tools/rows.ts";
import type { Lab } from "../experiment.ts";
import { readGame, type Sample, scenarioOf } from "../outside/games.ts";
import { labSources, readSubject } from "../subject.ts";

/** Which games `rows` and `rounds` play. */
export interface RowOptions extends Pick<Sample, "player" | "opponents"> {
  /** By default the subject. */
  game?: string;
  /** Changes to its defaults. Each of a list is played on the same seeds. */
  settings?: Sample["settings"] | Sample["settings"][];
  /** For each of the settings. */
  games: number;
  /** The name of a set of seeds. By default it is that of the command `measure`. */
  seeds?: string;
}

export type RoundOptions = RowOptions & { rollouts?: number };

async function plan(
  lab: Lab,
  { game: name, settings, games: count, seeds = "measure", player, opponents, ...unknown }:
    RowOptions,
) {
  // The kernel checks no types, so a misplaced setting would be ignored, and its default played.
  const [extra] = Object.keys(unknown);
  if (extra) {
    throw new InputError(
      `Unknown option "${extra}". Choose from: games, settings, game, player, opponents, seeds. ` +
        `A setting goes inside, as in settings: { ${extra}: … }.`,
    );
  }
  if (typeof opponents === "number") {
    throw new InputError(
      `opponents names a bot here. Write settings: { opponents: ${opponents} }.`,
    );
  }
  if (!Number.isInteger(count) || count < 1) {
    throw new InputError("Give the number of games, as in { games: 4000 }.");
  }
  const game = name === undefined ? (await readSubject(lab)).game : await readGame(name);
  const scenarios = [settings].flat().map((settings) =>
    scenarioOf(game, { settings, player, opponents }, labSources(lab))
  );
  return {
    game,
    jobs: scenarios.map((scenario) => ({ ...game.job(scenario), seeds, count })),
    labels: scenarios.map((scenario) => labelsOf(describePlayer(scenario), scenario.settings)),
    seedAt: seedSet(lab.decisions.rootSeed, seeds),
  };
}

export async function playRows(lab: Lab, options: RowOptions): Promise<GameRow[]> {
  const { jobs, labels, seedAt } = await plan(lab, options);
  return (await lab.play(jobs)).flatMap((games, job) =>
    games.map((facts, i) => gameRow(seedAt(i), labels[job], facts))
  );
}

export async function playRounds(
  lab: Lab,
  { rollouts, ...options }: RoundOptions,
): Promise<RoundRow[]> {
  const { game, jobs, labels, seedAt } = await plan(lab, options);
  const reason = whyNoSteps(game.engine, "see its rounds");
  if (reason) throw new Unmeasurable(reason);
  const played = await lab.play(jobs.map((job) => ({ ...job, ...byRound(game, job, rollouts) })));
  return differing(labels).flatMap((labels, job) =>
    played[job].flatMap((game, i) => roundRows(seedAt(i), labels, game))
  );
}
