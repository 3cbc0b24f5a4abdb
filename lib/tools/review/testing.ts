import { type Figure, figure } from "../../report/figures/figure.ts";
import type { Estimate } from "../../stats/mod.ts";
import type { Results, Snapshot } from "./snapshot.ts";

export const named = (id: string, value: Estimate | number | undefined) =>
  figure({ id, label: id, unit: "" }, value);

/** Results on games with this digest. */
export function played(
  games: string,
  figures: Figure[],
  { rootSeed = 1, files = [] as string[] } = {},
): Partial<Results> {
  return { games, figures, read: { decisions: { rootSeed: `${rootSeed}` }, files } };
}

/** Results that name no games get a digest of their own. */
let runs = 0;

export function snapshot(
  experiments: Record<string, Partial<Results>>,
  rest: Partial<Snapshot> = {},
): Snapshot {
  const entries = Object.entries(experiments)
    .map((
      [name, results],
    ): [string, Results] => [name, {
      figures: [],
      games: `${++runs}`,
      read: { decisions: {}, files: [] },
      ...results,
    }]);
  return {
    decisions: {},
    unreadable: [],
    charts: new Map(),
    files: new Map(),
    experiments: new Map(entries),
    ...rest,
  };
}
