import assert from "node:assert/strict";
import { parseSettings } from "../../lib/dice/mod.ts";
import { DICE_SPACE } from "../../lib/dice/named_settings.ts";
import { seatPoints } from "../../lib/game/settings_model.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";
import { fitDuelSeats } from "../support/duel_seats.ts";
import experiment from "../length-ridge.ts";
import { readSubject } from "../../lib/lab/subject.ts";

const subject = await readSubject({ decisions: DECISIONS });
const FEW_DUELS = { seeds: "duels", mapGames: 10, mixes: 4, mixGames: 10 };

Deno.test("the unseen mixes of each kind share no seed with the fitted ones", async () => {
  const terms = { ...MODEL, referenceChances: [0.2, 0.2] }, seeds = [];
  const lab = fakeLab(() => ({ outcome: "win", rounds: 5 }), { terms });
  function play(jobs) {
    seeds.push(...jobs.flatMap((job) => job.seeds));
    return lab.play(jobs);
  }
  const size = { count: 3, games: 5 };
  const { seen, unseen } = await experiment.measure({
    ...lab,
    play,
    decisions: { ...lab.decisions, subject: { game: "dice", sample: 0.01 } },
  }, {
    random: size,
    everyday: size,
    fooling: { ...size, steps: 2 },
    unseenEveryday: size,
    longGames: 2,
  });
  const kindsOf = (mixes) => [...new Set(mixes.map(({ kind }) => kind))];
  assert.deepEqual(kindsOf(seen), ["random", "everyday", "fooling"]);
  assert.deepEqual(kindsOf(unseen), ["random", "everyday"]);
  // The calibration's bots share the seeds of a mix, and the long game has a named set.
  const games = [...seen, ...unseen].reduce((sum, { games }) => sum + games, 0);
  assert.equal(new Set(seeds).size, games / subject.freeGameBots.length + 1);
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
