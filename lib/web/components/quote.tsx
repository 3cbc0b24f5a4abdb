// What a win would pay, said before it is won.

import { useEffect, useState } from "preact/hooks";
import { countersOf } from "../../game/autopilot.ts";
import type { Finish } from "../../game/receipt.ts";
import { type GameRecord, PERSON } from "../../game/record.ts";
import { WATCHED_ROUND_MINUTES } from "../../game/time.ts";
import { summaryOf } from "../../pay/receipts.ts";
import { visit } from "../client/navigation.ts";
import { newRecording } from "../client/new_recording.ts";
import { type Payment, workOutPay } from "../client/pay.ts";
import { windClock } from "../client/real_time.ts";
import type { Session } from "../client/session.ts";
import { showNumber } from "../client/settings.ts";
import { site } from "../client/site.ts";
import { loadOnce } from "../games/mod.ts";
import { playWords } from "../messages/play.ts";
import { countEntries, dayOf } from "../progress/ledger.ts";
import { worthOf } from "./headline.ts";

/** Assumed for the turns to come. The designer's formulas do not ask, but a pay rule may. */
const ATTACKS_A_TURN = 3;

/** The game as it would stand if this hand won it in so many more turns, at the usual pace. */
function supposedWin(session: Session, hand: GameRecord["hands"][number]): Finish {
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
    realSeconds: windClock() + ownSeconds + 60 * (turns - ownTurns) * WATCHED_ROUND_MINUTES,
    day: dayOf(new Date()),
  };
}

/** What that win would be paid now. Nothing until it is known, or without a session or turns. */
export function useQuote(session: Session | undefined, by: string, turns: number | undefined) {
  const [latest, setLatest] = useState<{ key: string; payment: Payment }>();
  const record = session?.toRecord();
  const key = `${record?.playId} ${record?.checksums} ${record?.hints} ${by} ${turns}`;
  useEffect(() => {
    if (!session || turns === undefined) return;
    const finish = supposedWin(session, { by, turns }), decided = session.settle(finish);
    const ending = { record: record!, finish, decided, botData: session.seating().data };
    return workOutPay(session.recording.engine, ending, (payment) => setLatest({ key, payment }));
  }, [key, countEntries()]);
  return latest?.key === key ? latest.payment : undefined;
}

/** The amounts, the quests that the win completes, and a rule's reason for its cut. */
export function Amounts({ receipt, failure }: Payment) {
  const text = playWords.value, { quests = receipt.questsDue, reason } = receipt.paid;
  if (failure !== undefined) return <>{text.unknownAmount} {text.ruleFailed} {failure}</>;
  const cut = receipt.ruleLine &&
    text.ruleChanges(showNumber(receipt.ruleLine.value, 0, "exceptZero"));
  const notes = [
    quests === false ? text.noQuest : quests > 0 && text.questsAdd(showNumber(quests)),
    cut,
    reason,
  ];
  return (
    <>
      <b>{worthOf(summaryOf(receipt))}</b>. {notes.filter(Boolean).join(" ")}
    </>
  );
}

export interface QuoteProps {
  start: GameRecord["start"];
  /** The length of a usual win. */
  rounds: number;
}

/** For a set-up. */
export default function StartQuote({ start, rounds }: QuoteProps) {
  const [session, setSession] = useState<Session>(), { game } = visit.value!;
  useEffect(() => {
    // The game is only priced: it never runs, and so is never stored. Start tells of a failed load.
    loadOnce(game.loadTables).then(
      ({ open }) => setSession(open(newRecording(game.engine, start), () => false)),
      () => {},
    );
  }, []);
  const payment = useQuote(session, PERSON, rounds);
  return payment
    ? (
      <>
        {playWords.value.winWouldPay(rounds)} <Amounts {...payment} />
      </>
    )
    : null;
}
