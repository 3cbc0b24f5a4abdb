import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { GameState } from "../../../dice/state.ts";
import { ReplayLayout, useSteps } from "../../components/replay_layout.tsx";
import { playWords } from "../../messages/play.ts";
import type { ReplayProps } from "../page_game.ts";
import { Board } from "./board.tsx";
import type { Mark } from "./marks.tsx";
import { RollCard } from "./roll.tsx";
import { RulesCard } from "./rules.tsx";
import { Seats } from "./seats.tsx";
import { positionAt, visiblePart } from "./session.ts";

/**
 * What a mission adds to a position: marks on the map, and cards above and under the usual ones.
 */
export interface Additions {
  marks?: Mark[];
  above?: ComponentChildren;
  below?: ComponentChildren;
}

export function DiceReplay(
  { additionsTo, ...props }: ReplayProps<unknown, GameState> & {
    additionsTo?(state: GameState): Additions;
  },
) {
  const { recording } = props, steps = useSteps(props), { step } = steps;
  const { state, pointed, isQuick, ...frame } = useMemo(() => positionAt(recording, step), [step]);
  const { dice, roll } = visiblePart(state, frame.roll, recording.isOver);
  const isFogged = state.setup.fog && !recording.isOver;
  const { marks, above, below } = additionsTo?.(state) ?? {};
  const board = (
    <Board state={state} dice={dice} pointed={isFogged && !roll ? [] : pointed} marks={marks} />
  );
  return (
    <ReplayLayout
      {...props}
      steps={steps}
      round={state.round}
      isQuick={isQuick}
      isFogged={isFogged}
      board={board}
    >
      {above}
      <RollCard
        roll={roll}
        setup={state.setup}
        hint={playWords[isFogged ? "fogStays" : "noRoll"]}
      />
      <Seats state={state} />
      <RulesCard state={state} marks={marks} />
      {below}
    </ReplayLayout>
  );
}
