import { useEffect, useState } from "preact/hooks";
import { chanceOf } from "../../dice/battle.ts";
import {
  ACCEPT_REROLL,
  attack,
  DECLINE_REROLL,
  END_TURN,
  isAttack,
  isPlacement,
  place,
  sourceOf,
  targetOf,
} from "../../dice/move.ts";
import { legalMoves } from "../../dice/rules.ts";
import { diceSeenBy } from "../../dice/seat_view.ts";
import { type GameRecord, PERSON } from "../../record/mod.ts";
import type { ScoreData } from "../../score/score_data.ts";
import { PACE_MS, type Session } from "../client/session.ts";
import { messages, pace } from "../client/settings.ts";
import { Autopilot } from "./autopilot.tsx";
import { Board } from "./board.tsx";
import { EndCard } from "./end_card.tsx";
import { RollCard } from "./roll.tsx";
import { nameOf, Seats } from "./seats.tsx";

/** End turn can be under the pointer within a double click, so one this soon is the same press. */
const DOUBLE_PRESS_MS = 500;
let pressedAt = -Infinity;

const guarded = (action: () => void) => () => {
  pressedAt = performance.now();
  action();
};

export function Play(
  { session, data, onReplay }: {
    session: Session;
    data: ScoreData;
    onReplay(record: GameRecord): void;
  },
) {
  const text = messages.value;
  const [picked, setPicked] = useState<number>();
  const [isOffering, setOffering] = useState(false);
  const { recording, isPersonsTurn, settlement, lastRoll } = session;
  const { state, state: { setup, phase } } = recording, seen = recording.decisions.length;

  const moves = isPersonsTurn ? legalMoves(state) : [];
  const attacks = moves.filter(isAttack);
  const selected = attacks.some((move) => sourceOf(move) === picked) ? picked : undefined;
  const choices = new Map<number, number | undefined>([
    ...[...attacks.map(sourceOf), ...moves.filter(isPlacement).map(targetOf)].map((territory) =>
      [territory, undefined] as const
    ),
    ...attacks.filter((move) => sourceOf(move) === selected).map((move) =>
      [targetOf(move), chanceOf(state, move)] as const
    ),
  ]);

  function press(territory: number): void {
    if (phase === "place") return session.decide(place(territory), seen);
    if (choices.get(territory) !== undefined) session.decide(attack(selected!, territory), seen);
    // A winner stays in hand, ready to attack on.
    setPicked(territory === selected ? undefined : territory);
  }

  function endTurn(): void {
    if (!moves.includes(END_TURN) || performance.now() - pressedAt < DOUBLE_PRESS_MS) return;
    pressedAt = performance.now();
    setPicked(undefined);
    session.decide(END_TURN, seen);
  }

  useEffect(() => session.run(), [session]);
  useEffect(() => {
    function onKey({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || repeat || target instanceof HTMLSelectElement) return;
      if (key.toLowerCase() === "e") endTurn();
      if (key === "Escape") setPicked(undefined);
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  const dice = recording.isOver ? state.dice : diceSeenBy(state, setup.player);
  const isSeen = lastRoll &&
    (!setup.fog || lastRoll.seat === setup.player || lastRoll.defender === setup.player);
  const roll = isSeen ? lastRoll : undefined;
  const prompt = !isPersonsTurn
    ? text.isMoving(state.seat === setup.player ? text.autopilot : nameOf(state.seat, setup))
    : phase === "place"
    ? text.placeDice(state.stocks[state.seat])
    : phase === "reroll"
    ? text.askReroll
    : attacks.length === 0
    ? text.noAttacks
    : selected === undefined
    ? text.pickSource
    : text.pickTarget;

  function actions() {
    if (session.hand !== PERSON) {
      return (
        <button
          type="button"
          class="primary"
          onClick={guarded(() => session.handOver(PERSON))}
        >
          {text.takeBack}
        </button>
      );
    }
    if (isPersonsTurn && phase === "reroll") {
      return (
        <>
          <button
            type="button"
            class="primary"
            onClick={guarded(() => session.decide(ACCEPT_REROLL, seen))}
          >
            {text.reroll}
          </button>
          <button type="button" onClick={guarded(() => session.decide(DECLINE_REROLL, seen))}>
            {text.keepLoss}
          </button>
        </>
      );
    }
    return (
      <button
        type="button"
        class="primary"
        aria-disabled={!moves.includes(END_TURN)}
        aria-keyshortcuts="E"
        onClick={endTurn}
      >
        {text.endTurn}
      </button>
    );
  }

  return (
    <div class="table" data-version={session.version.value}>
      <Board
        state={state}
        dice={dice}
        roll={roll}
        selected={selected}
        choices={choices}
        onPress={press}
      />
      <div class="panel">
        {settlement
          ? (
            <EndCard
              settlement={settlement}
              record={session.toRecord()}
              data={data}
              onReplay={onReplay}
            />
          )
          : (
            <>
              <div class="card turn">
                <h2>
                  {text.round(state.round, recording.start.settings.roundLimit)}
                  {state.round <= setup.peaceRounds && ` · ${text.settings.peace}`}
                </h2>
                <p role="status">{prompt}</p>
                <div class="row">
                  {actions()}
                  {isPersonsTurn
                    ? (
                      <button
                        type="button"
                        aria-expanded={isOffering}
                        onClick={() => setOffering(!isOffering)}
                      >
                        {text.autopilot}
                      </button>
                    )
                    : <button type="button" onClick={() => session.skip()}>{text.skip}</button>}
                </div>
              </div>
              {isOffering && isPersonsTurn && (
                <Autopilot
                  session={session}
                  rules={data.pay.autopilot}
                  onClose={() => setOffering(false)}
                />
              )}
              <RollCard roll={roll} setup={setup} hint={text.howToPlay} />
            </>
          )}
        {/* The state changes in place, so it takes a new key to draw it again. */}
        <Seats key={seen} state={state} />
        {!settlement && (
          <label class="inline">
            {text.pace}
            <select
              name="pace"
              value={pace.value}
              onChange={({ currentTarget }) => pace.value = currentTarget.value}
            >
              {Object.keys(PACE_MS).map((name) => (
                <option key={name} value={name}>{Reflect.get(text.paces, name)}</option>
              ))}
            </select>
          </label>
        )}
      </div>
    </div>
  );
}
