// The analysis of a designer's game, against the exact chances of a small one.

import assert from "node:assert/strict";
import { parseMidi } from "midi-file";
import { eventsOf } from "../../game/events.ts";
import { Recording } from "../../game/recording.ts";
import { analyse } from "../../tools/analysis/analysis.ts";
import { toJson } from "../../tools/analysis/pooled.ts";
import { branchesOf, swingOf } from "../../tools/analysis/swing.ts";
import { compose } from "../../tools/music/compose.ts";
import { toMidi } from "../../tools/music/midi.ts";
import { runProbes } from "../../trials/probe_trial.ts";
import { restrictGlobals } from "../pool/sandbox.ts";
import outsideEngine from "./engine.ts";

const GOAL = 5, LEAP = 3;

/** A race of two. A walk gains 1, and a leap 3 or nothing. The player's bot leaps, and the rival tosses a coin. */
const RACE = {
  settings: {},
  bots: ["leaper"],
  start: () => ({ places: [0, 0], made: 0 }),
  turn: ({ made }) => ({ round: 1 + (made >> 1), seat: made % 2, player: 0 }),
  moves: () => ["walk", "leap"],
  apply(race, move) {
    race.places[race.made++ % 2] += move === "walk" ? 1 : Math.random() < 0.5 ? LEAP : 0;
  },
  choose: (_, bot) => bot || Math.random() < 0.5 ? "leap" : "walk",
  outcome: ({ places }) => places[0] >= GOAL ? "win" : places[1] >= GOAL && "loss",
  clone: (race) => ({ ...race, places: [...race.places] }),
  redeal() {},
  standings: ({ places }) => places,
};

const OWN_GENERATOR = {
  start: ({ seed }) => ({ places: [0, 0], made: 0, bits: seed }),
  apply(race, move) {
    race.bits = Math.imul(race.bits ^ race.bits >>> 15, 0x2c1b3c6d) + 0x9e3779b9 >>> 0;
    race.places[race.made++ % 2] += move === "walk" ? 1 : race.bits >>> 31 ? LEAP : 0;
  },
  reseed: (race, salt) => race.bits = salt,
};

/** The exact win chance by both places and the seat to move. Turns can repeat, so it is iterated. */
const table = new Map<string, number>();
const chanceAt = ([own, rival], seat) =>
  own >= GOAL ? 1 : rival >= GOAL ? 0 : table.get(`${own} ${rival} ${seat}`) ?? 0;
function chanceWith(places, seat, move) {
  const after = (gain) => chanceAt(places.with(seat, places[seat] + gain), 1 - seat);
  return move === "walk" ? after(1) : (after(LEAP) + after(0)) / 2;
}
for (let pass = 0; pass < 50; pass++) {
  for (let i = 0; i < GOAL * GOAL; i++) {
    const places = [i % GOAL, Math.floor(i / GOAL)], key = places.join(" ");
    table.set(`${key} 0`, chanceWith(places, 0, "leap"));
    table.set(`${key} 1`, (chanceWith(places, 1, "leap") + chanceWith(places, 1, "walk")) / 2);
  }
}

/** Records a race whose moves are often not the bots', with the exact swing of each. */
function race(changes, seed = 1, moves = ["leap", "leap", "walk"]) {
  restrictGlobals();
  const engine = outsideEngine({
    game: { ...RACE, ...changes },
    source: { url: "file:///race.js" },
  });
  const recording = new Recording(engine, engine.startOn("", seed), "person"), exact = [];
  const places = () => [...recording.state.own.places];
  while (!recording.isOver) {
    const seat = exact.length % 2, move = moves[exact.length % moves.length];
    const before = chanceAt(places(), seat), expected = chanceWith(places(), seat, move);
    recording.decide(move);
    const after = chanceAt(places(), 1 - seat);
    exact.push({
      before,
      change: after - before,
      luck: after - expected,
      decision: expected - before,
    });
  }
  return { recording, exact };
}

