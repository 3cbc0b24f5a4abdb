import { type GameRecord, ownOpponentsIn, type Summary } from "../../game/record.ts";
import { showNumber } from "../client/settings.ts";
import { playWords } from "../messages/play.ts";

export function headlineOf({ summary: { outcome, rounds, isGivenUp } }: GameRecord): string {
  const { ending, outcomes } = playWords.value;
  return ending(outcomes[outcome ?? (isGivenUp ? "givenUp" : "open")], rounds);
}

/** Such as `against bold` and `Hints: 2`. */
export function notesOn({ summary, hints = [] }: GameRecord): string[] {
  const text = playWords.value, opponents = ownOpponentsIn(summary);
  return [
    ...opponents ? [text.against(opponents)] : [],
    ...hints.length > 0 ? [`${text.hints}: ${hints.length}`] : [],
  ];
}

/** Such as `20 XP · Gold dice 120`. Empty for a game that was not paid. */
export function worthOf({ pay, score, gold, coins }: Partial<Summary>): string {
  const { accounts, coins: coinsName } = playWords.value;
  const named = (name: string, amount: unknown) =>
    typeof amount === "number" ? [`${name} ${showNumber(amount)}`] : [];
  if (pay === undefined) return "";
  return [
    `${showNumber(pay)} XP`,
    ...named(accounts.gold, gold),
    ...named(coinsName, coins),
    ...named(accounts.score, score),
  ].join(" · ");
}
