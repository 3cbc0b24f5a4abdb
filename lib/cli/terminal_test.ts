import assert from "node:assert/strict";

Deno.test("a log says once why something runs, however many bars it has", async () => {
  const code = `import { ProgressBar } from "${import.meta.resolve("./progress_bar.ts")}";
    let now = 0;
    performance.now = () => now += 20_000;
    const bar = new ProgressBar("fog", "a rule changed");
    for (const done of [1, 2, 1, 2]) bar.update({ done, cached: 0, total: 2 });
    bar.finish();`;
  const { stderr } = await new Deno.Command(Deno.execPath(), { args: ["eval", code] }).output();
  const log = new TextDecoder().decode(stderr);
  assert.match(log, /^fog \(a rule changed\)\n[^]*50% fog, batch 2[^]*fog: 4 trials played/);
  assert.equal(log.match(/a rule changed/g)!.length, 1);
});
