// A game that reached the measuring cap is worth a look, so a command says how to record one.

import { parseWords } from "../game/settings.ts";
import type { AnyGame, AnyScenario } from "../games.ts";
import { TYPED_COMMAND } from "./terminal.ts";

/** The command that records a measured game again, unless its bots or decisions were varied. */
export function recordCommand(
  game: AnyGame,
  scenario: AnyScenario,
  seed: number,
): string | undefined {
  if (!game.engine.hasSteps || scenario.changes) return undefined;
  const playedUnder = (sources = scenario.sources) =>
    JSON.stringify(game.job({ ...scenario, sources }).params);
  if (playedUnder() !== playedUnder(scenario.decided)) return undefined;
  const opponents = scenario.opponents ? ` --opponents ${scenario.opponents}` : "";
  const flags = `--player ${scenario.player}${opponents} --seed ${seed} --out capped.dwr.json`;
  const table = game.settings(scenario.sources), usual = parseWords(table, "", game.measuredAt);
  const words = Object.entries(scenario.settings)
    .filter(([name, value]) => value !== usual[name] || value !== table[name].default)
    .map((pair) => pair.join("="));
  return [TYPED_COMMAND, "record --game", game.name, ...words, flags].join(" ");
}

export function offerRecord(command: string | undefined): void {
  if (command) console.log(`\nTo see one of the capped games:\n  ${command}`);
}
