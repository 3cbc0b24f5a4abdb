import assert from "node:assert/strict";
import { type Estimate, normalEstimate } from "../../stats/estimate.ts";
import { checkPublishedIds, compare, comparisonTable, countByStanding } from "./comparison.ts";
import { figure } from "./figure.ts";
import { parsePublished } from "./published.ts";
import { judge } from "./verdict.ts";

const HEADER = "id,notebook,figure,low,high,unit,games,kind,tuned_to";
const parse = (cells: string) =>
  parsePublished(`${HEADER}\nid,book,Label,${cells},\n`, "published.csv");

Deno.test("verdicts allow for both sides' error, and for rounding", () => {
  const cases: [string, Estimate | number | undefined, string][] = [
    // Ours has an error of 0.3 on 20,000 games, so theirs on 1,000 has 1.34: 2.74 is allowed.
    ["23.5,23.5,%,,simulated", normalEstimate(26.2, 0.3, 20_000), "reproduced"],
    ["23.5,23.5,%,,simulated", normalEstimate(26.3, 0.3, 20_000), "near"],
    // On 100 games it is 8.3, which could hide a gap of the margin, however close the two are.
    ["23.5,23.5,%,100,simulated", normalEstimate(30, 0.3, 20_000), "inconclusive"],
    ["23.5,23.5,%,100,simulated", normalEstimate(23.5, 0.3, 20_000), "inconclusive"],
    ["23.5,23.5,%,100,simulated", normalEstimate(33, 0.3, 20_000), "differs"],
    ["1.40,1.40,ratio,,simulated", normalEstimate(1.65, 0.023, 50_000), "inconclusive"],
    ["10,90,%,100,simulated", normalEstimate(50, 0.3, 20_000), "reproduced"],
    ["10,90,%,100,simulated", normalEstimate(89, 0.3, 20_000), "inconclusive"],
    ["1.4,1.4,ratio,,simulated", 1.44, "reproduced"],
    ["1.40,1.40,ratio,,simulated", 1.44, "near"],
    ["0.31,0.31,%,1600,simulated", normalEstimate(0.9, 0.18, 3000), "inconclusive"],
    ["8,8,%,,content", 8, "not comparable"],
    ["23.5,23.5,%,,simulated", normalEstimate(28.6, 0.3, 20_000), "differs"],
    ["100,100,XP,,simulated", 114, "near"],
    ["100,100,XP,,simulated", 116, "differs"],
    ["1.16,1.23,ratio,,simulated", 1.2, "reproduced"],
    ["1.52,1.52,ratio,,rule", 1.5157, "reproduced"],
    ["1.52,1.52,ratio,,rule", 1.51, "differs"],
    ["10,10,rounds,,human", 10, "not measurable"],
    ["10,10,rounds,,simulated", undefined, "not measurable"],
  ];
  for (const [cells, value, verdict] of cases) {
    assert.equal(
      judge(parse(cells)[0], figure({ id: "", label: "", unit: "" }, value)),
      verdict,
      cells,
    );
  }
});

Deno.test("a figure that names a missing row, or one in another unit, is refused", () => {
  const comparing = (published: string, unit: string) => () =>
    checkPublishedIds(
      "book",
      [figure({ id: "wins", label: "", unit, published }, 1)],
      parse("1,1,%,,rule"),
    );
  assert.throws(comparing("di", "%"), /wins is compared with di, which is no row for book/);
  assert.throws(comparing("id", "ratio"), /is in "%", not "ratio"/);
});

Deno.test("a file that only lacks a row is compared as far as it goes", () => {
  const figures = ["id", "new"].map((id) => figure({ id, label: "", unit: "%", published: id }, 1));
  const reasons = [{ published: ["new"], why: "" }];
  assert.deepEqual(checkPublishedIds("book", figures, parse("1,1,%,,rule"), reasons), ["new"]);
});

Deno.test("a row that several figures name gets the worst verdict", () => {
  const figures = [2, 9, 5.5, 7].map((n) =>
    figure({ id: `${n}`, label: "", unit: "turns", published: "id" }, n)
  );
  const rows = compare("book", figures, parse("0,5,turns,,simulated"));
  assert.match(comparisonTable(rows), /\| 9, worst of 4 \|.*differs/);
});

Deno.test("held-out figures are counted apart from all others", () => {
  const kinds = ["simulated,", "simulated,yes", "simulated,follows", "rule,", "content,", "human,"];
  const lines = kinds.map((kind, i) => `${i},book,,1,1,XP,,${kind}`);
  const figures = kinds.map((_, i) =>
    figure({ id: `${i}`, label: "", unit: "XP", published: `${i}` }, i || 5)
  );
  assert.equal(
    countByStanding(compare("book", figures, parsePublished([HEADER, ...lines].join("\n"), ""))),
    "Held out: 1 differs. Fitted: 1 reproduced, 1 differs. Arithmetic: 1 differs. " +
      "Not compared: 1 not comparable, 1 not measurable.",
  );
});

Deno.test("a reason stands under the table while one of its figures is not reproduced", () => {
  const ours = { "cap-2p": 10, "cap-3p": 20, "cap-4p": 11, "pay": 10, "hours": 30 };
  const rows = Object.keys(ours).map((id) => `${id},book,${id},10,10,XP,,simulated,`);
  const published = parsePublished([HEADER, ...rows].join("\n"), "published.csv");
  const figures = Object.entries(ours).map(([id, value]) =>
    figure({ id, label: id, unit: "XP", published: id }, value)
  );
  const table = comparisonTable(compare("book", figures, published, [
    { why: "The rest." },
    { published: ["pay"], why: "Outdated." },
    { published: ["cap"], why: "Longer\ngames." },
  ]));
  assert.deepEqual(table.match(/[^|]+(?= \|$)/gm)!.slice(2).map((cell) => cell.trim()), [
    "reproduced",
    "**differs** (1)",
    "near (1)",
    "reproduced",
    "**differs** (2)",
  ]);
  assert.ok(table.endsWith("|\n\nLikely reasons:\n\n1. Longer games.\n2. The rest."));
  assert.throws(
    () => checkPublishedIds("book", figures, published, [{ published: ["caps"], why: "" }]),
    /names caps, which starts no published id/,
  );
});
