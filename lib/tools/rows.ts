// Measured games as rows of plain values, for a spreadsheet or a notebook.

import { requireSteps } from "../game/engine.ts";
import type { Outcome, PlayedFacts } from "../game/facts.ts";
import type { GameJob } from "../game/game.ts";
import type { Job } from "../game/trial.ts";
import type { AnyGame } from "../games.ts";
import roundTrial, { type GameByRound, type RoundParams } from "../trials/round_trial.ts";

/** Values by column. */
export type Columns = Record<string, string | number | boolean>;

/** A row's other columns depend on the game, and a cell uses them without declaring them. */
// deno-lint-ignore no-explicit-any
type OpenColumns = Record<string, any>;

/** One game: its seed, the player's bot, its settings and all its facts. */
export interface GameRow extends PlayedFacts, OpenColumns {
  seed: number;
  player: string;
}

/** One seat at the end of one round, with the settings in which the measured games differ. */
export interface RoundRow extends OpenColumns {
  seed: number;
  player: string;
  /** Round 0 is the deal. The last one ends when the player's fate is known. */
  round: number;
  seat: number;
  isPlayer: boolean;
  standing: number;
  /** The standing less the best of the other seats', so it is above 0 for the sole leader. */
  lead: number;
  /** The player's, in the player's rows, if it was asked for. */
  winChance?: number;
  /** Of the whole game, for the player. */
  outcome: Outcome;
  rounds: number;
  capped: boolean;
}

/** The names of the lab's own columns, in either kind of row. */
const OWN = new Set([
  ...["seed", "player", "outcome", "onPoints", "capped", "rounds", "seat", "playerTurns"],
  ...["attacks", "playerAttacks", "identity", "round", "isPlayer", "standing", "lead", "winChance"],
]);

/** The columns that all games of one job share. A setting with a name of the lab's is `setting.NAME`. */
export function labelsOf(player: string, settings: Columns): Columns {
  const named = Object.entries(settings)
    .map(([name, value]) => [OWN.has(name) ? `setting.${name}` : name, value]);
  return { player, ...Object.fromEntries(named) };
}

/** Of each job's labels, the player and those in which the jobs differ. */
export function differing(labels: Columns[]): Columns[] {
  const differs = (name: string) => labels.some((one) => one[name] !== labels[0][name]);
  return labels.map((one) =>
    Object.fromEntries(Object.entries(one).filter(([name]) => name === "player" || differs(name)))
  );
}

/** A fact with the name of a label is `fact.NAME`. */
export function gameRow(seed: number, labels: Columns, facts: PlayedFacts): GameRow {
  const row: OpenColumns = { seed, ...labels };
  for (const [name, value] of Object.entries(facts)) {
    row[Object.hasOwn(row, name) ? `fact.${name}` : name] = value;
  }
  return row as GameRow;
}

export function roundRows(seed: number, labels: Columns, game: GameByRound): RoundRow[] {
  const { facts: { outcome, rounds, capped, seat: player }, seats, standings, chances } = game;
  const rows: OpenColumns[] = [];
  for (let round = 0; round <= rounds; round++) {
    for (let seat = 0; seat < seats; seat++) {
      const row: OpenColumns = { seed, ...labels, round, seat, isPlayer: seat === player };
      if (standings) row.standing = standings[round][seat];
      if (standings && seats > 1) {
        row.lead = row.standing - Math.max(...standings[round].toSpliced(seat, 1));
      }
      if (chances && seat === player) row.winChance = chances[round];
      rows.push(Object.assign(row, { outcome, rounds, capped }));
    }
  }
  return rows as RoundRow[];
}

/** The same games as `job` plays, round by round. With `rollouts`, each round has its win chance. */
export function byRound(
  game: AnyGame,
  job: GameJob,
  rollouts = 0,
): Omit<Job<RoundParams, GameByRound>, "seeds" | "count"> {
  requireSteps(game.engine, "see its rounds");
  // The rollouts of all a game's rounds cost about as much as ten games each.
  const cost = 1 + 10 * rollouts;
  return {
    ...job,
    trial: { ...roundTrial, chunkSize: Math.ceil(job.trial.chunkSize / cost) },
    params: { ...job.params, ...rollouts > 0 && { rollouts } },
    patience: job.patience && job.patience * cost,
  };
}
