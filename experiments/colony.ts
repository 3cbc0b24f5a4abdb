import { sum } from "simple-statistics";
import { formatBoard } from "../lib/colony/board_text.ts";
import { type ColonyBotName, colonyBots, type ColonyLevel } from "../lib/colony/bots.ts";
import { independentCount, medianOfGames, widened } from "../lib/game/repeats.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { readBoard, readBoards } from "../lib/lab/game_files.ts";
import { bootstrap, type Estimate, matchStrength, normalEstimate } from "../lib/stats/mod.ts";
import { fromSeat, type GamePair, strengthOf, winPercentOf } from "../lib/tools/match/pairs.ts";
import colonyCycles from "./support/colony_cycles_trial.ts";
import { earningsOf } from "./support/colony_hours.ts";
import { type ColonyDuel, playDuels } from "./support/colony_matches.ts";
import { diceHour } from "./support/dice_prices.ts";

type ByBot<Value> = Partial<Record<ColonyBotName, Value>>;

interface Options {
  /** The board for everything but the comparison of boards. */
  board: string;
  /** The games of each match, by the stronger player and then the weaker. */
  matches: ByBot<ByBot<number>>;
  /** The games of each level against itself: level 3 on `board`, and the others on every board. */
  ownGames: Record<ColonyLevel, number>;
  grid: { noise: number[]; slip: number[]; miss: number[]; games: number };
}

/** The players from the weakest up. `matches` must have a match for each pair of neighbours. */
const LADDER = ["level1", "greedy", "reply", "level2", "level3"] as const;
/** The bots that stand in for people when an hour's pay is measured. */
const STAND_INS = ["greedy", "reply", "level2", "level3"] as const;
const LEVELS = [1, 2, 3] as const;

export function describeGames(games: ColonyDuel[]) {
  const count = (score: number) => games.filter(({ scores }) => scores[0] === score).length;
  const lengths = games.map(({ moves }) => sum(moves));
  const independent = independentCount(games.map(({ identity }) => identity));
  const weight = (score: number) => count(score) * independent / games.length;
  const jumpPercent = bootstrap(
    [games],
    ([some]) => 100 * sum(some.map(({ jumps }) => jumps)) / sum(some.flatMap(({ moves }) => moves)),
  )((share) => share);
  return {
    games,
    independent,
    firstMove: matchStrength([weight(0), weight(0.5), weight(1)]),
    draws: count(0.5),
    lengths,
    medianMoves: medianOfGames(lengths, independent),
    jumpPercent: widened(jumpPercent, independent),
  };
}

async function playOwnGames(lab: Lab, { board: usual, ownGames }: Options) {
  const { levels } = lab.decisions.colony;
  const boards = readBoards().filter(({ starts }) => starts.length === 2);
  const sampleOf = (level: ColonyLevel) => ({ seeds: "colony-own", count: ownGames[level] });
  const cycles = await lab.play(boards.map((board) => ({
    trial: colonyCycles,
    params: { board: formatBoard(board), bots: [levels.level2, levels.level2] },
    ...sampleOf(2),
  })));
  const others = [
    ...boards.map((board) => ({ board, level: 1 as const })),
    { board: readBoard(usual), level: 3 as const },
  ];
  const played = await playDuels(
    lab,
    others.map(({ board, level }) => ({
      board,
      bots: [levels[`level${level}`]],
      ...sampleOf(level),
    })),
  );
  return {
    cycles: boards.map(({ name }, i) => ({ board: name, games: cycles[i] })),
    own: [
      ...others.map(({ board, level }, i) => ({
        board: board.name,
        level,
        ...describeGames(played[i].flat()),
      })),
      ...boards.map(({ name }, i) => ({
        board: name,
        level: 2 as const,
        ...describeGames(cycles[i].map(({ guarded }) => guarded)),
      })),
    ].sort((a, b) => a.level - b.level),
  };
}

/** One bot's two games of each seed, in the order in which they were played. */
const pairsFor = (bot: number, match: ColonyDuel[][]) =>
  match.map(([first, second]): GamePair => [fromSeat(first, bot), fromSeat(second, 1 - bot)]);

