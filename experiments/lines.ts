import { defineExperiment } from "../lib/lab/experiment.ts";
import { LINES_VARIANTS, type LinesRules } from "../lib/lines/mod.ts";
import { linesDiscount } from "../lib/lines/pay.ts";
import { seedSet } from "../lib/stats/hash.ts";
import {
  boardJob,
  type Criterion,
  judgeBoard,
  randomBoards,
  smallestBoards,
  squareBoards,
} from "./support/lines_boards.ts";
import linesSolutionTrial from "./support/lines_solution_trial.ts";

interface Options {
  criterion: Criterion;
  /** The games of each named variant. */
  games: number;
  /** Any other board gets `cells` over its size in games, from `least` to `games`. */
  effort: { cells: number; least: number };
  /** The sides of the square boards, for two players and for more. */
  duelSides: number[];
  tableSides: number[];
  /** Random boards that the discount is checked on: this many paid in full, and as many not. */
  checked: number;
  /** The games of each of the smallest boards that are paid in full. */
  edgeGames: number;
}

const SOLVABLE: LinesRules[] = [
  ...[[3, 3, 3], [4, 3, 3], [4, 4, 3], [4, 4, 4]].map((size) => [...size, 0]),
  ...[[3, 3, 3], [4, 4, 3], [4, 4, 4], [5, 4, 4], [6, 4, 4]].map((size) => [...size, 1]),
].map(([width, height, line, falls]) => ({
  width,
  height,
  line,
  gravity: falls === 1,
  players: 2,
}));

export default defineExperiment({
  url: import.meta.url,
  question: "Which boards of Lines are worth playing, and what should the others pay?",

  async measure(
    lab,
    { criterion, games, effort, duelSides, tableSides, checked, edgeGames }: Options,
  ) {
    const { pay, rootSeed } = lab.decisions;
    const isPaid = (rules: LinesRules) =>
      linesDiscount(rules, { ...pay.linesDiscount, factor: 0 }) === 1;
    const gamesFor = ({ width, height, players }: LinesRules) =>
      Math.min(
        games,
        Math.max(effort.least, Math.round(effort.cells / (width * height * (players - 1)))),
      );

    async function judge(boards: LinesRules[], seeds: string, count = gamesFor) {
      const played = await lab.play(
        boards.map((params) => ({ ...boardJob(params), seeds, count: count(params) })),
      );
      return boards.map((rules, i) => ({
        ...judgeBoard(rules, played[i], criterion),
        isPaid: isPaid(rules),
      }));
    }

    const variants = await judge(Object.values(LINES_VARIANTS), "lines-variants", () => games);
    const duels = await judge(squareBoards([2], [3, 4, 5, 6], duelSides), "lines");
    // Past this sum, games are long draws that cost much and tell nothing new.
    const tables = await judge(
      squareBoards([3, 4, 5], [3, 4, 5], tableSides).filter(({ line, players }) =>
        line + players <= 9
      ),
      "lines",
    );
    const drawn = [true, false].flatMap((paid, i) =>
      randomBoards(seedSet(rootSeed, "lines-boards")(i), checked, (rules) => isPaid(rules) === paid)
    );
    const checks = await judge(drawn, "lines-check");
    const edges = await judge(smallestBoards(isPaid), "lines-edges", () => edgeGames);

    const solutions = await lab.play(
      SOLVABLE.map((params) => ({ trial: linesSolutionTrial, params, seeds: "lines", count: 1 })),
    );
    const solved = (await judge(SOLVABLE, "lines")).map((row, i) => ({
      ...row,
      ...solutions[i][0],
    }));
    return { variants, duels, tables, checks, edges, solved };
  },
});
