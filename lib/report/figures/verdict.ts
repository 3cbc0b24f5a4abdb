import { Z_95 } from "../../stats/estimate.ts";
import { type Figure, valueOf } from "./figure.ts";
import type { Published } from "./published.ts";

/** From the best agreement to the worst, and then those that compare nothing. */
export const VERDICTS = [
  "reproduced",
  "near",
  "inconclusive",
  "differs",
  "not comparable",
  "not measurable",
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The sample size that is assumed where the designer gives none. */
const PUBLISHED_GAMES = 1000;
const MARGIN_SHARE = 0.15;
const MARGIN_OF_A_RATE = 5;

export const MARGIN_IN_WORDS = `${
  100 * MARGIN_SHARE
}% of the published figure, or ${MARGIN_OF_A_RATE} percentage points of a rate`;

/** The verdicts in words, for the reports that show them. */
export const VERDICT_KEY = `The **noise** of a comparison is both sides' sampling error at 95%, \
assuming ${PUBLISHED_GAMES} games where the designer gives no count. Its **margin** is \
${MARGIN_IN_WORDS}. For a rare event, such as one of 2%, it is that rate itself.

- **Reproduced**: within the noise and the published rounding, and the noise is within the margin.
- **Near**: beyond the noise, but within the margin.
- **Inconclusive**: within the noise, but that is wider than the margin and could hide a real gap.
- **Differs**: beyond both.
- **Not comparable**: measured on the designer's own missions, for which we invented others.
- **Not measurable**: it needs people, or we have no figure.

Only a **held out** figure tests the engine, since nothing was chosen to match it. A **fitted** one \
was aimed at. One that **follows** comes from fitted figures or from symmetry, or may have guided a \
choice, and counts as fitted. **Arithmetic** checks a formula, and has no margin.`;

function halfOfLastDigit(decimal: string): number {
  return 0.5 / 10 ** (decimal.split(".")[1]?.length ?? 0);
}

/**
 * The standard error of the difference. The designer gives no error, so ours is scaled to their
 * number of games.
 */
function standardError(published: Published, ours: Figure): number {
  if (!("estimate" in ours)) return 0;
  const { standardError, sampleSize } = ours.estimate;
  return standardError * Math.sqrt(1 + sampleSize / (Number(published.games) || PUBLISHED_GAMES));
}

function marginOf(figure: number, unit: string): number {
  if (unit !== "%" && unit !== "percentage points") return MARGIN_SHARE * Math.abs(figure);
  // A rare event gets a narrower margin, or else 0.1% would agree with 4%.
  const rarer = unit === "%" ? Math.min(figure, 100 - figure) : 0;
  return rarer > 0 ? Math.min(rarer, MARGIN_OF_A_RATE) : MARGIN_OF_A_RATE;
}

/** How far a value is from the published figure, or from the nearer end of its range. */
function placeOf({ low, high, unit }: Published, value: number) {
  const [under, over] = [Number(low) - value, value - Number(high)];
  const end = under > over ? low : high, rounding = halfOfLastDigit(end);
  return {
    /** Below 0 inside a range. */
    gap: Math.max(under, over),
    sign: under > over ? -1 : 1,
    rounding,
    margin: Math.max(rounding, marginOf(Number(end), unit)),
  };
}

/** Ours less the published figure, in margins, so that figures in any unit share one scale. */
export function gapInMargins(published: Published, ours: Figure | undefined): number | undefined {
  if (!ours || "missing" in ours) return undefined;
  const { gap, sign, margin } = placeOf(published, valueOf(ours));
  return gap > 0 ? sign * gap / margin : 0;
}

export function judge(published: Published, ours: Figure | undefined): Verdict {
  if (published.kind === "content") return "not comparable";
  if (!ours || "missing" in ours || published.kind === "human") return "not measurable";
  const { gap, rounding, margin } = placeOf(published, valueOf(ours));
  const noise = Z_95 * standardError(published, ours);
  if (gap > rounding + noise + 1e-9) {
    return gap <= margin && published.kind !== "rule" ? "near" : "differs";
  }
  return noise + Math.min(0, gap) <= margin ? "reproduced" : "inconclusive";
}
