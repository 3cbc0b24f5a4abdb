import assert from "node:assert/strict";
import { type Figure, figure } from "../figures/figure.ts";
import { Draws } from "../random/draws.ts";
import { type Estimate, normalEstimate, proportion } from "../stats/mod.ts";
import { reviewChanges, type Snapshot } from "./changes.ts";
import { toHtml } from "./html.ts";
import { toMarkdown } from "./markdown.ts";

const named = (id: string, value: Estimate | number | undefined) =>
  figure({ id, label: id, unit: "" }, value);

function snapshot(figures: Figure[], { name = "m", charts = {}, decisions = {} } = {}): Snapshot {
  return {
    decisions,
    files: new Map(),
    experiments: new Map([[name, { figures, charts: new Map(Object.entries<string>(charts)) }]]),
  };
}

const flagged = (before: Figure[], after: Figure[]) =>
  reviewChanges(snapshot(before), snapshot(after)).figures.filter(({ isBeyondNoise }) =>
    isBeyondNoise
  ).map(({ before, after }) => (after ?? before)!.id);

Deno.test("among a hundred noisy figures, about one rerun in twenty flags any", () => {
  const draws = new Draws(1);
  const rerun = () =>
    Array.from(
      { length: 100 },
      (_, i) =>
        named(
          `${i}`,
          proportion(
            Array.from({ length: 300 }, () => draws.below(4)).filter((n) => n === 0).length,
            300,
          ),
        ),
    );
  const alarms =
    Array.from({ length: 200 }, () => flagged(rerun(), rerun())).filter((ids) => ids.length > 0)
      .length;
  assert.ok(alarms >= 2 && alarms <= 20, `${alarms}`);
});

Deno.test("real moves come first, and a median's single step is none", () => {
  const median = (value: number): Estimate => ({
    value,
    standardError: 0.05,
    interval: [value, value],
    sampleSize: 1,
  });
  const before = [
    named("noise", normalEstimate(10, 1, 1)),
    named("small", normalEstimate(10, 1, 1)),
    named("large", normalEstimate(10, 1, 1)),
  ];
  const after = [
    named("noise", normalEstimate(12, 1, 1)),
    named("small", normalEstimate(15, 1, 1)),
    named("large", normalEstimate(0, 1, 1)),
  ];
  assert.deepEqual(flagged(before, after), ["large", "small"]);
  assert.deepEqual(
    flagged([named("a", median(15)), named("b", median(15))], [
      named("a", median(16)),
      named("b", median(17)),
    ]),
    ["b"],
  );
});

Deno.test("an exact figure that changes, goes missing, comes or goes is always shown", () => {
  const before = [named("same", 1), named("rule", 1), named("lost", 1), named("gone", 1)];
  assert.deepEqual(
    flagged(before, [
      named("same", 1),
      named("rule", 2),
      named("lost", undefined),
      named("new", 1),
    ]),
    ["rule", "lost", "gone", "new"],
  );
});

Deno.test("a figure that was missing is new, and one that goes missing is gone", () => {
  const [missing, measured] = [undefined, 1].map((value) => snapshot([named("a", value)]));
  assert.match(toMarkdown(reviewChanges(missing, measured), "main"), /\| new \|/);
  assert.match(toMarkdown(reviewChanges(measured, missing), "main"), /\| gone \|/);
});

Deno.test("names from files stay text in both reports", () => {
  const nasty = "<script>x</script>|*a*";
  const review = reviewChanges(
    snapshot([named(nasty, 1)], { name: nasty, decisions: { [nasty]: 1 } }),
    snapshot([named(nasty, 2)], {
      name: nasty,
      decisions: { [nasty]: nasty },
      charts: { [nasty]: `<svg>${nasty}</svg>` },
    }),
  );
  const [markdown, html] = [toMarkdown(review, nasty), toHtml(review, nasty)];
  assert.equal(markdown.split("&lt;script>x&lt;/script>\\|\\*a\\*").length - 1, 7);
  assert.doesNotMatch(markdown + html, /<script|<svg/);
  assert.match(html, /src="data:image\/svg\+xml;base64,/);
});
