import assert from "node:assert/strict";
import { DATA } from "../../pay/testing/sample_data.ts";
import { md } from "../../report/markdown.ts";
import { normalEstimate } from "../../stats/mod.ts";
import { reviewChanges } from "./changes.ts";
import { toHtml } from "./html.ts";
import { toMarkdown } from "./markdown.ts";
import { named, played, snapshot } from "./testing.ts";
import { compareWords } from "./words.ts";

const report = (...sides: Parameters<typeof reviewChanges>) =>
  toMarkdown(reviewChanges(...sides), "main");

const hours = (values: number[]) =>
  snapshot({ m: played("a", values.map((v, i) => named(`xp/${i}`, normalEstimate(v, 5, 99)))) });

Deno.test("an exact move has the digits to see it, and a quantity is one finding", () => {
  assert.match(
    report(hours([191.8]), hours([191.801])),
    /\| 191\.800 \| 191\.801 \| \+0\.001 \| \+0\.00052% \|/,
  );
  assert.match(
    report(hours([100, 200, 300]), hours([90, 100, 240])),
    /\| xp\/1<br>_and 2 more like it, by -20% to -10%_ \| 200 \| 100 \| -100 \| -50% \|\n\n<details>/,
  );
});

Deno.test("what is out of date comes first, with the value that the results were made with", () => {
  const side = (decided: number, used: string) =>
    snapshot({ m: { games: "a", read: { decisions: { "time.round": used }, files: [] } } }, {
      decisions: { time: { round: decided } },
    });
  const text = report(side(0.49, "0.49"), side(0.9, "0.51"), [{ experiment: "m", why: "so" }]);
  assert.match(text, /out of date[^]*\| m \| so \|[^]*\| 0\.49 \| 0\.9 \| 0\.51 in m \|/);
  assert.doesNotMatch(text, /Nothing|No figure|no result/);
});

Deno.test("results in an older form are named, and are not taken for new ones", () => {
  const older = snapshot({}, { unreadable: ["m"] });
  const text = report(older, hours([101]));
  assert.match(text, /Not compared, since .* older form: m\./);
  assert.doesNotMatch(text, /added|101/);
});

Deno.test("each side is held to its own limits", () => {
  const side = (values: number[], most: number) =>
    snapshot({ m: { figures: values.map((value, i) => named(`${i}`, value)) } }, {
      decisions: { limits: { m: { 0: { most }, 1: { most }, 2: { most }, 3: { most } } } },
    });
  assert.deepEqual(reviewChanges(side([9, 9, 4, 1], 5), side([9, 1, 4, 1], 3)).limits, [
    { state: "still broken", breach: "m: 0 (0) is 9, above 3" },
    { state: "was broken", breach: "m: 1 (1) is 9, above 5" },
    { state: "broke", breach: "m: 2 (2) is 4, above 3" },
  ]);
});

Deno.test("answers are compared by their words, however the lines break", () => {
  assert.deepEqual(compareWords("a b c d", "x a c y z"), [
    { before: "", after: "x" },
    { same: "a" },
    { before: "b", after: "" },
    { same: "c" },
    { before: "d", after: "y z" },
  ]);
  const side = (answer: string) => snapshot({ m: { answer } });
  assert.deepEqual(reviewChanges(side("Up to\n9%."), side("Up\nto 9%.")).answers, []);
  assert.match(
    report(side(md`${"a_b"} is 9% off`), side(md`${"a_b"} is 12% off`)),
    /\*\*m:\*\* a\\_b is <del>9%<\/del> <ins>12%<\/ins> off/,
  );
});

Deno.test("settings are priced on both sides, and score data of another shape is passed over", () => {
  const stored = Deno.readTextFileSync(
    new URL("../../../results/score-data.json", import.meta.url),
  );
  const side = (edit = (_data) => {}) => {
    const scoreData = JSON.parse(stored);
    edit(scoreData);
    return snapshot({}, { scoreData });
  };
  const moved = (edit) => reviewChanges(side(), side(edit)).settings;
  assert.deepEqual(moved(() => {}), []);

  const [duel, ...others] = moved((data) => data.pay.principalities[2].multiplier *= 2);
  assert.deepEqual([duel.settings, others], ["opponents=1", []]);
  assert.ok(Math.abs(duel.after.pay - 2 * duel.before.pay) <= 1);

  const fog = moved((data) => data.values["fog=on"].points += 5)
    .find(({ settings }) => settings === "fog=on");
  assert.ok(fog.after.score > fog.before.score && fog.after.pay > fog.before.pay);
  assert.equal(fog.after.rounds, fog.before.rounds);

  const [first] = moved((data) => {
    data.pay.perRound *= 2;
    data.values["peace=2"].points += 3;
  });
  assert.notEqual(first.after.score, first.before.score);

  assert.match(report(side((data) => delete data.decisions), side()), /another shape/);
});

