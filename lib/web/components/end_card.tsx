import { allowanceFor, shareOf } from "../../game/autopilot.ts";
import { battleLuckOf, eventsOf, type PlayedGame } from "../../game/events.ts";
import type { Line, Receipt } from "../../game/receipt.ts";
import { exportGame, linkTo } from "../client/share.ts";
import { bringIntoView } from "../client/focus.ts";
import { go, PROGRESS } from "../client/navigation.ts";
import { replayOf } from "../client/game_screens.ts";
import type { Session } from "../client/session.ts";
import { showNumber } from "../client/settings.ts";
import { site } from "../client/site.ts";
import { playWords } from "../messages/play.ts";
import { Gains } from "../progress/gains.tsx";
import { CopyButton } from "./copy_button.tsx";
import { headlineOf, notesOn, worthOf } from "./headline.ts";

const ACCOUNTS = ["score", "xp", "gold"] as const;

/** By the designer's formulas, and then what a pay rule changed on the way to the amount `paid`. */
function Account(
  { receipt, name, paid }: { receipt: Receipt; name: typeof ACCOUNTS[number]; paid: number },
) {
  const text = playWords.value, { counters } = receipt, { lines } = receipt.accounts[name]!;
  const change = paid - receipt[name]!;
  const rule: Line = { key: "rule", label: "", value: change, sign: change > 0 ? "+" : undefined };
  const isShared = counters.botTurns > 0 && !["notWon", "noPrice"].includes(lines[0].key);
  const share: Line = {
    key: "share",
    label: "",
    value: shareOf(receipt.class, counters),
    sign: "×",
  };
  const rows = [
    ...lines,
    ...isShared ? [share] : [],
    ...change ? [rule] : [],
  ];
  return (
    <table class="receipt">
      <caption>{text.accounts[name]}</caption>
      <tbody>
        {rows.map(({ key, label, value, sign = "", of = 0 }) => (
          <tr key={key}>
            <th scope="row">{text.lines(of)[key] ?? label}</th>
            <td>{sign + showNumber(value, 2)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{text.total}</th>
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
  return [playWords.value.luck(showNumber(luck, 1, "exceptZero"))];
}

interface EndCardProps {
  session: Session;
  /** Why the game ended. */
  reason: string;
  /** What came of it, where that is more than a line in the statistics. */
  aftermath?: string;
}

function Unpaid({ session }: { session: Session }) {
  const text = playWords.value, { failure, forgo } = session.watched.unpaid!;
  return (
    <section class="card unpaid">
      <h2 ref={bringIntoView}>{headlineOf(session.toRecord())}</h2>
      <div class="failure" role="alert">
        <p>{text.ruleFailed} {text.waitsForPay}</p>
        <pre>{failure}</pre>
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => session.retry()}>
          {text.tryAgain}
        </button>
        <button type="button" onClick={forgo}>{text.forgoPay}</button>
      </div>
    </section>
  );
}

export function EndCard({ session, reason, aftermath }: EndCardProps) {
  const text = playWords.value, { receipt } = session.watched, record = session.toRecord();
  if (!receipt && session.unpaid) return <Unpaid session={session} />;
  if (!receipt) return <p class="card" role="status">{headlineOf(record)}. {text.working}</p>;

  const { summary, summary: { outcome, isRepeat, coins } } = record, worth = worthOf(summary);
  const { botTurns, playerTurns } = receipt.counters;
  // The first releases did not note a mission's gold.
  const paid = { score: summary.score, xp: summary.pay, gold: summary.gold ?? receipt.gold };
  const then = { ...paid, ...summary.decided as object };
  const isItemised = !isRepeat && ACCOUNTS.every((name) => then[name] === receipt[name]);
  const statistics = receipt.class === "P"
    ? text.notWon
    : receipt.class === "L" && !site.data.economy.countsHandedLosses && text.notLost;
  const allowance = allowanceFor(playerTurns, site.data.pay.autopilot);
  function resultLine(): string {
    const notes = [...notesOn(record), ...luckIn(session.recording as PlayedGame)];
    return ["Audamir", headlineOf(record), worth, ...notes, linkTo(record)].join(" · ");
  }

  return (
    <section class={`card end ${outcome}`}>
      <h2 role="status" ref={bringIntoView}>{headlineOf(record)}</h2>
      <p class="reason">{reason} {aftermath}</p>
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
            <b>{worth}.</b> {isRepeat ? text.isRepeat : text.repriced}
          </p>
        )}
      {isItemised && typeof coins === "number" && (
        <p>
          {text.coins}: <b>{showNumber(coins)}</b>
        </p>
      )}
      {typeof summary.reason === "string" && summary.reason && (
        <p class="due cut">{summary.reason}</p>
      )}
      {botTurns > 0 && isItemised && (
        <p data-class={receipt.class}>
          {text.classes(botTurns, playerTurns, allowance)[receipt.class]} {!aftermath && statistics}
        </p>
      )}
      {!isRepeat && <Gains record={record} />}
      <div class="row">
        <button type="button" class="primary" onClick={() => go(() => replayOf(record))}>
          {text.replay}
        </button>
        <CopyButton label={text.copyResult} done={text.copied} text={resultLine} />
        <button type="button" onClick={() => exportGame(record)}>{text.exportOne}</button>
        <button type="button" onClick={() => go(() => PROGRESS)}>{text.progress}</button>
      </div>
    </section>
  );
}
