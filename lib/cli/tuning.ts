import { type Command, Option } from "commander";
import { BOTS, parseBot } from "../dice/bots/bot.ts";
import { makeSettings, parseSettings } from "../dice/settings.ts";
import { InputError } from "../input_error.ts";
import { readDecisions, writeDecision } from "../lab/project.ts";
import { readModel } from "../lab/results/score_data.ts";
import type { Estimate } from "../stats/estimate.ts";
import { formatEstimate, formatNumber } from "../text/format.ts";
import { resultJson } from "../text/serialise.ts";
import {
  type MeasureName,
  MEASURES,
  measureScenarios,
  parseVariation,
  type Scenario,
  tune,
  type Variation,
} from "../tuning/mod.ts";
import type { Value } from "../tuning/parameter.ts";
import { parseRange } from "../tuning/variation.ts";
import { outputPath, writeOutput } from "./files.ts";
import {
  example,
  jsonOption,
  printColumns,
  seedOption,
  threadsOption,
  wholeNumber,
} from "./options.ts";
import { commandPool } from "./pool.ts";

interface Flags {
  vary: string[];
  measure: MeasureName;
  player: string;
  games: number;
  seed?: number;
  threads: number;
  json?: boolean;
}

const STEPS = { sweep: 8, tune: 200 };
const MOST_CELLS = 200;
const MOST_GAMES = 5_000_000;

const show = (estimate: Estimate | undefined) =>
  estimate ? formatEstimate(estimate) : "too few wins";

function setUp(command: "sweep" | "tune", words: string[], flags: Flags) {
  const scenario: Scenario = {
    strategy: { settings: parseSettings(words.join(" ")), player: parseBot(flags.player) },
    decisions: readDecisions(),
  };
  const variations = flags.vary.map((text) => parseVariation(text, scenario, STEPS[command]));
  for (const { parameter: { name, decisionPath } } of variations) {
    if (!decisionPath || decisionPath[0] === "measuringCap" || "by" in MEASURES[flags.measure]) {
      continue;
    }
    throw new InputError(
      `${name} cannot change the ${flags.measure}. Add --measure pay-per-hour or score-per-hour.`,
    );
  }
  const pool = commandPool(command, flags.seed ?? scenario.decisions.rootSeed, flags.threads);
  /** Measures each list of values, one for each variation. */
  function read(cells: Value[][], games: number, seeds: string) {
    const scenarios = cells.map((values) =>
      variations.reduce((now, { parameter }, i) => parameter.set(now, values[i]), scenario)
    );
    return measureScenarios(pool, scenarios, {
      measure: flags.measure,
      games,
      seeds,
      getModel: readModel,
    });
  }
  return {
    variations,
    read,
    subject: `${flags.player} on ${
      makeSettings(scenario.strategy.settings) || "the default settings"
    }`,
  };
}

const namesOf = (variations: Variation[]) => variations.map(({ parameter }) => parameter.name);

async function sweep(words: string[], flags: Flags & { chart?: string }): Promise<void> {
  const { variations, read, subject } = setUp("sweep", words, flags);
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
  const rows = (await read(cells, flags.games, "sweep")).map((reading, i) => ({
    values: cells[i],
    ...reading,
  }));
  const { label } = MEASURES[flags.measure];
  const subtitle = `${subject}: ${
    formatNumber(flags.games)
  } games each on the same seeds, 95% intervals`;
  if (flags.json) {
    console.log(
      resultJson({
        parameters: namesOf(variations),
        measure: flags.measure,
        games: flags.games,
        rows,
      }),
    );
  } else {
    console.log(`${subtitle}\n`);
    printColumns([
      [...namesOf(variations), label, "Against the first", "Capped"],
      ...rows.map((
        { values, estimate, difference, capped },
        i,
      ) => [...values.map(String), show(estimate), i > 0 ? show(difference) : "", `${capped}`]),
    ]);
  }
  if (flags.chart) {
    writeOutput(
      flags.chart,
      (await import("../charts/sweep_chart.ts")).sweepChart(variations, rows, label, subtitle).svg,
    );
  }
}

