import { type Facts, isWon } from "../game/facts.ts";
import { quantileOfGames } from "../game/repeats.ts";
import { Tally } from "../game/tally.ts";
import { type AnyGame, type AnyScenario, describePlayer } from "../games.ts";
import type { PoolOptions } from "../lab/pool/jobs.ts";
import { formatEstimate, formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { seedSet } from "../stats/hash.ts";
import { type Estimate, type Histogram, proportion, scale } from "../stats/mod.ts";
import { labelsOf } from "../tools/rows.ts";
import { countIndependent } from "../tools/tuning/measures.ts";
import { offerRecord, recordCommand } from "./capped_games.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { playOptions } from "./pool.ts";
import { ProgressBar } from "./progress_bar.ts";
import { addRowOptions, finishRows, openRows, playIntoRows, type RowFlags } from "./rows.ts";
import {
  describeSample,
  describeScenario,
  gameCommand,
  type GameFlags,
  gameIn,
  opponentsOption,
  playerOption,
  readScenario,
} from "./scenario.ts";
import { printColumns } from "./terminal.ts";

const MOST_GAMES = 100_000_000;

type Flags = GameFlags & RowFlags & PoolOptions & { games: number; json?: boolean };

/** The games summed up. Only those that can repeat another are kept, so that memory stays small. */
interface Measurement {
  tally: Tally;
  mayRepeat: Facts[];
  /** The command that records the first capped game. */
  cappedRecord?: string;
}

async function playGames(game: AnyGame, scenario: AnyScenario, flags: Flags): Promise<Measurement> {
  const job = { ...game.job(scenario), seeds: "measure", count: flags.games };
  const { rootSeed } = scenario.sources.decisions, tally = new Tally(), mayRepeat: Facts[] = [];
  let cappedRecord: string | undefined;
  using bar = new ProgressBar("measure");
  using file = openRows(game, flags);
  const options = playOptions(bar, rootSeed, flags, { isCached: false });
  const labels = labelsOf(describePlayer(scenario), flags.byRound ? {} : scenario.settings);
  for await (const chunk of playIntoRows(job, { game, labels, file, flags }, options)) {
    for (const facts of chunk) {
      if (facts.capped && tally.capped === 0) {
        cappedRecord = recordCommand(game, scenario, seedSet(rootSeed, job.seeds)(tally.games));
      }
      if (facts.identity !== undefined) mayRepeat.push(facts);
      tally.add(facts);
    }
  }
  finishRows(file);
  return { tally, mayRepeat, cappedRecord };
}

/** A quantile of some games' lengths. `mayRepeat` has those of them that can repeat another. */
function roundsAt(share: number, lengths: Histogram, mayRepeat: Facts[]): Estimate | undefined {
  if (mayRepeat.length === 0 || mayRepeat.length < lengths.total) return lengths.quantile(share);
  return quantileOfGames(mayRepeat.map(({ rounds }) => rounds), countIndependent(mayRepeat), share);
}

function printFigures({ tally, mayRepeat }: Measurement, winRate: Estimate, cap?: number): void {
  const { games, draws, capped, attacks } = tally;
  const median = roundsAt(0.5, tally.winRounds, mayRepeat.filter(isWon));
  const longest = roundsAt(0.95, tally.rounds, mayRepeat);
  const formatRounds = (rounds: Estimate) =>
    formatEstimate(rounds) + (rounds.value === cap && capped > 0 ? " or more" : "");
  printColumns([
    ["Wins (%)", formatEstimate(scale(winRate, 100))],
    ["Median rounds of a win", median ? formatRounds(median) : "too few games were won"],
    ["Mean rounds of a game", formatNumber(tally.rounds.mean(), 1)],
    ["95th percentile of rounds", longest ? formatRounds(longest) : "too few games"],
    ...attacks > 0 ? [["Mean attacks in a game", formatNumber(attacks / games, 0)]] : [],
    ["Draws", formatNumber(draws)],
    [cap ? `Capped at ${cap} rounds` : "Capped", formatNumber(capped)],
  ]);
}

async function measure(words: string[], flags: Flags): Promise<void> {
  const game = await gameIn(flags);
  const scenario = readScenario(game, words, flags, { settings: game.measuredAt });
  const measurement = await playGames(game, scenario, flags);
  const { tally, mayRepeat, cappedRecord } = measurement;
  const { games, wins, draws, capped, attacks } = tally;
  const independent = games - mayRepeat.length + countIndependent(mayRepeat);
  const winRate = proportion(wins * independent / games, independent);
  if (flags.json) {
    return console.log(resultJson({
      games,
      independent,
      wins,
      draws,
      winRate: winRate.value,
      interval: winRate.interval,
      medianWinRounds: wins > 0 ? tally.winRounds.valueAt(0.5) : null,
      roundsP95: tally.rounds.valueAt(0.95),
      attacks,
      capped,
      cappedRecord,
      game: game.name,
      player: describePlayer(scenario),
      seed: scenario.sources.decisions.rootSeed,
      settings: scenario.settings,
    }));
  }
  console.log(`${describeScenario(game, scenario)}: ${describeSample(games, independent)}\n`);
  printFigures(measurement, winRate, game.cap?.(scenario.sources));
  offerRecord(cappedRecord);
}

export function addMeasureCommand(program: LabCommand): void {
  addRowOptions(
    gameCommand(
      program,
      "measure",
      "play many games on the same settings, and print the win rate and length",
    ),
  )
    .addOption(playerOption())
    .addOption(opponentsOption())
    .option("--games <N>", "games to play", wholeNumber("--games", 1, MOST_GAMES), 10_000)
    .seedOption()
    .poolOptions()
    .jsonOption()
    .example("measure --game colony board=ataxx level=1 --player greedy")
    .action(measure);
}
