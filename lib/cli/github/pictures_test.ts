import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { dirname, join } from "node:path";

const SCRIPT = join(import.meta.dirname!, "pictures.ts");
const CHARTS = { "m1/xp.svg": "<svg>\r\n1</svg>", "m2/-größe 2.svg": "<svg>2</svg>" };

/** A checkout with a remote of its own, and a folder of charts beside it. */
function job(files: Record<string, string>) {
  const home = Deno.makeTempDirSync(), charts = join(home, "charts");
  const git = (...args: string[]) => execFileSync("git", args, { cwd: home, encoding: "utf8" });
  git("init", "-q", "checkout");
  git("init", "-q", "--bare", "remote");
  for (const [name, text] of Object.entries(files)) {
    Deno.mkdirSync(dirname(join(charts, name)), { recursive: true });
    Deno.writeTextFileSync(join(charts, name), text);
  }
  return {
    charts,
    git,
    refs: () => git("-C", "remote", "for-each-ref", "--format=%(refname)"),
    run: (...remote: string[]) =>
      spawnSync(
        Deno.execPath(),
        ["run", "--no-config", "--no-npm", "--no-remote", "-A", SCRIPT, charts, ...remote],
        { cwd: join(home, "checkout"), encoding: "utf8" },
      ),
    [Symbol.dispose]: () => Deno.removeSync(home, { recursive: true }),
  };
}

Deno.test("one job publishes the charts at the commit that another job named", () => {
  using reader = job(CHARTS), writer = job(CHARTS), other = job({ ...CHARTS, "m1/xp.svg": "3" });
  Deno.mkdirSync(join(reader.charts, "empty"));
  reader.git("-C", "checkout", "config", "core.autocrlf", "true");
  const commit = reader.run().stdout.trim();
  for (const _ of ["first", "again"]) assert.equal(writer.run("../remote").status, 0);
  assert.equal(writer.refs(), `refs/charts/${commit}\n`);
  for (const [name, text] of Object.entries(CHARTS)) {
    assert.equal(writer.git("-C", "remote", "show", `${commit}:${name}`), text);
  }
  assert.notEqual(other.run().stdout.trim(), commit);
});

Deno.test("a review without charts pushes nothing", () => {
  using writer = job({});
  assert.equal(writer.run("../remote").status, 0);
  assert.equal(writer.refs(), "");
});

Deno.test("anything but charts is refused", () => {
  const cases: [RegExp, (charts: string) => void][] = [
    [/page.html" is not a chart/, (charts) => Deno.writeTextFileSync(`${charts}/page.html`, "")],
    [/\.github" is not a chart/, (charts) => Deno.mkdirSync(`${charts}/.github`)],
    [/link.svg" is not a chart/, (charts) => Deno.symlinkSync("m1/xp.svg", `${charts}/link.svg`)],
    [/more than 50 MB/, (charts) => Deno.truncateSync(`${charts}/m1/xp.svg`, 50_000_001)],
  ];
  for (const [message, spoil] of cases) {
    using writer = job(CHARTS);
    spoil(writer.charts);
    const { status, stderr } = writer.run("../remote");
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.equal(writer.refs(), "");
  }
});

Deno.test("a push that fails, fails the job", () => {
  using writer = job(CHARTS);
  assert.equal(writer.run("../missing").status, 1);
});

Deno.test("the manual's command deletes the charts, and is content if there are none", () => {
  const manual = Deno.readTextFileSync(new URL("../../../docs/pull-requests.md", import.meta.url));
  const [command] = manual.match(/^git .*refs\/charts.*/m)!;
  using writer = job(CHARTS);
  writer.git("-C", "checkout", "remote", "add", "origin", "../remote");
  assert.equal(writer.run("origin").status, 0);
  for (const _ of ["some", "none"]) {
    execFileSync("sh", ["-c", command], { cwd: join(writer.charts, "../checkout"), stdio: "pipe" });
    assert.equal(writer.refs(), "");
  }
});
