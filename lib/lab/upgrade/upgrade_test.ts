import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { formatNotebook, parseNotebook } from "../notebook/ipynb.ts";
import { writeFiles } from "../results/store.ts";
import { fingerprint, STAMP } from "./release.ts";
import { mergeRows } from "./rows.ts";
import { upgradeLab } from "./upgrade.ts";

const DECISIONS = "experiments/decisions.jsonc", TABLE = "experiments/published.csv";
const FINDS = "experiments/pay-finds.jsonc", NOTEBOOK = "notebooks/m1.ipynb";

const lines = (first, last) => `${first}\n\n// far\n// apart\n\n${last}\n`;
const decisions = (rule, edition) => lines(`{ "rule": "${rule}",`, `"edition": ${edition} }`);
const readme = (first, table, last = "End") =>
  lines(first, `<!-- findings -->\n${table}\n<!-- end of findings -->\n${last}`);

/** Its cells are numbered in order, as a release's are. */
function notebook(sources, text) {
  const outputs = [{ output_type: "stream", name: "stdout", text }];
  const cells = sources.map((source) => ({ cell_type: "code", source, metadata: {}, outputs }));
  return formatNotebook({ metadata: {}, cells });
}

const generated = (by) => ({ "results/m1/figures.json": by, [FINDS]: by });

const OLD = {
  "lib/lab/project.ts": "",
  "lib/rules.ts": lines("const sides = 6;", "const stack = 8;"),
  ".gitignore": ".lab\n",
  "README.md": readme("Lab", "old"),
  [DECISIONS]: decisions("rounds", 1),
  [TABLE]: "id,value\na,1\nb,2\n",
  [NOTEBOOK]: notebook(["const games = 100;", "draw(the, chart);"], "old"),
  "notebooks/dropped.ipynb": notebook(["gone();"], "old"),
  "experiments/pay-rules/ceiling.ts": 'import "./floor.ts";',
  "experiments/pay-rules/floor.ts": "// floor",
  "experiments/pay-rules/score.ts": "// score",
  ...generated("old"),
};

const NEW = {
  "lib/lab/project.ts": "",
  "lib/rules.ts": lines("const sides = 6;", "const stack = 9;"),
  "lib/added.ts": "// added",
  ".gitignore": ".lab\n",
  "README.md": readme("Lab", "new", "New end"),
  [DECISIONS]: decisions("rounds", 2),
  [TABLE]: "id,value\na,1\nb,3\nc,4\n",
  [NOTEBOOK]: notebook(["start();", "const games = 100;", "draw(the, better, chart);"], "new"),
  ...generated("new"),
};

/** A user's lab of the release `OLD`, not yet in git. It is the folder `within` its repository. */
function setUp(within = ".") {
  const home = Deno.makeTempDirSync(), top = join(home, "mine"), lab = join(top, within);
  const user = ["-c", "user.name=A", "-c", "user.email=a@localhost", "-c", "commit.gpgsign=false"];
  const git = (words) =>
    execFileSync("git", [...user, ...words.split(" ")], { cwd: top, stdio: "pipe" }).toString();
  const write = (files, folder = lab) => writeFiles(new Map(Object.entries(files)), folder);
  function release(files) {
    const folder = Deno.makeTempDirSync({ dir: home });
    write(files, folder);
    write({ [STAMP]: fingerprint(folder) }, folder);
    return folder;
  }
  function commit(files = {}) {
    write(files);
    for (const words of ["init -q", "add -A", "commit -qm save"]) git(words);
  }
  cpSync(release(OLD), lab, { recursive: true });
  const read = (path) => Deno.readTextFileSync(join(lab, path));
  return {
    ...{ lab, git, write, release, commit, read },
    has: (path) => existsSync(join(lab, path)),
    cells: () => parseNotebook(read(NOTEBOOK), NOTEBOOK).cells.map(({ source }) => source),
    upgrade: (files = NEW, from?) => upgradeLab(lab, release(files), from),
    [Symbol.dispose]: () => rmSync(home, { recursive: true }),
  };
}

