import { Option } from "commander";
import { replay } from "../game/replay.ts";
import { readGameOf } from "../lab/outside/games.ts";
import type { PoolOptions } from "../lab/pool/jobs.ts";
import { formatEstimate, formatNumber, formatSigned } from "../report/format.ts";
import { type Estimate, scale } from "../stats/estimate.ts";
import type { Analysis } from "../tools/analysis/analysis.ts";
import { analyseOn, toJson } from "../tools/analysis/pooled.ts";
import { compose } from "../tools/music/compose.ts";
import { toMidi } from "../tools/music/midi.ts";
import { type StyleName, STYLES } from "../tools/music/styles.ts";
import { outputPath, readRecord, RECORD_ARGUMENT, writeOutput } from "./files.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { commandPool } from "./pool.ts";
import { printColumns } from "./terminal.ts";

interface Flags extends PoolOptions {
  chart?: string;
  effort: number;
  json?: boolean;
}

const BAR_LENGTH = 40;
const MOST_LUCK_ERROR = 0.3;

const inPoints = ({ value, standardError }: Estimate) =>
  `${formatSigned(100 * value, 0)} ± ${formatNumber(100 * standardError, 0)}`;

function printChances({ chances }: Analysis): void {
  const rows = chances.map(({ round, chance }) => [
    `${round}`,
    formatEstimate(scale(chance, 100)),
    "█".repeat(Math.round(BAR_LENGTH * chance.value)),
  ]);
  printColumns([["Round", "Win chance (%)", ""], ...rows], [0]);
}

function printTurningPoints({ turningPoints, luck, hasDice, hasLuck }: Analysis): void {
  const event = hasDice ? "roll" : "move";
  if (turningPoints.length === 0) {
    return console.log(
      luck
        ? `\nNo single ${event} turned the game.`
        : `\nThe game is too long to rate single ${event}s.`,
    );
  }
  console.log("\nTurning points, in points of win chance ± their standard error:\n");
  const parts = hasLuck ? ["Change", "Luck", "Decision"] : ["Change"];
  printColumns([
    ["", "Round", hasDice ? "Roll" : "Move", ...parts, ""],
    ...turningPoints.map(({ roll, text, change, luck, decision, cause }, i) => [
      `${i + 1}`,
      `${roll.round}`,
      text,
      ...(hasLuck ? [change, luck, decision] : [change]).map(inPoints),
      cause,
    ]),
  ], hasLuck ? [0, 1, 3, 4, 5] : [0, 1, 3]);
}

function describeLuck({ luck, battleLuck, hasDice, hasLuck }: Analysis): string | undefined {
  if (!hasLuck) return "No move was left to chance, so there is no luck.";
  const isNoisy = luck && luck.standardError > MOST_LUCK_ERROR;
  if (!hasDice) {
    if (isNoisy) return "The luck of all moves together is too noisy to tell; raise --effort.";
    return luck &&
      `The player's luck in all moves together: ${inPoints(luck)} points of win chance.`;
  }
  const inChance = isNoisy
    ? " In win chance it is too noisy to tell; raise --effort."
    : luck
    ? ` Weighed by what each roll meant: ${inPoints(luck)} points of win chance.`
    : "";
  return `Luck in the player's battles: ${
    formatSigned(battleLuck, 1)
  } against the odds.${inChance}\n` +
    "Only rolls are rated. Other moves, such as ending a turn, change the chance too.";
}

function printAnalysis(analysis: Analysis): void {
  printChances(analysis);
  printTurningPoints(analysis);
  const luck = describeLuck(analysis);
  if (luck) console.log(`\n${luck}`);
  console.log(`${analysis.premise} From ${formatNumber(analysis.rollouts)} rollouts.`);
}

async function analyze(source: string, flags: Flags): Promise<void> {
  const { chart, effort, json } = flags;
  const record = readRecord(source);
  const analysis = await analyseOn(
    commandPool("analyze", 0, flags, { isCached: false }),
    record,
    effort,
    (await readGameOf(record)).engine,
  );
  if (json) console.log(toJson(analysis));
  else printAnalysis(analysis);
  if (!chart) return;
  const { chanceChart } = await import("../tools/analysis/chance_chart.ts");
  writeOutput(chart, chanceChart(analysis, record.summary).svg);
}

export function addAnalyzeCommand(program: LabCommand): void {
  program.command("analyze")
    .alias("analyse")
    .description(
      "a game's win chance by round, and turning points split into luck and decision",
    )
    .argument(...RECORD_ARGUMENT)
    .option("--chart <FILE>", "write the chart as SVG", outputPath(/\.svg$/i, "chance.svg"))
    .option(
      "--effort <N>",
      "play this many times the usual number of rollouts",
      wholeNumber("--effort", 1, 100),
      1,
    )
    .poolOptions()
    .jsonOption()
    .example("analyze duel.dwr.json --chart chance.svg")
    .action(analyze);
}

interface MusicFlags {
  style: StyleName;
  out: string;
  json?: boolean;
}

async function music(source: string, { style, out, json }: MusicFlags): Promise<void> {
  const record = readRecord(source), { engine } = await readGameOf(record);
  const piece = compose(replay(engine, record), style);
  writeOutput(out, toMidi(piece));
  const { bars, key: { name: key }, voices } = piece;
  const notes =
    voices.filter(({ seat }) => seat !== undefined).flatMap(({ notes }) => notes).length;
  if (json) console.log(JSON.stringify({ style, key, bars, notes, out }));
  else console.log(`Wrote ${bars} bars of ${style} in ${key} to ${out}.`);
}

export function addMusicCommand(program: LabCommand): void {
  program.command("music")
    .description("write a game as a MIDI file")
    .argument(...RECORD_ARGUMENT)
    .addOption(
      new Option("--style <S>", "how it sounds").choices(Object.keys(STYLES)).default("techno"),
    )
    .requiredOption("--out <FILE>", "the file to write", outputPath(/\.midi?$/i, "game.mid"))
    .jsonOption()
    .example("music duel.dwr.json --style ambient --out duel.mid")
    .action(music);
}
