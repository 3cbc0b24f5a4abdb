import type { Facts } from "../lib/game/facts.ts";
import { Tally } from "../lib/game/tally.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { figure } from "../lib/report/figures/figure.ts";
import type { Published } from "../lib/report/figures/published.ts";
import { judge } from "../lib/report/figures/verdict.ts";
import { bootstrap, type Estimate } from "../lib/stats/mod.ts";
import {
  adoptedIn,
  AIMS,
  type Candidate,
  type Fit,
  gapOf,
  misfitOf,
  PLAIN,
  TELLING_MISFIT,
} from "./support/reconstruction_fit.ts";
import { type Counts, jobOf, Programme, readingsUnder } from "./support/reconstruction_readings.ts";

interface Options {
  fit: Fit;
  published: Published[];
  games: Counts;
}

/** Scenes differ in their number of games, so each is dealt into this many hands to be resampled. */
const HANDS = 50;

const dealt = <Game>(games: Game[]) =>
  Array.from({ length: HANDS }, (_, hand) => games.filter((_, i) => i % HANDS === hand));

function tallyOf(hands: Facts[][]): Tally {
  const tally = new Tally();
  for (const hand of hands) for (const game of hand) tally.add(game);
  return tally;
}

/** What a figure can say about the fit. The plain guess has an edge in those that it was tuned to. */
export const ROLES = ["aimed at", "held out of both", "tuned or following"] as const;

const roleOf = ({ id, tuned_to }: Published) => ROLES[AIMS.includes(id) ? 0 : tuned_to ? 2 : 1];

const changeOf = ({ interval: [low, high] }: Estimate) =>
  high < 0 ? "closer" : low > 0 ? "further" : "unclear";

export default defineExperiment({
  url: import.meta.url,
  question: "Which hidden parameters do the published figures pin down, and does the fit hold?",

  async measure(lab, { fit, published, games }: Options) {
    const programme = new Programme(), readable = readingsUnder(PLAIN, lab.decisions);
    const aims = published.filter(({ id }) => AIMS.includes(id));
    const rows = [...aims, ...published.filter(({ id }) => id in readable && !AIMS.includes(id))];
    const readersOf = (candidate: Candidate, wanted: Published[]) => {
      const readings = readingsUnder(candidate, lab.decisions);
      return wanted.map(({ id }) => programme.add(readings[id]()));
    };
    // The plain guess, the fit, what the lab adopted, and then the rivals.
    const readers = [
      readersOf(PLAIN, rows),
      readersOf(fit.best, rows),
      readersOf(adoptedIn(lab.decisions), rows),
      ...fit.rivals.map(({ candidate }) => readersOf(candidate, aims)),
    ];

    const samples = await lab.play(
      programme.scenes.map((scene) => jobOf(scene, "reconstruction-check", games, lab.decisions)),
    );
    const tallies = samples.map((sample) => new Tally(sample));
    const resampled = bootstrap(samples.map(dealt), (scenes) => {
      const tallies = scenes.map(tallyOf);
      return readers.map((own) => own.map(({ value }) => value(tallies)));
    });
    /** Its sample is the fewest games that any of these scenes played. */
    function estimate(scenes: Tally[], read: (values: number[][]) => number) {
      const found = resampled(read);
      return found && { ...found, sampleSize: Math.min(...scenes.map(({ games }) => games)) };
    }

    const figures = rows.map((row, i) => {
      const [plain, fitted] = [0, 1].map((side) => {
        const reader = readers[side][i], scenes = reader.own(tallies);
        const value = reader.estimate
          ? reader.estimate(tallies)
          : estimate(scenes, (values) => values[side][i]);
        const ours = figure({ id: row.id, label: row.figure, unit: row.unit }, value);
        return { value, ours, verdict: judge(row, ours), tally: scenes[0] };
      });
      const widening = resampled(([before, after]) => gapOf(row, after[i]) - gapOf(row, before[i]));
      return { row, role: roleOf(row), plain, fitted, change: changeOf(widening!) };
    });

    const misfits = ROLES.map((role) => {
      const hasRole = (_: unknown, i: number) => figures[i].role === role;
      const own = rows.filter(hasRole);
      const of = (values: number[]) => misfitOf(own, values.filter(hasRole));
      return {
        role,
        plain: estimate(tallies, ([plain]) => of(plain))!,
        fitted: estimate(tallies, ([, fitted]) => of(fitted))!,
        adopted: estimate(tallies, ([, , adopted]) => of(adopted))!,
        gain: estimate(tallies, ([plain, fitted]) => of(plain) - of(fitted))!,
      };
    });

    const rivals = fit.rivals.map((rival, i) => {
      const excess = estimate(
        tallies,
        (values) => misfitOf(aims, values[i + 3]) - misfitOf(aims, values[1]),
      )!;
      return { ...rival, excess, isRuledOut: excess.interval[0] > TELLING_MISFIT };
    });
    return { figures, misfits, rivals };
  },
});
