// Which experiments run when. Each waits only for those that it needs.

export interface Schedule {
  /** The needs of each experiment. An experiment is listed after its needs. */
  needs: Map<string, string[]>;
  wanted: string[];
  /** How many may be under way at once. */
  most: number;
  /** Brings one up to date, and returns others that are wanted because of that. */
  run(name: string, context: TaskContext): Promise<string[]>;
}

export interface TaskContext {
  neededBy?: string;
  /** The length of the longest chain of experiments that may wait for this one. */
  priority: number;
  /** Aborts when another has failed. */
  signal: AbortSignal;
}

/**
 * Runs the wanted experiments and their needs, side by side, and returns their names in the order of
 * `needs`. The first failure stops them all.
 */
export async function runInDependencyOrder(
  { needs, wanted, most, run }: Schedule,
): Promise<string[]> {
  const priorities = new Map(needs.keys().map((name) => [name, 0]));
  for (const [name, itsNeeds] of [...needs].reverse()) {
    for (const need of itsNeeds) {
      priorities.set(need, Math.max(priorities.get(need)!, priorities.get(name)! + 1));
    }
  }
  const byPriority = [...priorities].sort(([, a], [, b]) => b - a);

  const neededBy = new Map<string, string | undefined>();
  function want(name: string, by?: string): void {
    if (neededBy.has(name)) return;
    neededBy.set(name, by);
    for (const need of needs.get(name)!) want(need, name);
  }
  for (const name of wanted) want(name);

  const done = new Set<string>(), underWay = new Map<string, Promise<void>>();
  const stop = new AbortController(), { signal } = stop;
  const isReady = (name: string) =>
    neededBy.has(name) && !done.has(name) && !underWay.has(name) &&
    needs.get(name)!.every((need) => done.has(need));
  async function start(name: string, priority: number): Promise<void> {
    try {
      const more = await run(name, { neededBy: neededBy.get(name), priority, signal });
      for (const other of more) want(other);
    } catch (error) {
      stop.abort(error);
    }
    done.add(name);
  }

  while (done.size < neededBy.size && !signal.aborted) {
    const next = underWay.size < most && byPriority.find(([name]) => isReady(name));
    if (next) underWay.set(next[0], start(...next).then(() => void underWay.delete(next[0])));
    else await Promise.race(underWay.values());
  }
  await Promise.all(underWay.values());
  signal.throwIfAborted();
  return [...needs.keys()].filter((name) => done.has(name));
}
