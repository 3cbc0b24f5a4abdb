import { type GameRecord, ownOpponentsIn } from "../../game/record.ts";
import { playWords } from "../messages/play.ts";

export function headlineOf({ summary: { outcome, rounds } }: GameRecord): string {
  const { ending, outcomes } = playWords.value;
  return ending(outcomes[outcome ?? "open"], rounds);
}

/** Such as `against bold` and `Hints: 2`. */
export function notesOn({ summary, hints = [] }: GameRecord): string[] {
  const text = playWords.value, opponents = ownOpponentsIn(summary);
  return [
    ...opponents ? [text.against(opponents)] : [],
    ...hints.length > 0 ? [`${text.hints}: ${hints.length}`] : [],
  ];
}
