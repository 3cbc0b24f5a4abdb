import type { PageGame } from "../page_game.ts";
import type { BoardGame, BoardSession, Seating } from "./session.ts";
import { addressOf, BoardSetup } from "./setup.tsx";
import { boardWords } from "./words.ts";

/** The screens of a game on cells. */
export function boardPage(game: BoardGame): PageGame<Seating, unknown, BoardSession> {
  return {
    engine: game.engine,
    addressOf: (start) => addressOf(game, start),
    describe: (start) => `${game.describe(start)} · ${boardWords.value.levelName(start.level)}`,
    Setup: (props) => <BoardSetup game={game} {...props} />,
    loadTables: async () => (await import("./screens.tsx")).tablesOf(game),
  };
}
