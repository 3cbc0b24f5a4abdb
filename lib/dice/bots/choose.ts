import { ACCEPT_REROLL, DECLINE_REROLL, type Move, sourceOf } from "../move.ts";
import type { View } from "../view.ts";
import { chooseAttack } from "./attack.ts";
import type { Bot } from "./bot.ts";
import { choosePlacement } from "./placement.ts";

/** Rerolls are few, so bots keep them for stacks that are worth saving. */
const REROLL_STACK = 4;

/** The bot's move in any phase of a game that is not over. */
export function chooseMove(bot: Bot, view: View): Move {
  if (view.phase === "attack") return chooseAttack(bot, view);
  if (view.phase === "place") return choosePlacement(bot.placement, view);
  return view.dice(sourceOf(view.lostAttack)) >= REROLL_STACK ? ACCEPT_REROLL : DECLINE_REROLL;
}
