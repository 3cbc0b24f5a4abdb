import type { Command } from "commander";
import { InputError } from "../input_error.ts";
import { CACHE_FOLDER } from "../lab/project.ts";
import { formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { differing, labelsOf } from "../tools/rows.ts";
import { along, hasNoEffect, measureOf, playScenarios, rowsOf } from "../tools/tuning/measures.ts";
import { SWEEP_STEPS, type Value, type Variation } from "../tools/tuning/variation.ts";
import { outputPath, writeOutput } from "./files.ts";
import { example, printColumns } from "./options.ts";
import { addRowOptions, finishRows, openRows, playIntoRows, type RowFlags } from "./rows.ts";
import {
  describeScenario,
  offerRecord,
  parseGames,
  readVariations,
  recordCommand,
  show,
  varyingCommand,
  type VaryingFlags,
} from "./scenario.ts";
import { ProgressBar } from "./terminal.ts";

const MOST_CELLS = 200;
const MOST_GAMES = 5_000_000;

type Flags = VaryingFlags & RowFlags & { chart?: string };

const namesOf = (variations: Variation[]) => variations.map(({ parameter }) => parameter.name);

async function sweep(words: string[], flags: Flags): Promise<void> {
  const { bench, scenario, variations, scenarioAt, playerAt } = await readVariations(
    "sweep",
    words,
    flags,
    SWEEP_STEPS,
  );
  if (variations.length > 2 || new Set(namesOf(variations)).size < variations.length) {
    throw new InputError("Vary one parameter, or two different ones.");
  }
  const cells = variations.reduce(
    (cells: Value[][], { values }) =>
      cells.flatMap((cell) => values.map((value) => [...cell, value])),
    [[]],
  );
  if (cells.length > MOST_CELLS || cells.length * flags.games > MOST_GAMES) {
    throw new InputError(
      `A sweep has at most ${MOST_CELLS} combinations, and ${
        formatNumber(MOST_GAMES)
      } games in all.`,
    );
  }
  const scenarios = cells.map(scenarioAt), names = namesOf(variations), { game, measure } = bench;
  using file = openRows(game, flags);
  const sample = { seeds: "sweep", count: flags.games };
  const samples = await playScenarios(bench, scenarios, sample);
  if (file) {
    const full = cells.map((values, i) => {
      // A varied setting or player is among the labels already.
      const others = variations.flatMap(({ parameter: { name, setting } }, place) =>
        setting || name === "player" ? [] : [[name, values[place]]]
      );
      return labelsOf(playerAt(values), {
        ...scenarios[i].settings,
        ...Object.fromEntries(others),
      });
    });
    for (const [i, labels] of (flags.byRound ? differing(full) : full).entries()) {
      using bar = new ProgressBar(`rows ${i + 1} of ${cells.length}`);
      const { threads, queue } = flags, { rootSeed } = scenarios[i].sources.decisions;
      const cache = { folder: CACHE_FOLDER }, onProgress = bar.update.bind(bar);
      const job = { ...game.job(scenarios[i]), ...sample };
      const options = { rootSeed, threads, queue, cache, onProgress };
      for await (const _ of playIntoRows(job, { game, labels, file, flags }, options));
    }
    finishRows(file);
  }
  const rows = rowsOf(measure, cells, samples), { label } = measureOf(measure);
  const withoutEffect = names.filter((_, i) =>
    rows.some(({ estimate }) => estimate) && hasNoEffect(cells, samples, i)
  );
  const cappedRecord = samples.map(({ games }, i) => {
    const capped = games.find(({ capped }) => capped);
    return capped && recordCommand(game, scenarios[i], capped.seed);
  }).find(Boolean);
  const players = cells.map(playerAt), isOnePlayer = new Set(players).size === 1;
  const player = isOnePlayer ? players[0] : "Each player";
  const showsPlayers = !isOnePlayer && !names.includes("player");
  const subtitle = `${describeScenario(game, { ...scenario, player })}: ${
    formatNumber(flags.games)
  } games each on the same seeds, 95% intervals`;
  if (flags.json) {
    console.log(
      resultJson({
        game: game.name,
        parameters: names,
        measure,
        games: flags.games,
        rows: rows.map((row, i) => ({ ...row, player: players[i] })),
        withoutEffect,
        cappedRecord,
      }),
    );
  } else {
    const repeats = samples.some(({ independent }) => independent < flags.games);
    console.log(`${subtitle}\n`);
    printColumns([
      [
        ...names.toReversed(),
        ...showsPlayers ? ["Player"] : [],
        label,
        `Against ${names[0]}=${cells[0][0]}`,
        "Capped",
        repeats ? "Without repeats" : "",
      ],
      ...along(cells, 0).flat().map((i) => {
        const { values, estimate, against, difference, capped } = rows[i];
        const independent = repeats ? formatNumber(samples[i].independent) : "";
        return [
          ...values.map(String).reverse(),
          ...showsPlayers ? [players[i]] : [],
          show(estimate),
          against ? show(difference) : "",
          `${capped}`,
          independent,
        ];
      }),
    ]);
    offerRecord(cappedRecord);
    for (const name of withoutEffect) {
      console.log(
        `\n${name} changed nothing in these games. It may need another setting, --measure or --game.`,
      );
    }
  }
  if (flags.chart) {
    writeOutput(
      flags.chart,
      (await import("../tools/tuning/sweep_chart.ts")).sweepChart(variations, rows, label, subtitle)
        .svg,
    );
  }
}

export function addSweepCommand(program: Command): void {
  addRowOptions(varyingCommand(program, "sweep", "vary one or two parameters on shared seeds"))
    .option("--games <N>", "for each combination", parseGames, 4096)
    .option("--chart <FILE>", "write a chart as SVG", outputPath(/\.svg$/i, "sweep.svg"))
    .addHelpText(
      "after",
      example("sweep --vary handicap --vary opponentLevel=2,3 --chart sweep.svg"),
    )
    .action(sweep);
}
