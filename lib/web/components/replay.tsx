import { useEffect, useMemo, useState } from "preact/hooks";
import { roundProbes } from "../../analysis/analysis.ts";
import { isPlacement, parseMove } from "../../dice/move.ts";
import { apply } from "../../dice/rules.ts";
import { makeSettings } from "../../dice/settings.ts";
import { shownRollOf } from "../../record/faces.ts";
import { type DiceRecording, type GameRecord, positionAfter } from "../../record/mod.ts";
import { messages, showNumber } from "../client/settings.ts";
import { download } from "../client/share.ts";
import { AnalysisCard } from "./analysis.tsx";
import { Board } from "./board.tsx";
import { RollCard } from "./roll.tsx";
import { Seats } from "./seats.tsx";
import { describeSettings } from "./setup.tsx";

const SPEEDS = [0.5, 1, 2, 4, 8];
const STEP_MS = 700;

/** The position after some decisions, with the last one's roll. */
function frameAt(recording: DiceRecording, step: number) {
  const state = positionAfter(recording, Math.max(0, step - 1));
  if (step === 0) return { state };
  const move = parseMove(recording.decisions[step - 1]);
  const roll = shownRollOf(state, move, step - 1, recording.start.settings.ties);
  apply(state, move);
  return { state, roll, isQuick: isPlacement(move) };
}

export function Replay({ recording, record }: { recording: DiceRecording; record: GameRecord }) {
  const text = messages.value, last = recording.decisions.length;
  const [step, setStep] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [isAnalysing, setAnalysing] = useState(false);
  const { state, roll, isQuick } = useMemo(() => frameAt(recording, step), [step]);
  const starts = useMemo(
    () => [...roundProbes(recording, 0).map(({ decision }) => decision), last],
    [],
  );
  useEffect(() => {
    if (!isPlaying) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), STEP_MS / speed / (isQuick ? 8 : 1));
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed]);

  function jump(to: number): void {
    setPlaying(false);
    setStep(Math.min(last, Math.max(0, to)));
  }

  const { outcome, rounds } = record.summary;
  return (
    <>
      <div class="table" data-step={step}>
        <Board state={state} roll={roll} />
        <div class="panel">
          <div class="card turn">
            <h2>{text.round(state.round, rounds)}</h2>
            <p>
              {typeof record.tester === "string" && `${record.tester.slice(0, 60)} · `}
              {text.ending(text.outcomes[outcome ?? "open"], rounds)} ·{" "}
              {describeSettings(makeSettings(recording.start.settings))}
            </p>
            <input
              type="range"
              min={0}
              max={starts.length - 1}
              value={starts.findLastIndex((start) => start <= step)}
              aria-label={text.chart.round}
              onInput={({ currentTarget }) => jump(starts[currentTarget.valueAsNumber])}
            />
            <div class="row">
              <button type="button" aria-label={text.stepBack} onClick={() => jump(step - 1)}>
                ←
              </button>
              <button
                type="button"
                class="primary"
                onClick={() => (step === last && setStep(0), setPlaying(!isPlaying))}
              >
                {isPlaying ? text.pause : text.play}
              </button>
              <button type="button" aria-label={text.stepOn} onClick={() => jump(step + 1)}>
                →
              </button>
              <select
                aria-label={text.speed}
                value={speed}
                onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
              >
                {SPEEDS.map((speed) => (
                  <option key={speed} value={speed}>{showNumber(speed, 1)}×</option>
                ))}
              </select>
            </div>
          </div>
          <RollCard roll={roll} setup={state.setup} hint={text.noRoll} />
          <Seats state={state} />
          <div class="row">
            <button type="button" disabled={isAnalysing} onClick={() => setAnalysing(true)}>
              {text.analyse}
            </button>
            <button type="button" onClick={() => download([record])}>{text.exportOne}</button>
          </div>
        </div>
      </div>
      {isAnalysing && (
        <AnalysisCard
          record={record}
          setup={state.setup}
          onJump={(to) => (jump(to), scrollTo({ top: 0 }))}
        />
      )}
    </>
  );
}