async function solve(
  words: string[],
  flags: Flags & { target: string; write?: boolean },
): Promise<void> {
  const target = parseRange(flags.target.replace(/(?<=[\d%]) ?(-|–|to) ?(?=\d)/, ".."));
  if (!target) {
    throw new InputError(`Bad value "${flags.target}" for --target. Give a band, such as 65..70.`);
  }
  if (flags.measure === "win-rate" && target[1] <= 1 && !flags.target.includes("%")) {
    throw new InputError(
      "A win rate's target is in percent, as in 65..70. For a band under 1%, write 0.5..1%.",
    );
  }
  const { variations: [{ parameter, values }, ...more], read } = setUp("tune", words, flags);
  if (more.length > 0 || values.length < 2) {
    throw new InputError("Tune one parameter, over two values or more.");
  }
  if (flags.write && !parameter.decisionPath) {
    throw new InputError(`${parameter.name} is no decision, so --write has nowhere to put it.`);
  }

  const measure = async (value: Value, games: number, seeds: string) =>
    (await read([[value]], games, seeds))[0].estimate;
  const { status, confirmed, attempts } = await tune({
    values,
    target,
    measure,
    mostGames: flags.games,
  });
  const written = status === "met" && flags.write === true;
  if (written) writeDecision(parameter.decisionPath!, confirmed.value);
  if (status !== "met") Deno.exitCode = 1;
  if (flags.json) {
    return console.log(
      resultJson({ parameter: parameter.name, status, ...confirmed, target, written, attempts }),
    );
  }

  printColumns([
    [parameter.name, MEASURES[flags.measure].label, "Games"],
    ...attempts.map((
      { value, estimate },
    ) => [`${value}`, show(estimate), formatNumber(estimate.sampleSize)]),
  ]);
  const found = `${parameter.name}=${confirmed.value} gives ${show(confirmed.estimate)} on ${
    formatNumber(confirmed.estimate.sampleSize)
  } new games`;
  console.log(
    {
      "met": `\nMet: ${found}.`,
      "missed": `\nMissed: no value was confirmed within ${
        target.join(" to ")
      }. The nearest, ${found}.`,
      "out of range": `\nOut of range: both ends lie on one side of ${
        target.join(" to ")
      }. The nearer, ${found}.`,
    }[status],
  );
  if (flags.write) {
    console.log(
      written
        ? "It is now in experiments/decisions.jsonc. Run the lab to update the results."
        : "Nothing was written.",
    );
  }
}

export function addTuningCommands(program: Command): void {
  const command = (name: string, description: string) =>
    program.command(name)
      .description(description)
      .argument("[settings...]", "name=value words that stay fixed")
      .requiredOption(
        "--vary <NAME=VALUES>",
        "a setting, player.NAME, opponents.NAME or a decision's path, with A,B,C or LOW..HIGH",
        (text, earlier: string[] = []) => [...earlier, text],
      )
      .addOption(
        new Option("--measure <M>", "what is measured").choices(Object.keys(MEASURES)).default(
          "win-rate",
        ),
      )
      .option("--player <BOT>", Object.keys(BOTS).join(", "), "level2")
      .addOption(seedOption())
      .addOption(threadsOption())
      .addOption(jsonOption());
  const games = wholeNumber("--games", 2, 1_000_000);
  command("sweep", "vary one or two parameters on shared seeds")
    .option("--games <N>", "for each combination", games, 4096)
    .option("--chart <FILE>", "write a chart as SVG", outputPath(/\.svg$/i, "sweep.svg"))
    .addHelpText(
      "after",
      example("sweep --vary handicap --vary opponentLevel=2,3 --chart sweep.svg"),
    )
    .action(sweep);
  command("tune", "find the value that meets a target; status 1 if none does")
    .requiredOption("--target <LOW..HIGH>", "the band to reach, in the measure's unit")
    .option("--games <N>", "the most for one value", games, 65_536)
    .option("--write", "put a decision that meets the target into decisions.jsonc")
    .addHelpText("after", example("tune --vary player.threshold=0.1..0.7 --target 18..22"))
    .action(solve);
}
