// What a finished game earned, and why. The command line and the page both render this.

import { type AutopilotClass, classOf, type Counters, countersOf, paidPart } from "./autopilot.ts";
import type { AutopilotDecisions } from "./decisions.ts";
import type { Outcome } from "./facts.ts";
import { type GameRecord, ownOpponentsIn, PERSON, STRATEGY, type Summary } from "./record.ts";
import type { Value } from "./settings.ts";

/**
 * One line of a receipt's calculation. The page translates it by its `key`, and may use the number
 * `of` in its own wording.
 */
export interface Line {
  key: string;
  label: string;
  value: number;
  sign?: "+" | "×";
  of?: number;
  note?: string;
}

/** An amount, had the player played every turn. */
export interface Account {
  lines: Line[];
  full: number;
}

type Accounts<Own> = { xp: Own; score?: Own; gold?: Own };

export interface Receipt extends Accounts<number> {
  class: AutopilotClass;
  counters: Counters;
  usedHints?: boolean;
  accounts: Accounts<Account>;
  /** The game's own numbers that set its pay, for JSON. */
  terms: Record<string, number>;
  /** What the player chose, for a pay rule to read. */
  settings: Record<string, Value>;
  /** What a pay rule added to the XP or took off, after the autopilot's part. `xp` includes it. */
  ruleLine?: Line;
}

/** How a game ended, and who played it. */
export type Finish = Summary & { outcome: Outcome; counters: Counters; usedHints?: boolean };

/** A strategy of the hunt stands for the player, and is paid as one. */
export function finishOf({ hands, hints, summary }: GameRecord): Finish | undefined {
  const { outcome } = summary;
  const own = hands.map((hand) => hand.by === STRATEGY ? { ...hand, by: PERSON } : hand);
  return outcome && { ...summary, outcome, counters: countersOf(own), usedHints: !!hints?.length };
}

export function factor(key: string, label: string, value: number, note?: string): Line {
  return { key, label, value, sign: "×", note };
}

/**
 * Builds a receipt, and takes the autopilot's part off each amount. A game whose outcome is not
 * among `paid` earns nothing. Nor does a game against a designer's bot, which may be far weaker
 * than the price assumes.
 */
export function buildReceipt(
  finish: Finish,
  autopilot: AutopilotDecisions,
  { terms, settings, paid = ["win"], ...earned }:
    & Accounts<Account>
    & Pick<Receipt, "terms" | "settings">
    & { paid?: Outcome[] },
): Receipt {
  const { outcome, counters, usedHints } = finish, opponents = ownOpponentsIn(finish);
  const kind = opponents ? "void" : classOf(outcome, counters, autopilot);
  const unpaid = opponents
    ? { key: "noPrice", label: "No price", note: `prices are not measured against ${opponents}` }
    : !paid.includes(outcome) &&
      { key: "notWon", label: "Not won", note: `a ${outcome} pays nothing` };
  const each = <Own>(read: (account: Account) => Own) =>
    Object.fromEntries(
      Object.entries(earned).flatMap(([name, account]) =>
        account
          ? [[name, read(unpaid ? { lines: [{ ...unpaid, value: 0 }], full: 0 } : account)]]
          : []
      ),
    ) as Accounts<Own>;
  return {
    ...each(({ full }) => paidPart(full, kind, counters)),
    class: kind,
    counters,
    ...usedHints && { usedHints },
    accounts: each((account) => account),
    terms,
    settings,
  };
}
