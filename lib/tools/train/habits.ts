import type { HabitCounts } from "../../game/habits_trial.ts";
import habitsTrial from "../../game/habits_trial.ts";
import type { JobPlayer } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { formatNumber } from "../../report/format.ts";
import { bootstrap } from "../../stats/mod.ts";

const GAMES = 200, MOST_LINES = 5;

/** A smaller gap, as a part of the larger mean, is not worth a line. */
const LEAST_GAP = 0.1;

function meanOf(games: HabitCounts[], habit: string): number {
  let sum = 0, count = 0;
  for (const { [habit]: own = [0, 0] } of games) sum += own[0], count += own[1];
  return sum / count;
}

const shown = (mean: number) => formatNumber(mean, mean < 10 ? 1 : 0);

/**
 * Sentences on where a player clearly differs from others, the plainest first. Each habit is set
 * beside the first of those from which it differs.
 */
export async function describeHabits(
  pool: JobPlayer,
  game: AnyGame,
  own: AnyScenario,
  others: { name: string; scenario: AnyScenario }[],
): Promise<string[]> {
  const { watcher } = game.learning!;
  if (!watcher) return [];
  const habits = Object.entries(watcher.habits);
  const played = await pool.play(
    [own, ...others.map(({ scenario }) => scenario)].map((scenario) => {
      const job = game.job(scenario), modules = { ...job.modules, watcher: watcher.url };
      return { ...job, trial: habitsTrial, modules, seeds: "habits", count: GAMES };
    }),
  );
  const meansIn = (samples: HabitCounts[][]) =>
    habits.map(([habit]) => samples.map((games) => meanOf(games, habit)));
  const estimate = bootstrap(played, meansIn), means = meansIn(played);

  const lines = habits.flatMap(([, [before, after]], habit) =>
    others.flatMap(({ name }, i) => {
      const ours = means[habit][0], theirs = means[habit][i + 1];
      const gap = estimate((means) => means[habit][0] - means[habit][i + 1]);
      const [low, high] = gap?.interval ?? [0, 0], size = Math.abs(ours - theirs);
      if (low * high <= 0 || size < LEAST_GAP * Math.max(ours, theirs)) return [];
      const unit = after.startsWith("%") ? "%" : "";
      const text = `It ${before} ${shown(ours)}${after} (${name}: ${shown(theirs)}${unit}).`;
      return { text, blur: (high - low) / size };
    }).slice(0, 1)
  );
  return lines.sort((a, b) => a.blur - b.blur).slice(0, MOST_LINES).map(({ text }) => text);
}