/** The error must be small too, or anything would agree. */
function assertAgrees({ value, standardError }, exact: number, mostError: number, what: string) {
  const message = `${what} is ${value} ± ${standardError}, and exactly ${exact}`;
  assert.ok(Math.abs(value - exact) <= 4 * standardError + 1e-9, message);
  assert.ok(standardError <= mostError, message);
}

const KINDS = {
  "with clone": {},
  "without clone": { clone: undefined },
  "with its own generator": OWN_GENERATOR,
  "with its own generator and no clone": { ...OWN_GENERATOR, clone: undefined },
};

for (const [kind, changes] of Object.entries(KINDS)) {
  Deno.test(`win chance, luck and decision agree with theory, ${kind}`, () => {
    const games = [1, 2, 3].map((seed) => race(changes, seed));
    for (const part of ["luck", "decision"]) {
      assert.ok(games.some(({ exact }) => exact.some((swing) => Math.abs(swing[part]) > 0.1)));
    }
    for (const { recording, exact } of games) {
      for (const event of eventsOf(recording)) {
        const { decision } = event;
        const probe = { decision, rollouts: 1000, series: "test", branches: branchesOf(event) };
        const swing = swingOf(event, runProbes(recording, [probe])[0]);
        for (const part of ["luck", "decision"]) {
          assertAgrees(swing[part], exact[decision][part], 0.032, `${part} of move ${decision}`);
        }
      }

      const { chances, turningPoints, luck } = analyse(recording);
      for (const { round, chance } of chances) {
        const last = Number(recording.state.outcome === "win");
        assertAgrees(chance, exact[2 * round - 2]?.before ?? last, 0.016, `round ${round}`);
      }
      assertAgrees(luck, exact.reduce((sum, { luck }) => sum + luck, 0), 0.1, "all luck");
      for (const [decision, swing] of exact.entries()) {
        const found = turningPoints.find(({ roll }) => roll.decision === decision);
        assert.ok(found || Math.abs(swing.change) < 0.2, `move ${decision} is missed`);
        // The search bot cannot tell so slight a fault, and what it confirms is left with its luck.
        const isConfirmed = found?.decision.value === 0 && Math.abs(swing.decision) < 0.05;
        if (isConfirmed) Object.assign(swing, { change: swing.luck, decision: 0 });
        for (const part of found ? ["change", "luck", "decision"] : []) {
          assertAgrees(found[part], swing[part], 0.05, `${part} of turning point ${decision}`);
        }
      }
    }
  });
}

Deno.test("a move is told with what it changed, and without odds or battles", () => {
  const { recording } = race({}, 1, ["walk"]);
  const texts = eventsOf(recording).map((event) => recording.engine.events.describe(event, 0));
  assert.deepEqual([texts[1], texts.at(-1)], [
    "B plays walk (B 0 → 1)",
    "The player plays walk, which ends the game (player 4 → 5)",
  ]);
  assert.equal(analyse(recording, 0.1).hasLuck, false);

  const { hasLuck, hasDice, battleLuck, turningPoints: [{ roll }] } = JSON.parse(
    toJson(analyse(race({}).recording)),
  );
  assert.deepEqual([hasLuck, hasDice, battleLuck, roll.chance], [true, false, null, null]);
});

Deno.test("a round in which nobody moves has the chance of the next", () => {
  const turn = ({ made }) => ({ round: 1 + 2 * (made >> 1), seat: made % 2, player: 0 });
  const { recording } = race({ turn }), { chances } = analyse(recording, 0.1);
  assert.equal(chances.length, recording.state.round);
  assert.deepEqual(chances[1].chance, chances[2].chance);
});

Deno.test("the music has a voice for each seat, and fits MIDI's channels however many there are", () => {
  const seatsIn = ({ voices }) => voices.filter(({ seat }) => seat !== undefined).length;
  assert.equal(seatsIn(compose(race({ standings: undefined }).recording, "rock")), 2);

  const crowd = compose(race({ standings: () => Array(20).fill(0) }).recording, "rock");
  assert.equal(seatsIn(crowd), 20);
  const programs = parseMidi(toMidi(crowd)).tracks.flat().filter(({ type }) =>
    type === "programChange"
  );
  assert.equal(programs.length, crowd.voices.length);
});
