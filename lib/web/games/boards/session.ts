import { boardReceipt } from "../../../game/boards.ts";
import type { Finish, Receipt } from "../../../game/receipt.ts";
import type { GameRecord } from "../../../game/record.ts";
import type { Recording } from "../../../game/recording.ts";
import type { Engine } from "../../../game/engine.ts";
import type { SettingsTable, Value } from "../../../game/settings.ts";
import { type Keeper, Session } from "../../client/session.ts";
import { site } from "../../client/site.ts";
import type { Company } from "../../components/company.tsx";
import { playWords } from "../../messages/play.ts";
import type { Picture } from "./cells.tsx";

/** What the start of every board game has. */
export interface Seating {
  player: number;
  level: 1 | 2 | 3;
  seed: number;
}

/** The cells that a decision names, in order. */
export const cellsIn = (token = ""): string[] => token.match(/[a-z]\d+/g) ?? [];

/** A game on cells. Its bots search, so they are left to the worker. */
export class BoardSession extends Session<Seating, unknown> {
  readonly strongestBot = "level3";

  constructor(
    recording: Recording<Seating, unknown>,
    keep: Keeper,
    readonly game: BoardGame,
  ) {
    super(recording, keep);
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
    return playWords.value.advice.cells(cellsIn(token));
  }

  override seating(player?: string) {
    return { ...super.seating(player), data: this.game.botData?.() };
  }

  settle(finish: Finish): Receipt {
    const { start } = this.recording, discount = this.game.discount?.(start).factor;
    return boardReceipt(finish, { ...start, discount }, site.data.pay);
  }
}

/** The person is to move, and may have picked a cell on the way to a move. */
export interface Hand {
  picked?: number;
}

/** What tells Colony from Lines on the page. */
export interface BoardGame<Start extends Seating = Seating, State = unknown> {
  engine: Engine<Start, State>;
  settings(): SettingsTable;
  /** Throws `InputError` where the settings make no game. */
  start(settings: Record<string, Value>, seed: number): GameRecord["start"];
  describe(start: Start): string;
  company(state: State): Company;
  pieces?(state: State): number[];
  picture(state: State, hand?: Hand): Picture;
  /** What pressing a cell does: a decision, or a new hand. */
  press(state: State, hand: Hand, cell: number): string | Hand;
  prompt(state: State, hand: Hand): string;
  /** The decision of a seat that has no move, which the page makes for it. */
  forcedPass?(state: State): string | undefined;
  /** What the last decision did. */
  news(state: State): { seat: number; text: string };
  whyEnded(state: State): string;
  /** Whether the lab no longer has the board that a game began on. */
  isEdited?(start: Start): boolean;
  howToPlay(start: Start): string;
  /** What its rules need to seat the bots. */
  botData?(): unknown;
  /** The factor on its pay, with the reason if it is under 1. */
  discount?(start: Start): { factor: number; reason?: string };
}
