import { rmSync } from "node:fs";
import { InputError } from "../input_error.ts";
import { EXPERIMENT_NAME, modulePath, notebookPath } from "./catalogue.ts";
import { isTaken } from "./disk.ts";
import { type Cell, formatNotebook } from "./notebook/ipynb.ts";
import { inLab, replaceFile } from "./project.ts";

const MOST_LETTERS = 48;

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
      seeds: "NAME",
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

const INTRODUCTION = `# NAME

Change the variants below, which take any [settings](../docs/dice.md#settings), and the question in
\`experiments/NAME.ts\`. Then save, and run \`deno task lab run NAME\`.
[Experiments](../docs/experiments.md) says what else a notebook can do.`;

const CODE = [
  `import { d3, formatEstimate, md, openLab, sheet } from "../lib/mod.ts";
import experiment from "../experiments/NAME.ts";

const lab = openLab(experiment);
const rows = await experiment.measure(lab, {
  games: 4000,
  variants: [{ handicap: -1 }, {}, { handicap: 1 }],
});

// Each quantity is declared once. One with an id is also a figure, which a review compares.
const variants = sheet(rows, { variant: "Variant" }, {
  games: { label: "Games" },
  capped: { label: "Capped" },
  winRate: { label: "Wins", unit: "%", id: "win-rate/{variant}" },
  winRounds: { label: "Median rounds of a win", unit: "rounds", id: "win-rounds/{variant}" },
});`,
  `const ranked = d3.sort(rows, (row) => row.winRate.value);
const [worst, best] = [ranked[0], ranked.at(-1)!];
await lab.answer(md\`
  The player wins from \${formatEstimate(worst.winRate)} percent of games with \${worst.variant}
  to \${formatEstimate(best.winRate)} with \${best.variant}. Those are 95% intervals, from
  \${best.games} games each.
\`);`,
  `const subtitle = md\`Level 2, \${best.games} games each. Lines are 95% intervals.\`;
await lab.chart("wins", variants.chart("winRate", { subtitle }));
await lab.table("variants", variants.table());
await lab.figures([variants]);`,
];

export function checkName(name: string, what: string, example: string): void {
  if (EXPERIMENT_NAME.test(name) && name.length <= MOST_LETTERS) return;
  throw new InputError(
    `"${name}" cannot name ${what}. ` +
      `Use up to ${MOST_LETTERS} small letters, digits and hyphens, as in ${example}.`,
  );
}

/** Writes a working experiment and its notebook, and returns their paths. */
export function createExperiment(name: string): string[] {
  checkName(name, "an experiment", "fog-price");
  const named = (text: string) => text.replace(/\bNAME\b/g, name);
  const cells = [INTRODUCTION, ...CODE].map((text): Cell => (
    { cell_type: text.startsWith("#") ? "markdown" : "code", source: named(text), metadata: {} }
  ));
  const files = new Map([
    [modulePath(name), named(MODULE)],
    [notebookPath(name), formatNotebook({ metadata: {}, cells })],
  ]);
  const taken = files.keys().find((path) => isTaken(inLab(path)));
  if (taken) throw new InputError(`${taken} exists already. Choose another name.`);
  try {
    for (const [path, text] of files) replaceFile(path, text);
  } catch (error) {
    // A module without its notebook would stop every run.
    rmSync(inLab(modulePath(name)), { force: true });
    throw error;
  }
  return [...files.keys()];
}
