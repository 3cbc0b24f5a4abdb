// Recorded games as a career counts them: at the pay that they got, whatever the rules are now.

import * as z from "zod/mini";
import { CAMPAIGN } from "../campaign/engine.ts";
import { missionReceipt } from "../campaign/pay.ts";
import { classOf } from "../game/autopilot.ts";
import type { Engine } from "../game/engine.ts";
import { type Finish, finishOf } from "../game/receipt.ts";
import { type GameRecord, ownOpponentsIn } from "../game/record.ts";
import { WATCHED_ROUND_MINUTES } from "../game/time.ts";
import { InputError } from "../input_error.ts";
import { type Career, type CareerGame, frozen, NEW_CAREER } from "./career.ts";
import { GRADES } from "./economy.ts";
import type { ScoreData } from "./score_data.ts";
import { turnsWithoutPasses } from "./settle.ts";

type Rates = Pick<ScoreData, "pay" | "campaign">;

const amountIn = (value: unknown) => typeof value === "number" && value >= 0 ? value : undefined;

/** Older records of a mission do not store their gold, so it is worked out from their mission. */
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

/**
 * When a game was played, from which start, and what it cost the person. The page notes `day`,
 * `realSeconds` and `ownAttacks` in the summary. A record without them is taken at its active time
 * or else at `minutes`, with the attacks spread evenly over its turns.
 */
export function effortIn(
  { hasChance }: Pick<Engine, "hasChance">,
  { start, turns }: Pick<GameRecord, "start"> & Partial<Pick<GameRecord, "turns">>,
  finish: Finish,
  minutes: number,
) {
  const { botTurns, sharedTurns = 0 } = finish.counters;
  const playerTurns = turnsWithoutPasses(finish.counters, finish.moves);
  const ownPart = (playerTurns - sharedTurns) / Math.max(1, playerTurns + botTurns);
  const ownAttacks = amountIn(finish.ownAttacks) ?? Math.round((finish.attacks ?? 0) * ownPart);
  const active = finish.seconds === undefined ? minutes : timedMinutes(finish, 0);
  return {
    seed: hasChance || !turns ? start.seed : turns.join(),
    day: Number.isInteger(finish.day) ? finish.day as number : undefined,
    seconds: amountIn(finish.realSeconds) ?? 60 * active,
    playerTurns,
    actions: ownAttacks + playerTurns,
  };
}

/** A record as a career counts it. A game that is in progress or was never paid gives nothing. */
export function careerGameOf(
  record: GameRecord,
  rates: Rates,
  menuMinutes: number,
): CareerGame | undefined {
  const finish = finishOf(record);
  if (finish?.pay === undefined) return undefined;
  const { outcome, counters, pay, quests } = finish;
  return {
    game: record.game,
    outcome,
    minutes: timedMinutes(finish, menuMinutes),
    xp: pay,
    coins: amountIn(finish.coins) ?? goldOf(record, finish, rates),
    score: amountIn(finish.score),
    class: ownOpponentsIn(finish) ? "void" : classOf(outcome, counters, rates.pay.autopilot),
    quests: quests === false ? quests : amountIn(quests),
    notes: notesSchema.safeParse(finish.notes).data,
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

const notesSchema = z.record(z.string(), number);

const recentSchema = z.object({
  game: z.string(),
  settings: z.optional(z.record(z.string(), z.union([z.string(), number]))),
  start: z.optional(z.string()),
  outcome: z.enum(["win", "draw", "loss"]),
  xp: number,
  ...z.partial(z.object(numbers("day", "seconds", "actions", "coins"))).shape,
});

const careerSchema = z.object({
  ...numbers("games", "minutes", "xp", "wins", "losses", "streak", "bestStreak"),
  bestScores: z.record(z.string(), number),
  realms: z.object({ kastgard: realmSchema, rokgard: realmSchema }),
  // The first records with a career have none of these.
  recent: z._default(z.array(recentSchema), []),
  wonStarts: z._default(z.string(), ""),
  notes: z._default(notesSchema, {}),
});

/** The player before this game, as the page noted it for a pay rule. Without that, a new player. */
export function careerIn({ career = NEW_CAREER }: GameRecord): Career {
  const { data, error } = careerSchema.safeParse(career);
  if (data) return frozen(data);
  const path = ["career", ...error.issues[0].path].join(".");
  throw new InputError(`The record has a bad or missing ${path}.`);
}
