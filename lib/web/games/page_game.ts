import type { VNode } from "preact";
import type { GameRecord } from "../../game/record.ts";
import type { Recording } from "../../game/recording.ts";
import type { Engine } from "../../game/engine.ts";
import type { Screen } from "../client/navigation.ts";
import type { SaveStep, Session } from "../client/session.ts";

export interface SetupProps {
  /** What to begin with, such as `?game=lines&level=3`. */
  address: string;
  onStart(start: GameRecord["start"]): void;
}

export interface ReplayProps<Start, State> {
  recording: Recording<Start, State>;
  record: GameRecord;
}

export interface GameScreens<Start = unknown, State = unknown, Own extends Session = Session> {
  open(recording: Recording<Start, State>, save: SaveStep): Own;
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
  /**
   * The screen of a game that is not among the device's games, such as a run's try, if the address
   * names one. Once such a game has `ended`, it is among them, and its screen is passed in.
   */
  reopen?(address: string, ended?: Screen): Promise<Screen | undefined>;
  Setup(props: SetupProps): VNode;
  /** Loads the screens that play and replay it. A set-up need not wait for them. */
  loadScreens(): Promise<GameScreens<Start, State, Own>>;
}
