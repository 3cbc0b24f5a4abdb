// A pay rule is a designer's function. This is what it sees, and how its answer is taken.

import type { AutopilotClass } from "../game/autopilot.ts";
import type { Outcome } from "../game/facts.ts";
import type { Tariff } from "../game/pay.ts";
import type { Value } from "../game/settings.ts";
import { InputError } from "../input_error.ts";
import { roundHalfUp } from "../stats/rounding.ts";
import { type Career, frozen, frozenCareer, type Notes } from "./career.ts";
import type { ScoreData } from "./score_data.ts";

export const RULES_FOLDER = "experiments/pay-rules";

/** A finished game, won or not. */
export interface PlayedGame {
  /** `dice`, `colony`, `lines`, `campaign`, or the name of a designer's game. */
  game: string;
  settings: Readonly<Record<string, Value>>;
  /** The same word for two games from one seed or, in a game without chance, with the same moves. */
  start: string;
  outcome: Outcome;
  onPoints: boolean;
  rounds: number;
  /** From the player's seat, the autopilot's included. A board game has none. */
  attacks: number;
  /** A turn counts for whoever ends it. The player's leave out a board game's passes. */
  playerTurns: number;
  botTurns: number;
  /** Of the player's turns, those in which the autopilot had the seat too. */
  sharedTurns: number;
  class: AutopilotClass;
  /** The attacks that the person made and the turns that they ended, with or without a hint. */
  actions: number;
  /** The moves for which the person was shown a hint. */
  hints: number;
  /** The real time at the game since the previous one ended. Menus count as long as they really took. */
  seconds: number;
  /** An honest player's time: that of the moves, and the decided mean for menus. It is not real time. */
  minutes: number;
  /** Whole days since 1970 in the player's calendar. */
  day: number;
  /** Its XP by the formulas of `decisions.jsonc`. */
  decided: number;
  /** Its coins by the same formulas: a mission's gold, and else as many as XP. */
  coins: number;
  /** The reward of the quests that it would complete, in XP and as many coins. */
  quests: number;
  /** The multiplier and the cap in those formulas. Only a game that is paid by rounds has them. */
  tariff?: Tariff;
  /** Only a game that is paid by rounds has one. */
  score?: number;
  /** The names of the game's built-in bots. */
  bots: readonly string[];
  /** The share of rollouts that a built-in bot wins from this game's first position. */
  startChance(bot: string): number;
  /** With the decisions on score and pay. */
  scoreData(): ScoreData;
}

/** What a rule pays. Returning a number is short for `{ xp }`. */
export interface Pay {
  xp: number;
  /** Without it, a mission keeps its gold, and any other game pays as many coins as XP. */
  coins?: number;
  /** In place of the game's `quests`. With `false`, the game counts toward no quest. */
  quests?: number | false;
  /** Why the pay is not the usual one, for the player to read. */
  reason?: string;
  /** Numbers to keep for later games. They are added to the career's `notes`. */
  notes?: Notes;
}

/** A designer's function that pays one finished game. `career` is the player before this game. */
export type PayRule = (game: PlayedGame, career: Career) => number | Pay;

export interface NamedRule {
  name: string;
  /** Its file in the lab. */
  path?: string;
  pay: PayRule;
  /** Runs `work`, which pays about this many games. It throws if the rule hangs or keeps state. */
  watch?<Result>(work: () => Result, games: number): Result;
}

export function watching<Result>(rule: NamedRule, games: number, work: () => Result): Result {
  return rule.watch ? rule.watch(work, games) : work();
}

/** The designer's formulas, with nothing on top. It is the one rule without a file. */
export const BY_ROUNDS: NamedRule = { name: "rounds", pay: ({ decided }) => decided };

/** How an error message names the rule. */
export const titleOf = ({ name, path }: Omit<NamedRule, "pay">) => path ?? `The pay rule ${name}`;

/** A rule from the default export of its file. */
export function ruleFrom(name: string, exported: unknown, path?: string): NamedRule {
  if (typeof exported === "function") return { name, path, pay: exported as PayRule };
  throw new InputError(
    `${titleOf({ name, path })} needs: export default function pay(game, career) { … }`,
  );
}

