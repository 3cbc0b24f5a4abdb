/** A function that works out its result once for each argument. */
export function memoised<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, Result>();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!;
}

/**
 * A function that remembers only its last result. The games of a job share their settings, so this
 * reads them once for all, and holds no more memory after a million other settings.
 */
export function rememberLast<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let last: { key: Key; result: Result } | undefined;
  return (key) => (last?.key === key ? last : last = { key, result: compute(key) })!.result;
}
