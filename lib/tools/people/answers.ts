// Yes and no, and won and lost, as people type them in English or Slovak.

export const YES = ["yes", "y", "true", "1", "ano", "pravda", "✓", "✔", "✅"];
export const NO = ["no", "n", "false", "0", "nie", "nepravda", "✗", "✘", "❌"];
const WON = /^(w|win|won|victory|vyhra|vyhral[ai]?|vyhran[ae]|vyhrat[ae]|vitazstvo)$/;
const NOT_WON =
  /^(l|loss|lost|lose|defeat|draw|drawn|tie|prehra|prehral[ai]?|prehran[ae]|prehrat[ae]|porazka|remiza)$/;

/** A spreadsheet may show a whole number as `1,00`. */
export const withoutZeroDecimals = (text: string) => text.replace(/(?<=^[+-]?\d+)[.,]0{1,2}$/, "");

export function parseWon(text: string): boolean {
  const word = withoutZeroDecimals(text);
  if (YES.includes(word) || WON.test(word)) return true;
  if (NO.includes(word) || NOT_WON.test(word)) return false;
  throw new Error("is not yes or no. Choose from: yes, no, win, loss, draw, 1, 0, áno, nie");
}
