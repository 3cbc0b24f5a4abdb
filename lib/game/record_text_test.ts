import assert from "node:assert/strict";
import * as fc from "fast-check";
import { recordBotGame } from "../dice/bot_game.ts";
import { DICE } from "../dice/engine.ts";
import { packLink } from "./link.ts";
import { MOST_CHARACTERS } from "./record.ts";
import { makeLink, makeRecord, parseRecord } from "./record_text.ts";
import { replay } from "./replay.ts";

const record = recordBotGame({ mapSize: "small" }, { seed: 1 });
const [file, link] = [makeRecord(record), makeLink(record, "https://example.com/")];

Deno.test("a record reads the same however it was saved or pasted", () => {
  const sorted = { ...record, start: Object.fromEntries(Object.entries(record.start).reverse()) };
  const forms = [
    JSON.stringify(sorted, null, 4),
    `\ufeff${JSON.stringify(record, null, "\t").replaceAll("\n", "\r\n")}\r\n`,
    `[${file}]`,
    `  \n${link}\t\r\n`,
    `My game (<${link}>). Have a look!`,
    link.replace(/(?<=#R=.*).{60}/g, "$&\n"),
  ];
  for (const form of forms) assert.deepEqual(replay(DICE, parseRecord(form)).toRecord(), record);
});

Deno.test("what is no record gets a message that names the cause", () => {
  const cases: [string, RegExp][] = [
    ["", /empty/],
    ["hello", /neither a record nor a link/],
    [file.slice(0, 500), /cut off or damaged/],
    [link.slice(0, -1), /link is cut off/],
    [link.slice(0, 200), /link is cut off/],
    [link.slice(0, 200) + link.slice(204), /link is damaged/],
    [link.replace("#R=1", "#R=2"), /newer lab/],
    ['{"name":"package"}', /not one of this lab's records\. Its "format"/],
    [`[${file},${file}]`, /list of 2 games, as "Export all" .* "playtests add"/],
    ["null", /not one of this lab's records/],
    [JSON.stringify({ ...record, version: 2 }), /newer format 2/],
    [JSON.stringify({ ...record, turns: [1] }), /damaged at turns\.0/],
    ['{"v":2,"seed":"LLF4A5","moves":"a12-13 e r1"}', /need its map generator/],
    ["https://example.com/#R=eyJ2IjoyfQ", /need its map generator/],
    [
      file.replace('"start":{', `"start":{"deep":${"[".repeat(1e5)}${"]".repeat(1e5)},`),
      /nested too deeply/,
    ],
    [" ".repeat(MOST_CHARACTERS + 1), /over the limit of 8,000,000 characters/],
    [packLink(" ".repeat(3 * MOST_CHARACTERS)), /over the limit/],
  ];
  for (const [text, message] of cases) {
    assert.throws(() => parseRecord(text), { name: "InputError", message });
  }
});

/** Whatever comes in is refused with a message, or is the same game. */
function assertRefusedOrSame(text: string): void {
  let decisions;
  try {
    decisions = replay(DICE, parseRecord(text)).decisions;
  } catch (error) {
    return assert.match(
      (error as Error).name,
      /^(InputError|ReplayError)$/,
      (error as Error).stack,
    );
  }
  assert.deepEqual(decisions, record.turns.flatMap((turn) => [...DICE.splitTurn(turn)]));
}

Deno.test("no edit of a file or a link crashes the reader, or passes as another game", async () => {
  const insertion = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.constantFrom("e", "1", "-2", '","', "a1-2"),
  );
  await fc.assert(
    fc.property(
      fc.constantFrom(file, link),
      fc.noBias(fc.nat(file.length)),
      fc.nat(8),
      insertion,
      (text, at, cut, added) =>
        assertRefusedOrSame(
          text.slice(0, at % text.length) + added + text.slice(at % text.length + cut),
        ),
    ),
    { seed: 1, numRuns: 1500 },
  );
});

Deno.test("no value in any field crashes the reader", async () => {
  const fields = fc.constantFrom(...Object.keys(record), "seconds", ...Object.keys(record.start));
  await fc.assert(
    fc.property(fields, fc.jsonValue(), (field, value) => {
      const start = field in record.start ? { ...record.start, [field]: value } : record.start;
      assertRefusedOrSame(JSON.stringify({ ...record, start, [field]: value }));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a record of the greatest length opens from its file, which ends in a line end", () => {
  const record = { ...recordBotGame({}, { seed: 1, cap: 1 }), note: "" };
  record.note = "x".repeat(MOST_CHARACTERS - makeRecord(record).length);
  assert.equal(parseRecord(`${makeRecord(record)}\n`).note, record.note);
});
