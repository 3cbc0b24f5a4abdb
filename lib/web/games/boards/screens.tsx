import { useLayoutEffect, useState } from "preact/hooks";
import { PERSON } from "../../../game/record.ts";
import type { Recording } from "../../../game/recording.ts";
import { stateAfter } from "../../../game/replay.ts";
import { Emblem, nameAt, pieceOf, SeatRow } from "../../components/players.tsx";
import { EndCard } from "../../components/end_card.tsx";
import { ReplayLayout, useSteps } from "../../components/replay_layout.tsx";
import { PlayLayout } from "../../components/play_layout.tsx";
import { TurnCard } from "../../components/turn_card.tsx";
import { playWords } from "../../messages/play.ts";
import type { GameScreens, ReplayProps } from "../page_game.ts";
import { Cells } from "./cells.tsx";
import { type BoardGame, BoardSession, type BoardStart, cellsIn } from "./session.ts";
import { boardWords } from "./words.ts";

function Play({ session }: { session: BoardSession }) {
  const [picked, setPicked] = useState<number>();
  const [aim, setAim] = useState<{ cell: number; token: string }>();
  const { game, recording, recording: { state }, isPersonsTurn } = session.watched;
  const { round, seat } = game.engine.turn(state), seen = recording.decisions.length;
  const players = game.players(state), pending = isPersonsTurn ? { picked } : undefined;
  const discount = game.discount?.(recording.start).reason;

  // Pressing the marked cell must play the hint. So a hint picks the piece that it needs, and its
  // target is not marked while the person has picked another.
  const picture = game.picture(state, pending), hinted = cellsIn(session.hint);
  const [first, last = first] = hinted.map((name) =>
    picture.cells.find((cell) => cell.name === name)!.id
  );
  const isHintPlayable = pending && session.hint &&
    game.press(state, pending, last) === session.hint;
  useLayoutEffect(() => {
    if (session.hint) setPicked(first === last ? undefined : first);
  }, [session.version.value]);

  function press(cell: number, needsAiming = false): void {
    if (!pending) return;
    const result = game.press(state, pending, cell);
    setAim(undefined);
    if (typeof result !== "string") return setPicked(result.picked);
    if (needsAiming && result !== aim?.token) return setAim({ cell, token: result });
    setPicked(undefined);
    session.decide(result, seen);
  }

  function prompt(): string {
    if (pending) return aim ? boardWords.pressAgain : game.prompt(state, pending);
    const isPiloted = seat === players.player && session.hand !== PERSON;
    const name = isPiloted ? playWords.autopilot : nameAt(seat, players);
    return session.forcedPass ? `${name}: ${boardWords.passes}` : playWords.isMoving(name);
  }

  const board = (
    <Cells
      {...picture}
      aimed={pending && aim?.cell}
      pointed={isHintPlayable ? hinted : hinted.slice(0, -1)}
      onPress={press}
    />
  );
  return (
    <PlayLayout session={session} board={board} keys={{ escape: () => setPicked(undefined) }}>
      {recording.isOver
        ? <EndCard session={session} reason={game.whyEnded(state)} />
        : <TurnCard session={session} title={playWords.round(round, "none")} prompt={prompt()} />}
      <Standing game={game} recording={recording} step={seen} />
      {discount && <p class="card hint">{discount}</p>}
      {game.isEdited?.(recording.start) && <p class="card notice">{playWords.edited}</p>}
    </PlayLayout>
  );
}

/** The seats after some decisions, and what happened in the last round, passes included. */
function Standing(
  { game, recording, step }: {
    game: BoardGame;
    recording: Recording<BoardStart, unknown>;
    step: number;
  },
) {
  const players = game.players(recording.state), { engine } = game;
  const first = Math.max(0, step - players.teams.length - 1), state = stateAfter(recording, first);
  const news = recording.decisions.slice(first, step)
    .map((token) => (engine.apply(state, token), game.news(state)));
  const toMove = engine.outcome(state) ? undefined : engine.turn(state).seat;
  return (
    <>
      <SeatRow players={players} toMove={toMove} pieces={game.pieces?.(state)} />
      <div class="card news" role="log" aria-label={boardWords.lastMoves}>
        {step === 0 && <p class="hint">{game.howToPlay(recording.start)}</p>}
        {news.map(({ seat, text }, i) => (
          <p key={first + i}>
            <Emblem {...pieceOf(seat, players)} /> {nameAt(seat, players)}: {text}
          </p>
        ))}
      </div>
    </>
  );
}

export function screensOf(game: BoardGame): GameScreens<BoardStart, unknown, BoardSession> {
  function Replay(props: ReplayProps<BoardStart, unknown>) {
    const { recording } = props, steps = useSteps(props);
    const state = stateAfter(recording, steps.step);
    return (
      <ReplayLayout
        {...props}
        steps={steps}
        round={game.engine.turn(state).round}
        board={
          <Cells {...game.picture(state)} pointed={cellsIn(recording.decisions[steps.step - 1])} />
        }
      >
        <Standing game={game} recording={recording} step={steps.step} />
      </ReplayLayout>
    );
  }

  return { open: (recording, save) => new BoardSession(recording, save, game), Play, Replay };
}
