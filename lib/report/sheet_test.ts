import assert from "node:assert/strict";
import { proportion } from "../stats/mod.ts";
import { checkPublishedIds } from "./figures/comparison.ts";
import { parsePublished, publishedNumber } from "./figures/published.ts";
import { sheet } from "./sheet.ts";

const PUBLISHED = parsePublished(
  `id,notebook,figure,low,high,unit,games,kind,tuned_to
wins-2p,demo,Wins,50.0,50.0,%,,simulated,
cut,demo,Cut,9,16,%,,simulated,`,
  "published.csv",
);
const IDS = PUBLISHED.map(({ id }) => id);
const rows = [
  { players: 2, bot: "weak", wins: 50, rounds: proportion(5, 10) },
  { players: 4, bot: "weak", wins: 25, rounds: undefined },
];
const both = sheet(rows, { players: "Players", bot: "Bot" }, {
  wins: { label: "Wins", unit: "%", id: "wins", published: "wins-{players}p" },
  rounds: { label: "Mean rounds", unit: "rounds", id: "rounds/{players}", missing: "none won" },
  losses: { label: "Losses", unit: "%", of: (row) => 100 - row.wins },
});

Deno.test("a sheet's table has its conditions first, and says each unit once", () => {
  assert.deepEqual(Object.entries(both.table()[1]), [
    ["Players", 4],
    ["Bot", "weak"],
    ["Wins (%)", 25],
    ["Mean rounds", undefined],
    ["Losses (%)", 75],
  ]);
  assert.deepEqual(Object.keys(both.table("losses")[0]), ["Players", "Bot", "Losses (%)"]);
});

Deno.test("a quantity with an id is a figure in each row, compared where it was published", () => {
  const figures = both.figures(IDS);
  assert.deepEqual(figures.map(({ id, published }) => [id, published]), [
    ["wins/players=2/bot=weak", "wins-2p"],
    ["wins/players=4/bot=weak", undefined],
    ["rounds/2", undefined],
    ["rounds/4", undefined],
  ]);
  assert.equal(figures[0].label, "Wins, players: 2, bot: weak");
  assert.deepEqual([figures[1].exact, figures[3].missing], [25, "none won"]);
});

Deno.test("a mistyped field, quantity or published id is refused by name", () => {
  const of = (quantities) => sheet(rows, { players: "Players" }, quantities);
  assert.throws(() => of({ wnis: { label: "Wins" } }), /"wnis".*players, bot, wins/);
  assert.throws(() => of({ wins: { label: "Wins", id: "{seat}" } }).figures(IDS), /"seat"/);
  assert.throws(() => of({ wins: { label: "Players" } }).table(), /Two columns/);
  assert.throws(() => both.table("loses"), /"loses".*wins, rounds, losses/);
  const mistyped = of({ wins: { label: "Wins", unit: "%", published: "win-{players}p" } });
  assert.throws(
    () => checkPublishedIds("demo", mistyped.figures(IDS), PUBLISHED),
    /win-2p, which is no row/,
  );
});

Deno.test("the usual chart joins numbers along x, lists names down y, and skips what is missing", () => {
  const dotsIn = ({ svg }) => svg.match(/<circle/g).length;
  const joined = both.chart(["wins", "losses"]), listed = both.chart("rounds", { along: "bot" });
  assert.deepEqual([joined.title, dotsIn(joined), dotsIn(listed)], ["Wins by players", 4, 1]);
  assert.match(joined.svg, />Losses<[^]*data-x="linear 2 4 [^]*aria-label="line"/);
  assert.match(joined.svg, />2<\/text>\s*<text[^>]*>4</);
  assert.match(listed.svg, /data-y="point &quot;weak&quot;/);
});

Deno.test("a chart has a ring at each published value, and at both ends of a range", () => {
  const circles = ({ svg }) =>
    [...svg.matchAll(/<circle r="([\d.]+)" cy="([\d.]+)" cx="([\d.]+)"/g)].map((found) =>
      found.slice(1)
    );
  const ringed = both.chart("wins").beside(PUBLISHED), [duel, , ...rings] = circles(ringed);
  assert.deepEqual(rings, [["6", duel[1], duel[2]]]);
  assert.match(ringed.svg, />Published</);
  const ranged = both.chart("rounds", { along: "bot", published: [{ id: "cut", y: "weak" }] });
  assert.equal(circles(ranged.beside(PUBLISHED)).length, 3);
  assert.equal(ranged.beside([]).svg, ranged.svg);
});

Deno.test("a published number is quoted by its id, and a range by its end", () => {
  assert.equal(publishedNumber(PUBLISHED, "wins-2p"), 50);
  assert.equal(publishedNumber(PUBLISHED, "cut", "high"), 16);
  assert.throws(() => publishedNumber(PUBLISHED, "cut"), /range, 9 to 16/);
  assert.throws(() => publishedNumber(PUBLISHED, "wins-3p"), /no row "wins-3p"/);
});

Deno.test("without an id of its own, a quantity is a figure only where it was published", () => {
  const idsOf = (published, test) =>
    sheet(rows, { players: "Players" }, { wins: { label: "Wins", published } })
      .where(test).figures(IDS).map(({ id }) => id);
  assert.deepEqual(idsOf("wins-{players}p", () => true), ["wins-2p"]);
  assert.deepEqual(idsOf("wins-{players}p", (row) => row.players === 4), []);
  assert.deepEqual(idsOf("cut", (row) => row.players === 4), ["cut"]);
});

Deno.test("decimals round a column, and leave its figure whole", () => {
  const third = sheet([{ share: 100 / 3 }], {}, {
    share: { label: "Share", id: "s", decimals: 1 },
  });
  assert.deepEqual([third.table()[0].Share, third.figures([])[0].exact], [33.3, 100 / 3]);
});
