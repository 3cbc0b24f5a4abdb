/** A second press this soon after the first, and this near to it, makes a double press. */
const MOST_MS = 500;
const MOST_PIXELS = 16;

const controlAt = (target: EventTarget | null) =>
  (target as Element | null)?.closest("button, label, a, [role=button]");

function pressOf(event: MouseEvent | KeyboardEvent, moment: string) {
  const { timeStamp: time, key, clientX: x = 0, clientY: y = 0 } = event as
    & MouseEvent
    & KeyboardEvent;
  const control = controlAt(event.target);
  const states = ["aria-pressed", "aria-expanded"].map((name) => control?.getAttribute(name));
  return { time, key, x, y, moment, control, meaning: `${control?.textContent} ${states}` };
}

type Press = ReturnType<typeof pressOf>;

/**
 * Whether a press could change anything. Tab, the arrows and the browser's shortcuts only move
 * about.
 */
function mayAct(event: MouseEvent | KeyboardEvent): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  return "key" in event ? event.key === "Enter" || event.key.length === 1 : event.button === 0;
}

/**
 * Whether the second press is half of a double press, and would do something else than the first.
 */
function isAccidental(first: Press, second: Press): boolean {
  const isDouble = second.time - first.time < MOST_MS && second.key === first.key &&
    Math.hypot(second.x - first.x, second.y - first.y) < MOST_PIXELS;
  if (!isDouble) return false;
  if (second.moment !== first.moment) return true;
  if (second.control === first.control) return second.meaning !== first.meaning;
  // If the first control is still in its place, the person has moved on to a neighbour on purpose.
  return second.key
    ? second.key === "Enter" || second.key === " "
    : controlAt(document.elementFromPoint(first.x, first.y)) !== first.control;
}

/**
 * Drops the second half of a double press, by pointer or key, if it would do something else than
 * the first: on another control, or at another `moment`, such as the next turn or screen. A control
 * that stays as it is, as in placing dice or stepping through a replay, takes any number of presses.
 */
export function dropDoublePresses(moment: () => string): void {
  let last: Press | undefined, isDropping = false;

  function drop(event: Event): void {
    if (!isDropping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // A tap also sends `mousedown`. Waiting for the click would let a list of options open.
  for (const type of ["mousedown", "keydown"] as const) {
    addEventListener(type, (event) => {
      const press = pressOf(event, moment());
      // A key that is held down stays one press, however long.
      if (last && "repeat" in event && event.repeat) last.time = press.time;
      isDropping = last !== undefined && mayAct(event) && isAccidental(last, press);
      if (!isDropping) last = press;
      drop(event);
    }, { capture: true });
  }
  addEventListener("click", (event) => (drop(event), isDropping = false), { capture: true });
}
