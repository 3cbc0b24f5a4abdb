// A page has its own `Array`, `Object` and so on, which is called a realm. In a browser a script meets
// no other. Here it meets the lab's too, and must not take another branch for that.

import vm from "node:vm";

type Class = { prototype: object };

/** A copy of a function that belongs to a page. It may use nothing around it. */
export function compileIn<Own>(page: vm.Context, own: Own): Own {
  return vm.runInContext(`(${own})`, page);
}

function acceptInstances(own: Class, foreign: object): void {
  const { isPrototypeOf } = Object.prototype;
  Object.defineProperty(own, Symbol.hasInstance, {
    configurable: true,
    // A subclass inherits this, but has no counterpart in the lab.
    value(this: Class, value: object) {
      return isPrototypeOf.call(this.prototype, value) ||
        this.prototype === own.prototype && isPrototypeOf.call(foreign, value);
    },
  });
}

/**
 * Makes `instanceof` in a new page accept the lab's objects, whoever hands them in: `play`, an
 * imported module or a class such as `URL`. Returns a `structuredClone` whose copies are the page's own.
 */
export function joinRealms(page: vm.Context) {
  const accept = compileIn(page, acceptInstances), counterparts = new Map<object, object>();
  for (const name of Object.getOwnPropertyNames(page)) {
    const foreign = Reflect.get(globalThis, name)?.prototype;
    if (!foreign || !page[name]?.prototype) continue;
    accept(page[name], foreign);
    counterparts.set(foreign, page[name].prototype);
  }

  function adopt(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    const counterpart = counterparts.get(Object.getPrototypeOf(value));
    // An object that was adopted already has the page's prototype, so a cycle ends here.
    if (!counterpart) return;
    const parts = ArrayBuffer.isView(value)
      ? [value.buffer]
      : value instanceof Map || value instanceof Set
      ? [...value.keys(), ...value.values()]
      : Object.values(value).concat(value instanceof Error ? [value.cause] : []);
    Object.setPrototypeOf(value, counterpart);
    for (const part of parts) adopt(part);
  }

  return (...given: Parameters<typeof structuredClone>) => {
    const copy = structuredClone(...given);
    adopt(copy);
    return copy;
  };
}
