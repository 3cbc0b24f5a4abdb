import type { Command } from "commander";
import { type Facts, isWon } from "../game/facts.ts";
import { quantileOfGames } from "../game/repeats.ts";
import { Tally } from "../game/tally.ts";
import { describePlayer } from "../games.ts";
import type { Workforce } from "../lab/pool/jobs.ts";
import { formatEstimate, formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { seedSet } from "../stats/hash.ts";
import { type Estimate, type Histogram, proportion, scale } from "../stats/mod.ts";
import { labelsOf } from "../tools/rows.ts";
import { countIndependent } from "../tools/tuning/measures.ts";
import {
  example,
  jsonOption,
  printColumns,
  queueOption,
  seedOption,
  threadsOption,
  wholeNumber,
} from "./options.ts";
import { addRowOptions, finishRows, openRows, playIntoRows, type RowFlags } from "./rows.ts";
import {
  describeScenario,
  gameCommand,
  type GameFlags,
  gameIn,
  offerRecord,
  opponentsOption,
  playerOption,
  readScenario,
  recordCommand,
} from "./scenario.ts";
import { ProgressBar } from "./terminal.ts";

const MOST_GAMES = 100_000_000;

type Flags = GameFlags & RowFlags & Workforce & { games: number; json?: boolean };

/** A quantile of some games' lengths. `mayRepeat` has those of them that can repeat another. */
function roundsAt(share: number, lengths: Histogram, mayRepeat: Facts[]): Estimate | undefined {
  if (mayRepeat.length === 0 || mayRepeat.length < lengths.total) return lengths.quantile(share);
  return quantileOfGames(mayRepeat.map(({ rounds }) => rounds), countIndependent(mayRepeat), share);
}

async function measure(words: string[], flags: Flags): Promise<void> {
  const game = await gameIn(flags);
  const scenario = readScenario(game, words, flags, { settings: game.measuredAt });
  const { settings, sources, sources: { decisions: { rootSeed } } } = scenario;
  const job = { ...game.job(scenario), seeds: "measure", count: flags.games };

  const tally = new Tally(), mayRepeat: Facts[] = [];
  let cappedRecord: string | undefined;
  using bar = new ProgressBar("measure");
  const { threads, queue } = flags;
  const options = { rootSeed, threads, queue, onProgress: bar.update.bind(bar) };
  using file = openRows(game, flags);
  const labels = labelsOf(describePlayer(scenario), flags.byRound ? {} : settings);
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

  const { games, wins, draws, capped, attacks } = tally;
  const independent = games - mayRepeat.length + countIndependent(mayRepeat);
  const share = proportion(wins * independent / games, independent);
  if (flags.json) {
    const medianWinRounds = wins > 0 ? tally.winRounds.valueAt(0.5) : null;
    const figures = {
      games,
      independent,
      wins,
      draws,
      winRate: share.value,
      interval: share.interval,
      medianWinRounds,
      roundsP95: tally.rounds.valueAt(0.95),
      attacks,
      capped,
      cappedRecord,
    };
    return console.log(
      resultJson({
        ...figures,
        game: game.name,
        player: describePlayer(scenario),
        seed: rootSeed,
        settings,
      }),
    );
  }
  const median = roundsAt(0.5, tally.winRounds, mayRepeat.filter(isWon));
  const longest = roundsAt(0.95, tally.rounds, mayRepeat), cap = game.cap?.(sources);
  const showRounds = (rounds: Estimate) =>
    formatEstimate(rounds) + (rounds.value === cap && capped > 0 ? " or more" : "");
  const repeats = independent < games
    ? ` that repeat and count as ${formatNumber(independent)}`
    : "";
  console.log(
    `${describeScenario(game, scenario)}: ${formatNumber(games)} games${repeats}, 95% intervals\n`,
  );
  printColumns([
    ["Wins (%)", formatEstimate(scale(share, 100))],
    ["Median rounds of a win", median ? showRounds(median) : "too few games were won"],
    ["Mean rounds of a game", formatNumber(tally.rounds.mean(), 1)],
    ["95th percentile of rounds", longest ? showRounds(longest) : "too few games"],
    ...attacks > 0 ? [["Mean attacks in a game", formatNumber(attacks / games, 0)]] : [],
    ["Draws", formatNumber(draws)],
    [cap ? `Capped at ${cap} rounds` : "Capped", formatNumber(capped)],
  ]);
  offerRecord(cappedRecord);
}

export function addMeasureCommand(program: Command): void {
  addRowOptions(gameCommand(program, "measure", "play one setting, and print wins and length"))
    .addOption(playerOption())
    .addOption(opponentsOption())
    .option("--games <N>", "games to play", wholeNumber("--games", 1, MOST_GAMES), 10_000)
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(queueOption())
    .addOption(jsonOption())
    .addHelpText("after", example("measure --game colony board=ataxx level=1 --player greedy"))
    .action(measure);
}
