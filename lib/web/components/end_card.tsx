import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AutopilotClass, Counters } from "../../pay/autopilot.ts";
import type { GameRecord } from "../../record/record.ts";
import { messages, showNumber } from "../client/settings.ts";
import { download, linkTo } from "../client/share.ts";

export type Line = [label: string, value: string];

export const times = (factor: number) => `×${showNumber(factor, 2)}`;

export function Receipt(
  { title, lines, total, name }: { title: string; lines: Line[]; total: number; name: string },
) {
  return (
    <table class="receipt">
      <caption>{title}</caption>
      <tbody>
        {lines.map(([label, value]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{messages.value.total}</th>
          <td data-total={name}>{total}</td>
        </tr>
      </tfoot>
    </table>
  );
}

/** What the autopilot's part in a game did to its pay. */
export interface Handover {
  class: AutopilotClass;
  counters: Counters;
  allowance: number;
  share: number;
}

export const shareLines = ({ counters, share }: Handover): Line[] =>
  counters.botTurns > 0 ? [[messages.value.yourShare, times(share)]] : [];

export function headlineOf({ summary: { outcome, rounds } }: GameRecord): string {
  const { ending, outcomes } = messages.value;
  return ending(outcomes[outcome ?? "open"], rounds);
}

interface EndCardProps {
  record: GameRecord;
  handover?: Handover;
  onReplay(record: GameRecord): void;
  /** The receipts. */
  children: ComponentChildren;
}

export function EndCard({ record, handover, onReplay, children }: EndCardProps) {
  const text = messages.value, { outcome, score, pay } = record.summary;
  const [copying, setCopying] = useState<"copied" | "by hand">();
  const resultLine = () =>
    [
      "Audamir",
      headlineOf(record),
      ...score === undefined ? [] : [`${text.score} ${score}`],
      `${pay} XP`,
      linkTo(record),
    ].join(" · ");

  // Pages on a local network have no clipboard, so the line is shown to copy by hand.
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(resultLine());
      setCopying("copied");
    } catch {
      setCopying("by hand");
    }
  }

  return (
    <section class={`card end ${outcome}`}>
      <h2 role="status">{headlineOf(record)}</h2>
      <div class="receipts">{children}</div>
      {handover && handover.counters.botTurns > 0 && (
        <p data-class={handover.class}>
          {text.classes(
            handover.counters.botTurns,
            handover.counters.playerTurns,
            handover.allowance,
          )[handover.class]}
        </p>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => onReplay(record)}>
          {text.replay}
        </button>
        <button type="button" onClick={copy}>
          {copying === "copied" ? text.copied : text.copyResult}
        </button>
        <button type="button" onClick={() => download([record])}>{text.exportOne}</button>
      </div>
      {copying === "by hand" && (
        <input
          readOnly
          value={resultLine()}
          aria-label={text.copyResult}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </section>
  );
}
