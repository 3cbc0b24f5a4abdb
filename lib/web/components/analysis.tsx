import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayedGame } from "../../game/events.ts";
import { type GameRecord, ownOpponentsIn } from "../../game/record.ts";
import type { Analysis, TurningPoint } from "../../tools/analysis/analysis.ts";
import { startTask } from "../client/tasks.ts";
import type { Reply } from "../client/worker.ts";
import { formatChance, formatSigned, translated } from "../messages/mod.ts";
import { playWords } from "../messages/play.ts";
import { nameAt } from "./players.tsx";

const analysisWords = translated({
  turningPoints: "Turning points",
  turningPoint: (number: number) => `Turning point ${number}`,
  unit: "In points of your chance to win.",
  noRoll: "No single roll turned this game.",
  noMove: "No single move turned this game.",
  tooLong: "The game is too long to rate single steps.",
  split: (luck: string, decision: string) => `luck ${luck}, decision ${decision}`,
  battleLuck: (battles: string) =>
    `Your luck in the whole game: ${battles} battles against the odds.`,
  failed: "The analysis failed.",
  withDice: "If the normal autopilot played on from each round's start.",
  withoutDice: "If a quick bot played every seat from each round's start. A draw counts half.",
  disputed: "Halfway where the strongest bot disagrees.",
  notOwn: (bot: string) => `These chances are against built-in bots, not against ${bot}.`,
  chart: {
    title: "Your chance to win",
    chance: "Chance",
    interval: "95% interval",
    up: "Turning point, up",
    down: "Down",
    round: "Round",
    axis: "Win chance (%)",
  },
}, {
  turningPoints: "Zlomové body",
  turningPoint: (number) => `Zlomový bod ${number}`,
  unit: "V bodoch tvojej šance na výhru.",
  noRoll: "Túto hru nezlomil žiadny jeden hod.",
  noMove: "Túto hru nezlomil žiadny jeden ťah.",
  tooLong: "Hra je pridlhá na hodnotenie jednotlivých krokov.",
  split: (luck, decision) => `šťastie ${luck}, rozhodnutie ${decision}`,
  battleLuck: (battles) => `Tvoje šťastie za celú hru, v bitkách oproti šanciam: ${battles}.`,
  failed: "Analýza zlyhala.",
  withDice: "Keby od začiatku kola hral normálny autopilot.",
  withoutDice: "Keby od začiatku kola hral za všetkých rýchly bot. Remíza je polovica.",
  disputed: "Kde najsilnejší bot nesúhlasí, je šanca uprostred.",
  notOwn: (bot) => `Tieto šance platia proti vstavaným botom, nie proti botovi ${bot}.`,
  chart: {
    title: "Tvoja šanca na výhru",
    chance: "Šanca",
    interval: "95 % interval",
    up: "Zlom nahor",
    down: "Nadol",
    round: "Kolo",
    axis: "Šanca na výhru (%)",
  },
});

/**
 * The position just after a turning point. Its caption is a function, so that it follows the
 * language.
 */
export interface ShownPoint {
  step: number;
  round: number;
  caption(): string;
}

interface AnalysisProps {
  recording: PlayedGame;
  record: GameRecord;
  /** How many decisions the replay has shown. */
  step: number;
  onJump(point: ShownPoint): void;
  onCancel(): void;
}

const inPoints = ({ value }: { value: number }) => formatSigned(100 * value);

function describe({ roll }: TurningPoint, recording: PlayedGame): string {
  const { engine, state } = recording;
  const players = {
    player: engine.turn(state).player,
    teams: Array.from(engine.events.teams(state)),
  };
  const nameOf = (seat: number) =>
    seat in players.teams ? nameAt(seat, players) : playWords.unowned;
  const what = roll.defender === undefined
    ? `${nameOf(roll.seat)}, ${recording.decisions[roll.decision]}`
    : playWords.rolled(
      nameOf(roll.seat),
      nameOf(roll.defender),
      roll.won,
      formatChance(roll.chance),
    );
  return `${playWords.round(roll.round, "none")}: ${what}`;
}

