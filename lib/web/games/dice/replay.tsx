import { useMemo, useState } from "preact/hooks";
import { isPlacement, parseMove } from "../../../dice/move.ts";
import { apply } from "../../../dice/rules.ts";
import type { GameState } from "../../../dice/state.ts";
import { shownRollOf } from "../../../record/faces.ts";
import type { DiceRecording, DiceStart } from "../../../record/mod.ts";
import { stateAfter } from "../../client/positions.ts";
import { messages } from "../../client/settings.ts";
import { ReplayTable, useSteps } from "../../components/replay.tsx";
import type { ReplayProps } from "../page_game.ts";
import { AnalysisCard } from "./analysis.tsx";
import { Board } from "./board.tsx";
import { RollCard } from "./roll.tsx";
import { Seats } from "./seats.tsx";

/** The position after some decisions, with the last one's roll. */
export function frameAt(recording: DiceRecording, step: number) {
  const state = stateAfter(recording, Math.max(0, step - 1));
  if (step === 0) return { state };
  const move = parseMove(recording.decisions[step - 1]);
  const roll = shownRollOf(state, move, step - 1, recording.start.settings.ties);
  apply(state, move);
  return { state, roll, isQuick: isPlacement(move) };
}

export function Replay(props: ReplayProps<DiceStart, GameState>) {
  const text = messages.value, steps = useSteps(props.recording);
  const [isAnalysing, setAnalysing] = useState(false);
  const { state, roll, isQuick } = useMemo(() => frameAt(props.recording, steps.step), [
    steps.step,
  ]);
  return (
    <>
      <ReplayTable
        {...props}
        steps={steps}
        round={state.round}
        isQuick={isQuick}
        board={<Board state={state} roll={roll} />}
        buttons={
          <button type="button" disabled={isAnalysing} onClick={() => setAnalysing(true)}>
            {text.analyse}
          </button>
        }
      >
        <RollCard roll={roll} setup={state.setup} hint={text.noRoll} />
        <Seats state={state} />
      </ReplayTable>
      {isAnalysing && (
        <AnalysisCard
          record={props.record}
          setup={state.setup}
          onJump={(to) => (steps.jump(to), scrollTo({ top: 0 }))}
        />
      )}
    </>
  );
}
