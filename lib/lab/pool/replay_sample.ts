// Detects a trial that carries state from one game to the next, which `sandbox.ts` cannot: a few games
// are played again in another order, and must come out the same.

import type { InputError } from "../../input_error.ts";
import { STATE_ADVICE, userError } from "./faults.ts";
import type { TaskPlayer } from "./pool.ts";
import type { Task } from "./worker.ts";

const MOST_GAMES = 8;

/** A trial's 1st, 17th, 257th … chunk is replayed, which adds almost no time to a long job. */
const SPACING = 16;

const chunksSeen = new Map<string, { count: number; nextDue: number }>();

const programOf = ({ trialUrl, handed }: Task) => [trialUrl, ...Object.values(handed)].join();

/** Counts a chunk, and says whether it belongs to the sample. */
export function isDueForReplay(task: Task): boolean {
  const seen = chunksSeen.getOrInsert(programOf(task), { count: 0, nextDue: 0 });
  if (seen.count++ < seen.nextDue) return false;
  seen.nextDue = Math.max(1, seen.nextDue) * SPACING;
  return true;
}

export interface PlayedChunk {
  task: Task;
  facts: unknown[];
}

/** Plays games from all over each chunk again, backward. Returns an error if one comes out otherwise. */
export async function replaySample(
  pool: TaskPlayer,
  chunks: Iterable<PlayedChunk>,
): Promise<InputError | undefined> {
  for (const { task, facts } of chunks) {
    const stride = Math.ceil(facts.length / MOST_GAMES);
    const places = [...facts.keys()].filter((place) => place % stride === 0).reverse();
    const seeds = places.map((place) => task.seeds[place]);
    const again: unknown[] = JSON.parse(await pool.play({ ...task, seeds }));
    const seed = seeds.find((_, i) =>
      JSON.stringify(again[i]) !== JSON.stringify(facts[places[i]])
    );
    if (seed === undefined) continue;
    // The trial's next batch starts the count anew, so that its first chunk is checked too.
    chunksSeen.delete(programOf(task));
    return userError(task, `gave other facts when seed ${seed} was played again. ${STATE_ADVICE}`);
  }
}
