import type { Outcome } from "../game/facts.ts";
import { type Bot, lineupMaker, type Players } from "./bots/bot.ts";
import * as choice from "./bots/choose.ts";
import { placeDice } from "./bots/placement.ts";
import { compileSettings } from "./compile.ts";
import * as moves from "./move.ts";
import * as rules from "./rules.ts";
import { resolveSettings, type Settings, settingsWith } from "./settings.ts";
import { judgeOnPoints, outcomeFor, saltOf } from "./setup.ts";
import type { GameState } from "./state.ts";
import { View } from "./view.ts";

// V8 checks an import at every use, and a constant only once.
const { chooseAttack, chooseMove } = choice, { END_TURN, place } = moves;
const { apply, launchAttack, startGame } = rules;

/** A game, and a bot for each seat. */
export interface Table {
  state: GameState;
  bots: Bot[];
}

/** Returns the function from a seed to a new game: its map, deal, seating, rolls and bots. */
export function tableMaker(changes: Partial<Settings>, players: Players): (seed: number) => Table {
  const settings = resolveSettings(settingsWith(changes));
  const setupFor = compileSettings(settings);
  const lineupFor = lineupMaker(settings, players);
  return (seed) => {
    const setup = setupFor(seed);
    return { state: startGame(setup, saltOf(seed)), bots: lineupFor(setup, seed) };
  };
}

/** How a game went for the player. */
export interface GameFacts {
  outcome: Outcome;
  onPoints: boolean;
  /** Stopped by the measuring cap and judged on points. Its true length is `rounds` or more. */
  capped: boolean;
  /** The round in which the game ended, or the player's team was out. */
  rounds: number;
  /** The player's place in the order of play, from 0. */
  seat: number;
  /** Made by all seats, and by the player alone. */
  attacks: number;
  playerAttacks: number;
  /** Fewer than the rounds if an ally played on, or ended the game. */
  playerTurns: number;
}

/** Makes a bot's attacks until it has no more, the game is over, or the player's team is out. */
function playAttacks(state: GameState, bot: Bot, view: View): void {
  while (state.result === undefined && state.isTeamIn(state.setup.player)) {
    if (state.phase === "reroll") apply(state, chooseMove(bot, view));
    else {
      const move = chooseAttack(bot, view);
      if (move === END_TURN) return;
      launchAttack(state, move);
    }
  }
}

/** The moves of `chooseMove` for the rest of a turn, made more quickly. Returns the attacks. */
export function playTurn(state: GameState, bot: Bot, view: View): number {
  const before = state.attacksMade;
  if (state.phase !== "place") playAttacks(state, bot, view);
  const attacks = state.attacksMade - before;
  if (state.phase === "attack" && state.isTeamIn(state.setup.player)) apply(state, END_TURN);
  if (state.phase === "place") placeStock(state, bot, view);
  return attacks;
}

function placeStock(state: GameState, { placement, weights }: Bot, view: View): void {
  placeDice(weights ?? placement, view, (territory) => {
    apply(state, place(territory));
    return state.phase === "place";
  });
}

/** Lets the bots play on from any position until the player's fate is known, or `cap` rounds. */
export function playOut({ state, bots }: Table, cap: number, takeTurn = playTurn): GameFacts {
  const view = new View(state);
  const seat = state.setup.player;
  let attacks = 0, playerAttacks = 0, playerTurns = 0;
  while (state.result === undefined && state.round <= cap && state.isTeamIn(seat)) {
    const isPlayers = state.seat === seat;
    const made = takeTurn(state, bots[state.seat], view);
    attacks += made;
    if (!isPlayers) continue;
    playerAttacks += made;
    playerTurns++;
  }
  const capped = !state.result && state.round > cap;
  const result = capped ? judgeOnPoints(state) : state.result;
  return {
    outcome: result ? outcomeFor(seat, result) : "loss",
    onPoints: result?.onPoints ?? false,
    capped,
    rounds: Math.min(state.round, cap),
    seat,
    attacks,
    playerAttacks,
    playerTurns,
  };
}
