import { messages, notice } from "./settings.ts";

/** What goes wrong is told, and the page carries on. */
export function telling<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    notice.value = `${messages.value.cannotOpen} ${(error as Error).message}`;
    scrollTo({ top: 0 });
  }
}

/** For storage that the browser has blocked. Saving a game says so. */
export function quietly<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
