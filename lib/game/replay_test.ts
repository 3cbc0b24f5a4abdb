import assert from "node:assert/strict";
import { COLONY } from "../colony/engine.ts";
import { recordBotGame } from "../dice/bot_game.ts";
import { DICE, type DiceRecording, diceStart } from "../dice/engine.ts";
import {
  BOTS,
  chooseMove,
  DEFAULT_SETTINGS,
  legalMoves,
  makeMove,
  parseSettings,
  playOut,
  randomSettings,
  tableMaker,
  View,
} from "../dice/mod.ts";
import { ORIGINAL_SETTINGS } from "../dice/settings.ts";
import { botsOf, pictureOf } from "../dice/testing/fixtures.ts";
import { LINES } from "../lines/engine.ts";
import { Draws } from "../stats/hash.ts";
import { defineEngine, type Engine } from "./engine.ts";
import { type GameRecord, PERSON } from "./record.ts";
import { makeLink, makeRecord, parseRecord } from "./record_text.ts";
import { Recording } from "./recording.ts";
import { replay, ReplayError, stateAfter } from "./replay.ts";

const newGame = (settings = "") =>
  new Recording(DICE, diceStart(parseSettings(`startOrder=first ${settings}`), 5), PERSON);
const reload = (recording: DiceRecording) =>
  replay(DICE, parseRecord(makeRecord(recording.toRecord())));

function playWhile(recording: DiceRecording, goOn: () => boolean): void {
  const bots = botsOf(recording, BOTS.level2);
  while (!recording.isOver && goOn()) {
    recording.decide(makeMove(chooseMove(bots[recording.state.seat], new View(recording.state))));
  }
}

Deno.test("100 games on random settings replay to their checksums, and to the measured result", () => {
  for (let seed = 0; seed < 100; seed++) {
    const settings = randomSettings(seed);
    const record = recordBotGame(settings, { seed });
    assert.deepEqual(replay(DICE, parseRecord(makeLink(record))).toRecord(), record);
    const { outcome, rounds, playerAttacks, playerTurns, capped } = playOut(
      tableMaker(settings, { player: BOTS.level2 })(seed),
      400,
    );
    assert.equal(record.hands[0].turns, playerTurns);
    const expected = capped ? [undefined, 401, playerAttacks] : [outcome, rounds, playerAttacks];
    assert.deepEqual(
      [record.summary.outcome, record.summary.rounds, record.summary.attacks],
      expected,
    );
  }
});

Deno.test("95% of default games fit 3.2 kB, and a link of 2,000 characters", () => {
  const records = Array.from(
    { length: 500 },
    (_, seed) => recordBotGame(DEFAULT_SETTINGS, { seed }),
  );
  const fitting = records.filter((record) =>
    makeRecord(record).length <= 3200 &&
    makeLink(record, "https://example.com/play/").length <= 2000
  );
  assert.ok(fitting.length >= 475, `${fitting.length}`);
});

Deno.test("a record needs no bot: one in which every seat plays at random replays", () => {
  const recording = newGame("rerolls=3 placement=manual roundLimit=15");
  const draws = new Draws(1);
  while (!recording.isOver) recording.decide(makeMove(draws.pick(legalMoves(recording.state))));
  assert.equal(pictureOf(reload(recording).state), pictureOf(recording.state));
});

Deno.test("any changed, dropped or added decision is refused in its own turn", () => {
  const record = recordBotGame({ rerolls: 1 }, { seed: 2 });
  const recording = replay(DICE, record);
  let decision = 0, legalChanges = 0, late = 0;
  record.turns.forEach((turn, index) => {
    const tokens = [...DICE.splitTurn(turn)];
    tokens.forEach((token, at) => {
      const other = legalMoves(stateAfter(recording, decision++)).map(makeMove).find((move) =>
        move !== token
      );
      if (other) legalChanges++;
      for (
        const forged of [
          tokens.with(at, other ?? "a0-0"),
          tokens.toSpliced(at, 1),
          tokens.toSpliced(at, 0, other ?? token),
        ]
      ) {
        const turns = record.turns.with(index, DICE.joinTurn(forged));
        assert.throws(() => replay(DICE, { ...record, turns }), (error) => {
          if (error.turn !== index + 1) late++;
          assert.match(error.message, /decisions? \d+/);
          return error.name === "ReplayError" && error.turn > index;
        });
      }
    });
  });
  assert.ok(legalChanges > 100);
  // A turn's checksum is short, so one forgery in thousands shows only in the next turn.
  assert.ok(late <= 2, `${late}`);
});

Deno.test("whatever else differs from the game is refused with its cause", () => {
  const record = recordBotGame({}, { seed: 1 });
  const { turns, start, summary } = record;
  const cases: [Partial<GameRecord>, RegExp][] = [
    [{ turns: turns.slice(0, -1) }, /last decisions were changed or dropped/],
    [{ turns: [...turns, "e"] }, /"e", comes after the end of the game/],
    [
      { turns: turns.with(0, "<b>") },
      /Turn 1 \(round 1, seat A\): decision 1, "<b>", is not legal/,
    ],
    [
      { start: { ...start, settings: `${start.settings}`.replace("Level=2", "Level=3") } },
      /or the start was changed/,
    ],
    [{ summary: { ...summary, rounds: 3 } }, /gives rounds as 3/],
    [{ summary: { ...summary, outcome: "draw" } }, /gives outcome as draw/],
    [{ hands: [{ by: PERSON, turns: 1 }] }, /hands add up to 1 turns/],
    [{ start: { ...start, mission: "m3" } }, /newer lab\. It has "mission"/],
    [{ start: { ...start, settings: "fog=on" } }, /or the start was changed/],
    [{ seconds: [9], summary: { ...summary, seconds: 1 } }, /seconds do not fit/],
    [{ game: "chess" }, /no record of the dice game/],
  ];
  for (const [change, message] of cases) {
    assert.throws(() => replay(DICE, { ...record, ...change }), message);
  }
});

