// The bot `search`, for any game with steps: it tries each move in rollouts by the game's stand-in.
// It is slow, so it is not among `engine.bots`, which some tools play one after another.

import { InputError } from "../input_error.ts";
import { hash, hashText } from "../stats/hash.ts";
import {
  type BotChanges,
  type BotChoice,
  type Engine,
  findBot,
  type Position,
  requireSteps,
  type SeatedBot,
} from "./engine.ts";
import { playOutFork, type Table } from "./play_out.ts";

export const SEARCH = "search";

const USUAL_ROLLOUTS = 256, MOST_ROLLOUTS = 100_000;

/** The standard errors by which a move must beat the stand-in's own. */
const CLEAR_LEAD = 1;

/** Once this many rollouts have all ended alike, the game counts as decided, and the search stops. */
const UNANIMOUS = 48;

type Named = Pick<Engine, "bots">;

/** Every name of a built-in bot. */
export const playersOf = ({ bots }: Named) => [...new Set([...bots, SEARCH])];

/** A designer's game may have a bot of that name itself, which then keeps it. */
export const isSearch = ({ bots }: Named, name?: string) => name === SEARCH && !bots.includes(name);

/** The name of a built-in bot, typed in any case. */
export function findPlayer<Start, State>(engine: Engine<Start, State>, text: string): string {
  const name = findBot(playersOf(engine), text);
  if (isSearch(engine, name)) requireSteps(engine as Engine, "search its moves");
  return name;
}

/** The budget of one decision. */
export function rolloutsIn({ rollouts = USUAL_ROLLOUTS }: BotChanges = {}): number {
  const count = Number.isInteger(rollouts) ? rollouts as number : -1;
  if (count >= 0 && count <= MOST_ROLLOUTS) return count;
  throw new InputError(
    `Bad value ${rollouts} for a bot's rollouts. Choose a whole number from 0 to ${MOST_ROLLOUTS}.`,
  );
}

interface Candidate {
  move: string;
  /**
   * The result of each of its rollouts so far. All candidates get the same salts, so that their
   * differences are less noisy.
   */
  worths: number[];
  total: number;
}

function isClearlyBetter(rival: Candidate, usual: Candidate): boolean {
  const lead = rival.total - usual.total;
  const squares = rival.worths.reduce((sum, worth, i) => sum + (worth - usual.worths[i]) ** 2, 0);
  return lead > CLEAR_LEAD * Math.sqrt(squares);
}

const stagesFor = (rivals: number) => Math.max(1, 32 - Math.clz32(rivals - 1));

/**
 * Successive halving: each stage has an equal part of the budget, and keeps the better half of the
 * rivals. The usual move stays to the end.
 */
function bestOf(
  usualMove: string,
  others: string[],
  budget: number,
  worthOf: (move: string, rollout: number) => number,
): string {
  let count = others.length;
  while (count > 0 && (count + 1) * stagesFor(count) > budget) count--;
  if (count === 0) return usualMove;
  const enter = (move: string): Candidate => ({ move, worths: [], total: 0 });
  const usual = enter(usualMove), endings = new Set<number>();
  let rivals = others.slice(0, count).map(enter), used = 0;
  for (let stagesLeft = stagesFor(count); stagesLeft > 0; stagesLeft--) {
    const field = [usual, ...rivals];
    for (let left = Math.floor((budget - used) / stagesLeft / field.length); left > 0; left--) {
      for (const candidate of field) {
        const worth = worthOf(candidate.move, candidate.worths.length);
        candidate.worths.push(worth);
        candidate.total += worth;
        endings.add(worth);
      }
      used += field.length;
      if (used >= UNANIMOUS && endings.size === 1) return usualMove;
    }
    rivals = rivals.sort((a, b) => b.total - a.total).slice(0, Math.ceil(rivals.length / 2));
  }
  return isClearlyBetter(rivals[0], usual) ? rivals[0].move : usualMove;
}

/**
 * An engine reports only the player's outcome. So a seat on the player's team searches for the
 * player's win, and any other seat for the player's loss.
 */
function search<State extends Position>(
  { engine, state, bots }: Table<State>,
  budget: number,
  among?: string[],
): string {
  const { seat, player, round } = engine.turn(state), teams = engine.events.teams(state);
  const side = teams[seat] === teams[player] ? 1 : -1;
  const key = hash(hash(hashText(state.salt, SEARCH), round), engine.moment(state));
  // In a random order, since a small budget reaches only the first.
  const moves = [...new Set(among ?? engine.moves(state))]
    .sort((a, b) => hashText(key, a) - hashText(key, b));
  const advised = bots.player.choose(state), usual = moves.includes(advised) ? advised : moves[0];
  return bestOf(usual, moves.filter((move) => move !== usual), budget, (move, rollout) => {
    const fork = (engine.forkAsSeen ?? engine.fork)(state, hash(key, rollout));
    engine.apply(fork, move);
    return side * { win: 1, draw: 0, loss: -1 }[playOutFork({ engine, state: fork, bots }).outcome];
  });
}

/**
 * The parameter `rollouts` is the search's own. All other changes go to the stand-in that plays
 * its rollouts.
 */
export function searchBot<Start, State extends Position>(
  engine: Engine<Start, State>,
  { changes: { rollouts, ...changes } = {}, data }: BotChoice,
): (start: Start) => SeatedBot<State> {
  const budget = rolloutsIn({ rollouts }), { name, hasEverySeat } = engine.standIn;
  const seatOwn = engine.bot({ name, changes, data });
  const seatOthers = engine.bot(hasEverySeat ? { name, data } : { data });
  return (start) => {
    const bots = { player: seatOwn(start), opponents: seatOthers(start) };
    return { choose: (state, among) => search({ engine, state, bots }, budget, among) };
  };
}
