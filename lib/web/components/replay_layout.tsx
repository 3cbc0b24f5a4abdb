import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PlayedGame } from "../../game/events.ts";
import { FULL_CHECK_LENGTH, type GameRecord } from "../../game/record.ts";
import type { Recording } from "../../game/recording.ts";
import { roundStarts } from "../../game/replay.ts";
import { shownScreen } from "../client/navigation.ts";
import { preference } from "../client/preferences.ts";
import { exportGame } from "../client/share.ts";
import type { ReplayProps } from "../games/page_game.ts";
import { formatNumber } from "../messages/mod.ts";
import { playWords } from "../messages/play.ts";
import type { ShownPoint } from "./analysis.tsx";
import { headlineOf, notesOn } from "./headline.ts";
import { lazy } from "./lazy.tsx";
import { Music } from "./music.tsx";

const AnalysisCard = lazy(() => import("./analysis.tsx"));

const SPEEDS = [0.5, 1, 2, 4, 8];
const STEP_MS = 700;

/** A number that this tab remembers for one replay, so that Back or a reload finds it again. */
function useRemembered(name: string, { checksums }: GameRecord) {
  const key = `${name}-${checksums.slice(-FULL_CHECK_LENGTH)}`;
  const kept = useMemo(() => preference(key, "0", () => sessionStorage), []);
  return [Number(kept.value), (value: number) => kept.value = `${value}`] as const;
}

/** How far a replay is, in decisions. */
export function useSteps({ recording, record }: ReplayProps<unknown, unknown>) {
  const [step, setStep] = useRemembered("step", record), last = recording.decisions.length;
  const [isPlaying, setPlaying] = useState(false);
  function jump(to: number, playsOn = false): void {
    setPlaying(playsOn && to < last);
    setStep(Math.min(last, Math.max(0, to)));
  }
  return { step, last, isPlaying, jump };
}

interface ReplayLayoutProps {
  recording: Recording<unknown, unknown>;
  record: GameRecord;
  steps: ReturnType<typeof useSteps>;
  round: number;
  /** Whether this step is too small to dwell on. */
  isQuick?: boolean;
  /**
   * Whether fog still hides a part of the game. An analysis would give that away, so none is
   * offered.
   */
  isFogged?: boolean;
  board: ComponentChildren;
  children: ComponentChildren;
}

/**
 * A game's board and cards at one step, with the controls of its replay, its analysis and its
 * music.
 */
export function ReplayLayout(props: ReplayLayoutProps) {
  const { recording, record, steps: { step, last, isPlaying, jump } } = props;
  const [speed, setSpeed] = useState(1);
  const [isAnalysed, setAnalysed] = useRemembered("analysed", record);
  const [lastPoint, setPoint] = useState<ShownPoint>();
  const point = lastPoint?.step === step ? lastPoint : undefined;
  const table = useRef<HTMLDivElement>(null);
  const starts = useMemo(() => roundStarts(recording), []);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => jump(step + 1, true), STEP_MS / speed / (props.isQuick ? 8 : 1));
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed]);

  const about = [
    typeof record.tester === "string" && record.tester.slice(0, 60),
    headlineOf(record),
    shownScreen.value!.game.describe(recording.start),
    ...notesOn(record),
  ].filter(Boolean).join(" · ");

  function showPoint(point: ShownPoint): void {
    jump(point.step);
    setPoint(point);
    // On a phone, the board is far above the list.
    table.current!.firstElementChild!.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="table" ref={table} data-step={step}>
      {props.board}
      <div class="panel">
        <div class="card turn">
          <h2>{playWords.round(point?.round ?? props.round, record.summary.rounds)}</h2>
          <p role="status">{point ? <b>{point.caption()}</b> : about}</p>
          <input
            type="range"
            min={0}
            max={starts.length - 1}
            value={starts.findLastIndex((start) => start <= step)}
            aria-label={playWords.roundSlider}
            onInput={({ currentTarget }) => jump(starts[currentTarget.valueAsNumber])}
          />
          <div class="row">
            <button type="button" aria-label={playWords.stepBack} onClick={() => jump(step - 1)}>
              ←
            </button>
            <button
              type="button"
              class="primary"
              onClick={() => jump(step === last ? 0 : step, !isPlaying)}
            >
              {isPlaying ? playWords.pause : playWords.play}
            </button>
            <button type="button" aria-label={playWords.stepOn} onClick={() => jump(step + 1)}>
              →
            </button>
            <select
              aria-label={playWords.speed}
              value={speed}
              onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
            >
              {SPEEDS.map((speed) => (
                <option key={speed} value={speed}>{formatNumber(speed, 1)}×</option>
              ))}
            </select>
          </div>
        </div>
        {isAnalysed
          ? (
            <AnalysisCard
              recording={recording as PlayedGame}
              record={record}
              step={step}
              onJump={showPoint}
              onCancel={() => setAnalysed(0)}
            />
          )
          : !props.isFogged && (
            <button type="button" onClick={() => setAnalysed(1)}>{playWords.analyse}</button>
          )}
        {props.children}
        <Music record={record} />
        <div class="row">
          <button type="button" onClick={() => exportGame(record)}>{playWords.exportOne}</button>
        </div>
      </div>
    </div>
  );
}
