import { hash, toIndex } from "../../stats/hash.ts";
import * as moves from "../move.ts";
import { CERTAIN } from "../odds.ts";
import * as regions from "../regions.ts";
import type { Powers } from "../setup.ts";
import * as survey from "../survey.ts";
import type { View } from "../view.ts";
import type { Bot } from "./bot.ts";
import { weighExposure } from "./exposure.ts";
import { weighAttacks } from "./learned.ts";
import { choosePlacement } from "./placement.ts";

// V8 checks an import at every use, and a constant only once.
const { ACCEPT_REROLL, DECLINE_REROLL, END_TURN, sourceOf, targetOf } = moves;
const { growthWith } = regions;
const { bestAttack, isFromFullStack, MAX_OPENINGS, moveOf, oddsOf, openings } = survey;

/** For each step of aggression, a bot wants this much better odds to attack anyone else. */
const RELUCTANCE = 750;

/** What each opening is worth. A bot makes no attack that is worth 0 or less. */
const worths = new Int32Array(MAX_OPENINGS);

/** What the conquest of an opening's target would bring, in territories. */
const gainOf = (opening: survey.Opening, powers: Powers | undefined) => {
  const target = targetOf(opening), growth = growthWith(target);
  return powers === undefined
    ? growth
    : growth + powers.lure(sourceOf(moveOf(opening)), target) | 0;
};

function rateByGrowth({ powers }: View, count: number): void {
  for (let i = 0; i < count; i++) {
    worths[i] = Math.imul(oddsOf(openings[i]), 1 + gainOf(openings[i], powers));
  }
}

function rateByExposure(bot: Bot, view: View, count: number): void {
  for (let i = 0; i < count; i++) worths[i] = gainOf(openings[i], view.powers);
  // Aggression may yet put another attack first.
  weighExposure(view, worths, count, bot.aggression === 0);
}

function rateAtRandom(view: View, count: number): void {
  const whim = view.whim();
  for (let i = 0; i < count; i++) worths[i] = 1 + toIndex(hash(whim, moveOf(openings[i])), 2 ** 20);
}

function favourThePlayer({ aggression, threshold }: Bot, view: View, count: number): void {
  // Most attacks are worth about the same, so a few percent already decide between them.
  const appetite = 1 + aggression * aggression / 20;
  const leastOdds = threshold * CERTAIN + aggression * RELUCTANCE;
  for (let i = 0; i < count; i++) {
    if (view.isPlayers(targetOf(openings[i]))) worths[i] *= appetite;
    else if (oddsOf(openings[i]) < leastOdds && !isFromFullStack(openings[i])) worths[i] = 0;
  }
}

/** The bot's best attack, or the end of its turn. */
export function chooseAttack(bot: Bot, view: View): moves.Move {
  if (view.attacksMade >= bot.attacksPerTurn) return END_TURN;
  const count = view.surveyAttacks(bot);
  if (count === 0) return END_TURN;
  if (bot.weights !== undefined) weighAttacks(bot.weights, view, worths, count);
  else if (bot.judgement === "growth") rateByGrowth(view, count);
  else if (bot.judgement === "exposure") rateByExposure(bot, view, count);
  else rateAtRandom(view, count);
  if (bot.aggression > 0) favourThePlayer(bot, view, count);
  return bestAttack(worths, count, view.owners, view.strengths);
}

/** Rerolls are few, so bots keep them for stacks that are worth saving. */
const REROLL_STACK = 4;

/** The bot's move in any phase of a game that is not over. */
export function chooseMove(bot: Bot, view: View): moves.Move {
  if (view.phase === "attack") return chooseAttack(bot, view);
  if (view.phase === "place") return choosePlacement(bot.weights ?? bot.placement, view);
  return view.dice(sourceOf(view.lostAttack)) >= REROLL_STACK ? ACCEPT_REROLL : DECLINE_REROLL;
}
