import { findBot } from "../../game/engine.ts";
import { InputError } from "../../input_error.ts";
import { hash, toIndex } from "../../stats/hash.ts";
import type { Settings } from "../settings.ts";
import { Purpose, type Setup, UNLIMITED } from "../setup.ts";
import { checkWeights, type Weights } from "./weights.ts";

/** The ways in which a bot can place its new dice. */
export const PLACEMENT_STYLES = ["spread", "stack", "sharpen", "answer", "random"] as const;
/** One of the `PLACEMENT_STYLES`. */
export type PlacementStyle = (typeof PLACEMENT_STYLES)[number];

const JUDGEMENTS = ["random", "growth", "exposure"] as const;

/** A way of playing. It is plain data: spread one and change a parameter to get another. */
export interface Bot {
  /** How it ranks the attacks that it is willing to make. */
  judgement: (typeof JUDGEMENTS)[number];
  /** The least chance at which it attacks. */
  threshold: number;
  /** Whether a full stack attacks below the threshold, since it has nothing to wait for. */
  spendsFullStacks: boolean;
  attacksPerTurn: number;
  /** Where it puts dice under manual placement. */
  placement: PlacementStyle;
  /** How much it prefers attacking the player, from 0 to 4. */
  aggression: number;
  /** The weights of a trained player. They replace its `judgement` and `placement`. */
  weights?: Weights;
}

const level2: Bot = {
  judgement: "growth",
  threshold: 0.5,
  spendsFullStacks: true,
  attacksPerTurn: UNLIMITED,
  placement: "spread",
  aggression: 0,
};

/** The built-in dice bots that are plain data, by name, such as `BOTS.level2`. */
export const BOTS = {
  level1: { ...level2, judgement: "random", threshold: 0.15 },
  level2,
  level3: { ...level2, judgement: "exposure", threshold: 0.4 },
  stacker: { ...level2, placement: "stack" },
  careful: { ...level2, judgement: "exposure", threshold: 0.8, spendsFullStacks: false },
} as const satisfies Record<string, Bot>;

/** Levels 1 to 3, in order. */
export const LEVELS: Bot[] = [BOTS.level1, BOTS.level2, BOTS.level3];

/** A player that goes by these weights, among all attacks that are not hopeless. */
export function learnedBot(weights: Partial<Weights>): Bot {
  return { ...level2, threshold: 0.2, weights: checkWeights(weights) };
}

type Parameter = Exclude<keyof Bot, "weights">;

/** For each parameter: its choices, or the ends of its range. */
const ALLOWED: Record<Parameter, readonly unknown[] | { least: number; most: number }> = {
  judgement: JUDGEMENTS,
  threshold: { least: 0, most: 1 },
  spendsFullStacks: [true, false],
  attacksPerTurn: { least: 0, most: UNLIMITED },
  placement: PLACEMENT_STYLES,
  aggression: { least: 0, most: 4 },
};

/** A copy of a bot, with every parameter checked, since a notebook's types are not. */
export function checkBot(bot: Bot): Bot {
  if (typeof bot !== "object" || bot === null) {
    const choices = Object.keys(BOTS).map((name) => `BOTS.${name}`).join(", ");
    throw new InputError(`${JSON.stringify(bot)} is not a bot. Choose from: ${choices}.`);
  }
  const names = Object.keys(ALLOWED) as Parameter[], { weights, ...parameters } = bot;
  const unknown = Object.keys(parameters).find((name) => !Object.hasOwn(ALLOWED, name));
  if (unknown) {
    throw new InputError(`Unknown bot parameter "${unknown}". Choose from: ${names.join(", ")}.`);
  }
  for (const name of names) {
    const value = bot[name], allowed = ALLOWED[name];
    const isRange = "least" in allowed;
    if (
      isRange
        ? typeof value === "number" && value >= allowed.least && value <= allowed.most
        : allowed.includes(value)
    ) continue;
    const choices = isRange ? `${allowed.least} to ${allowed.most}` : allowed.join(", ");
    throw new InputError(
      `Bad value ${JSON.stringify(value)} for a bot's ${name}. Choose from: ${choices}.`,
    );
  }
  // Bots with their keys in one order share the engine's compiled code.
  return {
    ...level2,
    ...parameters,
    ...weights !== undefined && { weights: checkWeights(weights) },
  };
}

export const BOT_NAMES = Object.keys(BOTS) as (keyof typeof BOTS)[];

export function parseBot(name: string): Bot {
  return BOTS[findBot(BOT_NAMES, name)];
}

/** Who plays, where it differs from what the settings say. */
export interface Players {
  player: Bot;
  /** Parameters to change in every other seat. */
  opponents?: Partial<Bot>;
}

/**
 * Returns the function that seats the bots of a game. Mixed levels go round the table from a
 * random one. An ally plays as the opponents do, without their aggression.
 */
export function lineupMaker(
  settings: Settings,
  players: Players,
): (setup: Setup, seed: number) => Bot[] {
  const { opponentLevel, aggression, opponentPlacement: placement } = settings;
  const player = checkBot(players.player);
  const enemies = LEVELS.map((bot) =>
    checkBot({ ...bot, aggression, placement, ...players.opponents })
  );
  const allies = enemies.map((bot) => ({ ...bot, aggression: 0 }));
  return (setup, seed) => {
    const firstLevel = toIndex(hash(seed, Purpose.lineup), LEVELS.length);
    return setup.teams.map((team, seat, teams) => {
      if (seat === setup.player) return player;
      const afterPlayer = (seat - setup.player + teams.length) % teams.length;
      const mixedLevel = (firstLevel + afterPlayer) % LEVELS.length;
      const bots = team === teams[setup.player] ? allies : enemies;
      return bots[opponentLevel === "mixed" ? mixedLevel : opponentLevel - 1];
    });
  };
}
