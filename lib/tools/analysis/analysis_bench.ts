import { COLONY, colonyStart } from "../../colony/engine.ts";
import { recordBotGame } from "../../dice/bot_game.ts";
import { recordGame } from "../../game/play.ts";
import { replay } from "../../game/replay.ts";
import { lineupOf } from "../../game/seating.ts";
import { gameOf } from "../../games.ts";
import { readBoard } from "../../lab/game_files.ts";
import { LINES, linesStart } from "../../lines/engine.ts";
import { LINES_VARIANTS } from "../../lines/variant.ts";
import { analyse } from "./analysis.ts";

/** The designer's analysis of a duel of this length took 1,797 rollouts. */
const ROUNDS = 22;

function duelOf(player: string) {
  return Array(10_000).keys().map((seed) => recordBotGame({ opponents: 1 }, { seed, player }))
    .find(({ summary }) => summary.rounds === ROUNDS)!;
}

function linesOf(variant: keyof typeof LINES_VARIANTS) {
  const start = linesStart(LINES_VARIANTS[variant], { seed: 1 });
  return recordGame(LINES, start, lineupOf("level2"));
}

const nodes = { nodes: 2000 };
const RECORDS = {
  "a dice duel of level 2": duelOf("level2"),
  "a dice duel of level 3": duelOf("level3"),
  "four in a row": linesOf("four"),
  "five in a row": linesOf("five"),
  Colony: recordGame(
    COLONY,
    colonyStart(readBoard("hex58"), { level: 2, seed: 1 }),
    lineupOf("reply", { level1: { noise: 0, slip: 0, miss: 0 }, level2: nodes, level3: nodes }),
  ),
};

for (const [name, record] of Object.entries(RECORDS)) {
  const recording = replay(gameOf(record), record), { rollouts } = analyse(recording);
  const title = `${name}, ${record.summary.rounds} rounds, ${rollouts} rollouts`;
  Deno.bench(title, { n: 3, warmup: 0 }, () => {
    analyse(recording);
  });
}
