import { type MidiEvent, writeMidi } from "midi-file";
import { type Piece, STEPS_PER_BAR, type Voice } from "./piece.ts";
import { STYLES } from "./styles.ts";

const TICKS_PER_BEAT = 96;
const TICKS_PER_STEP = 4 * TICKS_PER_BEAT / STEPS_PER_BAR;

const DRUM_CHANNEL = 9;
/** MIDI has 16 channels, so with more voices than this some seats share one. */
const PITCHED_CHANNELS = 15;
const PAN_CONTROLLER = 10;

const END: MidiEvent = { deltaTime: 0, type: "endOfTrack", meta: true };
const nameEvent = (text: string): MidiEvent => ({
  deltaTime: 0,
  type: "trackName",
  meta: true,
  text,
});

function trackOf({ name, instrument, notes }: Voice, channel: number, pan: number): MidiEvent[] {
  // Ends come before starts, so that a repeated note is not cut off by the one before it.
  const changes = [
    ...notes.map(({ start, length, pitch }) => ({
      type: "noteOff" as const,
      at: start + length,
      pitch,
      velocity: 0,
    })),
    ...notes.map(({ start, pitch, velocity }) => ({
      type: "noteOn" as const,
      at: start,
      pitch,
      velocity,
    })),
  ].sort((a, b) => a.at - b.at);
  return [
    nameEvent(name),
    { deltaTime: 0, type: "programChange", channel, programNumber: instrument ?? 0 },
    { deltaTime: 0, type: "controller", channel, controllerType: PAN_CONTROLLER, value: pan },
    ...changes.map(({ type, at, pitch, velocity }, i) => ({
      deltaTime: (at - (changes[i - 1]?.at ?? 0)) * TICKS_PER_STEP,
      type,
      channel,
      noteNumber: pitch,
      velocity,
    })),
    END,
  ];
}

/** A standard MIDI file of format 1, with a track for each voice. */
export function toMidi({ style, key, voices }: Piece): Uint8Array {
  const seats = voices.filter(({ seat }) => seat !== undefined).length;
  const conductor: MidiEvent[] = [
    nameEvent(`Audamir, ${style} in ${key.name.replace("♭", "b").replace("♯", "#")}`),
    {
      deltaTime: 0,
      type: "setTempo",
      meta: true,
      microsecondsPerBeat: Math.round(60e6 / STYLES[style].beatsPerMinute),
    },
    {
      deltaTime: 0,
      type: "timeSignature",
      meta: true,
      numerator: 4,
      denominator: 4,
      metronome: 24,
      thirtyseconds: 8,
    },
    END,
  ];
  const tracks = voices.map((voice, i) => {
    const nth = i % PITCHED_CHANNELS;
    const channel = voice.instrument === undefined
      ? DRUM_CHANNEL
      : nth < DRUM_CHANNEL
      ? nth
      : nth + 1;
    // Seats stand from left to right.
    return trackOf(
      voice,
      channel,
      voice.seat === undefined || seats === 1 ? 64 : Math.round(24 + 80 * voice.seat / (seats - 1)),
    );
  });
  const header = { format: 1, numTracks: tracks.length + 1, ticksPerBeat: TICKS_PER_BEAT } as const;
  return Uint8Array.from(writeMidi({ header, tracks: [conductor, ...tracks] }));
}
