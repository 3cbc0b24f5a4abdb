import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Trial } from "../../trials/trial.ts";
import { collect, playJobs } from "./jobs.ts";

/** Its facts are its version, and how many seeds this copy of the module has played. */
const countingTrial = (version: number) =>
  `let played = 0;
  export default { prepare: ({ fails }) => () => fails ? undefined : [${version}, ++played] };`;

Deno.test("workers are kept between batches, until their code is edited or a batch fails", async () => {
  const folder = Deno.makeTempDirSync(), path = join(folder, "counting_trial.ts");
  const trial = { url: pathToFileURL(path).href, chunkSize: 1 } as Trial<object, number[]>;
  const options = { rootSeed: 1, threads: 1, cache: { folder } };
  const play = async (seeds: string, params = {}) =>
    (await collect(1, playJobs([{ trial, params, seeds, count: 1 }], options)))[0][0];
  try {
    Deno.writeTextFileSync(path, countingTrial(1));
    assert.deepEqual([await play("a"), await play("b")], [[1, 1], [1, 2]]);
    Deno.writeTextFileSync(path, countingTrial(2));
    assert.deepEqual([await play("a"), await play("b")], [[2, 1], [2, 2]]);
    await assert.rejects(play("c", { fails: true }), /It returned nothing/);
    assert.deepEqual(await play("c"), [2, 1]);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
});
