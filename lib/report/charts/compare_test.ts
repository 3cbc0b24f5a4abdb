import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import { chart } from "./chart.ts";
import { compareCharts } from "./compare.ts";

const bars = (values: Record<string, number>, options = {}) =>
  chart({
    title: "Pay $& <b>",
    marks: [Plot.barY(Object.entries(values), { x: "0", y: "1", clip: true })],
    ...options,
  }).svg;

const notesOf = (svg: string) => svg.match(/(?<=font-size="18">)[^<]+/g).join(" ");

Deno.test("both charts are shown whole, the old one first, each with its own clip path", () => {
  const [before, after] = [bars({ a: 1, b: 3 }), bars({ a: 2, b: 3 })];
  const svg = compareCharts({ before, after });
  const nested = svg.match(/(?<=\)">\n)<svg[^]*?<\/svg>\n/g);
  assert.deepEqual(nested.map((one) => one.replace(/(Before|After)-/g, "")), [before, after]);
  assert.deepEqual(svg.match(/(?<= id=")[^"]+/g), ["Before-clip-1", "After-clip-1"]);
  assert.deepEqual(svg.match(/(?<=url\(#)[^)]+/g), ["Before-clip-1", "After-clip-1"]);
  assert.equal(notesOf(svg), "Both charts have the same axes. Before After");
});

Deno.test("a changed axis is named, since bars that all fell alike look as they did", () => {
  const before = bars({ a: 100, b: 200 });
  const cases = {
    "The y axis was 0 to 200, and is now 0 to 172.": bars({ a: 86, b: 172 }),
    "The y axis was 0 to 200, and is now 1 to 200 (log).": bars({ a: 100, b: 200 }, {
      y: { type: "log", domain: [1, 200] },
    }),
    "The x axes differ.": bars({ a: 100, c: 200 }),
    "The y axes differ.": bars({ a: 100, b: 200 }, { height: 500 }),
    "The x axes may differ.": before.replace(/ data-x="[^"]*"/, ""),
  };
  for (const [warning, after] of Object.entries(cases)) {
    const notes = notesOf(compareCharts({ before, after }));
    assert.equal(notes.split(" Compare the numbers")[0], warning);
  }
});

Deno.test("a file that is no chart is called so, and does not spoil the other side", () => {
  const after = bars({ a: 1 });
  for (const before of ["<html></html>", after.replace("<rect", "<<<<<<< ours\n$&")]) {
    assert.match(compareCharts({ before, after }), /Before: the file is not a chart[^]*>Pay/);
  }
  assert.equal(compareCharts({ after }), after);
});
