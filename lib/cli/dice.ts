import { attackChance } from "../dice/odds.ts";
import { dailyChallenge } from "../dice/random_settings.ts";
import { makeSettings, MAX_STACK, parseSettings } from "../dice/settings.ts";
import { formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { type LabCommand, wholeNumber } from "./options.ts";

function odds(
  attack: number,
  defence: number,
  words: string[],
  { json }: { json?: boolean },
): void {
  const { defenderBonus, ties } = parseSettings(words.join(" "));
  const chance = attackChance(attack, defence, defenderBonus, ties);
  if (json) return console.log(JSON.stringify({ attack, defence, defenderBonus, ties, chance }));
  const rules = `defenderBonus=${defenderBonus} ties=${ties}`;
  console.log(
    `${attack} dice beat ${defence} in ${formatNumber(100 * chance, 4)}% of rolls (${rules}).`,
  );
}

export function addOddsCommand(program: LabCommand): void {
  program.command("odds")
    .description("the exact chance that an attack wins")
    .argument("<attack>", "the attacker's dice", wholeNumber("the attacker's dice", 2, MAX_STACK))
    .argument("<defence>", "the defender's dice", wholeNumber("the defender's dice", 1, MAX_STACK))
    .argument(
      "[settings...]",
      "such as defenderBonus=2; only defenderBonus and ties affect the odds",
    )
    .jsonOption()
    .example("odds 8 7 defenderBonus=2")
    .action(odds);
}

function daily(date = new Date().toISOString().slice(0, 10), { json }: { json?: boolean }): void {
  const { settings, seed } = dailyChallenge(date);
  console.log(
    json ? resultJson({ date, seed, settings }) : `${makeSettings(settings)} --seed ${seed}`,
  );
}

export function addDailyCommand(program: LabCommand): void {
  program.command("daily")
    .description("the daily challenge's settings and seed, in the form that `record` takes")
    .argument("[date]", "such as 2026-10-19 (default: today in UTC)")
    .jsonOption()
    .example("daily 2026-10-19")
    .action(daily);
}
