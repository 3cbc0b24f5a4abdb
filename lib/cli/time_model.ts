import { InputError } from "../input_error.ts";
import { readTimedGames } from "../lab/playtests.ts";
import { formatEstimate, formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import type { Line } from "../stats/line.ts";
import { fitMinutes, groupsOf } from "../tools/people/timed_game.ts";
import { userFolder } from "./files.ts";
import type { LabCommand } from "./options.ts";
import { printColumns, printProblem } from "./terminal.ts";

function toJson(line: Line | string) {
  if (typeof line === "string") return null;
  const { intercept, slope, r2 } = line;
  const intervals = { intercept: intercept.interval, slope: slope.interval };
  return { games: slope.sampleSize, intercept: intercept.value, slope: slope.value, r2, intervals };
}

function timeModel(files: string[], { json }: { json?: boolean }): void {
  const { games, leftOut, warnings } = readTimedGames(files, userFolder());
  for (const { file, reason } of leftOut) printProblem(`Left out ${file}: ${reason}.`);
  for (const warning of warnings) printProblem(`warning: ${warning}`);
  const [all, ...groups] = groupsOf(games).map(({ name, games }) => ({
    name,
    rounds: fitMinutes(games, "rounds"),
    attacks: fitMinutes(games, "attacks"),
  }));
  if (typeof all.rounds === "string") throw new InputError(`No time model: ${all.rounds}.`);
  if (json) {
    const byGroup = groups.map(({ name, rounds }) => ({ name, fit: toJson(rounds) }));
    return console.log(
      resultJson({
        ...toJson(all.rounds),
        attacks: toJson(all.attacks),
        groups: byGroup,
        leftOut,
        warnings,
      }),
    );
  }
  const kinds = games.some(({ attacks }) => attacks !== undefined)
    ? ["rounds", "attacks"] as const
    : ["rounds"] as const;
  printColumns([
    ["Games", "Minutes against", "Count", "Intercept", "Slope", "R²"],
    ...[all, ...groups].flatMap((group) =>
      kinds.map((by) => {
        const line = group[by];
        if (typeof line === "string") return [group.name, by, "", line, "", ""];
        return [
          group.name,
          by,
          `${line.slope.sampleSize}`,
          formatEstimate(line.intercept),
          formatEstimate(line.slope),
          formatNumber(line.r2, 2),
        ];
      })
    ),
  ]);
  console.log(
    "\nRanges are 95% intervals. This is active play; the time in decisions.jsonc includes menus.",
  );
}

export function addTimeModelCommand(program: LabCommand): void {
  program.command("time-model")
    .description("estimate the minutes that a game and a round take, from people's timed games")
    .argument(
      "<files...>",
      "records, or CSV or TSV with the columns rounds and minutes (or start and end)",
    )
    .jsonOption()
    .example("time-model history.csv")
    .action(timeModel);
}
