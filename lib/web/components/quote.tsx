// What a win would pay, said before it is won.

import { useEffect, useState } from "preact/hooks";
import { countersOf } from "../../game/autopilot.ts";
import type { Finish } from "../../game/receipt.ts";
import { type GameRecord, PERSON } from "../../game/record.ts";
import { WATCHED_ROUND_MINUTES } from "../../game/time.ts";
import { summaryOf } from "../../pay/receipts.ts";
import { shownScreen } from "../client/navigation.ts";
import { type Payment, workOutPay } from "../client/pay.ts";
import { updateClock } from "../client/real_time.ts";
import { newRecording, type Session } from "../client/session.ts";
import { site } from "../client/site.ts";
import { useAnswer } from "../client/tasks.ts";
import { loadOnce } from "../games/mod.ts";
import { formatNumber, formatSigned } from "../messages/mod.ts";
import { playWords } from "../messages/play.ts";
import { countEntries, dayOf } from "../progress/ledger.ts";
import { formatEarnings } from "./headline.ts";

/** Assumed for the turns to come. The designer's formulas do not ask, but a pay rule may. */
const ATTACKS_A_TURN = 3;

/** The game as it would stand if `hand.by` won it in `hand.turns` more turns, at the usual pace. */
function assumedWin(session: Session, hand: GameRecord["hands"][number]): Finish {
  const { game, hands, hints, summary } = session.toRecord(), { turns } = hand;
  const ownTurns = hand.by === PERSON ? turns : 0;
  const ownSeconds = 60 * ownTurns * site.roundMinutes[game];
  const attacksIn = (turns: number) =>
    session.recording.engine.isAttack ? turns * ATTACKS_A_TURN : 0;
  const plus = (before: unknown, more: number) =>
    typeof before === "number" ? before + more : undefined;
  return {
    ...summary,
    outcome: "win",
    rounds: summary.rounds + turns - 1,
    counters: countersOf([...hands, hand]),
    usedHints: !!hints?.length,
    moves: plus(summary.moves, turns),
    attacks: plus(summary.attacks, attacksIn(turns)),
    ownAttacks: plus(summary.ownAttacks, attacksIn(ownTurns)),
    seconds: (summary.seconds ?? 0) + ownSeconds,
    realSeconds: updateClock() + ownSeconds + 60 * (turns - ownTurns) * WATCHED_ROUND_MINUTES,
    day: dayOf(new Date()),
  };
}

/**
 * What a win would be paid now, if `by` took so many more turns. It is undefined until it is known.
 */
export function useQuote(session: Session | undefined, by: string, turns: number | undefined) {
  const record = session?.toRecord();
  const key = `${record?.playId} ${record?.checksums} ${record?.hints} ${by} ${turns}`;
  return useAnswer<Payment>(`${key} ${countEntries()}`, (onPayment) => {
    if (!session || turns === undefined) return;
    const finish = assumedWin(session, { by, turns }), decided = session.settle(finish);
    const ending = { record: record!, finish, decided, botData: session.seating().data };
    return workOutPay(session.recording.engine, ending, onPayment);
  });
}

/** The amounts, the quests that the win completes, and a rule's reason for its cut. */
export function Amounts({ receipt, failure }: Payment) {
  const { quests = receipt.questsDue, reason } = receipt.paid;
  if (failure !== undefined) return <>{playWords.unknownAmount} {playWords.ruleFailed} {failure}</>;
  const cut = receipt.ruleLine &&
    playWords.ruleChanges(formatSigned(receipt.ruleLine.value));
  const notes = [
    quests === false ? playWords.noQuest : quests > 0 && playWords.questsAdd(formatNumber(quests)),
    cut,
    reason,
  ];
  return (
    <>
      <b>{formatEarnings(summaryOf(receipt))}</b>. {notes.filter(Boolean).join(" ")}
    </>
  );
}

export interface QuoteProps {
  start: GameRecord["start"];
  /** The length of a usual win. */
  rounds: number;
}

/** The sentence on a set-up that says what a win would pay. */
export default function StartQuote({ start, rounds }: QuoteProps) {
  const [session, setSession] = useState<Session>(), { game } = shownScreen.value!;
  useEffect(() => {
    // This session is only priced, so it saves nothing. If its code fails to load, Start says so.
    loadOnce(game.loadScreens).then(
      ({ open }) => setSession(open(newRecording(game.engine, start), () => false)),
      () => {},
    );
  }, []);
  const payment = useQuote(session, PERSON, rounds);
  return payment && (
    <>
      {playWords.winWouldPay(rounds)} <Amounts {...payment} />
    </>
  );
}
