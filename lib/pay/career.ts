// A player's career: one pure fold of finished games. Time arrives with each game, as data.

import type { AutopilotClass } from "../game/autopilot.ts";
import type { Outcome } from "../game/facts.ts";
import type { Value } from "../game/settings.ts";
import { InputError } from "../input_error.ts";
import { hashText } from "../stats/hash.ts";
import { type AutopilotGrade, canBuy, type Economy, type Realm, realmOf } from "./economy.ts";
import { logGame, NO_QUESTS, type QuestLog } from "./quests.ts";

/** What a pay rule keeps from one game to the next, by names of its own. */
export type Notes = Readonly<Record<string, number>>;

/** A finished game, as it was paid. `PlayedGame` and `Pay` explain the fields that they share with it. */
export interface CareerGame {
  /** Its name, which gives the realm. */
  game: string;
  outcome: Outcome;
  minutes: number;
  xp: number;
  /** As many as XP, unless given. */
  coins?: number;
  score?: number;
  /** `own`, unless given. */
  class?: AutopilotClass;
  /** Whole days since 1970 in the player's calendar. A game without one counts for no quest. */
  day?: number;
  settings?: Readonly<Record<string, Value>>;
  start?: string;
  seconds?: number;
  actions?: number;
  quests?: number | false;
  reason?: string;
  notes?: Notes;
}

/** What a career remembers of a game. */
export type RecentGame = Pick<
  CareerGame,
  "game" | "settings" | "start" | "outcome" | "day" | "seconds" | "actions" | "xp" | "coins"
>;

/** Every game that a pay rule paid carries its career, so the career's memory must stay small. */
const RECENT_GAMES = 20, REMEMBERED_WINS = 500;

const START_LENGTH = 7;

/** A 32-bit hash as a game's `start`. */
export const startWord = (hash: number) => (hash >>> 0).toString(36).padStart(START_LENGTH, "0");

/**
 * A game's `start`. The settings are left out, because a seed may give the same rolls when one of
 * them changes. Only the mission counts, since each has a map of its own.
 */
export const startOfSeed = (
  game: string,
  seed: unknown,
  { mission = "" }: Record<string, Value> = {},
) => startWord(hashText(0, `${game} ${mission} ${seed}`));

export interface RealmCareer {
  /** From games and quests. It gives the level. */
  xp: number;
  /** Earned and not spent. */
  coins: number;
  autopilots: readonly AutopilotGrade[];
  quests: QuestLog;
}

/** What a player's games add up to. A pay rule gets it as it was before the game. */
export interface Career {
  games: number;
  minutes: number;
  /** What games paid, in both realms. Quests are left out, so that a pay rule sees only its own pay. */
  xp: number;
  wins: number;
  losses: number;
  /** Wins in a row. */
  streak: number;
  bestStreak: number;
  /** By the name of the game. */
  bestScores: Readonly<Record<string, number>>;
  realms: Readonly<Record<Realm, RealmCareer>>;
  /** The last 20 games, the latest first. */
  recent: readonly RecentGame[];
  /** The `start` of each of the last 500 won games, with a space before it. */
  wonStarts: string;
  notes: Notes;
}

/** Freezes a value and all in it. */
export function frozen<Value extends object>(value: Value): Value {
  for (const part of Object.values(value)) if (part && typeof part === "object") frozen(part);
  return Object.freeze(value);
}

/** Like `frozen`, but it skips the parts that are frozen already, since a hunt makes millions. */
export function frozenCareer(career: Career): Career {
  Object.freeze(career.bestScores);
  Object.freeze(career.notes);
  if (!Object.isFrozen(career.recent)) frozen(career.recent);
  const realms = Object.freeze(career.realms);
  for (const realm of [realms.kastgard, realms.rokgard]) {
    if (realm === NEW_REALM) continue;
    const { autopilots, quests } = Object.freeze(realm);
    for (const part of [autopilots, quests, quests.daily, quests.weekly]) Object.freeze(part);
  }
  return Object.freeze(career);
}

const NEW_REALM: RealmCareer = { xp: 0, coins: 0, autopilots: [], quests: NO_QUESTS };

/** Every career starts from this one object, so no pay rule may change it. */
export const NEW_CAREER: Career = frozen({
  games: 0,
  minutes: 0,
  xp: 0,
  wins: 0,
  losses: 0,
  streak: 0,
  bestStreak: 0,
  bestScores: {},
  realms: { kastgard: NEW_REALM, rokgard: NEW_REALM },
  recent: [],
  wonStarts: "",
  notes: {},
});

