import assert from "node:assert/strict";
import { readInput } from "../project.ts";
import { TestLab } from "../testing/test_lab.ts";

/** What each of these cells gives as its value, in a kernel. */
async function valuesOf(cells: string[]) {
  using lab = new TestLab();
  const [first, ...others] = cells.map((cell) => cell.replace(/^(import|const lab).*$/gm, ""));
  const names = 'import * as all from "../lib/mod.ts"; const { d3, percentOf, Plot, sheet } = all;';
  lab.addNotebook("values", [names + first, ...others]);
  const { err } = await lab.lab("run");
  return JSON.parse(lab.read("notebooks/values.ipynb")).cells.slice(1).map(({ outputs }) => {
    assert.ok(outputs?.length > 0, err);
    return Object.values(outputs.at(-1).data)[0].join("");
  });
}

Deno.test("charts, rows, estimates and positions draw themselves, and other values print as usual", async () => {
  const cases = [
    [`all.chart({ title: "Bare", marks: [Plot.dot([[1, 2]])] })`, /^<img alt="Bare"/],
    [
      `Plot.dot([[1, 2]], { fill: "1" }).plot({ color: { legend: true } })`,
      /^<figure.*image.bmp.*<circle/s,
    ],
    [`Plot.plot({ marks: [Plot.barY([1, 2])] })`, /^<svg.*<rect/s],
    [
      `(await lab.rows({ games: 30 })).filter(Boolean)`,
      /^\| seed \| player.*\n\| \d{5,} \|.*first 20 of 30/s,
    ],
    [`[{ name: "<b>|", mean: NaN }]`, /\| &lt;b>\\\| \| NaN \|/],
    [`percentOf([1, 2, 3, 4], (n) => n > 2)`, /^50 \(15 to 85\)$/],
    [
      `all.tableMaker(all.settingsWith(), { player: all.BOTS.level2 })(3).state`,
      /^<img alt="Round 1"/,
    ],
    [
      `new all.Recording(all.COLONY, all.colonyStart(all.parseBoard("grid: square\\nA..B", "row")), "a")`,
      /^<img alt="row, round 1"/,
    ],
    [`[1, 2]`, /^\[ .*1.*2.* \]$/],
    [
      `const own = {}; own[Deno.jupyter.$display] = () => ({ "text/plain": "mine" }); own`,
      /^mine$/,
    ],
  ];
  const values = await valuesOf(cases.map(([code]) => code));
  cases.forEach(([, expected], i) => assert.match(values[i], expected));
});

Deno.test("the manual's snowball notebook draws its chart, and a lead counts for more in a later round", async () => {
  const [example] = readInput("docs/experiments.md").match(
    /(?<=^```js\n)[^`]*lab\.rounds[^]*?(?=^```)/m,
  )!;
  const [chart, rises] = await valuesOf([
    example.replace("games: 4000", "games: 400"),
    "wins.find(({ round }) => round === 6).won.interval[0] > wins.find(({ round }) => round === 1).won.interval[1]",
  ]);
  assert.match(chart, /^<img alt="How often the leader wins"/);
  assert.match(rises, /true/);
});
