// Parameters and facts are sent to threads and cached as JSON, which silently drops or changes many values.

/** The first part of a value that JSON would lose or change, in words. The value is called `name`. */
export function findNonJson(value: unknown, name: string): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : `${name} is ${value}`;
  if (typeof value === "string" || typeof value === "boolean" || value === null) return undefined;
  if (value === undefined) return `${name} is undefined`;
  if (typeof value !== "object") return `${name} is a ${typeof value}`;
  // This runs for every game, so a part's name is built only once that part has proved to be at fault.
  if (Array.isArray(value)) {
    const index = value.findIndex((item) => findNonJson(item, ""));
    return index < 0 ? undefined : findNonJson(value[index], `${name}[${index}]`);
  }
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    return `${name} is of the class ${value.constructor.name}`;
  }
  for (const key in value) {
    const item = Reflect.get(value, key);
    // A property that is left out reads as undefined again.
    const found = item !== undefined && findNonJson(item, "");
    if (found) return `${name}.${key}${found}`;
  }
}

export const JSON_ADVICE = "Use finite numbers, text, true, false, null, lists and plain objects";
