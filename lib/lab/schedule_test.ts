import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { runInDependencyOrder } from "./schedule.ts";

const needs = new Map(
  Object.entries({ aside: [], fit: [], other: [], pay: ["fit"], career: ["pay", "other"] }),
);

/** Experiments that end when the test says so. */
function start(wanted: string[], most: number) {
  const open = new Map();
  const ending = runInDependencyOrder({
    needs,
    wanted,
    most,
    run(name, { signal }) {
      const turn = open.getOrInsert(name, Promise.withResolvers());
      signal.addEventListener("abort", () => turn.reject(new Error("stopped")));
      return turn.promise.finally(() => open.delete(name));
    },
  });
  async function end(name: string, more: string[] = []) {
    open.get(name).resolve(more);
    await pause(0);
    return [...open.keys()].sort();
  }
  return { open, ending, end };
}

Deno.test("the longest chain starts first, and each experiment as soon as there is room", async () => {
  const { open, ending, end } = start([...needs.keys()], 2);
  assert.deepEqual([...open.keys()], ["fit", "other"]);
  assert.deepEqual(await end("fit"), ["other", "pay"]);
  assert.deepEqual(await end("pay"), ["aside", "other"]);
  assert.deepEqual(await end("other"), ["aside", "career"]);
  await end("career");
  await end("aside");
  await ending;
});

Deno.test("one that is wanted later brings in its needs, and none runs twice", async () => {
  const { ending, end } = start(["pay"], 8);
  assert.deepEqual(await end("fit", ["pay"]), ["pay"]);
  assert.deepEqual(await end("pay", ["career"]), ["other"]);
  assert.deepEqual(await end("other", ["career"]), ["career"]);
  assert.deepEqual(await end("career"), []);
  await ending;
});

Deno.test("the first failure stops the others, and starts no more", async () => {
  const { open, ending } = start([...needs.keys()], 2);
  open.get("other").reject(new Error("no dice"));
  await assert.rejects(ending, /no dice/);
  assert.equal(open.size, 0);
});
