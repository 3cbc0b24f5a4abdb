// A page without a screen, in which classic browser scripts run. It has its own globals, so scripts
// cannot harm the lab or another game, and nothing on it outlasts a game except their own variables.

import { format } from "node:util";
import vm from "node:vm";
import type { HandedText } from "../../game/trial.ts";
import { drawerOf, seededRandom, STREAM } from "../pool/chance.ts";
import { EventLoop } from "./event_loop.ts";
import { compileIn, joinRealms } from "./realm.ts";

/** The globals that draw, play sound, listen or send. Each is a stub, which accepts any use and does nothing. */
const STUBBED = `document navigator screen history alert confirm prompt addEventListener
  removeEventListener dispatchEvent postMessage scrollTo focus getComputedStyle matchMedia fetch
  XMLHttpRequest WebSocket Worker Image Audio AudioContext Path2D OffscreenCanvas HTMLElement
  customElements ResizeObserver MutationObserver IntersectionObserver`.split(/\s+/);

/** These have no side effects, so the page gets the real ones. */
const REAL = `URL URLSearchParams TextEncoder TextDecoder atob btoa Event CustomEvent EventTarget`
  .split(/\s+/);

/** The methods of `console` that write a line. The others do nothing. */
const LOGGING = "log info debug warn error trace dir table".split(" ");

/** A stub lacks these, so that a loop over its relatives ends, and `await` does not take it for a promise. */
const ABSENT = `firstChild lastChild firstElementChild lastElementChild nextSibling previousSibling
  nextElementSibling previousElementSibling then`.split(/\s+/);

/** A made-up answer to these would quietly play other settings than were asked for. */
const FORM_FIELDS = ["value", "valueAsNumber", "checked", "selectedIndex"];

/** It uses no outer variable, so that `compileIn` can copy it into a page. */
function createStub(absent: string[], fields: string[], isPlaying: () => boolean): unknown {
  const readField = (name: string) => {
    if (!isPlaying()) return stub;
    throw new Error(
      `A game reads .${name} of a form, and the lab shows no page. Hand it that setting in play.`,
    );
  };
  const toPrimitive = (hint: string) => hint === "string" ? "" : 0;
  const exceptions = new Map<PropertyKey, (() => unknown)>([
    [Symbol.toPrimitive, () => toPrimitive],
    [Symbol.iterator, () => () => [].values()],
    ["hasChildNodes", () => () => false],
    ["length", () => 0],
    ...absent.map((name) => [name, () => undefined] as const),
    ...fields.map((name) => [name, () => readField(name)] as const),
  ]);
  const stub: unknown = new Proxy(function () {}, {
    get(_, key) {
      const exception = exceptions.get(key);
      return exception ? exception() : typeof key === "symbol" ? undefined : stub;
    },
    set: () => true,
    apply: () => stub,
    construct: (_, __, made) => made === stub ? stub as object : Object.create(made.prototype),
  });
  return stub;
}

/** Its items are its properties, as in a browser. */
class PageStorage {
  getItem(key: string) {
    return Object.hasOwn(this, key) ? `${Reflect.get(this, key)}` : null;
  }
  setItem(key: string, value: unknown) {
    Reflect.set(this, key, `${value}`);
  }
  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
  clear() {
    for (const key of Object.keys(this)) this.removeItem(key);
  }
  key(index: number) {
    return Object.keys(this)[index] ?? null;
  }
  get length() {
    return Object.keys(this).length;
  }
}

