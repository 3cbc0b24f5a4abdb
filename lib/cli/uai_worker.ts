// Searches for `lab uai`, whose own thread must go on listening.

import { chooseMove } from "../colony/bots.ts";
import type { ColonyBot } from "../colony/levels.ts";
import { WIN } from "../colony/negamax.ts";
import { type Found, search } from "../colony/search.ts";
import type { ColonyState } from "../colony/state.ts";
import { type Limits, makeUaiMove, UAI_PASS } from "../colony/uai.ts";

export interface Task {
  state: ColonyState;
  limits: Limits;
  /** A level plays as it does in Colony, whatever the limits. */
  bot?: ColonyBot;
  seed: number;
  /** Shared memory. Its one number is set to stop the search. */
  stop: Int32Array;
}

function bestMove({ state, limits, bot, seed, stop }: Task): string {
  if (state.result) return UAI_PASS;
  if (bot) return makeUaiMove(chooseMove(state, bot, seed), state);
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
      } nps ${rate} pv ${makeUaiMove(move, state)}`,
    );
  }
  const found = search(state, {
    nodes: limits.nodes,
    depth: limits.depth,
    isStopped: () => Atomics.load(stop, 0) !== 0 || elapsed() >= limits.milliseconds,
    onDepth: report,
  });
  report(found);
  return makeUaiMove(found.move, state);
}

declare function postMessage(line: string): void;

addEventListener("message", (event) => {
  const task: Task = (event as MessageEvent).data, move = bestMove(task);
  if (task.limits.isInfinite) Atomics.wait(task.stop, 0, 0);
  postMessage(`bestmove ${move}`);
});
postMessage("ready");
