import type { VNode } from "preact";
import type { GameRecord } from "../../game/record.ts";
import type { Recording } from "../../game/recording.ts";
import type { Engine } from "../../game/engine.ts";
import type { Screen } from "../client/navigation.ts";
import type { Keeper, Session } from "../client/session.ts";

export interface SetupProps {
  /** What to begin with, such as `?game=lines&level=3`. */
  address: string;
  onStart(start: GameRecord["start"]): void;
}

export interface ReplayProps<Start, State> {
  recording: Recording<Start, State>;
  record: GameRecord;
}

export interface Tables<Start = unknown, State = unknown, Own extends Session = Session> {
  open(recording: Recording<Start, State>, keep: Keeper): Own;
  Play(props: { session: Own }): VNode;
  Replay(props: ReplayProps<Start, State>): VNode;
}

/** What the page needs of a game: its three screens, and how to name one of its starts. */
export interface PageGame<Start = unknown, State = unknown, Own extends Session = Session> {
  engine: Engine<Start, State>;
  addressOf(start: Start): string;
  /** Whether a new game after this one has its seed too. */
  keepsSeed?(start: Start): boolean;
  describe(start: Start): string;
  /** A game that is kept elsewhere, if the address names one. Once `ended`, it is the device's. */
  reopen?(address: string, ended?: Screen): Promise<Screen | undefined>;
  Setup(props: SetupProps): VNode;
  /** All that plays and replays, which a set-up need not wait for. */
  loadTables(): Promise<Tables<Start, State, Own>>;
}
