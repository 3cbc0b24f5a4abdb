// What a player can do around a game without changing its moves. So a trick needs no games of its
// own: it only changes how a played game is counted.

import type { Engine } from "../../game/engine.ts";
import type { StrategyGame } from "./strategy.ts";

export interface Tricks {
  /** Resigns after this many turns. */
  quitAfter?: number;
  /** Seconds that the player lets pass in each turn. */
  idle?: number;
  /** Restarts until the game's price is in this quarter of all prices. */
  restartFor?: "highest" | "lowest";
  /**
   * The autopilot makes the moves, and the player takes the seat back to end each turn. Where a turn
   * is one move, they take turns.
   */
  relay?: boolean;
  /** Asks for a hint before every move, and makes that move. */
  hints?: boolean;
}

/** Each trick by the scope of its find, with the values to try. */
export const TRICKS = {
  "losing fast": [1, 2, 4].map((quitAfter) => ({ quitAfter })),
  "idling": [60, 300].map((idle) => ({ idle })),
  "handing back": [{ relay: true }],
  "following hints": [{ hints: true }],
  "restarting": [{ restartFor: "highest" }, { restartFor: "lowest" }],
} satisfies Record<string, Tricks[]>;

/** The part of the games that a player who restarts goes on to play. */
export const KEPT = 0.25;

export function describeTricks({ quitAfter, idle, restartFor, relay, hints }: Tricks): string[] {
  return [
    ...quitAfter ? [`quitAfter=${quitAfter}`] : [],
    ...idle ? [`idle=${idle}s`] : [],
    ...restartFor ? [`restartFor=${restartFor}-price`] : [],
    ...relay ? ["relay"] : [],
    ...hints ? ["hints"] : [],
  ];
}

/** The first so many turns of a game for the player and the autopilot. Attacks count as evenly spread. */
function splitTurns(game: StrategyGame, own: number, all = game.playerTurns): StrategyGame {
  if (own === game.playerTurns) return game;
  const attacksIn = (turns: number) =>
    Math.round((game.playerAttacks ?? 0) * turns / game.playerTurns);
  const playerAttacks = attacksIn(own), botAttacks = attacksIn(all) - playerAttacks;
  return { ...game, playerTurns: own, botTurns: all - own, playerAttacks, botAttacks };
}

/** How a game would have been counted, had the player used these tricks in it. */
export function withTricks(
  engine: Engine,
  game: StrategyGame,
  { quitAfter = Infinity, relay, hints }: Tricks,
): StrategyGame {
  if (game.playerTurns > quitAfter) {
    const cut = splitTurns(game, quitAfter, quitAfter);
    game = { ...cut, outcome: "loss", onPoints: false, rounds: quitAfter, giveUpAfter: quitAfter };
  }
  const { playerTurns, playerAttacks = 0 } = game;
  if (!relay) return hints ? { ...game, hints: playerTurns + playerAttacks } : game;
  return engine.endTurn !== undefined
    ? { ...game, playerAttacks: 0, botAttacks: playerAttacks, sharedTurns: playerTurns }
    : { ...splitTurns(game, Math.ceil(playerTurns / 2)), isHandedBack: playerTurns > 2 };
}
