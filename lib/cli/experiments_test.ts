// `.ci/install` tries the installed command. These are the cases that need no package.

import assert from "node:assert/strict";
import { TestLab } from "../lab/testing/test_lab.ts";

/** A temporary folder with a `notes.txt`. The commands of a `TestLab` take no spaces. */
function scratch() {
  const path = Deno.makeTempDirSync();
  Deno.writeTextFileSync(`${path}/notes.txt`, "mine");
  return {
    path,
    names: () => [...Deno.readDirSync(path)].map(({ name }) => name).sort(),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

Deno.test("init fills a folder, and leaves what was in it", async () => {
  using lab = new TestLab(), folder = scratch();
  lab.write("game.dwr.json", "stray");
  assert.match((await lab.lab(`init ${folder.path}`)).out, /try: deno task lab run m1/);
  assert.deepEqual(folder.names(), [
    ".gitignore",
    ".release",
    "deno.json",
    "deno.lock",
    "experiments",
    "lib",
    "notes.txt",
  ]);
});

Deno.test("an init that is refused or fails leaves nothing", async () => {
  using lab = new TestLab(), folder = scratch();
  Deno.symlinkSync("nowhere", `${folder.path}/deno.json`);
  async function assertRefused(name: string, message: RegExp) {
    const { code, err } = await lab.lab(`init ${name}`);
    assert.match(err, message);
    assert.deepEqual([code, folder.names()], [2, ["deno.json", "notes.txt"]]);
  }
  await assertRefused(folder.path, /already has deno\.json\. Nothing was written/);
  await assertRefused(`${folder.path}/notes.txt/lab`, /notes\.txt is not a folder/);
  await assertRefused("lib/inner", /which is being copied/);
  await assertRefused("", /Name a folder/);
  Deno.symlinkSync("nowhere", `${lab.root}/lib/web/unreadable.ts`);
  await assertRefused(`${folder.path}/new/lab`, /cannot be made in .*unreadable\.ts/);
});
