// The pay table: the multipliers and caps at which an hour of each kind of game pays the same.

import type { Decisions } from "../decisions/schema.ts";
import type { TimeDecisions } from "../game/decisions.ts";
import type { Facts } from "../game/facts.ts";
import { capFor, payOfWin, type Tariff } from "../game/pay.ts";
import { Tally } from "../game/tally.ts";
import { perHour } from "../game/time.ts";
import { bootstrap } from "../stats/bootstrap.ts";

type Rules = Pick<Decisions, "pay" | "time">;

/** What an hour of these games earns, lost ones included. */
export function hourOf(
  { winRounds, rounds, games }: Tally,
  payOf: (rounds: number) => number,
  time: TimeDecisions,
): number {
  return perHour(winRounds.sum(payOf) / games, rounds.mean(), time);
}

export const hourUnder = (tariff: Tariff, tally: Tally, { pay, time }: Rules) =>
  hourOf(tally, (turns) => payOfWin({ turns }, tariff, pay), time);

/**
 * From the games of each kind, on the same seeds. All are set to earn what the one at `place` does
 * at its multiplier. A kind that is too seldom won has no tariff.
 */
export function deriveTariffs(
  samples: Facts[][],
  reference: { place: number; multiplier: number },
  rules: Rules,
) {
  const derive = bootstrap(samples, (resampled) => {
    const unscaled = resampled.map((sample) => {
      const tally = new Tally(sample);
      const cap = tally.wins > 0 ? capFor(tally.winRounds.valueAt(0.5), rules.pay) : NaN;
      return { cap, hour: hourUnder({ multiplier: 1, cap }, tally, rules) };
    });
    // An hour without a win is nothing to match.
    const target = unscaled[reference.place].hour * reference.multiplier || NaN;
    return unscaled.map(({ cap, hour }) => ({ cap, multiplier: target / hour }));
  });
  return samples.map((_, i) => {
    const multiplier = derive((all) => all[i].multiplier);
    const tariff: Tariff | undefined = multiplier && {
      multiplier: Number(multiplier.value.toFixed(2)),
      cap: derive((all) => all[i].cap)!.value,
    };
    return { multiplier, tariff };
  });
}
