import { type BotChoice, engineIn, type Position } from "../../game/engine.ts";
import type { PlayedFacts, PlayerFacts } from "../../game/facts.ts";
import { dealer, type GameParams } from "../../game/game_trial.ts";
import { playOut, playTurn } from "../../game/play.ts";
import type { Trial } from "../../game/trial.ts";

export interface Handover {
  /** The round from which the autopilot plays. */
  handOverAt?: number;
  /** The player hands over on being behind: see `isBehind`. */
  handOverBelow?: number;
}

export interface StrategyParams extends GameParams, Handover {
  /** Without it, the player's bot keeps the seat. */
  autopilot?: BotChoice;
}

/** A turn of the player's seat. Its standing is that at the start, in percent of all seats' mean. */
export type TurnLog = [round: number, standing: number, attacks: number];

export interface StrategyFacts extends PlayerFacts {
  seed: number;
  onPoints: boolean;
  turns: TurnLog[];
}

/** From round 2: whether the player has less than this part of a fair share, such as of the land. */
export const isBehind = ([round, standing]: TurnLog, part = 0) =>
  round > 1 && standing / 100 < part;

export const handsOver = (turn: TurnLog, { handOverAt = Infinity, handOverBelow }: Handover) =>
  turn[0] >= handOverAt || isBehind(turn, handOverBelow);

function standingOf(standings: readonly number[], player: number): number {
  // Shares of a total make no sense below zero, so the lowest seat then counts as having nothing.
  const floor = Math.min(0, ...standings);
  const total = standings.reduce((sum, standing) => sum + standing - floor, 0);
  return total > 0 ? Math.floor(100 * (standings[player] - floor) * standings.length / total) : 100;
}

/**
 * The game of `gameTrial` on that seed, until the player hands over. One that reaches the cap is left
 * unfinished, and so is lost. Its log tells where a player would have given up, with no second game.
 */
const strategyTrial: Trial<StrategyParams, StrategyFacts> = {
  url: import.meta.url,
  chunkSize: 16,
  prepare(params, modules) {
    const deal = dealer(params, modules);
    const seatAutopilot = params.autopilot && engineIn(modules).bot(params.autopilot);
    return (seed) => {
      const { engine, start, state, bots } = deal(seed), turns: TurnLog[] = [];
      const { player: seat } = engine.turn(state);
      let autopilot: typeof bots.player | undefined;
      function playLogged(state: Position): number {
        const turn: TurnLog = [state.round, standingOf(engine.standings?.(state) ?? [], seat), 0];
        if (handsOver(turn, params)) autopilot ??= seatAutopilot?.(start);
        turns.push(turn);
        return turn[2] = playTurn(engine, state, autopilot ?? bots.player);
      }
      const player = { choose: bots.player.choose, playTurn: playLogged };
      const played = playOut({ engine, state, bots: { ...bots, player } }, params.cap);
      const { capped, rounds, onPoints, playerTurns, identity }: PlayedFacts = Object.assign(
        played,
        engine.facts?.(state),
      );
      const outcome = engine.outcome(state) ?? "loss";
      return { seed, outcome, capped, rounds, onPoints, playerTurns, identity, turns };
    };
  },
};

export default strategyTrial;
