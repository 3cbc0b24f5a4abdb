import assert from "node:assert/strict";
import MidiFile from "midifile";
import { recordBotGame } from "../../dice/bot_game.ts";
import { DICE } from "../../dice/engine.ts";
import { randomSettings } from "../../dice/mod.ts";
import { eventsOf, surpriseOf } from "../../game/events.ts";
import { replay } from "../../game/replay.ts";
import { audibleEvents, compose } from "./compose.ts";
import { toMidi } from "./midi.ts";
import { STEPS_PER_BAR } from "./piece.ts";
import { type StyleName, STYLES } from "./styles.ts";

const NOTE_OFF = 8, NOTE_ON = 9, DRUMS = 9;
const SCALES = {
  major: "0 2 4 5 7 9 11",
  minor: "0 2 3 5 7 8 10",
  dorian: "0 2 3 5 7 9 10",
  mixolydian: "0 2 4 5 7 9 10",
};

/** The notes of a file, as a reader that shares no code with our writer finds them. */
function readNotes(bytes: Uint8Array) {
  const file = new MidiFile(bytes.buffer, true);
  const ticksPerBar = 4 * file.header.getTicksPerBeat();
  const notes: { track: number; channel: number; pitch: number; tick: number; bar: number }[] = [];
  for (let track = 0; track < file.header.getTracksCount(); track++) {
    const sounding = new Set<number>();
    let tick = 0;
    for (
      const { delta, type, subtype, channel, param1: pitch, param2: velocity } of file
        .getTrackEvents(track)
    ) {
      tick += delta;
      if (type !== 8) continue;
      if (subtype === NOTE_OFF) assert.ok(sounding.delete(pitch));
      if (subtype !== NOTE_ON) continue;
      assert.ok(
        !sounding.has(pitch) && pitch >= 21 && pitch <= 108 && velocity > 0 && velocity < 128,
      );
      sounding.add(pitch);
      notes.push({ track, channel, pitch, tick, bar: Math.floor(tick / ticksPerBar) });
    }
    assert.equal(sounding.size, 0);
  }
  return notes;
}

Deno.test("every style parses, stays in its key, and keeps to its density", () => {
  let fullBars = 0;
  for (let seed = 0; seed < 25; seed++) {
    const recording = replay(DICE, recordBotGame(randomSettings(seed), { seed, cap: 40 }));
    for (const style of Object.keys(STYLES) as StyleName[]) {
      const piece = compose(recording, style);
      const notes = readNotes(toMidi(piece));
      const [, letter, accidental, scale] = piece.key.name.match(/^(\w)([♭♯]?) (\w+)$/)!;
      const tonic = "C D EF G A B".indexOf(letter) + (accidental === "♯" ? 1 : accidental ? -1 : 0);
      const allowed = SCALES[scale as keyof typeof SCALES].split(" ").map((step) =>
        (tonic + Number(step)) % 12
      );
      assert.ok(
        notes.every(({ channel, pitch }) => channel === DRUMS || allowed.includes(pitch % 12)),
      );
      assert.equal(Math.max(...notes.map(({ bar }) => bar)), recording.state.round);

      // A roll is two onsets in its seat's track.
      const rolls = notes.filter(({ track }) => track <= recording.state.setup.seats.length);
      for (const inBar of Map.groupBy(rolls, ({ bar }) => bar).values()) {
        const events = new Set(inBar.map(({ track, tick }) => `${track} ${tick}`)).size / 2;
        assert.ok(events <= Math.min(16, STYLES[style].density));
        if (events === 16) fullBars++;
      }
    }
  }
  assert.ok(fullBars > 0);
});

const recording = replay(DICE, recordBotGame({ mapSize: "large" }, { seed: 1 }));
const rolls = eventsOf(recording).filter(({ round }) => round === 1);

Deno.test("a crowded bar keeps the player's own rolls, and then the largest swings", () => {
  const { player } = recording.state.setup;
  const own = rolls.filter(({ seat }) => seat === player);
  const kept = audibleEvents(recording, rolls, own.length + 3);
  assert.ok(own.length > 0 && own.every((roll) => kept.includes(roll)));
  assert.ok(kept.every((roll) => own.includes(roll) || surpriseOf(roll) > 0.4));
});

Deno.test("a win rises, a loss falls, only an upset clashes, and longer odds sound higher", () => {
  const kept = audibleEvents(recording, rolls, 16);
  const firstBar = compose(recording, "techno").voices.filter(({ seat }) => seat !== undefined)
    .flatMap(({ notes }) => notes).filter(({ start }) => start < STEPS_PER_BAR);
  assert.equal(new Set(kept.map(({ won }) => won)).size, 2);
  const heard = kept.map((roll, step) => {
    const [first, [second]] = [step, step + 0.5].map((at) =>
      firstBar.filter(({ start }) => start === at)
    );
    assert.deepEqual([second.pitch > first[0].pitch, first.length > 1], [
      roll.won,
      surpriseOf(roll) > 0.5,
    ]);
    const octave = roll.seat === recording.state.setup.player ? 12 : 0;
    return { ...roll, pitch: Math.max(first[0].pitch, second.pitch) - octave };
  });
  const pitches = heard
    .sort((a, b) => b.chance - a.chance).map(({ pitch }) => pitch);
  assert.deepEqual(pitches, pitches.toSorted((a, b) => a - b));
  assert.ok(pitches[0] < pitches.at(-1));
});
