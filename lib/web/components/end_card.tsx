import { allowanceFor, shareOf } from "../../game/autopilot.ts";
import { battleLuckOf, eventsOf, type PlayedGame } from "../../game/events.ts";
import type { Receipt } from "../../game/receipt.ts";
import { bringIntoView } from "../client/focus.ts";
import { replayOf } from "../client/game_screens.ts";
import { navigate, PROGRESS } from "../client/navigation.ts";
import type { Session } from "../client/session.ts";
import { exportGame, linkTo } from "../client/share.ts";
import { site } from "../client/site.ts";
import { formatNumber, formatSigned } from "../messages/mod.ts";
import { playWords } from "../messages/play.ts";
import { Gains } from "../progress/gains.tsx";
import { CopyButton } from "./copy_button.tsx";
import { Failure } from "./failure.tsx";
import { formatEarnings, headlineOf, notesOn } from "./headline.ts";

const ACCOUNTS = ["score", "xp", "gold"] as const;

/**
 * One column of the receipt: the lines of the lab's formula, then a pay rule's change, then the
 * total that was `paid`.
 */
function Account(
  { receipt, name, paid }: { receipt: Receipt; name: typeof ACCOUNTS[number]; paid: number },
) {
  const { counters } = receipt, { lines } = receipt.accounts[name]!;
  const change = paid - receipt[name]!;
  const isShared = counters.botTurns > 0 && !["notWon", "noPrice"].includes(lines[0].key);
  const row = (label: string, sign: string, value: number) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      <td>{sign + formatNumber(value, 2)}</td>
    </tr>
  );
  return (
    <table class="receipt">
      <caption>{playWords.accounts[name]}</caption>
      <tbody>
        {lines.map(({ key, label, value, sign = "", of = 0 }) =>
          row(playWords.lines(of)[key] ?? label, sign, value)
        )}
        {isShared && row(playWords.yourShare, "×", shareOf(receipt.class, counters))}
        {change !== 0 && row(playWords.payRule, change > 0 ? "+" : "", change)}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{playWords.total}</th>
          <td data-total={name === "xp" ? "pay" : name}>{paid}</td>
        </tr>
      </tfoot>
    </table>
  );
}

/** Such as `luck +2.1`, in a game with dice. It is exact, so it needs no analysis. */
function luckIn(game: PlayedGame): string[] {
  const engine = game.engine;
  if (!engine.events.odds) return [];
  const luck = battleLuckOf(eventsOf(game), engine.turn(game.state).player);
  return [playWords.luck(formatSigned(luck, 1))];
}

interface EndCardProps {
  session: Session;
  /** Why the game ended. */
  reason: string;
  /** What the result means for a campaign run, if the game is part of one. */
  consequence?: string;
}

function Unpaid({ session }: { session: Session }) {
  const { failure, forgo } = session.watched.unpaid!;
  return (
    <section class="card unpaid">
      <h2 ref={bringIntoView}>{headlineOf(session.toRecord())}</h2>
      <Failure reason={failure}>{playWords.ruleFailed} {playWords.waitsForPay}</Failure>
      <div class="row">
        <button type="button" class="primary" onClick={() => session.retry()}>
          {playWords.tryAgain}
        </button>
        <button type="button" onClick={forgo}>{playWords.forgoPay}</button>
      </div>
    </section>
  );
}

export function EndCard({ session, reason, consequence }: EndCardProps) {
  const { receipt } = session.watched, record = session.toRecord();
  if (!receipt && session.unpaid) return <Unpaid session={session} />;
  if (!receipt) return <p class="card" role="status">{headlineOf(record)}. {playWords.working}</p>;

  const { summary, summary: { outcome, isRepeat, coins } } = record,
    worth = formatEarnings(summary);
  const { botTurns, playerTurns } = receipt.counters;
  // The first releases did not note a mission's gold.
  const paid = { score: summary.score, xp: summary.pay, gold: summary.gold ?? receipt.gold };
  const then = { ...paid, ...summary.decided as object };
  const isItemised = !isRepeat && ACCOUNTS.every((name) => then[name] === receipt[name]);
  const statistics = receipt.class === "P"
    ? playWords.notWon
    : receipt.class === "L" && !site.data.economy.countsHandedLosses && playWords.notLost;
  const allowance = allowanceFor(playerTurns, site.data.pay.autopilot);
  function resultLine(): string {
    const notes = [...notesOn(record), ...luckIn(session.recording as PlayedGame)];
    return ["Audamir", headlineOf(record), worth, ...notes, linkTo(record)].join(" · ");
  }

  return (
    <section class={`card end ${outcome}`}>
      <h2 role="status" ref={bringIntoView}>{headlineOf(record)}</h2>
      <p class="reason">{reason} {consequence}</p>
      {isItemised
        ? (
          <div class="receipts">
            {ACCOUNTS.filter((name) => receipt.accounts[name]).map((name) => (
              <Account key={name} receipt={receipt} name={name} paid={paid[name] as number} />
            ))}
          </div>
        )
        : (
          <p>
            <b>{worth}.</b> {isRepeat ? playWords.isRepeat : playWords.repriced}
          </p>
        )}
      {isItemised && typeof coins === "number" && (
        <p>
          {playWords.coins}: <b>{formatNumber(coins)}</b>
        </p>
      )}
      {typeof summary.reason === "string" && summary.reason && (
        <p class="due cut">{summary.reason}</p>
      )}
      {botTurns > 0 && isItemised && (
        <p data-class={receipt.class}>
          {playWords.classes(botTurns, playerTurns, allowance)[receipt.class]}{" "}
          {!consequence && statistics}
        </p>
      )}
      {!isRepeat && <Gains record={record} />}
      <div class="row">
        <button type="button" class="primary" onClick={() => navigate(() => replayOf(record))}>
          {playWords.replay}
        </button>
        <CopyButton label={playWords.copyResult} done={playWords.copied} text={resultLine} />
        <button type="button" onClick={() => exportGame(record)}>{playWords.exportOne}</button>
        <button type="button" onClick={() => navigate(() => PROGRESS)}>{playWords.progress}</button>
      </div>
    </section>
  );
}
