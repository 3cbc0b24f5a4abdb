import { boardReceipt } from "../../../game/boards.ts";
import type { Finish, Receipt } from "../../../game/receipt.ts";
import type { GameRecord } from "../../../game/record.ts";
import type { Recording } from "../../../game/recording.ts";
import type { Engine } from "../../../game/engine.ts";
import type { SettingsTable, Value } from "../../../game/settings.ts";
import { type SaveStep, Session } from "../../client/session.ts";
import { site } from "../../client/site.ts";
import type { Players } from "../../components/players.tsx";
import { playWords } from "../../messages/play.ts";
import type { Picture } from "./cells.tsx";

/** What the start of every board game has. */
export interface BoardStart {
  player: number;
  level: 1 | 2 | 3;
  seed: number;
}

/** The cells that a decision names, in order. */
export const cellsIn = (token = ""): string[] => token.match(/[a-z]\d+/g) ?? [];

/** A game on cells. Its bots search, so they are left to the worker. */
export class BoardSession extends Session<BoardStart, unknown> {
  readonly strongestBot = "level3";

  constructor(
    recording: Recording<BoardStart, unknown>,
    save: SaveStep,
    readonly game: BoardGame,
  ) {
    super(recording, save);
  }

  get forcedPass(): string | undefined {
    return this.game.forcedPass?.(this.recording.state);
  }

  override get isPersonsTurn(): boolean {
    return super.isPersonsTurn && !this.forcedPass;
  }

  protected quickMoves() {
    return () => this.forcedPass;
  }

  advise(token: string): string {
    return playWords.advice.cells(cellsIn(token));
  }

  override seating(player?: string) {
    return { ...super.seating(player), data: this.game.botData?.() };
  }

  settle(finish: Finish): Receipt {
    const { start } = this.recording, discount = this.game.discount?.(start).factor;
    return boardReceipt(finish, { ...start, discount }, site.data.pay);
  }
}

/** The move that the person is making. In Colony, they may first pick a piece. */
export interface PendingMove {
  picked?: number;
}

/** What a game on cells, such as Colony or Lines, gives the page to draw and play it. */
export interface BoardGame<Start extends BoardStart = BoardStart, State = unknown> {
  engine: Engine<Start, State>;
  settings(): SettingsTable;
  /** Throws `InputError` where the settings make no game. */
  start(settings: Record<string, Value>, seed: number): GameRecord["start"];
  describe(start: Start): string;
  players(state: State): Players;
  pieces?(state: State): number[];
  picture(state: State, pending?: PendingMove): Picture;
  /** What pressing a cell does: it makes a decision, or changes the piece that is picked. */
  press(state: State, pending: PendingMove, cell: number): string | PendingMove;
  prompt(state: State, pending: PendingMove): string;
  /** The decision of a seat that has no move, which the page makes for it. */
  forcedPass?(state: State): string | undefined;
  /** What the last decision did. */
  news(state: State): { seat: number; text: string };
  whyEnded(state: State): string;
  /** Whether the lab no longer has the board that a game began on. */
  isEdited?(start: Start): boolean;
  howToPlay(start: Start): string;
  /** The decisions about its bots, such as how far each level searches. */
  botData?(): unknown;
  /** The factor on its pay, with the reason if it is under 1. */
  discount?(start: Start): { factor: number; reason?: string };
}