function TurningPoints(
  { analysis, recording, step, onJump }: AnalysisProps & { analysis: Analysis },
) {
  const { turningPoints, hasDice, luck, battleLuck } = analysis;
  const whyNone = !luck ? "tooLong" : hasDice ? "noRoll" : "noMove";
  return (
    <div>
      <h2>{analysisWords.turningPoints}</h2>
      <p class="hint">{analysisWords[turningPoints.length > 0 ? "unit" : whyNone]}</p>
      <ol>
        {turningPoints.map((point, i) => {
          const after = point.roll.decision + 1;
          const caption = () =>
            `${analysisWords.turningPoint(i + 1)} (${inPoints(point.change)}) · ${
              describe(point, recording)
            }`;
          return (
            <li key={after}>
              <button
                type="button"
                aria-current={step === after}
                onClick={() => onJump({ step: after, round: point.roll.round, caption })}
              >
                <b>{inPoints(point.change)}</b> {describe(point, recording)}
                {hasDice && (
                  <small>
                    {analysisWords.split(inPoints(point.luck), inPoints(point.decision))}
                  </small>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      {hasDice && <p>{analysisWords.battleLuck(formatSigned(battleLuck, 1))}</p>}
    </div>
  );
}

/**
 * The chart as the address of an image. Its library is larger than the page, so it loads only now.
 */
async function chartOf(
  analysis: Analysis,
  { summary }: GameRecord,
  width: number,
): Promise<string> {
  const { chanceChart } = await import("../../tools/analysis/chance_chart.ts");
  const premise = analysisWords[analysis.hasDice ? "withDice" : "withoutDice"];
  const subtitle = analysis.isDisputed ? `${premise} ${analysisWords.disputed}` : premise;
  const { svg } = chanceChart(analysis, summary, {
    words: { ...analysisWords.chart, subtitle },
    width,
  });
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Finished analyses by their games' checksums, so that coming back to a replay takes no time. */
const analyses = new Map<string, Analysis>();

/**
 * The win chance and the turning points of any game. It takes the place of the button that asked
 * for it.
 */
export default function AnalysisCard(props: AnalysisProps) {
  const { record } = props;
  const card = useRef<HTMLElement>(null), opponents = ownOpponentsIn(record.summary);
  const [{ result: analysis, progress, failure }, setReply] = useState<Reply<Analysis>>(
    { result: analyses.get(record.checksums) },
  );
  useEffect(() => {
    if (analysis) return void analyses.set(record.checksums, analysis);
    return startTask("analyse", { record }, setReply);
  }, [analysis]);
  // The chart is drawn again in another language. It is null if its code did not load.
  const [image, setImage] = useState<string | null>();
  useEffect(() => {
    if (analysis) {
      chartOf(analysis, record, card.current!.clientWidth).then(setImage, () => setImage(null));
    }
  }, [analysis, analysisWords.chart]);

  // The list waits for the chart, which would otherwise push it away just as it is pressed.
  const isDone = analysis && image !== undefined;
  useLayoutEffect(() => card.current!.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    if (document.activeElement !== card.current) return;
    card.current!.firstElementChild!.scrollIntoView({ block: "nearest" });
  }, [isDone]);

  return (
    <section ref={card} class="card analysis" tabindex={-1} aria-label={analysisWords.chart.title}>
      {isDone
        ? (
          <>
            <TurningPoints {...props} analysis={analysis} />
            {image
              ? <img src={image} alt={analysisWords.chart.title} />
              : <p>{playWords.notLoaded}</p>}
            {opponents && <p class="hint">{analysisWords.notOwn(opponents)}</p>}
          </>
        )
        : failure
        ? <p role="alert">{analysisWords.failed} {failure}</p>
        : (
          <label role="status">
            {playWords.working}
            <progress value={analysis ? 1 : progress ?? 0} />
          </label>
        )}
      {!isDone && <button type="button" onClick={props.onCancel}>{playWords.cancel}</button>}
    </section>
  );
}
