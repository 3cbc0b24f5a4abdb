import assert from "node:assert/strict";
import { gameOf, GAMES } from "../games.ts";
import { type GameRecord, PERSON } from "./record.ts";
import { makeLink, makeRecord, parseRecord } from "./record_text.ts";
import { Recording } from "./recording.ts";
import { replay } from "./replay.ts";
import type { Engine, Position } from "./engine.ts";
import { playRandomly } from "./testing/random_games.ts";

type AnyRecording = Recording<unknown, Position>;

const SEEDS = [...Array(8).keys()];
const NO_TOKENS = ["", " ", "constructor", "<b>", "-1", "z99", "a0-0", "a1 a2", "\u{1f3b2}"];

function reopen(text: string): AnyRecording {
  const record = parseRecord(text);
  return replay(gameOf(record), record);
}

function pictureOf({ engine: game, state }: AnyRecording) {
  return [
    [...game.describe(state)],
    game.turn(state),
    game.outcome(state),
    game.summary(state),
    game.moves(state),
  ];
}

/** Visits about eight positions of each random game, with all the decisions of that game. */
function forSomePositions(game: Engine, visit: (at: AnyRecording, whole: AnyRecording) => void) {
  for (const seed of SEEDS) {
    const whole = playRandomly(game, seed), gap = Math.ceil(whole.decisions.length / 8);
    playRandomly(game, seed, (at) => {
      if (at.decisions.length % gap === 0) visit(at, whole);
    });
  }
}

Deno.test("games have different names, and a record of an unknown one is refused", () => {
  assert.equal(new Set(GAMES.map(({ name }) => name)).size, GAMES.length);
  const record = { ...playRandomly(GAMES[0].engine, 0).toRecord(), game: "constructor" };
  assert.throws(() => gameOf(record), /game "constructor", and this lab has only dice, colony/);
});

for (const { engine: game } of GAMES) {
  const test = (name: string, run: () => void) => Deno.test(`${game.name}: ${name}`, run);

  test("random games end, in more than one way, and then take no decision", () => {
    const outcomes = new Set<unknown>();
    for (let seed = 0; seed < 60; seed++) {
      let round = 1;
      const recording = playRandomly(game, seed, ({ state }) => {
        assert.ok([round, round + 1].includes(game.turn(state).round));
        round = game.turn(state).round;
      });
      outcomes.add(recording.toRecord().summary.outcome);
      assert.throws(() => recording.decide(recording.decisions.at(-1)!), /game is over/);
    }
    assert.ok(outcomes.size > 1 && !outcomes.has(undefined));
  });

  test("every legal token is accepted, and survives as a turn's text", () => {
    forSomePositions(game, ({ start, state, decisions }) => {
      const tokens = game.moves(state);
      assert.equal(new Set(tokens).size, tokens.length);
      for (const [i, token] of tokens.entries()) {
        assert.deepEqual([...game.splitTurn(game.joinTurn([token]))], [token]);
        if (i % Math.ceil(tokens.length / 16) > 0) continue;
        const copy = game.start(start);
        for (const decision of [...decisions, token]) game.apply(copy, decision);
      }
    });
  });

  test("any other token is refused, and changes nothing", () => {
    forSomePositions(game, (at, whole) => {
      const legal = game.moves(at.state), before = [pictureOf(at), at.toRecord()];
      const others = new Set([...NO_TOKENS, ...whole.decisions.slice(0, 100)]).difference(
        new Set(legal),
      );
      for (const token of others) assert.throws(() => at.decide(token), Error, token);
      assert.deepEqual([pictureOf(at), at.toRecord()], before);
    });
  });

  test("a record replays to the same end, from a file and from a link", () => {
    for (const seed of SEEDS) {
      const recording = playRandomly(game, seed), record = recording.toRecord();
      for (const text of [makeRecord(record), makeLink(record, "https://example.org/")]) {
        const replayed = reopen(text);
        assert.deepEqual([replayed.toRecord(), pictureOf(replayed)], [
          record,
          pictureOf(recording),
        ]);
      }
    }
  });

  test("a record of another version of the rules replays if its checksums hold", () => {
    const record = playRandomly(game, 0).toRecord();
    for (const rules of [game.rulesVersion - 1, game.rulesVersion + 1]) {
      assert.deepEqual(replay(game, { ...record, rules }).toRecord(), record);
    }
  });

  test("a game that is saved at any point resumes as the same game", () => {
    forSomePositions(game, (at, whole) => {
      const resumed = reopen(makeRecord(at.toRecord()));
      assert.deepEqual(pictureOf(resumed), pictureOf(at));
      for (const token of whole.decisions.slice(at.decisions.length)) resumed.decide(token);
      assert.deepEqual(resumed.toRecord(), whole.toRecord());
    });
  });

  test("a decision that is swapped for another legal one is refused in its turn", () => {
    let swaps = 0;
    forSomePositions(game, ({ state, decisions, endedTurns }, whole) => {
      const other = game.moves(state).find((token) => token !== whole.decisions[decisions.length]);
      if (!other) return;
      const record = whole.toRecord(),
        turns = record.turns.map((turn) => [...game.splitTurn(turn)]);
      const at = decisions.length - turns.slice(0, endedTurns).flat().length;
      const forged = record.turns.with(
        endedTurns,
        game.joinTurn(turns[endedTurns].with(at, other)),
      );
      assert.throws(() => replay(game, { ...record, turns: forged }), {
        name: "ReplayError",
        turn: endedTurns + 1,
      });
      swaps++;
    });
    assert.ok(swaps > 30);
  });

  test("every other edit is refused with its cause", () => {
    for (const seed of SEEDS) {
      const record = playRandomly(game, seed).toRecord(), { turns, start, summary } = record;
      const edits: [Partial<GameRecord>, RegExp][] = [
        [{ turns: turns.slice(0, -1) }, /last decisions were changed or dropped/],
        [{ turns: [...turns, turns[0]] }, /comes after the end of the game/],
        [{ turns: turns.with(0, "") }, /^Turn 1 .* decision is missing/],
        [{ turns: turns.with(0, "<b>") }, /^Turn 1 \(round 1, seat .*"<b>", is not legal/],
        [{ summary: { ...summary, outcome: undefined } }, /gives outcome as undefined/],
        [{ hands: [{ by: PERSON, turns: 9999 }] }, /hands add up to 9999/],
        [{ start: { ...start, dragons: 3 } }, /start was changed.*"dragons"/],
        [{ rules: game.rulesVersion + 1, checksums: "" }, /Update the lab/],
        [{ rules: game.rulesVersion - 1, checksums: "" }, /record is outdated/],
        [{ game: "chess" }, /no record of/],
      ];
      for (const name of Object.keys(summary)) {
        edits.push([{ summary: { ...summary, [name]: -1 } }, new RegExp(`gives ${name} as -1`)]);
      }
      for (const [name, value] of Object.entries(start)) {
        const near = typeof value === "number" ? [value + 1, -1, 0.5, `${value}`] : [];
        for (const other of [undefined, null, [], "constructor", !value, ...near]) {
          if (JSON.stringify(other) === JSON.stringify(value)) continue;
          edits.push([
            { start: { ...start, [name]: other } },
            /start was changed|checksum differs/,
          ]);
        }
      }
      for (const [edit, message] of edits) {
        assert.throws(() => replay(game, { ...record, ...edit }), { name: "ReplayError", message });
      }
    }
  });
}
