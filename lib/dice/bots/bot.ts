import { InputError } from "../../input_error.ts";
import { UNLIMITED } from "../setup.ts";

export const PLACEMENT_STYLES = ["spread", "stack", "sharpen", "answer", "random"] as const;
export type PlacementStyle = (typeof PLACEMENT_STYLES)[number];

/** A way of playing. It is plain data: spread one and change a parameter to get another. */
export interface Bot {
  /** How it ranks the attacks that it is willing to make. */
  judgement: "random" | "growth" | "exposure";
  /** The least chance at which it attacks. */
  threshold: number;
  /** Whether a full stack attacks below the threshold, since it has nothing to wait for. */
  spendsFullStacks: boolean;
  attacksPerTurn: number;
  /** Where it puts dice under manual placement. */
  placement: PlacementStyle;
  /** How much it prefers attacking the player, from 0 to 4. */
  aggression: number;
}

const level2: Bot = {
  judgement: "growth",
  threshold: 0.5,
  spendsFullStacks: true,
  attacksPerTurn: UNLIMITED,
  placement: "spread",
  aggression: 0,
};

export const BOTS = {
  level1: { ...level2, judgement: "random", threshold: 0.15 },
  level2,
  level3: { ...level2, judgement: "exposure", threshold: 0.4 },
  stacker: { ...level2, placement: "stack" },
  careful: { ...level2, judgement: "exposure", threshold: 0.8, spendsFullStacks: false },
} as const satisfies Record<string, Bot>;

export function parseBot(name: string): Bot {
  const bot = Object.entries(BOTS).find(([known]) => known === name.toLowerCase())?.[1];
  if (bot) return bot;
  throw new InputError(`Unknown bot "${name}". Choose from: ${Object.keys(BOTS).join(", ")}.`);
}
