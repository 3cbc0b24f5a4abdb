import { finishOf, type Receipt } from "../../game/receipt.ts";
import type { GameRecord } from "../../game/record.ts";
import { findGame, type Sources } from "../../games.ts";

/** What a verified record earns by the formulas alone, if its game is over. */
export function receiptOf(record: GameRecord, sources: Sources): Receipt | undefined {
  const game = findGame(record), finish = finishOf(record);
  return finish && game.receipt(game.engine.parseStart(record.start), finish, sources);
}
