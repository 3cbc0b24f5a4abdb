/** End turn can be under the pointer within a double click, so one this soon is the same press. */
const DOUBLE_PRESS_MS = 500;
let pressedAt = -Infinity;

export const isSecondPress = () => performance.now() - pressedAt < DOUBLE_PRESS_MS;

/** For a button that gives way to End turn. */
export const guarded = (action: () => void) => () => {
  pressedAt = performance.now();
  action();
};
