// Searches for `lab uai`, whose own thread must go on listening.

import { chooseMove, type ColonyBot } from "../colony/bots.ts";
import { formatFen, parseFen, START_FEN } from "../colony/fen.ts";
import type { Move } from "../colony/move.ts";
import { WIN } from "../colony/negamax.ts";
import { apply } from "../colony/rules.ts";
import { type Found, search } from "../colony/search.ts";
import { type ColonyState, forkGame } from "../colony/state.ts";
import { formatUaiMove, type Limits, UAI_PASS, withHistory } from "../colony/uai.ts";
import { hashText } from "../stats/hash.ts";

export interface Task {
  state: ColonyState;
  limits: Limits;
  /** A level plays as it does in Colony, whatever the limits. */
  bot?: ColonyBot;
  /** Each game has its own. */
  seed: number;
  /** Shared memory. Its one number is set to stop the search. */
  stop: Int32Array;
}

/** Where the bot's last move left its game. */
let last: { seed: number; state: ColonyState } | undefined;

function botMove(given: ColonyState, bot: ColonyBot, seed: number): Move {
  const state = forkGame(last?.seed === seed ? withHistory(given, last.state) : given);
  // A position that comes without a history must still get draws of its own.
  const move = chooseMove(state, bot, hashText(seed, formatFen(state)));
  apply(state, move);
  last = { seed, state };
  return move;
}

function bestMove({ state, limits, bot, seed, stop }: Task): string {
  if (state.result) return UAI_PASS;
  if (bot) return formatUaiMove(botMove(state, bot, seed), state);
  const began = performance.now(), elapsed = () => performance.now() - began;
  let reportedNodes = 0;
  function report({ depth, value, nodes, move }: Found): void {
    if (nodes === reportedNodes) return;
    reportedNodes = nodes;
    const rate = Math.round(1000 * nodes / Math.max(1, elapsed()));
    // Many tools keep a score in 16 bits.
    const score = Math.abs(value) > WIN
      ? 100 * value - Math.sign(value) * (100 * WIN - 10_000)
      : 100 * value;
    postMessage(
      `info depth ${depth} score cp ${score} nodes ${nodes} time ${
        Math.round(elapsed())
      } nps ${rate} pv ${formatUaiMove(move, state)}`,
    );
  }
  const found = search(state, {
    nodes: limits.nodes,
    depth: limits.depth,
    isStopped: () => Atomics.load(stop, 0) !== 0 || elapsed() >= limits.milliseconds,
    onDepth: report,
  });
  report(found);
  return formatUaiMove(found.move, state);
}

declare function postMessage(line: string): void;

addEventListener("message", (event) => {
  const task: Task = (event as MessageEvent).data, move = bestMove(task);
  if (task.limits.isInfinite) Atomics.wait(task.stop, 0, 0);
  postMessage(`bestmove ${move}`);
});
// Compiles the search now, and not on the clock of the first move.
search(parseFen(START_FEN), { nodes: 1_000_000, isStopped: () => false });
postMessage("ready");
