import { InputError } from "../input_error.ts";
import { RULES_FOLDER } from "../pay/rule.ts";
import { payRuleNames } from "./pay_rules.ts";
import { replaceFile } from "./project.ts";
import { checkName } from "./scaffold.ts";

/** The designer's own rule, spelled out to be edited. A test holds it to what the formulas pay. */
const DESIGNERS_RULE = `import type { PlayedGame } from "../../lib/mod.ts";
import { roundHalfUp } from "../../lib/stats/rounding.ts";

/** Pay by rounds. As it stands, this pays exactly what the decisions say. */
export default function pay(game: PlayedGame): number {
  // A loss pays nothing, and a board game or a mission has a formula of its own.
  if (game.outcome !== "win" || !game.tariff) return game.decided;

  const { perRound, baseRounds, onPoints } = game.scoreData().pay;
  const { multiplier, cap } = game.tariff, turns = game.playerTurns + game.botTurns;
  const rounds = Math.min(turns, cap) + baseRounds;
  const full = perRound * rounds * multiplier * (game.onPoints ? onPoints : 1);

  // The autopilot may finish a game at full pay. If it does more, only the player's turns are paid.
  const share = game.class === "P" ? game.playerTurns / turns : 1;
  return roundHalfUp(full) * share;
}
`;

/** Writes a copy of the designer's rule, and returns its path. */
export function createRule(name: string): string {
  checkName(name, "a pay rule", "daily-limit");
  if (payRuleNames().includes(name)) {
    throw new InputError(`There is a pay rule ${name} already. Choose another name.`);
  }
  const path = `${RULES_FOLDER}/${name}.ts`;
  replaceFile(path, DESIGNERS_RULE);
  return path;
}
