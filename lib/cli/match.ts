import { splitWords } from "../game/settings.ts";
import { findPlayers } from "../games.ts";
import { InputError } from "../input_error.ts";
import type { PoolOptions } from "../lab/pool/jobs.ts";
import { formatEstimate, formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { judgeMatch, matchJob } from "../tools/match/match.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { commandPool } from "./pool.ts";
import {
  describeSample,
  describeScenario,
  gameCommand,
  type GameFlags,
  gameIn,
  readScenario,
} from "./scenario.ts";
import { printColumns } from "./terminal.ts";

const MOST_BOTS = 12;

type Flags = GameFlags & PoolOptions & { games: number; json?: boolean };

async function match(typed: string[], flags: Flags): Promise<void> {
  const game = await gameIn(flags), words = splitWords(typed.join(" "));
  const isSetting = (word: string) => word.includes("=");
  const scenario = readScenario(game, words.filter(isSetting), flags, {
    settings: game.measuredAt,
    player: game.usualPlayer,
  });
  const { settings, sources, sources: { decisions: { rootSeed } } } = scenario;
  const names = words.filter((word) => !isSetting(word))
    .map((player) => findPlayers(game, { player }, sources).player);
  if (names.length < 2 || names.length > MOST_BOTS || new Set(names).size < names.length) {
    throw new InputError(
      `Name from 2 to ${MOST_BOTS} different bots. Choose from: ${
        game.bots.join(", ")
      }, or your own.`,
    );
  }
  const job = { ...matchJob(game, scenario, names), seeds: "match", count: flags.games };
  const [played] = await commandPool("match", rootSeed, flags).play([job]);
  const { games, independent, capped, evenScore, seats, ...judged } = judgeMatch(played);
  const bots = judged.bots.map((row, i) => ({ bot: names[i], ...row }))
    .sort((a, b) => b.elo.value - a.elo.value);
  if (flags.json) {
    const about = { game: game.name, seed: rootSeed, settings };
    return console.log(resultJson({ ...about, games, independent, capped, bots, seats }));
  }
  const title = describeScenario(game, { ...scenario, player: names.join(", ") });
  console.log(`${title}: ${describeSample(games, independent)}\n`);
  printColumns([
    ["Bot", "Won", "Drawn", "Lost", "Points (%)", `Elo over ${names[0]}`],
    ...bots.map(({ bot, wins, draws, losses, score, elo }) => [
      bot,
      ...[wins, draws, losses].map((count) => formatNumber(count)),
      formatEstimate(score),
      bot === names[0] ? "" : formatEstimate(elo),
    ]),
  ], [1, 2, 3]);
  if (seats.length > 0) {
    console.log();
    printColumns([
      ["Seat", "Points (%)", `Advantage over ${formatNumber(evenScore, 1)}%`],
      ...seats.map(({ seat, score, advantage }) => [
        game.engine.nameSeat(seat),
        formatEstimate(score),
        formatEstimate(advantage),
      ]),
    ]);
  }
  if (capped > 0) console.log(`\nCapped, and judged on points: ${formatNumber(capped)}`);
}

export function addMatchCommand(program: LabCommand): void {
  gameCommand(program, "match", "play bots against each other in all seats, and rate them")
    .usage("[options] <bot> <bot...> [settings...]")
    .option(
      "--games <N>",
      "seeds, each played once for every bot",
      wholeNumber("--games", 1, 200_000),
      1000,
    )
    .seedOption()
    .poolOptions()
    .jsonOption()
    .example("match level1 level2 level3 opponents=2")
    .action(match);
}