Deno.test("a record from other rules opens whole, and is called outdated if it does not replay", () => {
  const old = {
    ...recordBotGame({}, { seed: 1 }),
    rules: 999,
    start: { settings: "dragons=3" },
    turns: ["fly7"],
    seconds: [4.5],
  };
  const opened = parseRecord(makeLink(old));
  assert.deepEqual(opened, old);
  assert.throws(
    () => replay(DICE, opened),
    (error) => error instanceof ReplayError && /outdated/.test(error.message),
  );
});

Deno.test("a record from before a setting replays, and plays on, as the game without it", () => {
  const before: [Engine, GameRecord["start"], string][] = [
    [DICE, { ...diceStart(DEFAULT_SETTINGS, 5), settings: "opponents=1" }, "settings"],
    [
      COLONY,
      { name: "tiny", board: "grid: square\nA . . . .\n. . . . B", player: 0, level: 1, seed: 5 },
      "fill",
    ],
    [LINES, { width: 3, height: 3, line: 3, player: 0, level: 1, seed: 5 }, "gravity"],
  ];
  const meanings = before.map(([game, start, setting]) => {
    const recording = new Recording(game, start, PERSON);
    recording.decide(game.moves(recording.state)[0]);
    const resumed = replay(game, parseRecord(makeLink(recording.toRecord())));
    resumed.decide(game.moves(resumed.state)[0]);
    return Object(replay(game, resumed.toRecord()).start)[setting];
  });
  assert.deepEqual(meanings, [{ ...ORIGINAL_SETTINGS, opponents: 1 }, false, false]);
});

Deno.test("a game that is saved and resumed after every decision is the same game", () => {
  const settings = "mapSize=small rerolls=3 placement=manual";
  const unbroken = newGame(settings);
  playWhile(unbroken, () => true);
  let resumed = newGame(settings);
  for (const token of unbroken.decisions) (resumed = reload(resumed)).decide(token);
  assert.deepEqual(resumed.toRecord(), unbroken.toRecord());
});

Deno.test("another game fits the envelope, with a summary of its own", () => {
  // Two seats take one or two sticks, and whoever takes the last wins.
  const nim = defineEngine({
    name: "nim",
    bots: [],
    parseStart: ({ sticks }) => Number(sticks),
    start: (sticks) => ({ sticks, moves: 0 }),
    turn: ({ moves }) => ({ round: 1 + (moves >> 1), seat: moves % 2, player: 0 }),
    moves: ({ sticks }) => ["1", "2", "3"].slice(0, sticks),
    apply: (state, token) =>
      void Object.assign(state, { sticks: state.sticks - Number(token), moves: state.moves + 1 }),
    outcome: ({ sticks, moves }) => sticks > 0 ? undefined : moves % 2 ? "win" : "loss",
    summary: ({ sticks }) => ({ sticks }),
  });
  const game = new Recording(nim, { sticks: 4 }, PERSON);
  for (const token of "121") game.decide(token);
  const record = parseRecord(makeLink(game.toRecord()));
  assert.deepEqual(replay(nim, record).toRecord().summary, {
    sticks: 0,
    outcome: "win",
    rounds: 2,
  });
  assert.throws(
    () => replay(nim, { ...record, summary: { ...record.summary, sticks: 1 } }),
    /gives sticks as 1/,
  );
});

Deno.test("a double press of End turn is one decision, even if the turn has come round again", () => {
  const recording = newGame();
  const seen = recording.decisions.length;
  assert.equal(recording.decide("e", seen), true);
  playWhile(recording, () => !recording.isPlayersTurn);
  assert.equal(recording.decide("e", seen), false);
  assert.deepEqual([recording.playerTurns, recording.isPlayersTurn], [1, true]);
});

Deno.test("a game saved in mid-attack resumes with that attack, and the same roll to come", () => {
  const recording = newGame("rerolls=3");
  playWhile(recording, () => recording.state.phase !== "reroll");
  const resumed = reload(recording);
  assert.deepEqual([resumed.state.phase, resumed.state.lostAttack], [
    "reroll",
    recording.state.lostAttack,
  ]);
  for (const game of [recording, resumed]) game.decide("r1");
  assert.equal(pictureOf(resumed.state), pictureOf(recording.state));
});

Deno.test("a game saved at the end of a turn neither writes nor counts that turn twice", () => {
  const recording = newGame();
  for (let frame = 0; frame < 150; frame++) recording.addSeconds(1 / 60);
  assert.throws(() => recording.addSeconds(NaN), RangeError);
  recording.decide("e");
  const { turns, hands, summary } = reload(reload(recording)).toRecord();
  assert.deepEqual([turns, hands, summary.seconds], [["e"], [{ by: PERSON, turns: 1 }], 2.5]);
});

Deno.test("a turn counts for whoever ends it, and fields of a later lab survive a resume", () => {
  const recording = newGame();
  playWhile(recording, () => recording.playerTurns < 2 || !recording.isPlayersTurn);
  recording.handOver("level3");
  recording.handOver(PERSON);
  recording.handOver("level1");
  const resumed = replay(DICE, { ...recording.toRecord(), mood: "calm" });
  playWhile(resumed, () => resumed.playerTurns < 3);
  const { hands, mood } = resumed.toRecord();
  assert.deepEqual(hands.map(({ by, turns }) => `${by} ${turns}`), [
    "person 2",
    "level3 0",
    "person 0",
    "level1 1",
  ]);
  assert.equal(mood, "calm");
});
