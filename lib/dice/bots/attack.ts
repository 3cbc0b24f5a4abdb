import { hash, toFraction } from "../../random/hash.ts";
import { END_TURN, type Move, sourceOf, targetOf } from "../move.ts";
import type { View } from "../view.ts";
import type { Bot } from "./bot.ts";
import { worthAfterExposure } from "./exposure.ts";

export const T = { base: 1, lead: 1e-4, ag: 0.1, ag2: 0.05 };

/** The bot's best attack, or the end of its turn. */
export function chooseAttack(bot: Bot, view: View): Move {
  if (!view.mayAttack || view.attacksMade >= bot.attacksPerTurn) return END_TURN;
  const { owners, attacks: { count, moves, chances } } = view;
  const { judgement, aggression } = bot;
  const fullStack = bot.spendsFullStacks ? view.maxDice : -1;
  let best = END_TURN, bestScore = 0;
  for (let i = 0; i < count; i++) {
    const move = moves[i], chance = chances[i], to = targetOf(move);
    let threshold = bot.threshold, appetite = 1;
    if (aggression > 0) {
      const isPlayer = owners[to] === view.player;
      threshold += aggression * (isPlayer ? -T.ag2 : T.ag);
      if (isPlayer) appetite += aggression;
    }
    if (chance < threshold && view.dice(sourceOf(move)) !== fullStack) continue;

    let worth;
    if (judgement === "growth") worth = chance * (T.base + view.growth(to));
    else if (judgement === "exposure") worth = worthAfterExposure(view, move, chance, fullStack);
    else worth = toFraction(hash(view.whim(), move));

    const score = worth * (appetite + view.strength(owners[to]) * T.lead + move * 1e-10);
    if (score > bestScore) {
      best = move;
      bestScore = score;
    }
  }
  return best;
}