const readOnlyCopies = new WeakMap<object, object>();

/** A frozen copy to show to a rule, so that it cannot change data that the lab goes on to use. */
export function readOnly<Data extends object>(data: Data): Data {
  let copy = readOnlyCopies.get(data);
  if (!copy) readOnlyCopies.set(data, copy = frozen(structuredClone(data)));
  return copy as Data;
}

/** Beyond this, a career's total could pass the whole numbers that JavaScript holds exactly. */
const MOST_XP = 1e12;

/** A reason must fit on an end card, and every saved game carries the notes. */
const MOST_REASON_LENGTH = 300, MOST_NOTES = 100;

const FIELDS = ["xp", "coins", "quests", "reason", "notes"];

/** How JavaScript engines word the error for a change to a frozen object. */
const FROZEN_WORDS = /read[ -]?only|not extensible|cannot delete|only a getter/i;

function show(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  if (typeof value === "string") return JSON.stringify(value);
  return value && typeof value === "object" ? "an object" : String(value);
}

/** The answer with whole amounts. `refuse` is told what is wrong with it. */
function checked(answer: unknown, career: Career, refuse: (what: string) => never): Pay {
  function amount(value: unknown, as = ""): number {
    const whole = typeof value === "number" ? roundHalfUp(value) + 0 : NaN;
    if (whole >= 0 && whole <= MOST_XP) return whole;
    // An async rule that fails must not also end the program.
    if (value instanceof Promise) value.catch(() => {});
    const advice = whole < 0
      ? "Return 0 or more, as with Math.max(0, …)."
      : Number.isFinite(whole)
      ? `Return at most ${MOST_XP}.`
      : "Return a finite number.";
    return refuse(`returned ${show(value)}${as}. ${advice}`);
  }
  if (typeof answer !== "object" || !answer || answer instanceof Promise) {
    return { xp: amount(answer) };
  }
  const stray = Object.keys(answer).find((field) => !FIELDS.includes(field));
  if (stray) refuse(`returned the unknown field ${stray}. Choose from: ${FIELDS.join(", ")}.`);
  const { xp, coins, quests, reason, notes } = answer as Pay;
  if (reason !== undefined && (typeof reason !== "string" || reason.length > MOST_REASON_LENGTH)) {
    refuse(`needs a text of at most ${MOST_REASON_LENGTH} characters as its reason.`);
  }
  if (notes !== undefined) {
    const isNumbers = Object(notes) === notes && Object.values(notes).every(Number.isFinite);
    if (!isNumbers) refuse("needs an object of finite numbers as its notes.");
    if (Object.keys({ ...career.notes, ...notes }).length > MOST_NOTES) {
      refuse(`keeps more than ${MOST_NOTES} notes. Use the same names again.`);
    }
  }
  return {
    xp: amount(xp, " as xp"),
    coins: coins === undefined ? coins : amount(coins, " as coins"),
    quests: quests === undefined || quests === false ? quests : amount(quests, " as quests"),
    reason: reason || undefined,
    notes,
  };
}

/** In whole amounts, rounded half up. Throws `InputError` if the rule fails, or returns what is no pay. */
export function payUnder(rule: NamedRule, game: PlayedGame, career: Career): Pay {
  function refuse(what: string, cause?: unknown): never {
    const error = new InputError(
      `${titleOf(rule)} ${what}\n  for a ${game.outcome} in ${game.game}: rounds ${game.rounds}, ` +
        `career.games ${career.games}, career.xp ${career.xp}`,
    );
    throw Object.assign(error, { cause });
  }
  return watching(rule, 1, () => {
    let answer: unknown;
    try {
      // Other rules are shown the same game and career.
      answer = rule.pay(Object.freeze(game), frozenCareer(career));
    } catch (error) {
      const reason = error instanceof Error ? error.message : `it threw ${show(error)}`;
      const isMeddling = error instanceof TypeError && FROZEN_WORDS.test(reason);
      const what = isMeddling ? "changes what it is shown, so copy that first" : "failed";
      refuse(`${what}: ${reason}`, error);
    }
    return checked(answer, career, refuse);
  });
}
