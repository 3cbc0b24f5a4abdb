import { Option } from "commander";
import { parseFen, START_FEN } from "../colony/fen.ts";
import { formatMove } from "../colony/move.ts";
import { perft } from "../colony/perft.ts";
import { apply, legalMoves, startGame } from "../colony/rules.ts";
import { forkGame } from "../colony/state.ts";
import { readBoard } from "../lab/game_files.ts";
import { formatNumber } from "../report/format.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { printColumns } from "./terminal.ts";

interface Flags {
  fen: string;
  board?: string;
  depth: number;
  split?: boolean;
  json?: boolean;
}

function count({ fen, board, depth, split, json }: Flags): void {
  const state = board === undefined ? parseFen(fen) : startGame(readBoard(board));
  const byMove = (split && depth > 0 ? legalMoves(state) : []).map((move): [string, number] => {
    const after = forkGame(state);
    apply(after, move);
    return [formatMove(move, state.board), perft(after, depth - 1)];
  });
  const nodes = byMove.length > 0
    ? byMove.reduce((sum, [, own]) => sum + own, 0)
    : perft(state, depth);
  if (json) {
    return console.log(
      JSON.stringify({ depth, nodes, ...split && { moves: Object.fromEntries(byMove) } }),
    );
  }
  printColumns(
    [...byMove, ["Nodes", nodes] as const].map(([name, own]) => [name, formatNumber(own)]),
    [1],
  );
}

export function addPerftCommand(program: LabCommand): void {
  program.command("perft")
    .description("count Colony's move sequences of one length, as Ataxx programs do")
    .requiredOption(
      "--depth <N>",
      "the moves in a sequence; each one more takes about 30 times as long",
      wholeNumber("--depth", 0, 20),
    )
    .option("--fen <FEN>", "an Ataxx position, in quotes", START_FEN)
    .addOption(
      new Option("--board <NAME>", "the start of a board in experiments/boards").conflicts("fen"),
    )
    .option("--split", "also count for each first move")
    .jsonOption()
    .example('perft --fen "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1" --depth 5')
    .action(count);
}
