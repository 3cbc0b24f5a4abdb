import { type Bonuses, kindOf, MOST_THREAT, parseBonuses } from "../campaign/mod.ts";
import { isWon } from "../game/facts.ts";
import { parsePairs } from "../game/settings.ts";
import { findGame, findPlayers } from "../games.ts";
import { InputError } from "../input_error.ts";
import { findMission, type MissionFile, readMissionFiles } from "../lab/game_files.ts";
import { type MissionToTune, targetOf, tunePressure } from "../lab/mission_tuning.ts";
import type { PoolOptions } from "../lab/pool/jobs.ts";
import { readDecisions } from "../lab/project.ts";
import { readSources } from "../lab/results/score_data.ts";
import { formatEstimate, formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { type Estimate, percentOf } from "../stats/estimate.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { commandPool } from "./pool.ts";
import { printColumns, TYPED_COMMAND } from "./terminal.ts";

interface Flags extends PoolOptions {
  bonuses?: Bonuses;
  threat?: number;
  player: string;
  games?: number;
  tune?: boolean;
  seed?: number;
  json?: boolean;
}

const CAMPAIGN = findGame({ game: "campaign" });

const GAMES = { measure: 2400, tune: 16_384 };

function setUp(files: MissionFile[], flags: Flags) {
  const { rootSeed, campaign: { bands } } = readDecisions();
  const missions = files.map(({ mission }) => mission), sources = readSources();
  const pool = commandPool("mission", flags.seed ?? rootSeed, flags);
  return (index: number): MissionToTune => ({
    file: files[index],
    band: bands[kindOf(missions, index)],
    async winsOf(seeds, count, changes) {
      const chosen = Object.entries({ mission: index + 1, ...changes });
      const settings = parsePairs(CAMPAIGN.settings(sources), chosen);
      const job = CAMPAIGN.job({ settings, player: flags.player, sources });
      const [games] = await pool.play([{ ...job, seeds: `${seeds}/${index + 1}`, count }]);
      return percentOf(games, isWon);
    },
  });
}

/** Only a whole interval beyond the band is called too hard or too easy. */
function judge({ value, interval: [low, high] }: Estimate, { least, most }: MissionToTune["band"]) {
  if (high < least) return "too hard";
  if (low > most) return "too easy";
  return value >= least && value <= most ? "in its band" : "unclear";
}

const TUNINGS = {
  "met": "met, and written to its file",
  "kept": "kept, as it meets its target",
  "unclear": "unclear, and not written: raise --games",
  "missed": "missed, and not written: no step of pressure lands in the target",
  "out of range": "out of range: no pressure meets the target, so change the map",
};

async function measureMissions(words: string[], flags: Flags): Promise<void> {
  const { bonuses, threat, player, games = GAMES[flags.tune ? "tune" : "measure"] } = flags;
  const changes = { threat: threat ?? 0, ...bonuses && { bonuses: "none", ...bonuses } };
  const isTypical = !threat && player === CAMPAIGN.usualPlayer && !bonuses;
  if (flags.tune && !isTypical) {
    throw new InputError(
      "Targets are for level 3 with typical bonuses at Threat 0, so --tune takes no others.",
    );
  }
  const files = readMissionFiles(), rows = [];
  const indices = words.length > 0 ? words.map((word) => findMission(files, word)) : files.keys();
  const benches = [...new Set(indices)].map(setUp(files, flags));
  // A bad target stops the command before it has written to any file.
  if (flags.tune) benches.forEach(targetOf);
  for (const bench of benches) {
    const { file: { id, mission }, band } = bench;
    const { pressure, wins, status } = flags.tune ? await tunePressure(bench, games) : {
      pressure: mission.pressure,
      wins: await bench.winsOf("mission", games, changes),
      status: undefined,
    };
    if (status && status !== "met" && status !== "kept") Deno.exitCode = 1;
    const verdict = isTypical ? judge(wins, band) : undefined;
    rows.push({ mission: id, band, pressure, wins, verdict, status });
  }
  if (flags.json) return console.log(resultJson({ missions: rows }));
  // A band says nothing about other bonuses, Threats or players.
  const bandHeadings = isTypical ? ["Band", flags.tune ? "Tuning" : "Verdict"] : [];
  printColumns([
    ["Mission", "Pressure", "Wins (%)", "Games", ...bandHeadings],
    ...rows.map(({ mission, pressure, wins, band, verdict, status }) => [
      mission,
      formatNumber(pressure, 2),
      formatEstimate(wins),
      formatNumber(wins.sampleSize),
      ...verdict ? [`${band.least} to ${band.most}`, status ? TUNINGS[status] : verdict] : [],
    ]),
  ], [1, 3]);
  if (rows.some(({ status }) => status === "met")) {
    console.log(`\nNow run: ${TYPED_COMMAND} run campaign`);
  }
}

export function addMissionCommand(program: LabCommand): void {
  program.command("mission")
    .description("check mission files, and measure or tune them")
    .argument("[missions...]", "numbers or names; all if none is given")
    .option(
      "--bonuses <WORDS>",
      'bonuses to hold, such as "loot=2 armour", or "" for none (default: a random one for each earlier mission)',
      parseBonuses,
    )
    .option("--threat <N>", `0 to ${MOST_THREAT}`, wholeNumber("--threat", 0, MOST_THREAT))
    .option(
      "--player <BOT>",
      `${CAMPAIGN.bots.join(", ")}, or a bot of your own`,
      (name) => findPlayers(CAMPAIGN, { player: name }, readSources()).player,
      CAMPAIGN.usualPlayer,
    )
    .option(
      "--games <N>",
      `${GAMES.measure} if not given; with --tune, the most for one value`,
      wholeNumber("--games", 1, 1_000_000),
    )
    .option("--tune", "find the pressure that meets each target, and write it into the file")
    .seedOption()
    .poolOptions()
    .jsonOption()
    .example("mission 4 --bonuses loot=2 --threat 3")
    .action(measureMissions);
}
