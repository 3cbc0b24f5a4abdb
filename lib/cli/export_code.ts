// The scorer and the payer as scripts for the game. They are bundled from the lab's own modules, so no
// formula is written a second time.

import { type AnyGame, GAMES } from "../games.ts";
import { InputError } from "../input_error.ts";
import { findRuleFile } from "../lab/pay_rules.ts";
import { type ExportFormat, inAscii } from "../pay/export.ts";
import { dialectOf, type GameNames } from "../pay/game_names.ts";
import type { ScoreData } from "../pay/score_data.ts";
import { bundleReadable } from "../web/bundle.ts";

const FUNCTIONS = {
  scorer: {
    name: "audamirScoreWin",
    usage: "(data, { setting: value }, { rounds: 12, onPoints: false, usedHints: false })",
  },
  payer: { name: "audamirPayGame", usage: "(data, game, career)" },
};

export type CodePart = keyof typeof FUNCTIONS;

const inLibrary = (path: string) => JSON.stringify(new URL(`../${path}`, import.meta.url).href);

/** The lines that give `parts` the rule in force, and the bots that it may ask about. */
function payerLines(subject: AnyGame, data: ScoreData): string {
  const file = findRuleFile(data.pay.rule),
    games = [subject, ...GAMES.filter((game) => !game.score)];
  const bots = Object.fromEntries(games.map(({ name, bots }) => [name, bots]));
  return `import { BY_ROUNDS } from ${inLibrary("pay/rule.ts")};
    ${file ? `import pay from ${JSON.stringify(file.url)};` : ""}
    parts.rule = ${file ? `{ name: ${JSON.stringify(file.name)}, pay }` : "BY_ROUNDS"};
    parts.subject = ${JSON.stringify(subject.name)};
    parts.bots = ${JSON.stringify(bots)};`;
}

export async function exportCode(
  part: CodePart,
  format: ExportFormat,
  subject: AnyGame,
  data: ScoreData,
  names: GameNames,
): Promise<string> {
  if (format !== "js" && format !== "script") {
    throw new InputError(`The ${part} is code, so its format is js or script, not ${format}.`);
  }
  const { name, usage } = FUNCTIONS[part], { spaceUrl } = subject, isModule = format === "js";
  const { space, ...dialect } = dialectOf(data, names);
  const entry = `import { ${part} } from ${inLibrary(`pay/shipped/${part}.ts`)};
    ${
    spaceUrl
      ? `import space from ${JSON.stringify(spaceUrl)};`
      : `const space = ${JSON.stringify(space)};`
  }
    const parts = { space, ...${JSON.stringify(dialect)} };
    ${part === "payer" ? payerLines(subject, data) : ""}
    ${isModule ? "export const " : "globalThis."}${name} = ${part}(parts);`;
  const path = Deno.makeTempFileSync({ suffix: ".js" });
  try {
    Deno.writeTextFileSync(path, entry);
    const code = await bundleReadable("--format", isModule ? "esm" : "iife", path);
    // The bundler heads each module with its path on this machine.
    const plain = code.replace(/^ *\/\/ .*\n/gm, "");
    const text =
      `// Written by Audamir Lab. It needs nothing but the data:\n//   ${name}${usage}\n${plain}`;
    return isModule ? text : inAscii(text);
  } finally {
    Deno.removeSync(path);
  }
}