/** What the quests that this game would complete pay, before a rule has a say. */
export function questRewardOf(
  career: Career,
  { game, outcome, day }: Pick<CareerGame, "game" | "outcome" | "day">,
  economy: Economy,
): number {
  const realm = realmOf(game, economy), log = career.realms[realm].quests;
  return day === undefined ? 0 : logGame(log, day, outcome, realm, economy).paid - log.paid;
}

function questsAfter(log: QuestLog, played: CareerGame, realm: Realm, economy: Economy): QuestLog {
  const { day, outcome, quests: reward } = played;
  if (day === undefined || reward === false) return log;
  const after = logGame(log, day, outcome, realm, economy);
  if (reward === undefined) return after;
  const change = reward - (after.paid - log.paid);
  return { ...after, paid: after.paid + change, paidThisWeek: after.paidThisWeek + change };
}

/** The outcome that the player's statistics count. Class P has none, and L only if decided so. */
export function countedOutcome(
  { outcome, class: kind = "own" }: Pick<CareerGame, "outcome" | "class">,
  economy: Economy,
): Outcome | undefined {
  const counts = kind === "own" || kind === "F" || kind === "L" && economy.countsHandedLosses;
  return counts ? outcome : undefined;
}

/** The career after one more game, and what that game's `quests` paid. */
export function addGame(
  career: Career,
  played: CareerGame,
  economy: Economy,
): { career: Career; quests: number } {
  const { game, outcome, xp, coins = xp, score = 0, class: kind = "own", day } = played;
  if (kind === "void") return { career, quests: 0 };

  const realm = realmOf(game, economy), own = career.realms[realm];
  const quests = questsAfter(own.quests, played, realm, economy);
  const reward = quests.paid - own.quests.paid;
  const realms = { ...career.realms };
  realms[realm] = {
    xp: own.xp + xp + reward,
    coins: own.coins + coins + reward,
    autopilots: own.autopilots,
    quests,
  };

  const result = countedOutcome(played, economy);
  const { settings, start, seconds, actions, notes } = played;
  const latest = Object.freeze({
    game,
    settings,
    start,
    outcome,
    day,
    seconds,
    actions,
    xp,
    coins,
  });
  // Slicing a frozen list is several times slower than this, and a hunt adds millions of games.
  const recent = [latest, ...career.recent];
  if (recent.length > RECENT_GAMES) recent.pop();
  const isNewWin = outcome === "win" && start !== undefined;
  const streak = result === "win" ? career.streak + 1 : result ? 0 : career.streak;
  const isBest = result === "win" && score > (career.bestScores[game] ?? 0);
  const after = {
    games: career.games + 1,
    minutes: career.minutes + played.minutes,
    xp: career.xp + xp,
    wins: career.wins + Number(result === "win"),
    losses: career.losses + Number(result === "loss"),
    streak,
    bestStreak: Math.max(career.bestStreak, streak),
    bestScores: isBest ? { ...career.bestScores, [game]: score } : career.bestScores,
    realms,
    recent: Object.freeze(recent),
    wonStarts: isNewWin
      ? `${career.wonStarts} ${start}`.slice(-REMEMBERED_WINS * (START_LENGTH + 1))
      : career.wonStarts,
    notes: notes ? { ...career.notes, ...notes } : career.notes,
  };
  return { career: after, quests: reward };
}

/** The career after one more game. The one before is left as it was. */
export function afterGame(career: Career, played: CareerGame, economy: Economy): Career {
  return addGame(career, played, economy).career;
}

/** The games are in the order in which they ended. */
export function careerOf(games: readonly CareerGame[], economy: Economy): Career {
  return games.reduce((career, game) => afterGame(career, game, economy), NEW_CAREER);
}

/** A purchase is for good, and costs coins but no XP. */
export function afterPurchase(
  career: Career,
  realm: Realm,
  grade: AutopilotGrade,
  economy: Economy,
): Career {
  const own = career.realms[realm], price = economy.realms[realm].prices[grade];
  if (own.autopilots.includes(grade)) {
    throw new InputError(`The ${grade} autopilot of ${realm} is bought already.`);
  }
  if (!canBuy(own, realm, grade, economy)) {
    throw new InputError(
      `The ${grade} autopilot of ${realm} needs ${economy.levelGate} XP and ${price} coins, ` +
        `and the player has ${own.xp} and ${own.coins}.`,
    );
  }
  const bought = { ...own, coins: own.coins - price, autopilots: [...own.autopilots, grade] };
  return { ...career, realms: { ...career.realms, [realm]: bought } };
}

/** Those of the best-score achievements that the career has reached. */
export function achievementsOf({ bestScores }: Career, scores: readonly number[]): number[] {
  const best = Math.max(0, ...Object.values(bestScores));
  return scores.filter((score) => score <= best);
}
