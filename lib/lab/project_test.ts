import assert from "node:assert/strict";
import { TestLab } from "./testing/test_lab.ts";

const SKIPPED = [
  ["games/my_game.js", "measure --game my_game", "a _ marks a helper"],
  ["games/Old_Maid.js", "measure --game old-maid", "a _ marks a helper"],
  ["games/chess.mjs", "measure --game chess", "it does not end in .ts or .js"],
  ["bots/bold.v2.ts", "measure --player bold.v2", "a second dot marks a helper"],
  ["bots/luck_test.ts", "measure --opponents luck_test", "_test marks a test"],
  ["pay-rules/even.ts.txt", "hunt --rule even", "it does not end in .ts or .js"],
  ["fog_price.ts", "run fog_price", "a _ marks a helper"],
  ["draft.js", "run experiments/draft.js", "it does not end in .ts"],
];

Deno.test("a file that is skipped for its name says why, and only when it is asked for", async () => {
  using lab = new TestLab();
  for (const [file, command, reason] of SKIPPED) {
    lab.write(`experiments/${file}`, "");
    const { code, err } = await lab.lab(command);
    assert.equal(err, `error: experiments/${file} is skipped, since ${reason}. Rename it.\n`);
    assert.equal(code, 2);
  }
  assert.match((await lab.lab("measure --game go")).err, /Unknown game "go"/);
  lab.write("experiments/bots/level1.old.ts", "");
  assert.equal((await lab.lab("measure --player level1 --games 1 --threads 1")).code, 0);
});
