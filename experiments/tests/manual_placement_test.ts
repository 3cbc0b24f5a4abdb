import assert from "node:assert/strict";
import { makeSettings, NAMED_SETTINGS } from "../../lib/dice/mod.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import experiment from "../manual-placement.ts";

Deno.test("a pairing is priced against random placement, and the longest triple is found", async () => {
  const slow = NAMED_SETTINGS.long.split(" ").slice(2, 5);
  // Only stacking against spreading beats even odds, and each slow change doubles a game.
  const lab = fakeLab(({ params: { settings, player, opponents } }, game) => {
    const wins = player.placement === "stack" && opponents?.placement === "spread" ? 8 : 5;
    const doublings = slow.filter((word) => makeSettings(settings).split(" ").includes(word));
    return { outcome: game % 10 < wins ? "win" : "loss", rounds: 10 * 2 ** doublings.length };
  });
  const { styles, triple, causes } = await experiment.measure(lab, {
    games: 10,
    longGames: 20,
    searchGames: 2,
  });
  const priced = styles.filter(({ points }) => points.value !== 0)
    .map(({ ours, theirs, points }) => [ours, theirs, points.value.toFixed(1)]);
  // ln 4 / 0.125
  assert.deepEqual(priced, [["stack", "spread", "-11.1"]]);
  assert.deepEqual(triple, slow);
  assert.deepEqual(
    causes.map(({ tally }) => tally.winRoundsAt(0.5).value),
    [10, 20, 20, 20, 80, 10, 80],
  );
});
