/** How a style sounds. Instruments are General MIDI programs, counted from 0. */
export interface Style {
  beatsPerMinute: number;
  /** The most events in a bar. A bar has 16 steps, and this divides it. */
  density: 4 | 8 | 16;
  /** The player's instrument, and then those that the other seats take in turn. */
  instruments: number[];
  bass: { instrument: number; pattern: string };
  chords: { instrument: number; pattern: string };
  /** By General MIDI drum note. */
  drums: Record<number, string>;
}

const KICK = 36, SNARE = 38, CLAP = 39, CLOSED_HAT = 42, OPEN_HAT = 46, RIDE = 51;

/**
 * The styles of music that `compose` can write, by name.
 * In a pattern, each character is a step: `x` starts a note, `-` holds it, and `.` is silence.
 */
export const STYLES = {
  techno: {
    beatsPerMinute: 124,
    density: 16,
    instruments: [81, 80, 84, 87, 62],
    bass: { instrument: 38, pattern: "..x-..x-..x-..xx" },
    chords: { instrument: 90, pattern: "x--x--x---......" },
    drums: {
      [KICK]: "x...x...x...x...",
      [CLAP]: "....x.......x...",
      [OPEN_HAT]: "..x...x...x...x.",
    },
  },
  chiptune: {
    beatsPerMinute: 140,
    density: 16,
    instruments: [80, 81, 82, 83],
    bass: { instrument: 80, pattern: "x-.xx-.xx-.xx-x-" },
    chords: { instrument: 82, pattern: "..x...x...x...x." },
    drums: {
      [KICK]: "x.....x.x.......",
      [SNARE]: "....x.......x..x",
      [CLOSED_HAT]: "x.x.x.x.x.x.x.x.",
    },
  },
  ambient: {
    beatsPerMinute: 64,
    density: 4,
    instruments: [11, 8, 46, 73, 98],
    bass: { instrument: 89, pattern: "x---------------" },
    chords: { instrument: 88, pattern: "x---------------" },
    drums: {},
  },
  rock: {
    beatsPerMinute: 112,
    density: 8,
    instruments: [29, 18, 27, 0, 65],
    bass: { instrument: 33, pattern: "x-x-x-x-x-x-x-x-" },
    chords: { instrument: 30, pattern: "x-----x-x-------" },
    drums: { [KICK]: "x.....x.x.......", [SNARE]: "....x.......x...", [RIDE]: "x.x.x.x.x.x.x.x." },
  },
} satisfies Record<string, Style>;

/** The name of one of the `STYLES`. */
export type StyleName = keyof typeof STYLES;
