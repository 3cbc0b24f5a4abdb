const ZEROS = Array.from({ length: 4096 }, () => 0);

/**
 * An array of up to 4,096 zeros. A game lasts tens of microseconds, and a typed array takes one to
 * allocate, so whatever a game owns is a slice of a plain array.
 */
export function zeros(length: number): number[] {
  return ZEROS.slice(0, length);
}