Deno.test("another subject's settings are compared too, also in the older form of its score data", () => {
  const { pay, decisions } = DATA;
  const side = (points, game = "pig") => {
    const values = {
      "opponents=2": { points: 0, length: 0, default: true },
      "goal=100": { points: 0, length: 0, default: true },
      "goal=50": { points, length: -0.7 },
    };
    const own = { perRound: 5, baseRounds: 6, opponents: { 2: { multiplier: 1, cap: 14 } } };
    const scoreData = { version: 1, game, decisions, pay: own, baseLength: 2, values, pairs: {} };
    return snapshot({}, { scoreData, decisions: { pay } });
  };
  const [{ settings, before, after }, ...others] = reviewChanges(side(0), side(9)).settings;
  assert.deepEqual([settings, others], ["goal=50", []]);
  assert.ok(after.score > before.score && after.pay > before.pay);
  assert.match(report(side(0), side(0, "hog")), /another shape or game/);
});

Deno.test("text from files stays text in every report, and mentions nobody", () => {
  const nasty = "<script>x</script>|*a* @someone #1 GH-2 www.example.com ![](http://a.b) :tada:";
  const side = (value: number) =>
    snapshot({
      [nasty]: {
        figures: [named(nasty, value)],
        answer: nasty.repeat(value),
      },
    }, {
      decisions: { [nasty]: nasty.repeat(value) },
      charts: new Map(value > 1 ? [[nasty, `<svg>${nasty}</svg>`]] : []),
    });
  const review = reviewChanges(side(1), side(2), [{ experiment: nasty, why: nasty }]);
  for (const images of [undefined, () => "chart.svg"]) {
    const markdown = toMarkdown(review, nasty, images);
    assert.ok(markdown.includes("&lt;script>x&lt;/script>\\|\\*a\\*"));
    assert.doesNotMatch(markdown, /<script|<svg|@s|#1|GH-|www\.|!\[]|:\/\/|:tada/);
  }
  const html = toHtml(review, nasty);
  assert.doesNotMatch(html, /<script|<svg/);
  assert.match(html, /src="data:image\/svg\+xml;base64,/);
});

Deno.test("a comment fits GitHub's limit, keeps the largest move and counts what it leaves out", () => {
  const side = (factor: number) =>
    snapshot({
      m: played("a", Array.from({ length: 3000 }, (_, i) => named(`é${i}`, 9 + factor * i))),
    });
  const review = reviewChanges(side(0), side(1));
  const comment = toMarkdown(review, "main", () => "chart.svg");
  assert.ok(toMarkdown(review, "main").length > 65_536 && comment.length < 65_536);
  assert.match(comment, /é2999 [^]*\d+ left out for length/);
});

Deno.test("a newer edition of the file is no decision", () => {
  const side = (decisions: object) => snapshot({}, { decisions });
  assert.match(report(side({}), side({ edition: 5 })), /Nothing changed/);
});

Deno.test("a review follows a finding by its id, and tells a worse one from noise", () => {
  const side = (games: string, found?: [state: string, cost: number]) => {
    const [state, cost = 0] = found ?? [], interval = [cost - 0.5, cost + 0.5];
    const finding = { id: "a", group: "farm", title: `Pays ${cost}.`, state, cost, interval };
    return snapshot({ m: { games, findings: found && [finding] } });
  };
  const cases = [
    [["present", 3], ["fixed", 1], "went"],
    [["fixed", 1], ["present", 3], "came"],
    [undefined, ["present", 3], "came"],
    [["present", 3], ["uncertain", 3], "became uncertain"],
    [["uncertain", 3], ["present", 3], "became certain"],
    [["present", 3], undefined, "dropped out"],
    [["present", 3], ["present", 4], "got worse"],
    [["present", 3], ["present", 2], "got better"],
    [["present", 3], ["present", 3.3], "moved"],
    [["present", 3], ["present", 3.3], "got worse", "old"],
    [["present", 3], ["present", 3], undefined],
    [["fixed", 1], ["fixed", 1.1], undefined],
    [undefined, ["fixed", 1], undefined],
  ];
  for (const [before, after, expected, games = "new"] of cases) {
    const { findings } = reviewChanges(side("old", before), side(games, after));
    assert.equal(findings[0]?.change, expected, `${before} to ${after}`);
  }
  assert.match(
    report(side("a", ["present", 3]), side("a", ["fixed", 1])),
    /1 finding went[^]*m\/a \| went \| Pays 3\. \| Fixed: Pays 1\./,
  );
});

Deno.test("a review opens with a changed subject or sample, and lists the limits that it cannot check", () => {
  const side = (game: string, sample: number, value?: number) => {
    const read = { subject: { game, isReconstruction: game === "dice" }, decisions: {}, files: [] };
    return snapshot({ m: { figures: [named("xp", value)], read } }, {
      decisions: { subject: { game, sample }, limits: { m: { xp: { most: 5 } } } },
    });
  };
  const text = report(side("dice", 1, 3), side("pig", 0.1));
  assert.match(text, /subject changed from .*dice.* to .*pig.*sample changed from 1 to 0\.1/);
  assert.match(text, /is missing.* \| not checked \|/);
  assert.doesNotMatch(report(side("pig", 1, 3), side("pig", 1, 4)), /subject/);
});