Deno.test("an upgrade keeps every edit, and so does the next one after a squash", () => {
  using user = setUp("tools/my lab");
  user.commit({ "notes.txt": "mine", "../game.js": "mine", ...generated("first run") });
  user.commit({
    "lib/rules.ts": lines("const sides = 8;", "const stack = 8;"),
    "README.md": readme("My lab", "mine"),
    [DECISIONS]: decisions("ceiling", 1),
    [TABLE]: "id,value\na,1\nb,2\nmine,5\n",
    [NOTEBOOK]: notebook(["const games = 500;", "draw(the, chart);"], "mine"),
    "notebooks/dropped.ipynb": notebook(["gone();"], "mine"),
    "results/own/figures.json": "mine",
    ...generated("mine"),
  });
  const kept = ["experiments/pay-rules/ceiling.ts", "experiments/pay-rules/floor.ts"];
  assert.deepEqual(user.upgrade(), { conflicts: [], kept });
  const expected = {
    "lib/rules.ts": lines("const sides = 8;", "const stack = 9;"),
    "lib/added.ts": "// added",
    "README.md": readme("My lab", "new", "New end"),
    [DECISIONS]: decisions("ceiling", 2),
    [TABLE]: "id,value\na,1\nb,3\nc,4\nmine,5\n",
    "results/own/figures.json": "mine",
    "notes.txt": "mine",
    "../game.js": "mine",
    ...generated("new"),
  };
  for (const path in expected) assert.equal(user.read(path), expected[path], path);
  assert.deepEqual(user.cells(), ["start();", "const games = 500;", "draw(the, better, chart);"]);
  assert.deepEqual(
    ["experiments/pay-rules/score.ts", "notebooks/dropped.ipynb"].filter(user.has),
    [],
  );
  assert.equal(user.git("diff --name-only"), "");
  assert.throws(() => user.upgrade(), /under way/);

  user.git("merge --quit");
  user.commit();
  assert.equal(user.upgrade(), undefined);
  assert.throws(() => user.upgrade(OLD), /older than the lab/);
  const next = { ...NEW, "lib/rules.ts": lines("const sides = 6;", "const stack = 10;") };
  assert.deepEqual(user.upgrade(next), { conflicts: [], kept: [] });
  assert.equal(user.read("lib/rules.ts"), lines("const sides = 8;", "const stack = 10;"));
  assert.ok(kept.every(user.has));
});

Deno.test("each conflict is named and has both versions, and git can undo the upgrade", () => {
  using user = setUp();
  user.commit();
  user.commit({
    "lib/rules.ts": lines("const sides = 6;", "const stack = 12;"),
    [NOTEBOOK]: notebook(["const games = 100;", "draw(the, red, chart);"], "mine"),
    "experiments/pay-rules/score.ts": "// mine",
  });
  assert.deepEqual(user.upgrade().conflicts.map(({ path, reason }) => `${path}: ${reason}`), [
    "experiments/pay-rules/score.ts: you changed it, and the release drops it. Keep it or delete it",
    "lib/rules.ts: both changed the same lines, from line 6",
    `${NOTEBOOK}: both changed cell 3`,
  ]);
  assert.match(user.read("lib/rules.ts"), /< HEAD\n.*12;\n[^]*9;\n>+ release/);
  assert.match(user.cells()[2], /< HEAD\n.*red[^]*better.*\n>+ release/);
  assert.equal(user.read("experiments/pay-rules/score.ts"), "// mine");
  user.git("reset --hard");
  assert.deepEqual([user.git("status --porcelain"), user.has("lib/added.ts")], ["", false]);
});

Deno.test("an upgrade that cannot start changes nothing, and says what to do", () => {
  using user = setUp();
  function assertRefused(message, from?) {
    const state = () => [fingerprint(user.lab), user.has(".git") && user.git("status")];
    const before = state();
    assert.throws(() => user.upgrade(NEW, from), { name: "InputError", message });
    assert.deepEqual(state(), before);
  }
  assertRefused(/git init && git add/);
  // The first commit already has an edit, which a merge from it would undo.
  const edited = { "lib/rules.ts": lines("const sides = 8;", "const stack = 8;") };
  user.commit(edited);
  assertRefused(/No commit has this lab .* --from/);
  assertRefused(/not an unedited lab/, user.release({ ...OLD, ...edited }));
  assertRefused(/not an unedited lab/, user.release(NEW));

  const old = user.release(OLD);
  user.write({ [TABLE]: "id,value\n", "experiments/own.ts": "" });
  assertRefused(/Not committed: experiments\/published.csv, experiments\/own.ts/, old);
  user.commit({ ".gitignore": "added.ts\n", "lib/added.ts": "// mine" });
  assertRefused(/Git ignores lib\/added.ts/, old);

  rmSync(join(user.lab, "lib/added.ts"));
  user.upgrade(NEW, old);
  assert.equal(user.read("lib/rules.ts"), lines("const sides = 8;", "const stack = 9;"));
});

Deno.test("a table merges by rows, unless both sides changed one", () => {
  const merge = (...tables) => mergeRows(tables.map((rows) => `id\n${rows.join("\n")}\n`));
  assert.equal(merge(["a,1", "b,1"], ["b,2"], ["a,1", "c,1", "b,1"]), "id\nc,1\nb,2\n");
  assert.equal(merge(["a,1"], ["a,2"], ["a,3"]), undefined);
  assert.equal(merge(["a,1"], ["a,2"], []), undefined);
  assert.equal(merge(["a,1"], ["a,1", "a,2"], ["a,1"]), undefined);
  assert.equal(merge(["a,1"], ["a,1", 'b,"two', 'lines"'], ["a,1"]), undefined);
});

Deno.test("the fingerprints that labs have stored stay valid", () => {
  using user = setUp();
  assert.equal(fingerprint(user.lab), "fea7707e8f460238");
});
