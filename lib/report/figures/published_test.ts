import assert from "node:assert/strict";
import { parsePublished } from "./published.ts";

const HEADER = "id,notebook,figure,low,high,unit,games,kind,tuned_to";
const fileOf = (...rows: string[]) => [HEADER, ...rows.map((row) => `a,book,A,${row}`)].join("\n");

Deno.test("published figures read the same however a spreadsheet saved them, with their zeros", () => {
  const forms = [
    fileOf("-0.50,1.250,%,2000,rule,yes", "12000,12000.0,XP,,human,"),
    fileOf('"-0,50","1,250",%,2000,rule,yes,', '12000,"12000,0",XP,,human,,'),
    `\ufeffFigures, October\r\n\r\n${HEADER.toUpperCase().replaceAll(",", ";")}\r\n` +
    "a;book;A;−0,50;1,250;%;2 000;Rule;Yes\r\n;;\r\na;book;A;12\u00a0000;12 000,0;XP;;human;\r\n",
  ];
  for (const form of forms) {
    assert.deepEqual(parsePublished(form, "p.csv").map((row) => Object.values(row).join("|")), [
      "a|book|A|-0.50|1.250|%|2000|rule|yes",
      "a|book|A|12000|12000.0|XP||human|",
    ], form);
  }
});

Deno.test("a published figure that is broken or ambiguous gets its row and column", () => {
  const cases: [string, RegExp][] = [
    [`Title\n\n${fileOf("1,one,%,,rule,")}`, /p\.csv, row 4, column high: "one" is not a number/],
    [fileOf("1,1,%,,rule"), /row 2 has fewer cells/],
    [fileOf("1,5,1,5,%,,rule,"), /row 2 has more cells/],
    [fileOf('1,"1,250",XP,,rule,'), /column high: "1,250" could be thousands/],
    [fileOf('0.5,"1,250",XP,,rule,'), /column high: "1,250" could be thousands/],
    [fileOf('"0,5",1.250,XP,,rule,'), /column high: "1\.250" could be thousands/],
    [fileOf("1,1,XP,2.000,rule,"), /column games: "2\.000" could be thousands/],
    [fileOf("1,1,XP,,rules,"), /column kind: "rules" is none of rule, simulated/],
    [`a,book,A,1,1,%,,rule,\n${HEADER}`, /row 1 looks like a figure/],
    [`${HEADER},Low`, /two columns of low/],
    [HEADER.replace("notebook", "book"), /no row has the headings id, notebook/],
  ];
  for (const [text, message] of cases) {
    assert.throws(() => parsePublished(text, "p.csv"), { name: "InputError", message }, text);
  }
});
