import { boardPay } from "../game/board_pay.ts";
import { boardMinutes, type BoardRates, boardReceipt, boardSettingsIn } from "../game/boards.ts";
import type { BotFiles } from "../game/function_bots.ts";
import { defineGame, type Files } from "../game/game.ts";
import { type ColonyBot, colonyBots, type ColonyLevel } from "./bots.ts";
import type { ColonyDecisions } from "./decisions.ts";
import { COLONY, type ColonyStart } from "./engine.ts";
import { type ColonySettings, colonySettings, colonySetup } from "./settings.ts";

interface Sources extends Files, BotFiles {
  decisions: { pay: BoardRates; colony: ColonyDecisions };
}

/** A chunk gets as many games as search this many positions in one round, all together. */
const CHUNK_NODES = 200_000, MOST_CHUNK_GAMES = 50;

/** Fewer games go in a chunk if these bots search deep, so that a few games keep all threads busy. */
export function chunkSizeFor(bots: (ColonyBot | undefined)[]): number {
  const nodes = bots.reduce((sum, bot) => sum + (bot && "nodes" in bot ? bot.nodes : 0), 0);
  return Math.min(MOST_CHUNK_GAMES, Math.ceil(CHUNK_NODES / nodes));
}

export const COLONY_GAME = defineGame<ColonySettings, Sources, ColonyStart>({
  engine: COLONY,
  settings: (files) => colonySettings(files.texts("boards")),
  setup: (settings, sources) => colonySetup(settings, sources.texts("boards")),

  measuredAt: { seat: "random" },
  usualPlayer: "level2",
  autopilot: "level2",
  skippedBots: ["level3"],
  botData: ({ decisions }) => decisions.colony.levels,
  showing(decision) {
    const [, level] = decision.match(/^colony\.levels\.level([123])\b/i) ?? [];
    return level ? { settings: { level: +level as ColonyLevel }, player: "greedy" } : undefined;
  },
  chunkSize({ settings: { level }, player, sources: { decisions: { colony } } }) {
    const bots: Record<string, ColonyBot> = colonyBots(colony.levels);
    return chunkSizeFor([bots[player], bots[`level${level}`]]);
  },
  show: ({ board, player }) => ({
    name: undefined,
    board: board.name,
    player: undefined,
    seat: player + 1,
  }),
  minutes: ({ sources }, game) => boardMinutes(game, sources.decisions.colony.time),
  pay: ({ settings: { level }, sources }, games) =>
    games.map(({ outcome, playerTurns: moves }) =>
      boardPay({ outcome, moves, level }, sources.decisions.pay.board)
    ),
  settingsIn: boardSettingsIn,
  receipt: (start, finish, { decisions }) => boardReceipt(finish, start, decisions.pay),
});
