import type { AnyGame, AnyScenario } from "../games.ts";
import { InputError } from "../input_error.ts";
import type { RowsFile } from "../lab/rows_file.ts";
import { formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { differing, labelsOf } from "../tools/rows.ts";
import {
  along,
  hasNoEffect,
  measureOf,
  playScenarios,
  rowsOf,
  type Sample,
  type SweepRow,
} from "../tools/tuning/measures.ts";
import { SWEEP_STEPS, type Value, type Variation } from "../tools/tuning/variation.ts";
import { offerRecord, recordCommand } from "./capped_games.ts";
import { outputPath, writeOutput } from "./files.ts";
import type { LabCommand } from "./options.ts";
import { playOptions } from "./pool.ts";
import { ProgressBar } from "./progress_bar.ts";
import { addRowOptions, finishRows, openRows, playIntoRows, type RowFlags } from "./rows.ts";
import { describeScenario } from "./scenario.ts";
import { formatIfKnown, printColumns } from "./terminal.ts";
import { parseGames, readVariations, varyingCommand, type VaryingFlags } from "./variations.ts";

const MOST_CELLS = 200;
const MOST_GAMES = 5_000_000;

type Flags = VaryingFlags & RowFlags & { chart?: string };

/** One combination of the varied values, as it is played. */
interface Cell {
  values: Value[];
  scenario: AnyScenario;
  player: string;
}

const SEEDS = "sweep";

function combinationsOf(variations: Variation[], games: number): Value[][] {
  const names = new Set(variations.map(({ parameter }) => parameter.name));
  if (variations.length > 2 || names.size < variations.length) {
    throw new InputError("Vary one parameter, or two different ones.");
  }
  const [first, second] = variations.map(({ values }) => values);
  const combinations = first.flatMap((one) => second?.map((other) => [one, other]) ?? [[one]]);
  if (combinations.length <= MOST_CELLS && combinations.length * games <= MOST_GAMES) {
    return combinations;
  }
  throw new InputError(
    `A sweep has at most ${MOST_CELLS} combinations, and ${formatNumber(MOST_GAMES)} games in all.`,
  );
}

/** Writes the games of all cells to the file. They were just played, so they come from the cache. */
async function writeRows(
  file: RowsFile,
  game: AnyGame,
  variations: Variation[],
  cells: Cell[],
  flags: Flags,
): Promise<void> {
  const full = cells.map(({ values, scenario, player }) => {
    // A varied setting or player is among the labels already.
    const others = variations.flatMap(({ parameter: { name, setting } }, place) =>
      setting || name === "player" ? [] : [[name, values[place]]]
    );
    return labelsOf(player, { ...scenario.settings, ...Object.fromEntries(others) });
  });
  for (const [i, labels] of (flags.byRound ? differing(full) : full).entries()) {
    using bar = new ProgressBar(`rows ${i + 1} of ${cells.length}`);
    const { scenario } = cells[i],
      options = playOptions(bar, scenario.sources.decisions.rootSeed, flags);
    const job = { ...game.job(scenario), seeds: SEEDS, count: flags.games };
    for await (const _ of playIntoRows(job, { game, labels, file, flags }, options));
  }
  finishRows(file);
}

/** The rows are grouped by the second parameter, so that each follows the one it is compared with. */
function printTable(
  names: string[],
  label: string,
  rows: (SweepRow & { player: string })[],
  samples: Sample[],
): void {
  const showsPlayers = !names.includes("player") &&
    rows.some((row) => row.player !== rows[0].player);
  const hasRepeats = samples.some(({ games, independent }) => independent < games.length);
  printColumns([
    [
      ...names.toReversed(),
      ...showsPlayers ? ["Player"] : [],
      label,
      `Against ${names[0]}=${rows[0].values[0]}`,
      "Capped",
      hasRepeats ? "Without repeats" : "",
    ],
    ...along(rows.map(({ values }) => values), 0).flat().map((i) => {
      const { values, player, estimate, against, difference, capped } = rows[i];
      return [
        ...values.map(String).reverse(),
        ...showsPlayers ? [player] : [],
        formatIfKnown(estimate),
        against ? formatIfKnown(difference) : "",
        `${capped}`,
        hasRepeats ? formatNumber(samples[i].independent) : "",
      ];
    }),
  ]);
}

async function sweep(words: string[], flags: Flags): Promise<void> {
  const { setup, scenario, variations, scenarioAt, playerAt } = await readVariations(
    "sweep",
    words,
    flags,
    SWEEP_STEPS,
  );
  const { game, measure } = setup, { games } = flags, { label } = measureOf(measure);
  const names = variations.map(({ parameter }) => parameter.name);
  const combinations = combinationsOf(variations, games);
  const cells = combinations.map((values) => ({
    values,
    scenario: scenarioAt(values),
    player: playerAt(values),
  }));
  const scenarios = cells.map(({ scenario }) => scenario);
  using file = openRows(game, flags);
  const samples = await playScenarios(setup, scenarios, { seeds: SEEDS, count: games });
  if (file) await writeRows(file, game, variations, cells, flags);

  const rows = rowsOf(measure, combinations, samples).map((row, i) => ({
    ...row,
    player: cells[i].player,
  }));
  const withoutEffect = names.filter((_, i) =>
    rows.some(({ estimate }) => estimate) && hasNoEffect(combinations, samples, i)
  );
  const cappedRecord = samples.map(({ games }, i) => {
    const capped = games.find(({ capped }) => capped);
    return capped && recordCommand(game, scenarios[i], capped.seed);
  }).find(Boolean);
  const player = rows.every((row) => row.player === rows[0].player)
    ? rows[0].player
    : "Each player";
  const subtitle = `${describeScenario(game, { ...scenario, player })}: ` +
    `${formatNumber(games)} games each on the same seeds, 95% intervals`;
  if (flags.json) {
    const about = { game: game.name, parameters: names, measure, games };
    console.log(resultJson({ ...about, rows, withoutEffect, cappedRecord }));
  } else {
    console.log(`${subtitle}\n`);
    printTable(names, label, rows, samples);
    offerRecord(cappedRecord);
    for (const name of withoutEffect) {
      console.log(
        `\n${name} changed nothing in these games. It may need another setting, --measure or --game.`,
      );
    }
  }
  if (!flags.chart) return;
  const { sweepChart } = await import("../tools/tuning/sweep_chart.ts");
  writeOutput(flags.chart, sweepChart(variations, rows, label, subtitle).svg);
}

export function addSweepCommand(program: LabCommand): void {
  addRowOptions(
    varyingCommand(
      program,
      "sweep",
      "compare the values of one or two parameters, on the same seeds",
    ),
  )
    .option("--games <N>", "games to play for each combination of values", parseGames, 4096)
    .option("--chart <FILE>", "write a chart as SVG", outputPath(/\.svg$/i, "sweep.svg"))
    .example("sweep --vary handicap --vary opponentLevel=2,3 --chart sweep.svg")
    .action(sweep);
}
