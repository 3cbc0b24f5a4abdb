/**
 * The action's result, or `undefined` if it throws. It is for what may well fail, such as storage
 * that is full or blocked, or a stored text that is damaged.
 */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
