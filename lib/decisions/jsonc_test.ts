import assert from "node:assert/strict";
import { z } from "zod";
import { parseJsonc } from "./jsonc.ts";

const schema = z.strictObject({
  time: z.strictObject({ menus: z.number(), round: z.number().positive() }),
});
const parse = (text: string) => parseJsonc(text, schema, "file.jsonc");
const withLine = (line: string) => `{\r\n  // Why.\r\n  "time": {\r\n    ${line}\r\n  }\r\n}\r\n`;

Deno.test("comments, CRLF and trailing commas are read", () => {
  assert.deepEqual(parse(withLine(`"menus": 2, "round": 0.5,`)), {
    time: { menus: 2, round: 0.5 },
  });
});

Deno.test("a mistake gets its line, its column and its cause", () => {
  const cases = {
    [`"menus": 2, "ruond": 1`]: "4:17: unknown name time.ruond. Choose from: menus, round",
    [`"menus": 2`]: "3:11: time.round is missing",
    [`"menus": 2, "round": "1"`]: "4:26: bad value for time.round. Invalid input: expected number",
    [`"menus": 2, "round": 0`]: "4:26: bad value for time.round. Too small",
    [`"menus": 2, "round": 0,5`]:
      '4:28: a "quoted" name is expected here. Write decimals with a point',
    [`"menus": 2 "round": 1`]: "4:16: a comma is missing",
    [`"menus": 2, “round”: 1`]: "4:17: not a number",
    [`"menus": 2, "round": 1, "menus": 3`]: '4:29: "menus" is given twice',
  };
  for (const [line, message] of Object.entries(cases)) {
    assert.throws(() => parse(withLine(line)), (error: Error) => {
      assert.equal(error.message.slice(0, message.length + 11), `file.jsonc:${message}`);
      return error.name === "InputError";
    });
  }
  assert.throws(() => parse(""), /1:1: a value is missing/);
  assert.throws(() => parse("[]"), /bad value for the file/);
});
