import type { GameEvent } from "../../game/event.ts";
import { eventsOf, type PlayedGame, surpriseOf } from "../../game/events.ts";
import { seatName } from "../../game/facts.ts";
import { accompany } from "./accompaniment.ts";
import { DEGREES, keyOf, type Piece, STEPS_PER_BAR, TRIAD, type Voice } from "./piece.ts";
import { type Style, type StyleName, STYLES } from "./styles.ts";

/** An outcome that was less likely than not. */
const UPSET = 0.5;

/** A roll sounds a chord tone higher for each of these that its chance is under. */
const ODDS = [0.95, 0.8, 0.6];

const TONIC = 0, DOMINANT = 4;

/** A round's events that are heard, in order: eliminations, then the player's own, then large swings. */
export function audibleEvents(recording: PlayedGame, events: GameEvent[], density: number) {
  const engine = recording.engine, player = engine.turn(recording.state).player;
  const swing = (event: GameEvent) => surpriseOf(event) * (engine.events.odds?.stake(event) ?? 0);
  return events.toSorted((a, b) =>
    Number(b.eliminates) - Number(a.eliminates) ||
    Number(b.seat === player) - Number(a.seat === player) || swing(b) - swing(a)
  ).slice(0, density).sort((a, b) => a.decision - b.decision);
}

/**
 * An event as two notes, by scale degree. A win resolves to a chord tone and a loss falls from one.
 * An upset first sounds two neighbouring degrees together, which is the sharpest that a key allows.
 */
function gestureOf(event: GameEvent, chord: number): { first: number[]; second: number } {
  if (event.eliminates) return { first: [DEGREES - 1], second: DEGREES };
  const tones = [...TRIAD, DEGREES, DEGREES + 2].map((step) =>
    chord + step - (chord > 3 ? DEGREES : 0)
  );
  const { chance, height = ODDS.filter((odds) => chance < odds).length / ODDS.length } = event;
  const place = 1 + Math.round(height * ODDS.length);
  const [from, to] = event.won
    ? [tones[place - 1], tones[place]]
    : [tones[place], tones[place - 1] - DEGREES];
  return { first: surpriseOf(event) > UPSET ? [from, from + 1] : [from], second: to };
}

/** A game as a piece: a bar for each round, a voice for each seat, and one bar to close. */
export function compose(recording: PlayedGame, styleName: StyleName): Piece {
  const style: Style = STYLES[styleName];
  const engine = recording.engine, { state } = recording, player = engine.turn(state).player;
  const key = keyOf((recording.start as { seed: number }).seed);
  const all = eventsOf(recording), byRound = Map.groupBy(all, ({ round }) => round);
  const bars = Array.from(
    { length: state.round },
    (_, bar) => audibleEvents(recording, byRound.get(bar + 1) ?? [], style.density),
  );

  // An elimination is a cadence: its bar is on the dominant, and the next comes home.
  const hasCadence = (bar: number) => bars[bar]?.some(({ eliminates }) => eliminates);
  const chords = bars.map((_, bar) =>
    hasCadence(bar)
      ? DOMINANT
      : hasCadence(bar - 1)
      ? TONIC
      : key.progression[bar % key.progression.length]
  );
  const isWon = engine.outcome(state) === "win";
  chords.push(isWon ? TONIC : key.progression[1]);

  const [own, ...others] = style.instruments;
  // Without standings, only the moves tell how many seats there are.
  const least = Math.max(player + 1, engine.standings?.(state).length ?? 0);
  const seats = all.reduce((seats, { seat }) => Math.max(seats, seat + 1), least);
  const voices = Array.from({ length: seats }, (_, seat): Voice => ({
    name: seatName(seat, player),
    instrument: seat === player ? own : others[(seat - Number(seat > player)) % others.length],
    seat,
    notes: [],
  }));
  bars.forEach((events, bar) =>
    events.forEach((event, i) => {
      const slotOf = (nth: number) =>
        Math.floor(nth * style.density / events.length) * STEPS_PER_BAR / style.density;
      const start = bar * STEPS_PER_BAR + slotOf(i), room = slotOf(i + 1) - slotOf(i);
      const lead = Math.min(room, STEPS_PER_BAR / style.density * 2) / 2;
      const { first, second } = gestureOf(event, chords[bar]);
      const octave = event.seat === player ? DEGREES : 0;
      const velocity = Math.round(64 + 40 * surpriseOf(event)) + (event.seat === player ? 16 : 0);
      const note = (degree: number, start: number, length: number) => ({
        start,
        length,
        pitch: key.pitchOf(degree + octave),
        velocity,
      });
      voices[event.seat].notes.push(
        ...first.map((degree) => note(degree, start, lead)),
        note(second, start + lead, room - lead),
      );
    })
  );
  return {
    style: styleName,
    key,
    bars: chords.length,
    event: engine.events.odds ? "roll" : "move",
    voices: [...voices, ...accompany(chords, key, style)],
  };
}
