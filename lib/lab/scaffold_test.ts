import assert from "node:assert/strict";
import { formatNotebook } from "./notebook/ipynb.ts";
import { TestLab } from "./testing/test_lab.ts";

// What `lab new` wrote in version 0.1, as designers still have it.
const MODULE =
  `import { BOTS, makeSettings, type Settings, settingsWith } from "../lib/dice/mod.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { diceGame, Tally } from "../lib/trials/mod.ts";

interface Options {
  games: number;
  variants: Partial<Settings>[];
}

export default defineExperiment({
  url: import.meta.url,
  question: "What is a handicap worth to the average player?",

  async measure(lab, { games, variants }: Options) {
    const { measuringCap } = lab.decisions;
    const settings = variants.map((changes) => settingsWith(changes));
    // The variants share their seeds, so they play the same maps.
    const played = await lab.play(settings.map((settings) => ({
      trial: diceGame,
      params: { settings, player: BOTS.level2, measuringCap },
      seeds: "old",
      count: games,
    })));
    return played.map((facts, i) => {
      const tally = new Tally(facts);
      return {
        variant: makeSettings(settings[i]) || "defaults",
        games: tally.games,
        capped: tally.capped,
        winRate: tally.winPercent(),
        winRounds: tally.winRoundsAt(0.5),
      };
    });
  },
});
`;

const CODE = [
  `import { chart, estimatesX, figure, formatEstimate, md, openLab, Plot } from "../lib/mod.ts";
import experiment from "../experiments/old.ts";

const lab = openLab(experiment);
const rows = await experiment.measure(lab, {
  games: 4000,
  variants: [{ handicap: -1 }, {}, { handicap: 1 }],
});`,
  `const [worst, ...rest] = rows.toSorted((a, b) => a.winRate.value - b.winRate.value);
const best = rest.at(-1) ?? worst;
await lab.answer(md\`
  The player wins from \${formatEstimate(worst.winRate)} percent of games with \${worst.variant}
  to \${formatEstimate(best.winRate)} with \${best.variant}. Those are 95% intervals, from
  \${best.games} games each.
\`);`,
  `await lab.chart(
  "wins",
  chart({
    title: "Wins by variant",
    subtitle: md\`Level 2, \${rows[0].games} games each. Lines are 95% intervals.\`,
    height: 80 + 32 * rows.length,
    marginLeft: 200,
    x: { label: "Games won (%)", grid: true, nice: true },
    y: { label: null, domain: rows.map((row) => row.variant) },
    marks: [
      Plot.ruleX([0]),
      estimatesX(rows, { at: (row) => row.variant, estimate: (row) => row.winRate }),
    ],
  }),
);
await lab.table(
  "variants",
  rows.map((row) => ({
    "Variant": row.variant,
    "Games": row.games,
    "Capped": row.capped,
    "Wins (%)": row.winRate,
    "Median rounds of a win": row.winRounds,
  })),
);`,
  `await lab.figures(rows.flatMap(({ variant, winRate, winRounds }) => [
  figure({ id: \`win-rate/\${variant}\`, label: \`Wins, \${variant}\`, unit: "%" }, winRate),
  figure({ id: \`win-rounds/\${variant}\`, label: \`Rounds, \${variant}\`, unit: "rounds" }, winRounds),
]));`,
];

Deno.test("a new experiment runs, and reports what one written by version 0.1 still does", async () => {
  using lab = new TestLab();
  await lab.lab("new new");
  lab.edit("experiments/new.ts", 'seeds: "new"', 'seeds: "old"');
  lab.edit("notebooks/new.ipynb", "games: 4000", "games: 100");
  const cells = CODE.map((code) => code.replace("games: 4000", "games: 100"))
    .map((source) => ({ cell_type: "code", source, metadata: {} }));
  lab.write("experiments/old.ts", MODULE);
  lab.write("notebooks/old.ipynb", formatNotebook({ metadata: {}, cells }));
  const { code, err } = await lab.lab("run --threads 1");
  assert.equal(code, 0, err);
  const [ours, theirs] = ["new", "old"].map((name) => {
    const { answer, figures } = JSON.parse(lab.read(`results/${name}/figures.json`));
    const estimates = new Map(figures.map(({ id, estimate }) => [id, estimate]));
    return { answer, estimates, table: lab.read(`results/${name}/variants.csv`) };
  });
  assert.equal(ours.estimates.size, 6);
  assert.deepEqual(ours, theirs);
});
