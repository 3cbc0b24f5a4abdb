// Recorded games as a career counts them: at the pay that they got, whatever the rules are now.

import * as z from "zod/mini";
import { CAMPAIGN } from "../campaign/engine.ts";
import { missionReceipt } from "../campaign/pay.ts";
import { classOf } from "../game/autopilot.ts";
import { type Finish, finishOf } from "../game/receipt.ts";
import { type GameRecord, ownOpponentsIn } from "../game/record.ts";
import { WATCHED_ROUND_MINUTES } from "../game/time.ts";
import { InputError } from "../input_error.ts";
import { type Career, type CareerGame, NEW_CAREER } from "./career.ts";
import { GRADES } from "./economy.ts";
import type { ScoreData } from "./score_data.ts";

type Rates = Pick<ScoreData, "pay" | "campaign">;

const amountIn = (value: unknown) => typeof value === "number" && value >= 0 ? value : undefined;

/** A mission's record from before gold was noted has the mission, and so its pay. */
function goldOf({ game, start }: GameRecord, finish: Finish, rates: Rates): number | undefined {
  if (game !== CAMPAIGN.name || finish.outcome !== "win") return undefined;
  try {
    return amountIn(finish.gold) ?? missionReceipt(CAMPAIGN.parseStart(start), finish, rates).gold;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** A timed game as the time model counts it. The clock runs only while the person has the seat. */
export function timedMinutes({ seconds = 0, counters }: Finish, menuMinutes: number): number {
  return menuMinutes + seconds / 60 + counters.botTurns * WATCHED_ROUND_MINUTES;
}

/** Nothing for a game in progress, or one that was never paid. */
export function careerGameOf(
  record: GameRecord,
  rates: Rates,
  menuMinutes: number,
): CareerGame | undefined {
  const finish = finishOf(record);
  if (finish?.pay === undefined) return undefined;
  const { outcome, counters, pay } = finish;
  return {
    game: record.game,
    outcome,
    minutes: timedMinutes(finish, menuMinutes),
    xp: pay,
    coins: goldOf(record, finish, rates),
    score: amountIn(finish.score),
    class: ownOpponentsIn(finish) ? "void" : classOf(outcome, counters, rates.pay.autopilot),
  };
}

const number = z.number(), tally = z.object({ games: number, wins: number, days: number });
const numbers = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, number])) as Record<Name, typeof number>;

const realmSchema = z.object({
  ...numbers("xp", "coins"),
  autopilots: z.array(z.enum(GRADES)),
  quests: z.object({
    ...numbers("day", "paidThisWeek", "paid", "done", "streak", "streakDay"),
    daily: tally,
    weekly: tally,
  }),
});

const careerSchema = z.object({
  ...numbers("games", "minutes", "xp", "wins", "losses", "streak", "bestStreak"),
  bestScores: z.record(z.string(), number),
  realms: z.object({ kastgard: realmSchema, rokgard: realmSchema }),
});

/** The player before this game, as the page noted it for a pay rule. Without that, a new player. */
export function careerIn({ career = NEW_CAREER }: GameRecord): Career {
  const { data, error } = careerSchema.safeParse(career);
  if (data) return data;
  const path = ["career", ...error.issues[0].path].join(".");
  throw new InputError(`The record has a bad or missing ${path}.`);
}
