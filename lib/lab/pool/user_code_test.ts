import assert from "node:assert/strict";
import { NEW_CAREER } from "../../pay/career.ts";
import { payUnder } from "../../pay/rule.ts";
import { TestLab } from "../testing/test_lab.ts";
import { guardRule } from "./guarded_rule.ts";

const SWEEP = "sweep --game lines --vary level=1,2 --measure pay-per-hour --games 6 --rule";

/** What runs as the file loads, what runs for each game, and the message after the file's path. */
const FAULTS: [top: string, body: string, message: RegExp][] = [
  ["", "performance.now();", /^uses performance\.now, so the same game .*\n.*\.ts:2$/],
  ["const { random } = Math;", "random();", /^uses Math\.random/],
  ["const Clock = Date;", "new Clock();", /^uses Date,/],
  ["", "try { Date.now(); } catch { return 1; }", /^uses Date\.now/],
  ["const salt = Math.random();", "", /^uses Math\.random, so the same game .* loading/],
  ["", `Deno.env.get("HOME");`, /^uses Deno\.env\.get/],
  [`import { env } from "node:process";`, "env.HOME;", /^uses process\.env/],
  [`import { statSync } from "node:fs";`, `statSync(".");`, /^uses node:fs/],
  ["Deno.exit(0);", "", /^calls exit.* loading/],
  ["", "Deno.exit(0);", /^calls exit/],
  [`import { exit } from "node:process";`, "exit(0);", /^calls exit/],
  ["throw null;", "", /^failed while it was loading: null$/],
  ["", "throw null;", /^failed: it threw null\n/],
  ["const = 1;", "", /^cannot be loaded/],
  ["", "career.realms.rokgard.xp++;", /^changes what it is shown[^]*\.ts:2$/],
  ["let paid = 0;", "if (++paid > 40) return 0;", /^paid otherwise .* Keep no state/],
  ["let start;", "return career.games - (start ??= career.games) + 999;", /^paid otherwise/],
  ["let last = 0;", "const xp = last; last = career.games; return xp;", /^paid otherwise/],
];

const sourceOf = (top: string, body: string) =>
  `${top}\nexport default function pay(game, career) { ${body} return 7; }`;

async function assertBlamed(lab: TestLab, command: string, path: string, message: RegExp) {
  const { code, err } = await lab.lab(command), [, fault] = err.trim().split(`error: ${path} `);
  assert.match(fault ?? `No fault of the file: ${err}`, message);
  assert.equal(code, 2);
}

Deno.test("each fault of a pay rule is told under its file, and spoils no later rule", async () => {
  using lab = new TestLab();
  const pathOf = (name: string | number) => `experiments/pay-rules/r${name}.ts`;
  FAULTS.forEach(([top, body], i) => lab.write(pathOf(i), sourceOf(top, body)));
  lab.write(pathOf("plain"), sourceOf("", ""));
  lab.write(
    pathOf("rich"),
    `import * as library from "../../lib/mod.ts";
    import table from "./table.json" with { type: "json" };
    const known = new Map([["day", new Date(0).getUTCDate()]]);
    export default () => library && table.xp * known.get("day");`,
  );
  lab.write("experiments/pay-rules/table.json", `{ "xp": 7 }`);
  const plain = await lab.lab(`${SWEEP} rplain --json`);
  assert.equal(plain.code, 0, plain.err);
  for (const [i, [, , message]] of FAULTS.entries()) {
    await assertBlamed(lab, `${SWEEP} r${i}`, pathOf(i), message);
  }
  const rich = await lab.lab(`${SWEEP} rrich --json`);
  assert.equal(rich.out.replaceAll("rrich", "rplain"), plain.out, rich.err);
});

Deno.test("a rule's or a bot's file that loops or exits as it loads is stopped", async () => {
  using lab = new TestLab();
  lab.edit("lib/game/trial.ts", /(?<=USUAL_PATIENCE = )\d+/, "0.5");
  const [rule, bot] = ["experiments/pay-rules/slow.ts", "experiments/bots/gone.ts"];
  lab.write(rule, sourceOf("while (true);", ""));
  lab.write(bot, "Deno.exit(0); export default {};");
  await assertBlamed(lab, "train --from gone", bot, /^ended its thread while it was/);
  const { code, err } = await lab.labAlone(`${SWEEP} slow`);
  assert.match(err, /slow\.ts did not end while it was loading/);
  assert.equal(code, 2);
});

Deno.test("a rule that never answers is stopped once, and the lab keeps its clock", () => {
  let calls = 0;
  function pay(): never {
    for (calls++;;);
  }
  const rule = guardRule({ name: "slow", pay }, { secondCopy: pay, modules: [] }, 0.2);
  for (const _ of [1, 2]) {
    assert.throws(() => payUnder(rule, {}, NEW_CAREER), /slow gave no answer in 0\.2 seconds/);
  }
  assert.ok(calls <= 1 && Math.random() < Date.now());
});
