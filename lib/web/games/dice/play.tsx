import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import { chanceOf } from "../../../dice/battle.ts";
import {
  ACCEPT_REROLL,
  attack,
  DECLINE_REROLL,
  END_TURN,
  isAttack,
  isPlacement,
  makeMove,
  type Move,
  parseMove,
  place,
  sourceOf,
  targetOf,
} from "../../../dice/move.ts";
import { placeDie } from "../../../dice/reinforcement.ts";
import { forkGame, legalMoves } from "../../../dice/rules.ts";
import { UNLIMITED } from "../../../dice/setup.ts";
import type { GameState } from "../../../dice/state.ts";
import { preference } from "../../client/preferences.ts";
import { EndCard } from "../../components/end_card.tsx";
import { Tabs } from "../../components/fields.tsx";
import { PlayLayout } from "../../components/play_layout.tsx";
import { TurnCard } from "../../components/turn_card.tsx";
import { playWords } from "../../messages/play.ts";
import { Board } from "./board.tsx";
import type { Additions } from "./replay.tsx";
import { RollCard } from "./roll.tsx";
import { RulesCard, whyEnded } from "./rules.tsx";
import { nameOf, Seats } from "./seats.tsx";
import { type DiceSession, territoriesIn, visiblePart } from "./session.ts";

/** The most dice that one press places. */
const portion = preference("portion", "1");

/** The position with the dice that the person has placed but may still undo. */
function withDraft(state: GameState, placements: string[]): GameState {
  if (placements.length === 0) return state;
  const drafted = forkGame(state);
  for (const token of placements) placeDie(drafted, targetOf(parseMove(token)));
  return drafted;
}

interface DicePlayProps extends Additions {
  session: DiceSession;
  /** What a handover means for a campaign run. It replaces the usual sentence about statistics. */
  stakes?: string;
  /** What the result means for a campaign run, and the button that goes on with the run. */
  consequence?: string;
  onward?: ComponentChildren;
}

/** A game on the dice engine, as it is being played. */
export function DicePlay(
  { session, stakes, marks, consequence, onward, above, below }: DicePlayProps,
) {
  const [picked, setPicked] = useState<number>();
  const { recording, isPersonsTurn, lastRoll } = session, version = session.version.value;
  const { draft } = session, seen = recording.decisions.length;
  const state = withDraft(recording.state, draft.flat()), { setup, phase } = state;
  const decide = (move: Move) => session.decide(makeMove(move), seen);

  const isPlacing = isPersonsTurn && phase === "place", toPlace = state.stocks[state.seat];
  const moves = isPersonsTurn && !(isPlacing && toPlace === 0) ? legalMoves(state) : [];
  const mayEnd = isPlacing ? moves.length === 0 : moves.includes(END_TURN);
  const undo = () => draft.length > 0 && (session.draft = draft.slice(0, -1));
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
    if (isPlacing) {
      const room = state.rules.maxDice - state.dice[territory];
      const dice = Math.min(Number(portion.value) || 1, room, toPlace);
      session.draft = [...draft, Array(dice).fill(makeMove(place(territory)))];
      return;
    }
    if (choices.get(territory) !== undefined) decide(attack(selected!, territory));
    // The territory that was attacked is picked, so that a winning stack can attack on.
    setPicked(territory === selected ? undefined : territory);
  }

  function endTurn(): void {
    if (!mayEnd) return;
    setPicked(undefined);
    if (isPlacing) session.confirmDraft();
    else decide(END_TURN);
  }

  const { dice, roll } = visiblePart(state, lastRoll, recording.isOver);

  function prompt(): string {
    if (!isPersonsTurn) {
      const name = state.seat === setup.player ? playWords.autopilot : nameOf(state.seat, setup);
      return playWords.isMoving(name);
    }
    if (isPlacing) return mayEnd ? playWords.allPlaced : playWords.placeDice(toPlace);
    if (phase === "reroll") return playWords.askReroll(state.rerollsLeft[state.seat]);
    if (attacks.length === 0) return playWords.noAttacks;
    return selected === undefined ? playWords.pickSource : playWords.pickTarget;
  }

  const { roundLimit, peaceRounds } = setup, { attackLimit } = state.rules;
  const title = [
    playWords.round(state.round, roundLimit < UNLIMITED ? roundLimit : "none"),
    state.round <= peaceRounds && playWords.settings.peace,
    isPersonsTurn && attackLimit < UNLIMITED &&
    playWords.attacksLeft(attackLimit - state.attacksMade),
  ].filter(Boolean).join(" · ");

  function actions() {
    if (isPersonsTurn && phase === "reroll") {
      return (
        <>
          <button type="button" class="primary" onClick={() => decide(ACCEPT_REROLL)}>
            {playWords.reroll}
          </button>
          <button type="button" onClick={() => decide(DECLINE_REROLL)}>{playWords.keepLoss}</button>
        </>
      );
    }
    return (
      <>
        {isPlacing && (
          <>
            <Tabs<string>
              label={playWords.diceAPress}
              names={playWords.portions}
              chosen={portion.value}
              onChoose={(dice) => portion.value = dice}
            />
            <button
              type="button"
              aria-disabled={draft.length === 0}
              aria-keyshortcuts="U"
              onClick={undo}
            >
              {playWords.undo}
            </button>
          </>
        )}
        <button
          type="button"
          class="primary"
          aria-disabled={!mayEnd}
          aria-keyshortcuts="E"
          onClick={endTurn}
        >
          {playWords.endTurn}
        </button>
      </>
    );
  }

  const board = (
    <Board
      state={state}
      dice={dice}
      roll={roll}
      marks={marks}
      pointed={territoriesIn(session.hint)}
      selected={selected}
      choices={choices}
      onPress={press}
    />
  );
  return (
    <PlayLayout
      session={session}
      board={board}
      keys={{ e: endTurn, u: undo, escape: () => setPicked(undefined) }}
    >
      {onward}
      {recording.isOver
        ? <EndCard session={session} reason={whyEnded(state)} consequence={consequence} />
        : (
          <TurnCard session={session} title={title} stakes={stakes} prompt={prompt()}>
            {actions()}
          </TurnCard>
        )}
      {above}
      {!recording.isOver && <RollCard roll={roll} setup={setup} hint={playWords.howToPlay} />}
      {/* The state changes in place, so it takes a new key to draw it again. */}
      <Fragment key={version}>
        <Seats state={state} />
        <RulesCard state={state} marks={marks} />
      </Fragment>
      {below}
    </PlayLayout>
  );
}
