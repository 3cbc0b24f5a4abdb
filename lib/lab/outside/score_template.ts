// The experiment and the notebook that `lab new NAME --game G` writes.

import type { AnyGame } from "../../games.ts";
import type { Template } from "../scaffold.ts";

const moduleFor = (game: string) =>
  `import { defineExperiment } from "../lib/lab/experiment.ts";
import { readGame } from "../lib/lab/outside/games.ts";
import { readSources } from "../lib/lab/results/score_data.ts";
import { scoreGame, type ScoreOptions } from "../lib/tools/calibration/score_game.ts";

export default defineExperiment({
  url: import.meta.url,
  question: ${JSON.stringify(`What is each setting of ${game} worth?`)},

  async measure(lab, options: ScoreOptions) {
    return scoreGame(lab, await readGame(${JSON.stringify(game)}), readSources(), options);
  },
});
`;

const openingFor = (player: string) =>
  `import { chart, COLOURS, d3, md, openLab, Plot, sheet } from "../lib/mod.ts";
import experiment from "../experiments/NAME.ts";

const lab = openLab(experiment);
// The points are a mean over the players. An average one and a good one make a fair pair.
const players = [${JSON.stringify(player)}];
const { values, usualWins, usualRounds, reference, fit, tariffs, data } = await experiment.measure(lab, {
  players,
  games: 2400,
  mixes: { count: 400, games: 40 },
  unseen: { count: 100, games: 150 },
  // Your own price for a value, as in { "fog=on": { points: 10 } }.
  overrides: {},
});

const ranked = d3.sort(values, (value) => value.terms.points);
const [easiest, hardest] = [ranked[0], ranked.at(-1)!];
await lab.answer(md\`
  On the defaults, \${players[0]} wins \${usualWins}% of games, and a game that is not lost takes
  \${usualRounds} rounds. The values are worth from \${easiest.points} points (\${easiest.word}) to
  \${hardest.points} (\${hardest.word}). On mixes of settings that it has not seen, the score data
  typically misses the odds of a win by a factor of \${fit.after.points.medianFactor}, and the
  length by \${fit.after.length.medianFactor}.
\`);`;

const VALUES = [
  `## Each value on its own

Each value is played with all other settings at their defaults, on the same seeds. **Points** say how
much rarer a win becomes, so plus means harder. The **length** is the median of the games that were
not lost, and a value with too few of those has no dot. A **mark** says that a value was too hard, too easy or too long to measure in full. Ranges
in brackets are 95% intervals.`,
  `const usual = {
  word: "the defaults", wins: usualWins, rounds: usualRounds, points: 0, tallies: reference, marks: [],
};
const byValue = sheet([usual, ...values], { word: "Value" }, {
  wins: { label: "Wins", unit: "%", id: "win-rate/{word}" },
  rounds: { label: "Length", unit: "rounds", id: "rounds/{word}" },
  points: { label: "Points", unit: "points", id: "points/{word}" },
  capped: { label: "Capped", of: ({ tallies }) => d3.sum(tallies, (tally) => tally.capped) },
  marks: { label: "Marks", of: ({ marks }) => marks.join(", ") },
});
const atDefaults = { wins: usualWins.value, rounds: usualRounds?.value, points: 0 };
for (const name of ["wins", "rounds", "points"] as const) {
  const bots = name === "wins" ? players[0] : players.join(" and ");
  await lab.chart(name, byValue.chart(name, {
    subtitle: md\`Played by \${bots}, \${reference[0].games} games for each value. Lines are 95%
      intervals, and the grey one marks the defaults.\`,
    height: 100 + 20 * values.length,
    marks: [Plot.ruleX([atDefaults[name]], { stroke: COLOURS.grey })],
  }));
}
await lab.table("values", byValue.table());`,
];

const FIT = [
  `## Many values at once

Adding up what each value does alone misses what values do together. So a
[ridge fit](../docs/score.md#the-fit) adjusts the terms to random mixes of settings, and adds terms
for pairs. It is judged on **unseen** mixes. A **factor** says how many times too high or too low a
prediction is, so 1 is exact. It includes the noise of the measurement.`,
  `const { before, after, models, unseen } = fit;
const { logOddsPerPoint } = lab.decisions.score;
for (const [target, unit] of [["points", "points"], ["length", "rounds"]] as const) {
  const inUnits = (log: number) => target === "length" ? Math.exp(log) : log / logOddsPerPoint;
  const dots = [before, after].flatMap(({ name, forecasts }) =>
    forecasts.flatMap(({ [target]: one }) =>
      one ? { name, x: inUnits(one.predicted), y: inUnits(one.measured) } : []
    )
  );
  const ends = d3.extent(dots.flatMap(({ x, y }) => [x, y])) as number[];
  const ticks = [1, 2, 5, 10, 20, 50, 100, 200, 500].filter((n) => n >= ends[0] && n <= ends[1]);
  const logScale = { type: "log", ticks, tickFormat: "d" } as const;
  const axis = { domain: ends, grid: true, inset: 8, ...target === "length" && ticks.length > 1 && logScale };
  await lab.chart(\`predicted-\${target}\`, chart({
    title: \`Predicted and measured \${target}\`,
    subtitle: md\`\${dots.length / 2} unseen mixes. On the line, the prediction is right.\`,
    height: 380,
    fx: { label: null, domain: [before.name, after.name] },
    x: { ...axis, label: \`Predicted \${unit}\` },
    y: { ...axis, label: \`Measured \${unit}\` },
    marks: [
      Plot.line(d3.zip(ends, ends), { stroke: COLOURS.grey }),
      Plot.dot(dots, { fx: "name", x: "x", y: "y", fill: COLOURS.blue, fillOpacity: 0.5, r: 2.5 }),
    ],
  }));
}
const errors = d3.cross(["points", "length"] as const, models, (target, row) => ({ ...row, ...row[target], target }));
const byModel = sheet(errors, { target: "Error in", name: "Model" }, {
  medianFactor: { label: "Median factor", unit: "ratio", id: "{target}-median-error/{id}" },
  rmsFactor: { label: "RMS factor", unit: "ratio", id: "{target}-rms-error/{id}" },
});
await lab.table("errors", byModel.table());
await lab.text(md\`The score data comes from "\${fit.best.name}", which did best in cross-validation,
  and keeps \${Object.keys(data.pairs).length} pairs. The \${unseen.length} unseen mixes had no part in either choice.\`);`,
];

const DATA = [
  `## The score data

If the game has a setting \`opponents\`, it gets a [pay table](../docs/pay.md): the multiplier and the
most paid rounds at which an hour earns the same against any number. The hours are from new games.`,
  `const pay = sheet(tariffs, { opponents: "Opponents" }, {
  multiplier: { label: "Multiplier", unit: "ratio", id: "multiplier", missing: "too few wins" },
  cap: { label: "Most paid rounds", of: ({ tariff }) => tariff?.cap },
  hour: { label: "XP an hour", unit: "XP/h", id: "xp-per-hour", missing: "too few wins" },
});
if (tariffs.length > 0) await lab.table("pay", pay.table());
await lab.data("score-data", data);
await lab.figures([byValue, byModel, pay]);`,
];

export function scoreTemplate({ name, usualPlayer }: AnyGame): Template {
  const introduction = `# NAME

The score data of \`${name}\`. After a change here or in the game, run \`deno task lab run NAME\`. Then
\`deno task lab export --game ${name}\` writes the data. [Your game](../docs/your-game.md) says more.`;
  return {
    module: moduleFor(name),
    cells: [introduction, openingFor(usualPlayer), ...VALUES, ...FIT, ...DATA],
  };
}
