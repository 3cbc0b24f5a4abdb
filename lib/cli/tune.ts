import { InputError } from "../input_error.ts";
import { writeDecision } from "../lab/project.ts";
import { formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { estimateOf, measureOf, playScenarios } from "../tools/tuning/measures.ts";
import { tune, type Tuning } from "../tools/tuning/tune.ts";
import { decidedAmong, parseRange, type Value } from "../tools/tuning/variation.ts";
import type { LabCommand } from "./options.ts";
import { formatIfKnown, printColumns } from "./terminal.ts";
import { parseGames, readVariations, varyingCommand, type VaryingFlags } from "./variations.ts";

const STEPS = 200;

function conclusionOf({ status, confirmed }: Tuning<Value>, name: string, band: string): string {
  const { value, estimate } = confirmed;
  const found = `${name}=${value} gives ${formatIfKnown(estimate)} on ${
    formatNumber(estimate.sampleSize)
  } new games`;
  return {
    "met": `Met: ${found}.`,
    "kept": `Kept: the current value meets the target. ${found}.`,
    "unclear":
      `Unclear: ${found}, which may or may not lie within ${band}. Raise --games, or widen the target.`,
    "missed": `Missed: no value was confirmed within ${band}. The nearest, ${found}.`,
    "out of range":
      `Out of range: every value tried lies on one side of ${band}. The nearest, ${found}.\n` +
      "This assumes no peak or dip between the values tried. A sweep shows the whole curve.",
  }[status];
}

async function solve(
  words: string[],
  flags: VaryingFlags & { target: string; write?: boolean },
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
  const { setup, scenario, scenarioAt, playerAt, variations: [{ parameter, values }, ...more] } =
    await readVariations("tune", words, flags, STEPS);
  if (more.length > 0 || values.length < 2) {
    throw new InputError("Tune one parameter, over two values or more.");
  }
  if (flags.write && !parameter.decisionPath) {
    throw new InputError(`${parameter.name} is no decision, so --write has nowhere to put it.`);
  }

  async function measure(value: Value, count: number, seeds: string) {
    const [sample] = await playScenarios(setup, [scenarioAt([value])], { seeds, count });
    return estimateOf(flags.measure, sample);
  }
  const tuning = await tune({
    // Bisection needs numbers in order, and a list need not be: a game's own has its default first.
    values: values.every((value) => typeof value === "number")
      ? values.toSorted((a, b) => a - b)
      : values,
    current: decidedAmong({ parameter, values }, scenario.sources.decisions),
    target,
    measure,
    mostGames: flags.games,
  });
  const { status, confirmed, attempts } = tuning;
  const written = status === "met" && flags.write === true;
  if (written) writeDecision(parameter.decisionPath!, confirmed.value);
  if (status !== "met" && status !== "kept") Deno.exitCode = 1;
  if (flags.json) {
    return console.log(
      resultJson({
        parameter: parameter.name,
        player: playerAt([confirmed.value]),
        status,
        ...confirmed,
        target,
        written,
        attempts,
      }),
    );
  }

  printColumns([
    [parameter.name, "Player", measureOf(flags.measure).label, "Games"],
    ...attempts.map((
      { value, estimate },
    ) => [
      `${value}`,
      playerAt([value]),
      formatIfKnown(estimate),
      formatNumber(estimate.sampleSize),
    ]),
  ]);
  console.log(`\n${conclusionOf(tuning, parameter.name, target.join(" to "))}`);
  if (flags.write) {
    console.log(
      written
        ? "It is now in experiments/decisions.jsonc. Run the lab to update the results."
        : "Nothing was written.",
    );
  }
}

export function addTuneCommand(program: LabCommand): void {
  varyingCommand(program, "tune", "find the value that meets a target; exit with 1 if none does")
    .requiredOption("--target <LOW..HIGH>", "the range in which the measure should lie")
    .option("--games <N>", "the most games to play for one value", parseGames, 65_536)
    .option("--write", "put a decision that meets the target into decisions.jsonc")
    .example("tune --vary player.threshold=0.1..0.7 --target 18..22")
    .action(solve);
}
