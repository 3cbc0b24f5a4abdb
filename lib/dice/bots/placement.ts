import { toIndex } from "../../random/hash.ts";
import { type Move, place } from "../move.ts";
import { MAX_TERRITORIES } from "../territory_sets.ts";
import type { View } from "../view.ts";
import type { PlacementStyle } from "./bot.ts";

const candidates = new Int32Array(MAX_TERRITORIES);
const enemies = new Int32Array(MAX_TERRITORIES);

/** The hostile neighbour with the most dice (sign 1) or the fewest (sign -1). */
function extremeEnemy(view: View, territory: number, sign: 1 | -1): number {
  const count = view.listEnemiesAround(territory, enemies);
  let found = enemies[0];
  for (let i = 1; i < count; i++) {
    if (sign * view.dice(enemies[i]) > sign * view.dice(found)) found = enemies[i];
  }
  return found;
}

/** How much a style wants the next die on a front territory. */
function appeal(style: Exclude<PlacementStyle, "random">, view: View, territory: number): number {
  const dice = view.dice(territory);
  switch (style) {
    case "spread":
      return -dice;
    case "stack":
      return dice - view.dice(extremeEnemy(view, territory, -1)) / 100;
    case "answer":
      return view.dice(extremeEnemy(view, territory, 1)) - dice;
    case "sharpen": {
      const prey = extremeEnemy(view, territory, -1);
      return view.chanceWith(dice + 1, territory, prey) - view.chanceWith(dice, territory, prey);
    }
  }
}

/** Where the next die goes. Once the front is full, every style places at random. */
export function choosePlacement(style: PlacementStyle, view: View): Move {
  const count = style === "random" ? 0 : view.listWithRoom(true, candidates);
  if (style === "random" || count === 0) {
    return place(candidates[toIndex(view.whim(), view.listWithRoom(false, candidates))]);
  }
  let best = 0, bestAppeal = -Infinity;
  for (let i = 0; i < count; i++) {
    const value = appeal(style, view, candidates[i]);
    if (value > bestAppeal) {
      best = candidates[i];
      bestAppeal = value;
    }
  }
  return place(best);
}
