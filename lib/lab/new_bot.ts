import { BOTS_FOLDER } from "../game/function_bots.ts";
import { namesBesides } from "../game/record.ts";
import { playersOf } from "../game/search.ts";
import { type AnyGame, GAMES } from "../games.ts";
import { InputError } from "../input_error.ts";
import { listModules, replaceFile } from "./project.ts";
import { checkName } from "./scaffold.ts";

const diceBot = (type: string, bot: string) =>
  `/** Makes any attack that is nearly sure, and otherwise plays like ${bot}. */
export default function choose({ moves, ask }: ${type}) {
  const sure = moves.find((move) => move.kind === "attack" && move.chance > 0.9);
  return sure ?? ask("${bot}");
}`;

const openingBot = (type: string, bot: string) =>
  `/** Opens with any move, and then plays like ${bot}. */
export default function choose({ moves, round, random, ask }: ${type}) {
  return round === 1 ? moves[Math.floor(random() * moves.length)] : ask("${bot}");
}`;

const EXAMPLES: Record<string, { type: string; write(type: string, bot: string): string }> = {
  dice: { type: "Turn", write: diceBot },
  campaign: { type: "MissionTurn", write: diceBot },
  colony: {
    type: "ColonyTurn",
    write: (type, bot) =>
      `/** Makes any copy that flips three pieces, and otherwise plays like ${bot}. */
export default function choose({ moves, ask }: ${type}) {
  const rich = moves.find((move) => move.kind === "copy" && move.flips >= 3);
  return rich ?? ask("${bot}");
}`,
  },
  lines: {
    type: "LinesTurn",
    write: openingBot,
  },
};

/** Where a bot of this name goes. Throws `InputError` if it cannot have the name. */
export function newBotPath(name: string, { mayExist = false } = {}): string {
  checkName(name, "a bot", "cautious");
  if (namesBesides(GAMES.flatMap(({ engine }) => playersOf(engine))).includes(name)) {
    throw new InputError(`The lab uses the name ${name} itself. Choose another.`);
  }
  const taken = listModules(BOTS_FOLDER).find((file) => file.name === name);
  if (taken && !mayExist) {
    throw new InputError(`${taken.path} exists already. Choose another name.`);
  }
  return taken?.path ?? `${BOTS_FOLDER}/${name}.ts`;
}

/** The source of a working function bot for a game. `deno task types` checks it. */
export function exampleBot(game: AnyGame): string {
  const { type, write } = EXAMPLES[game.name] ?? { type: "OutsideTurn", write: openingBot };
  return `import type { ${type} } from "../../lib/mod.ts";\n\n${write(type, game.usualPlayer)}\n`;
}

/** Writes the example, and returns its path. */
export function createBot(name: string, game: AnyGame): string {
  const path = newBotPath(name);
  replaceFile(path, exampleBot(game));
  return path;
}
