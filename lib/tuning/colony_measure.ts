import type { Board } from "../colony/board.ts";
import type { ColonyBot, ColonyLevels } from "../colony/levels.ts";
import { bootstrap } from "../stats/mod.ts";
import { playColonyMatches, winPercentOf } from "../trials/colony_match.ts";
import type { JobPlayer } from "../trials/trial.ts";
import type { Reading } from "./measures.ts";

export interface ColonyReadingOptions {
  board: Board;
  /** As it is decided, whatever is varied. */
  player: ColonyBot;
  level: keyof ColonyLevels;
  games: number;
  seeds: string;
}

/** How often the player beats one level of Colony, under each variant of the levels. */
export async function measureLevels(
  pool: JobPlayer,
  variants: ColonyLevels[],
  { board, player, level, games, seeds }: ColonyReadingOptions,
): Promise<Reading[]> {
  const pairings = variants.map((levels) => ({ player, opponent: levels[level], games, seeds }));
  const samples = (await playColonyMatches(pool, board, pairings)).map(({ player }) => player);
  const estimate = bootstrap(samples, (all) => all.map((pairs) => winPercentOf(pairs).value));
  return samples.map((pairs, i) => {
    const difference = i === 0 ? undefined : estimate((rates) => rates[i] - rates[0]);
    return {
      estimate: winPercentOf(pairs),
      difference: difference && { ...difference, sampleSize: 2 * pairs.length },
      capped: pairs.flat().filter(({ capped }) => capped).length,
    };
  });
}