/** The steps are separate matches, so their errors add in squares. A 100% score has no Elo. */
export function addStep(below: Estimate | undefined, step: Estimate): Estimate | undefined {
  if (!below || !Number.isFinite(step.value + step.standardError)) return undefined;
  return normalEstimate(
    below.value + step.value,
    Math.sqrt(below.standardError ** 2 + step.standardError ** 2),
    below.sampleSize + step.sampleSize,
  );
}

export default defineExperiment({
  url: import.meta.url,
  question: "How far apart are Colony's levels, is it fair, does it end, and what should it pay?",
  needs: ["m4-pay-by-rounds"],

  async measure(lab, options: Options) {
    const { decisions } = lab, board = readBoard(options.board);
    const bots = colonyBots(decisions.colony.levels);
    const { own, cycles } = await playOwnGames(lab, options);

    const entries = <Value>(byBot: ByBot<Value>) =>
      Object.entries(byBot) as [ColonyBotName, Value][];
    const pairings = entries(options.matches).flatMap(([player, against]) =>
      entries(against).map(([opponent, games]) => [player, opponent, games] as const)
    );
    const played = await playDuels(
      lab,
      pairings.map(([player, opponent, games]) => ({
        board,
        bots: [bots[player], bots[opponent]],
        count: Math.ceil(games / 2),
        seeds: `colony-${player}-${opponent}`,
      })),
    );
    const indexOf = (...bots: ColonyBotName[]) =>
      pairings.findIndex((names) => bots.every((bot) => names.includes(bot)));
    function pairsOf(player: ColonyBotName, opponent: ColonyBotName): GamePair[] {
      if (player === opponent) {
        return own.find((row) => row.board === board.name && `level${row.level}` === player)!
          .games.map((game) => [fromSeat(game, 0), fromSeat(game, 1)]);
      }
      const index = indexOf(player, opponent);
      if (index < 0) throw new Error(`Add a match of ${player} and ${opponent}.`);
      return pairsFor(pairings[index][0] === player ? 0 : 1, played[index]);
    }
    function match(player: ColonyBotName, opponent: ColonyBotName) {
      const pairs = pairsOf(player, opponent);
      const capped = pairs.flat().filter(({ capped }) => capped).length;
      const games = (player === opponent ? 1 : 2) * pairs.length;
      const independent = independentCount(pairs.flat().map(({ identity }) => identity));
      return {
        player,
        opponent,
        games,
        independent,
        capped,
        wins: winPercentOf(pairs),
        ...strengthOf(pairs),
      };
    }

    let elo: Estimate | undefined = normalEstimate(0, 0, 0);
    const ladder = LADDER.map((bot, i) => ({
      bot,
      elo: i === 0 ? elo : elo = addStep(elo, match(bot, LADDER[i - 1]).elo),
    }));

    const { noise, slip, miss, games } = options.grid;
    const cells = miss.flatMap((miss) =>
      noise.flatMap((noise) => slip.map((slip) => ({ noise, slip, miss })))
    );
    const gridMatches = await playDuels(
      lab,
      cells.map((opponent) => ({
        board,
        bots: [bots.greedy, opponent],
        count: Math.ceil(games / 2),
        seeds: "colony-grid",
      })),
    );
    const grid = cells.map((errors, i) => ({
      ...errors,
      games: 2 * gridMatches[i].length,
      greedyWins: winPercentOf(pairsFor(0, gridMatches[i])),
    }));

    const earn = (player: ColonyBotName, level: ColonyLevel) => ({
      level,
      ...match(player, `level${level}`),
      ...earningsOf(pairsOf(player, `level${level}`), level, decisions),
    });
    return {
      matches: pairings.map(([player, opponent]) => match(player, opponent)),
      match,
      ladder,
      own,
      cycles,
      grid,
      earnings: STAND_INS.flatMap((player) =>
        LEVELS.filter((level) =>
          player === `level${level}` || indexOf(player, `level${level}`) >= 0
        )
          .map((level) => earn(player, level))
      ),
      evenGames: LEVELS.map((level) => earn(`level${level}`, level)),
      diceHour: await diceHour(lab),
    };
  },
});
