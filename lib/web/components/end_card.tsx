import { allowanceFor, shareOf } from "../../game/autopilot.ts";
import { battleLuckOf, eventsOf, type PlayedGame } from "../../game/events.ts";
import type { Line, Receipt } from "../../game/receipt.ts";
import { exportGame, linkTo } from "../client/device_games.ts";
import { bringIntoView } from "../client/focus.ts";
import { go } from "../client/navigation.ts";
import { replayOf } from "../client/game_screens.ts";
import type { Session } from "../client/session.ts";
import { showNumber } from "../client/settings.ts";
import { site } from "../client/site.ts";
import { playWords } from "../messages/play.ts";
import { CopyButton } from "./copy_button.tsx";
import { headlineOf, notesOn } from "./headline.ts";

const ACCOUNTS = ["score", "xp", "gold"] as const;

function Account({ receipt, name }: { receipt: Receipt; name: typeof ACCOUNTS[number] }) {
  const text = playWords.value,
    { counters, ruleLine } = receipt,
    { lines } = receipt.accounts[name]!;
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
    ...name === "xp" && ruleLine ? [ruleLine] : [],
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
          <td data-total={name === "xp" ? "pay" : name}>{receipt[name]}</td>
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

export function EndCard({ session, reason, aftermath }: EndCardProps) {
  const text = playWords.value, { receipt } = session.watched, record = session.toRecord();
  if (!receipt) return <p class="card" role="status">{headlineOf(record)}. {text.working}</p>;

  const { outcome, score, pay } = record.summary, { botTurns, playerTurns } = receipt.counters;
  const worth = [...score === undefined ? [] : [`${text.accounts.score} ${score}`], `${pay} XP`]
    .join(" · ");
  const isRepriced = pay !== receipt.xp || score !== receipt.score;
  const allowance = allowanceFor(playerTurns, site.data.pay.autopilot);
  function resultLine(): string {
    const notes = [...notesOn(record), ...luckIn(session.recording as PlayedGame)];
    return ["Audamir", headlineOf(record), worth, ...notes, linkTo(record)].join(" · ");
  }

  return (
    <section class={`card end ${outcome}`}>
      <h2 role="status" ref={bringIntoView}>{headlineOf(record)}</h2>
      <p class="reason">{reason} {aftermath}</p>
      {isRepriced
        ? (
          <p>
            <b>{worth}.</b> {text.repriced}
          </p>
        )
        : (
          <div class="receipts">
            {ACCOUNTS.filter((name) => receipt.accounts[name]).map((name) => (
              <Account key={name} receipt={receipt} name={name} />
            ))}
          </div>
        )}
      {botTurns > 0 && !isRepriced && (
        <p data-class={receipt.class}>
          {text.classes(botTurns, playerTurns, allowance)[receipt.class]}{" "}
          {!aftermath && text.statistics[receipt.class]}
        </p>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => go(() => replayOf(record))}>
          {text.replay}
        </button>
        <CopyButton label={text.copyResult} done={text.copied} text={resultLine} />
        <button type="button" onClick={() => exportGame(record)}>{text.exportOne}</button>
      </div>
    </section>
  );
}
