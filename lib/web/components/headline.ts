import { type GameRecord, ownOpponentsIn, type Summary } from "../../game/record.ts";
import { formatNumber } from "../messages/mod.ts";
import { playWords } from "../messages/play.ts";

export function headlineOf({ summary: { outcome, rounds, isGivenUp } }: GameRecord): string {
  const { ending, outcomes } = playWords;
  return ending(outcomes[outcome ?? (isGivenUp ? "givenUp" : "open")], rounds);
}

/** Such as `against bold` and `Hints: 2`. */
export function notesOn({ summary, hints = [] }: GameRecord): string[] {
  const opponents = ownOpponentsIn(summary);
  return [
    ...opponents ? [playWords.against(opponents)] : [],
    ...hints.length > 0 ? [`${playWords.hints}: ${hints.length}`] : [],
  ];
}

/** Such as `20 XP · Gold dice 120`. Empty for a game that was not paid. */
export function formatEarnings({ pay, score, gold, coins }: Partial<Summary>): string {
  const { accounts, coins: coinsName } = playWords;
  const named = (name: string, amount: unknown) =>
    typeof amount === "number" ? [`${name} ${formatNumber(amount)}`] : [];
  if (pay === undefined) return "";
  return [
    `${formatNumber(pay)} XP`,
    ...named(accounts.gold, gold),
    ...named(coinsName, coins),
    ...named(accounts.score, score),
  ].join(" · ");
}
