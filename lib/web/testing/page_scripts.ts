// Scripts that run in a test's page before the page's own.

/**
 * A script that takes away the built-ins that Safari 17.4 lacks, which is the oldest browser that
 * the page is for. It runs in every page and worker that the tests open.
 */
export const AS_OLDER_BROWSER = `{
  const lacking = [
    [Iterator.prototype, "drop every filter find flatMap forEach map reduce some take toArray"],
    [globalThis, "Iterator Float16Array Temporal DisposableStack AsyncDisposableStack"],
    [globalThis, "requestIdleCallback scheduler navigation"],
    [Promise, "try"],
    [RegExp, "escape"],
    [Error, "isError"],
    [Math, "f16round sumPrecise"],
    [JSON, "rawJSON isRawJSON"],
    [URL, "parse"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [WeakMap.prototype, "getOrInsert getOrInsertComputed"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "toBase64 toHex setFromBase64 setFromHex"],
    [Blob.prototype, "bytes"],
    [Response.prototype, "bytes"],
  ];
  for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
}`;

const NO_PAUSES = `try { localStorage["audamir-pace"] ??= "instant"; } catch {}`;

/**
 * A test presses faster than any person, or on a busy machine much more slowly. So the page is told
 * that a second passes between two presses, or else `pressGap` milliseconds.
 */
const PRESS_CLOCK = `{
  let now = 0;
  for (const type of ["mousedown", "keydown"]) {
    addEventListener(type, (event) => {
      Object.defineProperty(event, "timeStamp", { value: now += window.pressGap ?? 1000 });
    }, true);
  }
}`;

export const WITHOUT_WAITING = NO_PAUSES + PRESS_CLOCK;
