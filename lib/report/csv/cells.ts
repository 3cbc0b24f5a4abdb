// Cells as a spreadsheet writes them, in English or Slovak. A cell that cannot be read throws an
// error that says why.

/** Without case, accents or stray spaces. */
export function plainText(cell: string): string {
  return cell.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "").replace(/\s+/g, " ").trim()
    .toLowerCase();
}

export const isFilled = (cell: string) => plainText(cell) !== "";

/**
 * Whether a number is ambiguous, as `1,250` is: its mark could be decimal or could group thousands.
 */
export const mayBeThousands = (text: string) => /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);

/** Removes the spaces from a number like `12 500`, where they can only group thousands. */
export const withoutGroupSpaces = (text: string) =>
  /^[+-]?\d{1,3}( \d{3})+([.,]\d+)?$/.test(text) ? text.replaceAll(" ", "") : text;

/** A decimal comma or point, for values that never reach the thousands. */
export function parseDecimal(text: string): number {
  if (!/^\+?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/.test(text)) {
    throw new Error("is not a number from 0 up");
  }
  return Number(text.replace(",", "."));
}

export function parseCount(text: string, least: number, most: number): number {
  if (mayBeThousands(text)) {
    throw new Error("could be thousands or a fraction. Write it without a mark");
  }
  const value = parseDecimal(withoutGroupSpaces(text));
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`is not a whole number from ${least} to ${most}`);
}
