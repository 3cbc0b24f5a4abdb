import { BOTS, parseBot } from "../../../dice/bots/bot.ts";
import { chooseMove } from "../../../dice/bots/choose.ts";
import { isAttack, makeMove, parseMove } from "../../../dice/move.ts";
import type { GameState } from "../../../dice/state.ts";
import { View } from "../../../dice/view.ts";
import { settleGame, type Settlement } from "../../../pay/settlement.ts";
import { shownRollOf } from "../../../record/faces.ts";
import { botsOf, type DiceRecording, type DiceStart, PERSON } from "../../../record/mod.ts";
import type { ScoreData } from "../../../score/score_data.ts";
import { type Keeper, Session } from "../../client/session.ts";
import { frameAt } from "./replay.tsx";

/** With no pause, bots play this long before the page is drawn again. */
const BURST_MS = 25;

/** Dice bots are quick enough for the page's own thread. */
export class DiceSession extends Session<DiceStart, GameState, Settlement> {
  lastRoll = frameAt(this.recording, this.recording.decisions.length).roll;

  constructor(recording: DiceRecording, keep: Keeper, readonly data: ScoreData) {
    super(recording, keep);
  }

  protected override make(token: string): void {
    const { state, decisions, start } = this.recording;
    this.lastRoll = shownRollOf(state, parseMove(token), decisions.length, start.settings.ties) ??
      this.lastRoll;
    super.make(token);
  }

  protected playBots(): void {
    const { recording } = this, began = performance.now(), view = new View(recording.state);
    const bots = botsOf(recording, this.hand === PERSON ? BOTS.level2 : parseBot(this.hand));
    while (!recording.isOver && !this.isPersonsTurn && performance.now() - began < BURST_MS) {
      const move = chooseMove(bots[recording.state.seat], view);
      this.make(makeMove(move));
      if (isAttack(move) && this.pause > 0) break;
    }
    this.afterChange(this.pause);
  }

  protected settle(): Settlement {
    return settleGame(this.recording, this.data)!;
  }
}
