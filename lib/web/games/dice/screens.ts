import type { DiceStart } from "../../../dice/engine.ts";
import type { EXPERT } from "../../../dice/expert/engine.ts";
import { PRICED_DICE } from "../../../dice/pay.ts";
import { receiptByRounds } from "../../../game/by_rounds.ts";
import type { Finish, Receipt } from "../../../game/receipt.ts";
import type { SaveStep } from "../../client/session.ts";
import { site } from "../../client/site.ts";
import { DiceSession } from "./session.ts";

export { DiceReplay as Replay } from "./replay.tsx";
export { DicePlay as Play } from "./play.tsx";

class ScoredSession extends DiceSession<DiceStart> {
  // Importing the name itself would bring the expert's weights along. Only the worker needs them.
  readonly strongestBot: typeof EXPERT = "expert";

  override get isScored(): boolean {
    return !this.unpricedAgainst;
  }

  settle(finish: Finish): Receipt {
    const { data } = site;
    const sources = { decisions: data, scoreData: () => data };
    return receiptByRounds(PRICED_DICE, this.recording.start, finish, sources);
  }
}

export const open = (recording: ScoredSession["recording"], save: SaveStep) =>
  new ScoredSession(recording, save);
