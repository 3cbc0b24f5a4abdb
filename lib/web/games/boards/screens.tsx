import { useLayoutEffect, useState } from "preact/hooks";
import { PERSON } from "../../../game/record.ts";
import type { Recording } from "../../../game/recording.ts";
import { stateAfter } from "../../../game/replay.ts";
import { Emblem, nameAt, pieceOf, SeatRow } from "../../components/company.tsx";
import { EndCard } from "../../components/end_card.tsx";
import { ReplayTable, useSteps } from "../../components/replay.tsx";
import { PlayTable } from "../../components/table.tsx";
import { TurnCard } from "../../components/turn_card.tsx";
import { playWords } from "../../messages/play.ts";
import type { ReplayProps, Tables } from "../page_game.ts";
import { Cells } from "./cells.tsx";
import { type BoardGame, BoardSession, cellsIn, type Seating } from "./session.ts";
import { boardWords } from "./words.ts";

function Play({ session }: { session: BoardSession }) {
  const text = playWords.value, words = boardWords.value;
  const [picked, setPicked] = useState<number>();
  const [aim, setAim] = useState<{ cell: number; token: string }>();
  const { game, recording, recording: { state }, isPersonsTurn } = session.watched;
  const { round, seat } = game.engine.turn(state), seen = recording.decisions.length;
  const company = game.company(state), hand = isPersonsTurn ? { picked } : undefined;
  const discount = game.discount?.(recording.start).reason;

  // The marked cell must play the hint. So a hint takes the piece that it needs in hand, and its
  // target is not marked while another is.
  const picture = game.picture(state, hand), hinted = cellsIn(session.hint);
  const [first, last = first] = hinted.map((name) =>
    picture.cells.find((cell) => cell.name === name)!.id
  );
  const isHintAtHand = hand && session.hint && game.press(state, hand, last) === session.hint;
  useLayoutEffect(() => {
    if (session.hint) setPicked(first === last ? undefined : first);
  }, [session.version.value]);

  function press(cell: number, isRough = false): void {
    if (!hand) return;
    const result = game.press(state, hand, cell);
    setAim(undefined);
    if (typeof result !== "string") return setPicked(result.picked);
    if (isRough && result !== aim?.token) return setAim({ cell, token: result });
    setPicked(undefined);
    session.decide(result, seen);
  }

  function prompt(): string {
    if (hand) return aim ? words.pressAgain : game.prompt(state, hand);
    const isPiloted = seat === company.player && session.hand !== PERSON;
    const name = isPiloted ? text.autopilot : nameAt(seat, company);
    return session.forcedPass ? `${name}: ${words.passes}` : text.isMoving(name);
  }

  const board = (
    <Cells
      {...picture}
      aimed={hand && aim?.cell}
      pointed={isHintAtHand ? hinted : hinted.slice(0, -1)}
      onPress={press}
    />
  );
  return (
    <PlayTable session={session} board={board} keys={{ escape: () => setPicked(undefined) }}>
      {recording.isOver
        ? <EndCard session={session} reason={game.whyEnded(state)} />
        : <TurnCard session={session} title={text.round(round, "none")} prompt={prompt()} />}
      <Standing game={game} recording={recording} step={seen} />
      {discount && <p class="card hint">{discount}</p>}
      {game.isEdited?.(recording.start) && <p class="card notice">{text.edited}</p>}
    </PlayTable>
  );
}

/** The seats after some decisions, and what happened in the last round, passes included. */
function Standing(
  { game, recording, step }: {
    game: BoardGame;
    recording: Recording<Seating, unknown>;
    step: number;
  },
) {
  const company = game.company(recording.state), { engine } = game;
  const first = Math.max(0, step - company.teams.length - 1), state = stateAfter(recording, first);
  const news = recording.decisions.slice(first, step)
    .map((token) => (engine.apply(state, token), game.news(state)));
  const toMove = engine.outcome(state) ? undefined : engine.turn(state).seat;
  return (
    <>
      <SeatRow company={company} toMove={toMove} pieces={game.pieces?.(state)} />
      <div class="card news" role="log" aria-label={boardWords.value.lastMoves}>
        {step === 0 && <p class="hint">{game.howToPlay(recording.start)}</p>}
        {news.map(({ seat, text }, i) => (
          <p key={first + i}>
            <Emblem {...pieceOf(seat, company)} /> {nameAt(seat, company)}: {text}
          </p>
        ))}
      </div>
    </>
  );
}

export function tablesOf(game: BoardGame): Tables<Seating, unknown, BoardSession> {
  function Replay(props: ReplayProps<Seating, unknown>) {
    const { recording } = props, steps = useSteps(props);
    const state = stateAfter(recording, steps.step);
    return (
      <ReplayTable
        {...props}
        steps={steps}
        round={game.engine.turn(state).round}
        board={
          <Cells {...game.picture(state)} pointed={cellsIn(recording.decisions[steps.step - 1])} />
        }
      >
        <Standing game={game} recording={recording} step={steps.step} />
      </ReplayTable>
    );
  }

  return { open: (recording, keep) => new BoardSession(recording, keep, game), Play, Replay };
}
