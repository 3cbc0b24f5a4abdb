import { dealer, type GameParams } from "./game_trial.ts";
import type { Watcher } from "./learning.ts";
import { playOut } from "./play.ts";
import type { Trial } from "./trial.ts";

/** For each habit that a game showed: the sum of its values, and their number. */
export type HabitCounts = Record<string, [sum: number, count: number]>;

type Asking = { ask(bot: string): unknown };

/** A game in which the `watcher` module sees each move of the built-in or trained player. */
const habitsTrial: Trial<GameParams, HabitCounts> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare(params, modules = {}) {
    const watcher = modules.watcher as Watcher<Asking, unknown>, { lineup } = params;
    let counts: HabitCounts;
    function note(habit: string, value: number): void {
      const [sum, count] = counts[habit] ?? [0, 0];
      counts[habit] = [sum + value, count + 1];
    }
    function choose(turn: Asking): unknown {
      const move = turn.ask(lineup.player.name!);
      watcher.watch(turn, move, note);
      return move;
    }
    const watched = { ...lineup, player: { ...lineup.player, choose } };
    const deal = dealer({ ...params, lineup: watched }, modules);
    return (seed) => {
      counts = {};
      playOut(deal(seed), params.cap);
      return counts;
    };
  },
};
export default habitsTrial;
