import { type Command, Option } from "commander";
import { withPressure } from "../campaign/mission_file.ts";
import {
  kindOf,
  missionJob,
  type MissionParams,
  MOST_THREAT,
  parseBonuses,
  winPercent,
} from "../campaign/mod.ts";
import { BOTS } from "../dice/bots/bot.ts";
import { InputError } from "../input_error.ts";
import { findMission, type MissionFile, readMissionFiles } from "../lab/missions.ts";
import { readDecisions, readInput, replaceFile } from "../lab/project.ts";
import { readPrices } from "../lab/results/score_data.ts";
import { formatEstimate, formatNumber } from "../text/format.ts";
import { resultJson } from "../text/serialise.ts";
import { tune } from "../tuning/tune.ts";
import {
  example,
  jsonOption,
  printColumns,
  seedOption,
  threadsOption,
  wholeNumber,
} from "./options.ts";
import { commandPool } from "./pool.ts";
import { TYPED_COMMAND } from "./typed_command.ts";

interface Flags {
  bonuses?: string;
  threat?: number;
  player?: keyof typeof BOTS;
  games?: number;
  tune?: boolean;
  seed?: number;
  threads: number;
  json?: boolean;
}

const GAMES = { measure: 2400, tune: 16_384 };

/** From -5 to 15 dice a turn, in twentieths. */
const PRESSURES = Array.from({ length: 401 }, (_, step) => (step - 100) / 20);

/** The tuner aims this near a mission's own target, in percent. */
const REACH = 2.5;

function setUp(files: MissionFile[], flags: Flags) {
  const { rootSeed, campaign: { bands } } = readDecisions();
  const missions = files.map(({ mission }) => mission),
    stage = { missions, prices: readPrices().traits };
  const pool = commandPool("mission", flags.seed ?? rootSeed, flags.threads);
  return {
    bandOf: (index: number) => bands[kindOf(missions, index)],
    async winsOf(index: number, seeds: string, count: number, changes: Partial<MissionParams>) {
      return winPercent(
        (await pool.play([missionJob(stage, index, { seeds, count }, changes)]))[0],
      );
    },
  };
}

type Bench = ReturnType<typeof setUp>;

async function tunePressure(
  file: MissionFile,
  index: number,
  { bandOf, winsOf }: Bench,
  mostGames: number,
) {
  const { mission, path } = file, { least, most } = bandOf(index), { target } = mission;
  const tuneFrom = (current?: number) =>
    tune({
      values: PRESSURES,
      current,
      target: target ? [target - REACH, target + REACH] : [least, most],
      seeds: "mission-tune",
      mostGames,
      measure: (pressure, games, seeds) =>
        winsOf(index, seeds, games, { mission: { ...mission, pressure } }),
    });
  // A pressure at the very edge of its target is worth a search too.
  const first = await tuneFrom(mission.pressure);
  const { status, confirmed } = first.status === "unclear" ? await tuneFrom() : first;
  // Read again, in case it was saved meanwhile.
  if (status === "met") replaceFile(path, withPressure(readInput(path), confirmed.value));
  if (status !== "met" && status !== "kept") Deno.exitCode = 1;
  return { pressure: confirmed.value, wins: confirmed.estimate, status };
}

async function measureMissions(words: string[], flags: Flags): Promise<void> {
  const { bonuses, threat, player, games = GAMES[flags.tune ? "tune" : "measure"] } = flags;
  const changes = {
    threat,
    player,
    bonuses: bonuses === undefined ? undefined : parseBonuses(bonuses),
  };
  if (flags.tune && Object.values(changes).some((value) => value !== undefined)) {
    throw new InputError(
      "Targets are for level 3 with typical bonuses at Threat 0, so --tune takes no others.",
    );
  }
  const files = readMissionFiles(), bench = setUp(files, flags), rows = [];
  for (
    const index of words.length > 0
      ? new Set(words.map((word) => findMission(files, word)))
      : files.keys()
  ) {
    const { id, mission: { pressure } } = files[index];
    const found = flags.tune
      ? await tunePressure(files[index], index, bench, games)
      : { pressure, wins: await bench.winsOf(index, "mission", games, changes), status: undefined };
    rows.push({ mission: id, band: bench.bandOf(index), ...found });
  }
  if (flags.json) return console.log(resultJson({ missions: rows }));
  printColumns([
    ["Mission", "Pressure", "Wins (%)", "Band", "Games", flags.tune ? "Tuning" : ""],
    ...rows.map(({ mission, pressure, wins, band, status }) => [
      mission,
      formatNumber(pressure, 2),
      formatEstimate(wins),
      `${band.least} to ${band.most}`,
      formatNumber(wins.sampleSize),
      status === "met" ? "met, and written to its file" : status ?? "",
    ]),
  ], [1, 4]);
  if (rows.some(({ status }) => status === "met")) {
    console.log(`\nNow run: ${TYPED_COMMAND} run campaign`);
  }
}

export function addMissionCommand(program: Command): void {
  program.command("mission")
    .description("check mission files, and measure or tune them")
    .argument("[missions...]", "numbers or names; all if none is given")
    .option(
      "--bonuses <WORDS>",
      'such as "loot=2 armour", or "" for none; typical ones if not given',
    )
    .option("--threat <N>", `0 to ${MOST_THREAT}`, wholeNumber("--threat", 0, MOST_THREAT))
    .addOption(new Option("--player <BOT>", "level3 if not given").choices(Object.keys(BOTS)))
    .option(
      "--games <N>",
      `${GAMES.measure} if not given; with --tune, the most for one value`,
      wholeNumber("--games", 1, 1_000_000),
    )
    .option("--tune", "find the pressure that meets each target, and write it into the file")
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addHelpText("after", example("mission 4 --bonuses loot=2 --threat 3"))
    .action(measureMissions);
}
