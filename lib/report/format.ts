import type { Estimate } from "../stats/estimate.ts";
import { storedNumber } from "./serialise.ts";

/** A number for people to read: `12,345.6`. Without `decimals` it shows up to three. */
export function formatNumber(value: number, decimals?: number): string {
  return storedNumber(value).toLocaleString("en-US", {
    minimumFractionDigits: decimals ?? 0,
    maximumFractionDigits: decimals ?? 3,
    signDisplay: "negative",
  });
}

/** A number with its sign, such as `+8.2`, unless it rounds to 0. */
export function formatSigned(value: number, decimals: number): string {
  const text = formatNumber(value, decimals);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** As many decimals as show the first digit of the error, and its second if that is a 1 or 2. */
function decimalsOf({ value, interval: [low, high] }: Estimate): number | undefined {
  if ([value, low, high].every(Number.isInteger)) return 0;
  const margin = storedNumber((high - low) / 2);
  if (margin === 0) return undefined;
  return Math.min(5, Math.max(0, -Math.floor(Math.log10(margin / 3))));
}

/** An estimate's value for prose: three digits at most, and no more than its error supports. */
export function formatValue(estimate: Estimate): string {
  const wholeDigits = Math.floor(Math.log10(Math.abs(storedNumber(estimate.value)))) + 1;
  return formatNumber(
    estimate.value,
    Math.min(decimalsOf(estimate) ?? 3, Math.max(0, 3 - wholeDigits)),
  );
}

/** An estimate with its 95% interval: `24.9 (24.3 to 25.5)`. */
export function formatEstimate(estimate: Estimate): string {
  const [value, low, high] = [estimate.value, ...estimate.interval]
    .map((number) => formatNumber(number, decimalsOf(estimate)));
  return `${value} (${low} to ${high})`;
}
