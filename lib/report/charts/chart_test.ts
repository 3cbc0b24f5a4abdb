import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import { DOMParser } from "linkedom/worker";
import { mapChart } from "../../dice/map/chart.ts";
import { BOTS, parseSettings, tableMaker } from "../../dice/mod.ts";
import { chart, type ChartOptions } from "./chart.ts";
import { overhang } from "./overhang.ts";
import { COLOURS } from "./palette.ts";
import { shapeOf } from "./svg.ts";

const draw = () =>
  chart({
    title: "<script>a & b</script>",
    legend: [{ label: "<b>", colour: COLOURS.blue }],
    marks: [Plot.line([[0, 1 / 3], [1 / 7, 2], [1, 0]], { clip: true })],
  }).svg;

Deno.test("a chart drawn twice is the same plain SVG, and its text stays text", () => {
  const svg = draw();
  assert.equal(draw(), svg);
  assert.match(svg, /^<svg[^>]* xmlns="http:\/\/www\.w3\.org\/2000\/svg"/);
  assert.match(svg, /clip-path="url\(#clip-1\)"/);
  assert.match(svg, /&lt;script&gt;a &amp; b/);
  assert.doesNotMatch(svg, /<script|<style|<b>|\d\.\d{3}/);
});

Deno.test("a control character in a name does not reach the SVG", () => {
  const name = "Moat\x01\x1bkeep", marks = [Plot.barY([{ name }], { x: "name", y: 1 })];
  const { svg } = chart({ title: name, marks });
  assert.match(svg, /<text[^>]*>Moat {2}keep</);
  assert.doesNotMatch(svg, /[^\P{Cc}\n]/u);
});

Deno.test("Plot's own legend is refused with the way to draw one", () => {
  const marks = [Plot.dot([{ kind: "a" }], { x: "kind", fill: "kind" })];
  assert.throws(() => chart({ title: "", color: { legend: true }, marks }), /`legend` list/);
});

Deno.test("the largest map with all terrain draws within the size limit", () => {
  const settings = parseSettings("mapSize=huge opponents=7 terrain=mixed neutral=10");
  const { svg } = mapChart(tableMaker(settings, { player: BOTS.level2 })(1).state, {
    title: "Map",
  });
  assert.ok(svg.length < 100_000);
  for (const word of ["River", "Portal", "Unowned", "barracks", "tower", "vault"]) {
    assert.ok(svg.includes(word), word);
  }
});

Deno.test("a name in an attribute stays text", () => {
  const marks = [Plot.dot([{ name: '"Fish" & <chips>' }], { x: 1, ariaLabel: "name" })];
  assert.match(chart({ title: "", marks }).svg, /="&quot;Fish&quot; &amp; &lt;chips&gt;"/);
});

Deno.test("a chart without data still draws", () => {
  assert.match(chart({ title: "None", marks: [Plot.dot([])] }).svg, />None</);
});

Deno.test("the margins grow to hold the labels, and the plot keeps half of its room", () => {
  const drawn = (name: string) => {
    const marks = [Plot.dot([{ name, n: 1 }, { name: "b", n: 2 }], { x: "n", y: "name" })];
    const { svg } = chart({ title: "", y: { label: null }, marks });
    const [from, to] = svg.match(/data-x="linear 1 2 (\d+) (\d+)"/)!.slice(1).map(Number);
    return { from, to, width: Number(svg.match(/width="(\d+)"/)![1]) };
  };
  assert.deepEqual(drawn("a"), { from: 52, to: 700, width: 752 });
  // In Helvetica at 12 pixels, an n is 6.7 wide and a W 11.3.
  const long = drawn("n".repeat(30)), wide = drawn("W".repeat(100));
  assert.ok(long.from > 30 * 6.7 && long.from < 30 * 6.7 + 40 && long.width === 752);
  assert.ok(wide.from > 100 * 11.3 && wide.to - wide.from > 280 && wide.width > wide.to);
});

Deno.test("no words leave the paper, wherever they stand", () => {
  const name = "A name that is far longer than any margin", rows = [{ name, n: 1 }];
  const cases: Record<string, Partial<ChartOptions>> = {
    panels: { marks: [Plot.dot(rows, { x: "n", fy: "name" })] },
    turned: { x: { tickRotate: -60 }, marks: [Plot.dot(rows, { x: "name", y: "n" })] },
    beside: { marks: [Plot.text(rows, { text: "name", frameAnchor: "right", dx: 300 })] },
    above: { marks: [Plot.text(["a\nb\nc\nd\ne"], { frameAnchor: "top", lineAnchor: "bottom" })] },
    legend: { legend: [{ label: name.repeat(5), colour: COLOURS.blue }] },
    title: { title: "x".repeat(200) },
  };
  for (const [where, options] of Object.entries(cases)) {
    const text = chart({ title: "", ...options }).svg;
    const svg = shapeOf(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
    const paper = { left: 0, top: 0, right: +svg.attributes.width, bottom: +svg.attributes.height };
    assert.deepEqual(overhang(svg, paper), { left: 0, right: 0, top: 0, bottom: 0 }, where);
    assert.notDeepEqual(overhang(svg, { ...paper, right: 0 }).right, 0, where);
  }
});
