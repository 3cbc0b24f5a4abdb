import assert from "node:assert/strict";
import { beginTry, loadoutOf } from "../../../campaign/run.ts";
import { RUN_KEY } from "../../client/storage.ts";
import { campaignOf, RunSlot } from "./stored_run.ts";

import FORMAT_1 from "../../testing/run_format_1.json" with { type: "json" };

function slotWith(text = JSON.stringify(FORMAT_1)): RunSlot {
  sessionStorage.setItem(RUN_KEY, text);
  return new RunSlot(sessionStorage);
}

Deno.test("a run of format 1 opens whole, and meets no trait that is newer than it", () => {
  const { run, campaign } = slotWith().read()!;
  assert.deepEqual([run, campaign.missions], [FORMAT_1.run, FORMAT_1.campaign.missions]);
  assert.deepEqual(loadoutOf(run, campaignOf(campaign)).traits, ["rage"]);
});

Deno.test("of two tabs that begin one try, only the first is charged", () => {
  const tabs = [slotWith(), new RunSlot(sessionStorage)];
  const written = tabs.map((tab) => tab.write({ ...tab.read()!, run: beginTry(tab.read()!.run) }));
  assert.deepEqual([...written, tabs[1].write(undefined)], [true, false, false]);
  assert.equal(new RunSlot(sessionStorage).read()!.run.iron!.bank, 2);
});

Deno.test("a run that cannot be read says why, and stays as it is", () => {
  const text = JSON.stringify(FORMAT_1);
  for (
    const [damaged, cause] of [
      [text.slice(0, -9), /JSON/],
      ["null", /damaged at its root/],
      [text.replace('"version":1', '"version":2'), /newer format 2/],
      [text.replace('"bank":3', '"bank":-1'), /damaged at run\.iron\.bank/],
      [text.replace('"won":1', '"won":2'), /damaged at run\.won/],
      [text.replace('"armour":1', '"armour":9'), /Bad value "9" for armour/],
      [text.replace("goal: capital", "goal: win"), /Mission 2:3:7: unknown goal/],
    ] as const
  ) {
    assert.throws(() => slotWith(damaged).read(), cause);
    assert.equal(sessionStorage.getItem(RUN_KEY), damaged);
  }
});
