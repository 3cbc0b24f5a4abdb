import { InputError } from "../input_error.ts";
import { type Engine, UNVERSIONED } from "./engine.ts";
import { EngineFault } from "./engine_fault.ts";
import { type GameRecord, PERSON, TURN_CHECK_LENGTH } from "./record.ts";
import { Recording } from "./recording.ts";

/** A record that can be read, but not replayed to what it says. */
export class ReplayError extends Error {
  override name = "ReplayError";

  /**
   * A record is `diverged` if its start or decisions do not lead to its checksums, and `wrong` if
   * anything else is untrue. Either is `outdated` when the record is of another version of the
   * rules. `turn` counts from 1 in the record's `turns`.
   */
  constructor(
    message: string,
    readonly kind: "diverged" | "wrong" | "outdated",
    readonly turn?: number,
  ) {
    super(message);
  }
}

function begin<Start, State>(
  engine: Engine<Start, State>,
  { start }: GameRecord,
): Recording<Start, State> {
  try {
    return new Recording(engine, start, PERSON);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof EngineFault) throw error;
    throw new ReplayError(
      `The record's start was changed, or is from a newer lab. ${error.message}`,
      "diverged",
    );
  }
}

function replayTurn<Start, State>(
  recording: Recording<Start, State>,
  record: GameRecord,
  index: number,
): void {
  const { engine, state, decisions } = recording;
  const { round, seat } = engine.turn(state);
  const first = decisions.length + 1;
  function refuse(problem: string): never {
    throw new ReplayError(
      `Turn ${index + 1} (round ${round}, seat ${engine.nameSeat(seat)}): ${problem}${
        index === 0 ? ", or the start was changed" : ""
      }.`,
      "diverged",
      index + 1,
    );
  }

  for (const token of engine.splitTurn(record.turns[index])) {
    const decision = `decision ${decisions.length + 1}, ${JSON.stringify(token.slice(0, 20))},`;
    if (recording.isOver) refuse(`${decision} comes after the end of the game`);
    if (recording.endedTurns > index) refuse(`${decision} comes after the end of the turn`);
    try {
      recording.decide(token);
    } catch (error) {
      if (error instanceof EngineFault) throw error;
      refuse(
        `${decision} is not legal. It, or one before it in this turn, was changed, dropped or added`,
      );
    }
  }
  const isOpen = recording.endedTurns === index;
  if (decisions.length < first || isOpen && index < record.turns.length - 1) {
    refuse(`it does not end. A decision is missing by decision ${decisions.length + 1}`);
  }
  if (
    recording.lastCheck !== record.checksums.substr(TURN_CHECK_LENGTH * index, TURN_CHECK_LENGTH)
  ) {
    refuse(
      `its checksum differs. One of decisions ${first} to ${decisions.length} was changed, or one was dropped or added`,
    );
  }
}

function replayDecisions<Start, State>(
  engine: Engine<Start, State>,
  record: GameRecord,
): Recording<Start, State> {
  const recording = begin(engine, record), last = record.turns.length;
  for (const index of record.turns.keys()) replayTurn(recording, record, index);
  if (recording.toRecord().checksums === record.checksums) return recording;
  throw new ReplayError(
    `After turn ${last}: the game's checksum differs. Its last decisions were changed or dropped.`,
    "diverged",
    last,
  );
}

/** Checks what a record says beyond its decisions, and hands it to the recording. */
function annotate<Start, State>(recording: Recording<Start, State>, record: GameRecord): void {
  function refuse(problem: string): never {
    throw new ReplayError(problem, "wrong", record.turns.length);
  }
  const { summary } = recording.toRecord();
  // A game may have gained a field of its summary since.
  const stated = Object.keys(summary).filter((key) => key in record.summary);
  for (const key of ["outcome", "onPoints", ...stated]) {
    if (summary[key] === record.summary[key]) continue;
    refuse(
      `The summary gives ${key} as ${record.summary[key]}, but the decisions lead to ${
        summary[key]
      }.`,
    );
  }
  const claimed = record.hands.reduce((sum, { turns }) => sum + turns, 0);
  if (claimed !== recording.playerTurns || record.hands.length === 0) {
    refuse(`The hands add up to ${claimed} turns, but the player had ${recording.playerTurns}.`);
  }
  if (record.hints?.some((decision) => decision > recording.decisions.length)) {
    refuse("A hint comes after the last decision.");
  }
  recording.annotate(record);
  const isTimed = (record.seconds?.length ?? 0) <= claimed + 1 &&
    recording.toRecord().summary.seconds === record.summary.seconds;
  if (!isTimed) refuse("The seconds do not fit the player's turns, or their sum in the summary.");
}

/**
 * Replays a record, checking every move, every checksum and the summary. A record from older rules
 * is accepted if it passes those checks. The result can be played on, so this is also how a saved
 * game is resumed.
 */
export function replay<Start, State>(
  engine: Engine<Start, State>,
  record: GameRecord,
): Recording<Start, State> {
  if (record.game !== engine.name) {
    throw new ReplayError(`This is no record of the ${engine.name} game.`, "wrong");
  }
  try {
    const recording = replayDecisions(engine, record);
    annotate(recording, record);
    return recording;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    if (engine.rulesVersion === UNVERSIONED && error.kind === "diverged") {
      error.message += ` Or the rules of ${engine.name} have been edited since.`;
    }
    if (record.rules === engine.rulesVersion) throw error;
    const versions =
      `the game was played under version ${record.rules} of the rules, and does not replay under this lab's version ${engine.rulesVersion}`;
    throw new ReplayError(
      record.rules > engine.rulesVersion
        ? `The lab is outdated: ${versions}. Update the lab.`
        : `The record is outdated: ${versions}.`,
      "outdated",
      error.turn,
    );
  }
}

/** The position after this many decisions, in any game. */
export function stateAfter<Start, State>(
  { engine, start, decisions }: Recording<Start, State>,
  count: number,
): State {
  const state = engine.start(start);
  for (const token of decisions.slice(0, count)) engine.apply(state, token);
  return state;
}

/** The number of decisions before each round, and then that of the whole game. */
export function roundStarts<Start, State>(
  { engine, start, decisions }: Recording<Start, State>,
): number[] {
  const state = engine.start(start), starts = new Map<number, number>();
  for (const [count, token] of decisions.entries()) {
    const { round } = engine.turn(state);
    if (!starts.has(round)) starts.set(round, count);
    engine.apply(state, token);
  }
  return [...starts.values(), decisions.length];
}
