import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Hub } from "./hub.ts";
import { collect, playJobs } from "./jobs.ts";

/** A trial that gives its version, and how many games its worker has played before. */
function countingTrial() {
  const folder = Deno.makeTempDirSync(), path = join(folder, "counting_trial.ts");
  const trial = { url: pathToFileURL(path).href, chunkSize: 1, prepare: () => () => 0 };
  const write = (version: number) =>
    Deno.writeTextFileSync(
      path,
      `let played = 0;
      export default { prepare: ({ shows, fails }) => (seed) => {
        if (fails) throw new Error("no map");
        played++;
        return shows ? { version: ${version}, played } : seed;
      } };`,
    );
  write(1);
  const play = async (params, count, options = {}) => {
    const jobs = [{ trial, params, seeds: "a", count }];
    return (await collect(1, playJobs(jobs, { rootSeed: 1, threads: 1, ...options })))[0];
  };
  return {
    write,
    play,
    /** The first two chunks of a trial are replayed, so `play` must have had more than two. */
    look: async () => (await play({ shows: true }, 1))[0],
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

Deno.test("workers are kept between batches, until their code is edited or a batch fails", async () => {
  using trial = countingTrial();
  await trial.play({}, 3);
  const { played } = await trial.look();
  assert.deepEqual(await trial.look(), { version: 1, played: played + 1 });
  trial.write(2);
  assert.deepEqual(await trial.look(), { version: 2, played: 1 });
  await assert.rejects(trial.play({ fails: true }, 1), /no map/);
  assert.deepEqual(await trial.look(), { version: 2, played: 1 });
});

Deno.test("batches on a hub", async (test) => {
  using trial = countingTrial(), hub = new Hub({ threads: 1 });
  using first = hub.admit(0), second = hub.admit(1);
  const alone = await trial.play({}, 300);

  await test.step("get the games that they would get alone, and share those they have in common", async () => {
    const before = await trial.look();
    // They have no cache, so only the hub can spare a game.
    const both = await Promise.all([first, second].map((hub) => trial.play({}, 16, { hub })));
    assert.deepEqual(both, [alone.slice(0, 16), alone.slice(0, 16)]);
    assert.equal((await trial.look()).played, before.played + 16 + 1);
  });

  await test.step("do not fail with another", async () => {
    const { promise: isUnderWay, resolve: onProgress } = Promise.withResolvers();
    const sound = trial.play({ other: 1 }, 300, { hub: first, onProgress });
    await isUnderWay;
    await assert.rejects(trial.play({ fails: true }, 5, { hub: second }), /failed on seed.*no map/);
    assert.deepEqual(await sound, alone);
  });

  await test.step("need a pass", async () => {
    await assert.rejects(trial.play({}, 1, { hub: { ...first, key: "another" } }));
  });
});