export class Page {
  // An ordinary context would make every use of a global a hundred times slower.
  readonly #window = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    microtaskMode: "afterEvaluate",
  });
  readonly #loop = new EventLoop(this.#window);
  /** Unlike `vm.runInContext`, it runs no promise jobs, so a name's first use is like any other. */
  readonly #evaluate: (code: string) => () => unknown = this.#window.eval;
  readonly #getters = new Map<string, () => unknown>();
  /** Each storage, with what it held once the scripts had loaded. */
  readonly #stored: [PageStorage, object][];
  #isPlaying = false;

  /** Gets each line of the scripts' `console`. Without it, a line is not even put together. */
  onLine: ((line: string) => void) | undefined;

  /** A shallow copy that is an object of the scripts' own. */
  readonly copyIn = compileIn(this.#window, <Flat extends object>(flat: Flat) => ({ ...flat }));

  /** Runs the scripts, in order. */
  constructor(scripts: HandedText[], onLine?: Page["onLine"]) {
    const page = this.#window;
    this.onLine = onLine;
    page.structuredClone = joinRealms(page);
    const stub = compileIn(page, createStub)(ABSENT, FORM_FIELDS, () => this.#isPlaying);
    for (const name of STUBBED) page[name] = stub;
    for (const name of REAL) page[name] = Reflect.get(globalThis, name);
    for (const name of ["window", "self", "top", "parent"]) page[name] = page;
    Object.assign(page, {
      localStorage: new PageStorage(),
      sessionStorage: new PageStorage(),
      location: new URL("http://localhost/"),
      innerWidth: 1280,
      innerHeight: 720,
      devicePixelRatio: 1,
    });
    this.#setChance();
    this.#setClock(stub as object);
    this.#setConsole(stub as object);
    for (const { url, text } of scripts) {
      vm.runInContext(text, page, { filename: url });
      this.runJobs();
    }
    this.#stored = [page.localStorage, page.sessionStorage].map((held) => [held, { ...held }]);
    this.#isPlaying = true;
  }

  #setConsole(stub: object): void {
    const value = (...parts: unknown[]) => void this.onLine?.(format(...parts));
    const methods = LOGGING.map((name) => [name, { value, writable: true }]);
    this.#window.console = Object.create(stub, Object.fromEntries(methods));
  }

  #setChance(): void {
    // The page gets its own copy of the function, since V8 does not inline a call into another realm.
    this.#window.Math.random = compileIn(this.#window, drawerOf)(STREAM);
    this.#window.crypto = {
      getRandomValues(list: ArrayBufferView) {
        const bytes = new Uint8Array(list.buffer, list.byteOffset, list.byteLength);
        for (const i of bytes.keys()) bytes[i] = 256 * seededRandom();
        return list;
      },
      randomUUID: () =>
        "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"
          .replace(/x/g, () => Math.floor(16 * seededRandom()).toString(16)),
    };
  }

  /** The clock reads 0 while the scripts load. In a game it is the thread's own, which the sandbox refuses. */
  #setClock(stub: object): void {
    const page = this.#window, { Date: PageDate } = page;
    // Every other clock calls `Date.now`, so that a game's file can stop the clock in one line.
    PageDate.now = () => this.#isPlaying ? Date.now() : 0;
    page.Date = new Proxy(PageDate, {
      apply: () => `${new PageDate(PageDate.now())}`,
      construct: (_, args, made) =>
        Reflect.construct(PageDate, args.length > 0 ? args : [PageDate.now()], made),
    });
    page.performance = Object.create(stub, {
      now: { value: () => PageDate.now(), writable: true },
    });
    page.Temporal = Temporal;
  }

  /** Drops the timers and the stored items that a game has left. */
  reset(): void {
    this.#loop.reset();
    for (const [storage, items] of this.#stored) {
      storage.clear();
      Object.assign(storage, items);
    }
  }

  /** What a top-level name of the scripts holds now. Only code in their scope sees a `let` or a class. */
  readonly script = (name: string): unknown => {
    let get = this.#getters.get(name);
    if (!get) this.#getters.set(name, get = this.#evaluate(`() => ${name}`));
    return get();
  };

  readonly runTimers = (isDone?: () => unknown): void => this.#loop.run(isDone);

  /** Runs the promise jobs that are due, and throws what they left uncaught. A game ends with this. */
  runJobs(): void {
    this.#loop.runJobs();
  }
}
