import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parsePublished } from "../../report/figures/published.ts";
import { quoteFindings } from "./findings_page.ts";
import { judgeAdvice } from "../../report/finding.ts";
import { renderIndexPages } from "./index_page.ts";

Deno.test("the index lists M1 to M8 first, whatever order they ran in", () => {
  const entries = ["manual", "m4-pay", "brier", "m1-wins"]
    .map((name) => ({ name, question: "Why?", trials: 0, figures: [] }));
  assert.deepEqual(
    renderIndexPages(entries, []).get("results/README.md").match(/(?<=^- \[)[\w-]+/gm),
    ["m1-wins", "m4-pay", "brier", "manual"],
  );
});

Deno.test("the index ends with the held-out count, and the rows have a page of their own", () => {
  const published = parsePublished(
    `id,notebook,figure,low,high,unit,games,kind,tuned_to
free,wins,Free,10,10,XP,,simulated,
aimed,wins,Aimed,20,20,XP,,simulated,yes`,
    "published.csv",
  );
  const figures = published.map(({ id }) => ({
    id,
    label: id,
    unit: "XP",
    published: id,
    exact: 20,
  }));
  const entries = [{ name: "wins", question: "Why?", trials: 0, figures }];
  const pages = renderIndexPages(entries, published);
  assert.match(
    pages.get("results/README.md"),
    /\*\*Of 1 .*: 1 differs\.\*\* .*\(published\.md\)\.\n$/,
  );
  assert.match(
    pages.get("results/published.md"),
    /\(published\.svg\)[^]*Aimed.*\| fitted \| reproduced/,
  );
  assert.equal(pages.get("results/published.svg").match(/<circle/g).length, 2);
  assert.deepEqual([...renderIndexPages(entries, []).keys()], ["results/README.md"]);
});

Deno.test("the index opens with the worst finding, and gives each answer one sentence", () => {
  const found = (title, factor) =>
    judgeAdvice({
      title,
      factor,
      chart: "gain",
      edit: "pay.perRound",
      remedy: "lower it.",
      command: "hunt",
    }, 1.2);
  const answer = "Yes. A duel pays 1.5 times as much as a game of\neight. That is a lot.";
  const page = renderIndexPages([
    { name: "a", question: "Why?", answer, figures: [], findings: [found("Mild.", 1.5)] },
    { name: "b", question: "How?", figures: [], findings: [found("Grave.", 40)] },
  ], []).get("results/README.md");
  assert.match(page, /Grave\. \| 40× .* `pay.perRound` \|\n.*Mild\. \| 1\.5×/);
  assert.match(page, /Finding 1\n\n\*\*Grave.*\n\n.*\(b\/gain\.svg\)[^]*deno task lab hunt/);
  assert.match(page, /\*\*Why\?\*\* Yes\. A duel pays 1\.5 times as much as a game of eight\.\n/);
});

Deno.test("a finding about another game is not laid at the subject's door", () => {
  const found = (title, factor, game) =>
    judgeAdvice({
      title,
      factor,
      game,
      chart: "gain",
      edit: "pay.rule",
      remedy: "change it.",
      command: "hunt",
    }, 1.2);
  const page = renderIndexPages([{
    name: "a",
    question: "Why?",
    figures: [],
    read: { decisions: {}, subject: { game: "pig", isReconstruction: false } },
    findings: [found("Grave.", 40, "colony"), found("Mild.", 1.5)],
  }], []).get("results/README.md");
  assert.match(page, /In pig: Mild\..*\n.*In colony: Grave\./);
});

Deno.test("a README keeps every byte outside its marks", () => {
  const own = (middle) =>
    Buffer.from(`K\xf4\xf2\r\n<!-- findings -->${middle}<!-- end of findings -->\r\n`, "latin1");
  const title = "Pays 2× $& more.", found = [{ number: 1, group: "farm", title }];
  const quoted = quoteFindings(own("old"), found);
  assert.ok(quoted.includes(title) && !quoted.includes("old"));
  assert.deepEqual([...quoted.subarray(0, 22)], [...own("").subarray(0, 22)]);
  assert.deepEqual(quoteFindings(Buffer.from("No marks"), found), Buffer.from("No marks"));
});
