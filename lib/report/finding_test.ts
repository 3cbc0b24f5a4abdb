import assert from "node:assert/strict";
import { describeRemedy, judge, judgeAdvice } from "./finding.ts";

const between = (low, high) => ({ value: (low + high) / 2, interval: [low, high] });
const judged = (claim) =>
  judge({ id: "a", title: "", group: "price", restsOn: "rules", chart: "c", ...claim }, 1.2);

Deno.test("a finding is present or fixed only when its whole interval says so", () => {
  const cases = [
    ["far too much", { factor: 40 }, "present", 40],
    ["too little", { factor: 0.25 }, "present", 4],
    ["never", { factor: 0 }, "present", 1000],
    ["mended", { factor: 1.1 }, "fixed", 1.1],
    ["surely too much", { factor: between(1.5, 2.5) }, "present", 2],
    ["the same, with a wider interval", { factor: between(1, 3) }, "uncertain", 2],
    ["perhaps too little", { factor: between(0.1, 0.9) }, "uncertain", 2],
    ["an interval that reaches below 0", { factor: between(-0.1, 1.1) }, "uncertain", 2],
    ["not measured", { factor: undefined }, "uncertain", 1],
    ["a farm that does not pay", { group: "farm", factor: between(0, 1) }, "fixed", 0.5],
    ["a fault on the other side", { fault: "under", factor: 4 }, "fixed", 0.25],
    ["its own cost", { group: "dull", factor: 4, cost: 98 }, "present", 98],
  ];
  for (const [title, claim, ...expected] of cases) {
    const { state, cost } = judged(claim);
    assert.deepEqual([state, cost], expected, title);
  }
  assert.throws(() => judged({ factor: -3 }), /ratio, not -3/);
  assert.throws(() => judged({ factor: 2, group: "farms" }), /Choose from: farm, /);
  assert.throws(() => judged({ factor: 2, group: "dull" }), /percent of games/);
});

Deno.test("every candidate counts, and not only the one with the highest estimate", () => {
  const noisy = { title: "Noisy", factor: between(0.9, 5), profiles: ["beginner"] };
  const sure = { title: "Sure", factor: between(1.44, 2), profiles: ["good"] };
  const fair = { title: "Fair", factor: 1 };
  const { state, title, profiles } = judged({ candidates: [noisy, sure, fair] });
  assert.deepEqual([state, title, profiles], ["present", "Sure", ["good"]]);
  assert.equal(judged({ candidates: [fair, noisy] }).state, "uncertain");
  assert.equal(judged({ candidates: [fair] }).state, "fixed");
  assert.equal(judged({ candidates: [] }).state, "fixed");
});

Deno.test("a remedy is a command that tries its edits, or is said to be unknown", () => {
  const edits = { "pay.rule": "fair", "freeGame.defaults": "fog=on stock=8", "a.b": "it's" };
  assert.match(
    describeRemedy(judged({ factor: 2, remedy: { text: "Pay less.", edits } })),
    /try pay.rule=fair 'freeGame.defaults=fog=on stock=8' 'a.b="it'\\''s"'\n/,
  );
  assert.equal(describeRemedy(judged({ factor: 2 })), "No remedy is known.");
});

Deno.test("a finding with advice and a command is judged alike", () => {
  const claim = {
    title: "T",
    factor: 3,
    chart: "c",
    edit: "pay",
    remedy: "cut it.",
    command: "hunt",
  };
  const finding = judgeAdvice(claim, 1.2);
  assert.deepEqual([finding.state, finding.cost], ["present", 3]);
  assert.match(describeRemedy(finding), /^Edit `pay`: cut it\.[^]*deno task lab hunt/);
  assert.equal(judgeAdvice({ ...claim, factor: undefined }, 1.2), undefined);
});
