// Committed files must not change with the machine, so every number in them passes through here.

/**
 * More digits than any sample supports, yet few enough to hide how processors differ in rounding.
 */
const SIGNIFICANT_DIGITS = 6;

/** A number as it is stored. Whole numbers stay exact. */
export function storedNumber(value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`${value} cannot be stored as a result.`);
  if (Number.isInteger(value)) return value;
  // What should be 0 comes out of a subtraction as 1e-17 or so, and not the same everywhere.
  return Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(SIGNIFICANT_DIGITS));
}

/** Orders text by code unit, whatever the locale. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** JSON with sorted keys, which refuses the numbers that JSON would turn into `null`. */
export function sortedJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, (key, item) => {
    if (typeof item === "number" && !Number.isFinite(item)) {
      throw new RangeError(`"${key}" is ${item}, which JSON cannot hold.`);
    }
    if (item === null || typeof item !== "object" || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => byCodeUnit(a, b)));
  }, indent);
}

/** JSON with stored numbers, and keys in the order given. */
export function resultJson(value: unknown): string {
  return JSON.stringify(
    value,
    (_, item) => typeof item === "number" ? storedNumber(item) : item,
  );
}

/**
 * `resultJson` for a file. The outer two levels get a line for each entry, so that diffs stay
 * readable.
 */
export function linedJson(value: unknown, indent = ""): string {
  const isObject = (item: unknown): item is object => typeof item === "object" && item !== null;
  const entries = isObject(value)
    ? Object.entries(value).filter(([, item]) => item !== undefined)
    : [];
  const isFlat = indent.length > 2 || indent !== "" && !entries.some(([, item]) => isObject(item));
  if (isFlat || entries.length === 0) return resultJson(value) + (indent ? "" : "\n");
  const lines = entries.map(([key, item]) =>
    `${indent}  ${Array.isArray(value) ? "" : `${JSON.stringify(key)}: `}${
      linedJson(item, indent + "  ")
    }`
  );
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return `${open}\n${lines.join(",\n")}\n${indent}${close}${indent ? "" : "\n"}`;
}
