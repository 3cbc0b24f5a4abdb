import assert from "node:assert/strict";
import { parseSettings } from "../../lib/dice/mod.ts";
import { DICE_SPACE } from "../../lib/dice/named_settings.ts";
import { seatPoints } from "../../lib/game/settings_model.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";
import { fitDuelSeats } from "../support/duel_seats.ts";
import experiment from "../length-ridge.ts";
import { readSubject } from "../../lib/lab/subject.ts";
import { scoreTestbed } from "../support/score_games.ts";

const subject = await readSubject({ decisions: DECISIONS }), { design } = scoreTestbed(subject);
const FEW_DUELS = { seeds: "duels", mapGames: 10, mixes: 4, mixGames: 10 };

Deno.test("cross-validation picks the model, and errors are factors on unseen mixes", async () => {
  const values = Object.keys(MODEL.values).map((word) => [word, { points: 0, length: 0 }]);
  const terms = {
    ...MODEL,
    values: Object.fromEntries(values),
    pairs: {},
    referenceChances: [0.2, 0.2],
    unclear: [],
    unclearLengths: [],
  };
  // Every model says 10 rounds and odds of 1 to 4. The games take 5 rounds, at even odds.
  const games = Array.from(
    { length: 10 },
    (_, i) => ({ outcome: i % 2 ? "win" : "loss", rounds: 5 }),
  );
  const lab = fakeLab(({ params: { pairs, setup } }, seed) => {
    if (setup) return games[seed % 10];
    // The penalty holds the pruned fit where it is.
    const step = {
      penalty: 1e12,
      error: pairs === "proposed" ? 1 : 2,
      terms: design.termNames.map(() => 0),
    };
    return { path: [step], best: 0 };
  }, { terms });
  const { best, onLong, after, biasWith } = await experiment.measure(lab, {
    mixes: 2,
    games: 10,
    penalties: [1],
    pairCounts: [],
    long: { rounds: 5, games: 40 },
    duels: { seen: FEW_DUELS, unseen: FEW_DUELS },
  });
  assert.equal(best.id, "proposed-pairs");
  const found = [
    after.length.medianFactor,
    after.points.medianFactor,
    after.length.rmsShare,
    biasWith("alliance=ally", 1),
    biasWith("alliance=ally", -1),
  ];
  assert.deepEqual(found.map(({ value }) => Math.round(value)), [2, 4, 1, 100, -50]);
  assert.equal(Math.round(onLong[2].share.value), 200);
});

Deno.test("a seat that wins one map's duels is priced there, and the other seat the opposite", async () => {
  // On a huge ring the first seat wins one duel in four, which is 8 ln 3 points harder than half.
  const lab = fakeLab(({ params: { setup } }, seed) => {
    const settings = parseSettings(setup);
    const isUneven = settings.mapSize === "huge" && settings.shape === "ring";
    const wins = !isUneven ? 2 : settings.startOrder === "first" ? 1 : 3;
    return { outcome: seed % 4 < wins ? "win" : "loss", rounds: 5 };
  });
  const firstSeat = await fitDuelSeats(lab, subject, MODEL, { ...FEW_DUELS, mapGames: 1200 });
  const seatOn = (words) => seatPoints(DICE_SPACE, { ...MODEL, firstSeat }, parseSettings(words));
  const found = [
    "opponents=1 startOrder=first mapSize=huge shape=ring",
    "opponents=1 startOrder=last mapSize=huge shape=ring",
    "opponents=1 startOrder=first shape=ring",
    "opponents=1 mapSize=huge shape=ring",
    "opponents=2 startOrder=first mapSize=huge shape=ring",
  ].map(seatOn);
  [8.8, -8.8, 0, 0, 0].forEach((points, i) =>
    assert.ok(Math.abs(found[i] - points) < 2, `${found}`)
  );
});
