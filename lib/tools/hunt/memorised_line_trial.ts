import { hash, toIndex } from "../../stats/hash.ts";
import { type Engine, engineIn, type Position } from "../../game/engine.ts";
import type { PlayerFacts } from "../../game/facts.ts";
import { playOn } from "../../game/play.ts";
import { type GameRecord, STRATEGY } from "../../game/record.ts";
import { Recording } from "../../game/recording.ts";
import { lineupOf, seatBots } from "../../game/seating.ts";
import type { Trial } from "../../game/trial.ts";

export interface LineParams {
  /** Each game gives it a new seed. */
  start: GameRecord["start"];
  /** The bot that plays wherever the line does not. */
  player: string;
  data?: unknown;
  /** Every seat's decisions in an earlier win. Without it, the player tries an opening at random. */
  line?: string[];
  cap?: number;
}

export interface LineFacts extends PlayerFacts {
  seed: number;
  playerAttacks?: number;
  line: string[];
}

const OPENING_TURNS = 2;

/** The player repeats a line for as long as the opponents answer as they did then. */
export function recite(engine: Engine, params: LineParams, seed: number) {
  const { start, player, data, line, cap = Infinity } = params;
  const recording = new Recording(engine, { ...start, seed }, STRATEGY), { decisions } = recording;
  const bots = seatBots(engine, lineupOf(player, data))(recording.start);
  function choose(state: Position): string {
    const moves = engine.moves(state), next = line?.[decisions.length];
    if (next && moves.includes(next) && decisions.every((move, i) => move === line[i])) return next;
    if (line || recording.playerTurns >= OPENING_TURNS) return bots.player.choose(state);
    return moves[toIndex(hash(seed, decisions.length), moves.length)];
  }
  playOn(recording, { ...bots, player: { choose } }, () => recording.state.round <= cap);
  return recording;
}

/** A game against bots that answer as they do a person. Its modules are the engine's. */
const lineTrial: Trial<LineParams, LineFacts> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare: (params, modules) => (seed) => {
    const recording = recite(engineIn(modules), params, seed);
    const { outcome, rounds, moves, attacks } = recording.toRecord().summary;
    const playerTurns = Number(moves ?? recording.playerTurns);
    return {
      seed,
      outcome: outcome ?? "loss",
      capped: !outcome,
      rounds,
      playerTurns,
      playerAttacks: attacks,
      line: recording.decisions,
    };
  },
};

export default lineTrial;
