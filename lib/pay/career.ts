// A player's career: one pure fold of finished games. Time arrives with each game, as data.

import type { AutopilotClass } from "../game/autopilot.ts";
import type { Outcome } from "../game/facts.ts";
import { InputError } from "../input_error.ts";
import { type AutopilotGrade, canBuy, type Economy, type Realm, realmOf } from "./economy.ts";
import { logGame, NO_QUESTS, type QuestLog } from "./quests.ts";

/** A finished game, as it was paid. */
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
}

export interface RealmCareer {
  /** From games and quests. It gives the level. */
  xp: number;
  /** Earned and not spent. */
  coins: number;
  autopilots: readonly AutopilotGrade[];
  quests: QuestLog;
}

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
}

/** Freezes a value and all in it. */
export function frozen<Value extends object>(value: Value): Value {
  for (const part of Object.values(value)) if (part && typeof part === "object") frozen(part);
  return Object.freeze(value);
}

/** The same for a career, and fast enough for each of a hunt's millions. */
export function frozenCareer(career: Career): Career {
  Object.freeze(career.bestScores);
  const realms = Object.freeze(career.realms);
  for (const realm in realms) {
    const { autopilots, quests } = Object.freeze(realms[realm as Realm]);
    if (autopilots !== NEW_REALM.autopilots) frozen(autopilots);
    if (quests !== NEW_REALM.quests) frozen(quests);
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
});

/** The career after one more game. The one before is left as it was. */
export function afterGame(career: Career, played: CareerGame, economy: Economy): Career {
  const { game, outcome, xp, coins = xp, score = 0, class: kind = "own", day } = played;
  if (kind === "void") return career;

  const realm = realmOf(game, economy), own = career.realms[realm];
  const quests = day === undefined ? own.quests : logGame(own.quests, day, outcome, realm, economy);
  const reward = quests.paid - own.quests.paid;
  const realms = { ...career.realms };
  realms[realm] = {
    xp: own.xp + xp + reward,
    coins: own.coins + coins + reward,
    autopilots: own.autopilots,
    quests,
  };

  // Classes P and L are played, but neither won nor lost.
  const result = kind === "own" || kind === "F" ? outcome : undefined;
  const streak = result === "win" ? career.streak + 1 : result ? 0 : career.streak;
  const isBest = result === "win" && score > (career.bestScores[game] ?? 0);
  return {
    games: career.games + 1,
    minutes: career.minutes + played.minutes,
    xp: career.xp + xp,
    wins: career.wins + Number(result === "win"),
    losses: career.losses + Number(result === "loss"),
    streak,
    bestStreak: Math.max(career.bestStreak, streak),
    bestScores: isBest ? { ...career.bestScores, [game]: score } : career.bestScores,
    realms,
  };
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
