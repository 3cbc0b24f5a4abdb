import { hash, toIndex } from "../stats/hash.ts";
import { type Engine, engineIn, type Position } from "./engine.ts";
import type { PlayerFacts } from "./facts.ts";
import { playOn } from "./play.ts";
import { type GameRecord, STRATEGY } from "./record.ts";
import { Recording } from "./recording.ts";
import { lineupOf, seatBots } from "./seating.ts";
import type { Trial } from "./trial.ts";

export interface HeartParams {
  /** Each game gives it a new seed. */
  start: GameRecord["start"];
  /** The bot that plays wherever the line does not. */
  player: string;
  data?: unknown;
  /** Every seat's decisions in an earlier win. Without it, the player tries an opening at random. */
  line?: string[];
  /** The bots open at random, as they do among themselves. */
  isOpened?: boolean;
}

export interface HeartFacts extends PlayerFacts {
  seed: number;
  line: string[];
}

const OPENING_TURNS = 2;

/** The player repeats a line for as long as the opponents answer as they did then. */
export function recite(engine: Engine, params: HeartParams, seed: number) {
  const { start, player, data, line, isOpened } = params;
  const recording = new Recording(engine, { ...start, seed }, STRATEGY), { decisions } = recording;
  const bots = seatBots(engine, lineupOf(player, data, isOpened))(recording.start);
  function choose(state: Position): string {
    const moves = engine.moves(state), next = line?.[decisions.length];
    if (next && moves.includes(next) && decisions.every((move, i) => move === line[i])) return next;
    if (line || recording.playerTurns >= OPENING_TURNS) return bots.player.choose(state);
    return moves[toIndex(hash(seed, decisions.length), moves.length)];
  }
  playOn(recording, { ...bots, player: { choose } });
  return recording;
}

/** A game against bots that answer as they do a person. Its modules are the engine's. */
const heartTrial: Trial<HeartParams, HeartFacts> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare: (params, modules) => (seed) => {
    const recording = recite(engineIn(modules), params, seed);
    const { outcome, rounds, moves } = recording.toRecord().summary;
    const playerTurns = Number(moves ?? recording.playerTurns);
    return {
      seed,
      outcome: outcome!,
      capped: false,
      rounds,
      playerTurns,
      line: recording.decisions,
    };
  },
};

export default heartTrial;
