/** Rounds half up, as the exact decimal value would: 90 × 1.15 is 103.5 and gives 104. */
export function roundHalfUp(value: number): number {
  const nearest = Math.floor(value + 0.5);
  // Going through decimal text is slow, and only a value close to a half needs it.
  if (Math.abs(value - nearest) < 0.49 && Math.abs(value) < 1e9) return nearest;
  return Math.floor(Number(value.toPrecision(12)) + 0.5);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
