// One realm's quests. They count every finished game, even the autopilot's, which is why their
// rewards have a weekly cap.

import type { Outcome } from "../game/facts.ts";
import { type Economy, type Quest, questPay, type Realm } from "./economy.ts";

/** Games finished, games won, and the days on which they were. */
export type Tally = Readonly<Record<"games" | "wins" | "days", number>>;

export interface QuestLog {
  /** The day and the week that the tallies are of. */
  day: number;
  daily: Tally;
  weekly: Tally;
  paidThisWeek: number;
  /** All rewards so far, in XP and as many coins. */
  paid: number;
  /** All quests completed so far, including those that the cap left unpaid. */
  done: number;
  /** Days in a row with a daily quest done, and the last of them. */
  streak: number;
  streakDay: number;
}

const NOTHING: Tally = { games: 0, wins: 0, days: 0 };
const COUNTS = ["games", "wins", "days"] as const;
const QUESTS = ["daily", "weekly"] as const;

/** Before any day. It is finite, so that a career can be stored as JSON. */
const NEVER = -1e9;

export const NO_QUESTS: QuestLog = {
  day: NEVER,
  daily: NOTHING,
  weekly: NOTHING,
  paidThisWeek: 0,
  paid: 0,
  done: 0,
  streak: 0,
  streakDay: NEVER,
};

/** Weeks begin on Monday, and day 0 was a Thursday. */
const weekOf = (day: number) => Math.floor((day + 3) / 7);

/** The log as it stands on a later day. An earlier day changes nothing, so no quest pays twice. */
export function logOn(log: QuestLog, day: number): QuestLog {
  if (day <= log.day) return log;
  const isSameWeek = weekOf(day) === weekOf(log.day);
  return {
    ...log,
    day,
    daily: NOTHING,
    weekly: isSameWeek ? log.weekly : NOTHING,
    paidThisWeek: isSameWeek ? log.paidThisWeek : 0,
    streak: day - log.streakDay <= 1 ? log.streak : 0,
  };
}

export function logGame(
  earlier: QuestLog,
  day: number,
  outcome: Outcome,
  realm: Realm,
  economy: Economy,
): QuestLog {
  const before = logOn(earlier, day), isFirstToday = before.daily.games === 0;
  const counted = ({ games, wins, days }: Tally) => (
    { games: games + 1, wins: wins + Number(outcome === "win"), days: days + Number(isFirstToday) }
  );
  const log = { ...before, daily: counted(before.daily), weekly: counted(before.weekly) };
  const { daily, weekly } = economy.questGoals;
  function complete(quest: Quest, count: number): void {
    for (let i = 0; i < count; i++) {
      const reward = questPay(quest, realm, log.paidThisWeek, economy);
      log.paidThisWeek += reward;
      log.paid += reward;
      log.done++;
    }
  }
  complete("daily", goalsReached(before.daily, log.daily, daily));
  if (log.done > before.done && log.streakDay < log.day) {
    log.streak++;
    log.streakDay = log.day;
  }
  complete("weekly", goalsReached(before.weekly, log.weekly, weekly));
  return log;
}

/** How many goals are reached by going from one tally to the next. */
function goalsReached(before: Tally, after: Tally, { games, wins, days }: Partial<Tally>): number {
  return Number(after.games === games && before.games !== games) +
    Number(after.wins === wins && before.wins !== wins) +
    Number(after.days === days && before.days !== days);
}

export interface QuestProgress {
  quest: Quest;
  count: keyof Tally;
  goal: number;
  /** At most the goal. */
  reached: number;
}

/** Each quest of the log's day and week. */
export function progressOf(log: QuestLog, { questGoals }: Economy): QuestProgress[] {
  return QUESTS.flatMap((quest) =>
    COUNTS.flatMap((count) => {
      const goal = (questGoals[quest] as Partial<Tally>)[count];
      return goal ? [{ quest, count, goal, reached: Math.min(goal, log[quest][count]) }] : [];
    })
  );
}
