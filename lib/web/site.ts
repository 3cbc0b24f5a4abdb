import { makeBoard } from "../colony/board_text.ts";
import { readBoards } from "../lab/boards.ts";
import { readScoreData } from "../lab/results/score_data.ts";
import type { ScoreData } from "../score/score_data.ts";

/** All that the page takes from the lab. It travels inside the page's HTML. */
export interface Site {
  data: ScoreData;
  boards: { name: string; text: string }[];
}

export function readSite(): Site {
  return {
    data: readScoreData(),
    boards: readBoards().map((board) => ({ name: board.name, text: makeBoard(board) })),
  };
}
