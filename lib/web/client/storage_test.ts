import assert from "node:assert/strict";
import { GameStore } from "./storage.ts";

const game = (name: string) => JSON.stringify({ name });
const namesOf = (games: { text: string }[]) => games.map(({ text }) => JSON.parse(text).name);
const keysOf = (games: { key: string }[]) => games.map(({ key }) => key);
const newTab = () => new GameStore(() => sessionStorage);

/** A tab whose storage takes nothing while `isFull` is set. */
function tabWithLimit() {
  const limit = { isFull: false };
  const storage = new Proxy(sessionStorage, {
    get: (real, name: string) =>
      name === "setItem" && limit.isFull ? () => assert.fail("Full.") : real[name].bind(real),
  });
  return { limit, tab: new GameStore(() => storage) };
}

Deno.test.beforeEach(() => sessionStorage.clear());

Deno.test("no number of games pushes one out", () => {
  const tab = newTab(), names = Array.from({ length: 100 }, (_, i) => `${i}`);
  for (const name of names) tab.save(game(name));
  assert.deepEqual(namesOf(newTab().list()), names.toReversed());
});

Deno.test("a second tab that only looks makes no copy", () => {
  const key = newTab().save('{"name":"first","turns":[]}');
  newTab().save('{"turns":[],"name":"first"}', key);
  newTab().save(game("second"), key);
  assert.deepEqual(namesOf(newTab().list()), ["second"]);
});

Deno.test("a game that went on after its export is neither exported nor deleted as such", () => {
  const [tab, other] = [newTab(), newTab()];
  tab.save(game("done"));
  const key = tab.save(game("begun")), exported = tab.list();
  tab.markExported(keysOf(exported));
  other.save(game("gone on"), key);
  assert.deepEqual(other.list().map(({ isExported }) => isExported), [false, true]);
  tab.delete(exported);
  assert.deepEqual([namesOf(other.list()), sessionStorage.length], [["gone on"], 1]);
});

Deno.test("in full storage a game keeps its last stored step, and is saved once there is room", () => {
  const { limit, tab } = tabWithLimit();
  tab.save(game("old"));
  const first = tab.save(game("step 1"));
  limit.isFull = true;
  tab.save(game("step 3"), tab.save(game("step 2"), first));
  assert.deepEqual(namesOf(tab.list()), ["step 3", "old"]);
  assert.deepEqual(namesOf(newTab().list()), ["step 1", "old"]);
  tab.markExported(keysOf(tab.list()));
  assert.deepEqual(namesOf(tab.unsaved()), ["step 3"]);

  limit.isFull = false;
  tab.delete(tab.list().slice(1));
  const games = newTab().list();
  assert.deepEqual([namesOf(games), games[0].isExported, tab.unsaved()], [["step 3"], true, []]);
});

Deno.test("where storage is blocked, the tab keeps its games", () => {
  const tab = new GameStore(() => assert.fail("Blocked."));
  tab.save(game("step 2"), tab.save(game("step 1")));
  assert.deepEqual([namesOf(tab.list()), namesOf(tab.unsaved())], [["step 2"], ["step 2"]]);
});
