import { useState } from "preact/hooks";
import type { Settlement } from "../../pay/settlement.ts";
import type { GameRecord } from "../../record/mod.ts";
import type { ScoreData } from "../../score/score_data.ts";
import { messages, showNumber } from "../client/settings.ts";
import { download, linkTo } from "../client/share.ts";

type Line = [label: string, value: string];

function Receipt(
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

interface EndCardProps {
  settlement: Settlement;
  record: GameRecord;
  data: ScoreData;
  onReplay(record: GameRecord): void;
}

export function EndCard({ settlement, record, data, onReplay }: EndCardProps) {
  const text = messages.value;
  const [copying, setCopying] = useState<"copied" | "by hand">();
  const {
    outcome,
    onPoints,
    rounds,
    stake,
    factors,
    tariff,
    paidRounds,
    counters,
    allowance,
    share,
    score,
    pay,
  } = settlement;
  const times = (factor: number) => `×${showNumber(factor, 2)}`;
  const endingOf = (factor: number): Line[] => [
    ...onPoints ? [[text.onPoints, times(factor)] as Line] : [],
    ...counters.botTurns > 0 ? [[text.yourShare, times(share)] as Line] : [],
  ];
  const ifWon = (lines: Line[]): Line[] => outcome === "win" ? lines : [[text.notWon, "0"]];
  const headline = text.ending(text.outcomes[outcome], rounds);
  const line = `Audamir · ${headline} · ${text.score} ${score} · ${pay} XP · ${linkTo(record)}`;

  // Pages on a local network have no clipboard, so the line is shown to copy by hand.
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(line);
      setCopying("copied");
    } catch {
      setCopying("by hand");
    }
  }

  return (
    <section class={`card end ${outcome}`}>
      <h2 role="status">{headline}</h2>
      <div class="receipts">
        <Receipt
          name="score"
          title={text.score}
          total={score}
          lines={ifWon([
            [text.settingPoints, `${stake.points}`],
            [text.effort, times(factors.effort)],
            [text.quickWin, times(factors.quickWin)],
            ...endingOf(factors.onPoints),
          ])}
        />
        <Receipt
          name="pay"
          title={text.payByRounds}
          total={pay}
          lines={ifWon([
            [text.paidRounds(tariff.cap), `${paidRounds}`],
            [text.base, `+${data.pay.baseRounds}`],
            [text.perRound, times(data.pay.perRound)],
            [text.multiplier, times(tariff.multiplier)],
            ...endingOf(data.pay.onPoints),
          ])}
        />
      </div>
      {counters.botTurns > 0 && (
        <p data-class={settlement.class}>
          {text.classes(counters.botTurns, counters.playerTurns, allowance)[settlement.class]}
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
          value={line}
          aria-label={text.copyResult}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </section>
  );
}
