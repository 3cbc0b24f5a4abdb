import type { Engine } from "../../game/engine.ts";
import { type GameRecord, PERSON } from "../../game/record.ts";
import { Recording } from "../../game/recording.ts";

/** Not `crypto.randomUUID`, which a page on a local network lacks. */
const newPlayId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/** A game that a person starts. Its identity tells it from anyone else's on the same address. */
export function newRecording<Start, State>(
  engine: Engine<Start, State>,
  start: GameRecord["start"],
): Recording<Start, State> {
  const recording = new Recording(engine, start, PERSON);
  recording.annotate({ ...recording.toRecord(), playId: newPlayId() });
  return recording;
}
