import { boardPay } from "../game/board_pay.ts";
import {
  boardMinutes,
  type BoardPace,
  type BoardRates,
  boardReceipt,
  boardSettingsIn,
} from "../game/boards.ts";
import type { BotFiles } from "../game/function_bots.ts";
import { defineGame } from "../game/game.ts";
import type { DiscountDecisions } from "./decisions.ts";
import { LINES, type LinesStart } from "./engine.ts";
import { linesDiscount } from "./pay.ts";
import { LINES_SETTINGS, type LinesSettings, linesSetup, rulesOf } from "./settings.ts";

interface Sources extends BotFiles {
  /** No one has timed Lines, so a move takes as long as one of Colony. */
  decisions: {
    pay: BoardRates & { linesDiscount: DiscountDecisions };
    colony: { time: BoardPace };
  };
}

export const LINES_GAME = defineGame<LinesSettings, Sources, LinesStart>({
  engine: LINES,
  settings: () => LINES_SETTINGS,
  setup: linesSetup,

  measuredAt: { seat: "random" },
  usualPlayer: "level2",
  autopilot: "level2",
  skippedBots: ["level3"],
  show: ({ player }) => ({ player: undefined, seat: player + 1 }),
  minutes: ({ sources }, game) => boardMinutes(game, sources.decisions.colony.time),
  pay({ settings, sources: { decisions: { pay } } }, games) {
    const { level } = settings, discount = linesDiscount(rulesOf(settings), pay.linesDiscount);
    return games.map(({ outcome, playerTurns: moves }) =>
      boardPay({ outcome, moves, level, discount }, pay.board)
    );
  },
  settingsIn: boardSettingsIn,
  receipt: (start, finish, { decisions: { pay } }) =>
    boardReceipt(finish, { ...start, discount: linesDiscount(start, pay.linesDiscount) }, pay),
});
