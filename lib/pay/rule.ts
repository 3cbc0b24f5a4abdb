// A pay rule is a designer's function. This is what it sees, and how its answer is taken.

import type { AutopilotClass } from "../game/autopilot.ts";
import type { Outcome } from "../game/facts.ts";
import type { Receipt } from "../game/receipt.ts";
import type { GameRecord } from "../game/record.ts";
import { type Engine, findBot } from "../game/engine.ts";
import type { Value } from "../game/settings.ts";
import { countStartWins, pricedStart } from "../game/start_trial.ts";
import { InputError } from "../input_error.ts";
import { roundHalfUp } from "../stats/rounding.ts";
import { type Career, frozen, frozenCareer } from "./career.ts";
import type { ScoreData } from "./score_data.ts";

export const RULES_FOLDER = "experiments/pay-rules";

/** A finished game, won or not. */
export interface PlayedGame {
  /** `dice`, `colony`, `lines`, `campaign`, or the name of a designer's game. */
  game: string;
  settings: Readonly<Record<string, Value>>;
  outcome: Outcome;
  onPoints: boolean;
  rounds: number;
  /** From the player's seat, the autopilot's included. A board game has none. */
  attacks: number;
  /** A turn counts for whoever ends it. */
  playerTurns: number;
  botTurns: number;
  /** Of the player's turns, those in which the autopilot had the seat too. */
  sharedTurns: number;
  class: AutopilotClass;
  /** Menus included. A real game has its active minutes, and the decided time for the rest. */
  minutes: number;
  /** Its XP by the formulas of `decisions.jsonc`. */
  decided: number;
  /** Only a game that is paid by rounds has one. */
  score?: number;
  /** The names of the game's built-in bots. */
  bots: readonly string[];
  /** The share of rollouts that a built-in bot wins from this game's first position. */
  startChance(bot: string): number;
  /** With the decisions on score and pay. */
  scoreData(): ScoreData;
}

/** The XP of a game. `career` is the player before it. */
export type PayRule = (game: PlayedGame, career: Career) => number;

export interface NamedRule {
  name: string;
  /** Its file in the lab. */
  path?: string;
  pay: PayRule;
  /** Does work that pays so many games, and stops it if the rule hangs or cannot be repeated. */
  watch?<Result>(work: () => Result, games: number): Result;
}

export function watching<Result>(rule: NamedRule, games: number, work: () => Result): Result {
  return rule.watch ? rule.watch(work, games) : work();
}

/** The designer's formulas, with nothing on top. It is the one rule without a file. */
export const BY_ROUNDS: NamedRule = { name: "rounds", pay: ({ decided }) => decided };

/** How a message about its fault begins. */
export const titleOf = ({ name, path }: Omit<NamedRule, "pay">) => path ?? `The pay rule ${name}`;

/** A rule from the default export of its file. */
export function ruleFrom(name: string, exported: unknown, path?: string): NamedRule {
  if (typeof exported === "function") return { name, path, pay: exported as PayRule };
  throw new InputError(
    `${titleOf({ name, path })} needs: export default function pay(game, career) { … }`,
  );
}

const readOnlyCopies = new WeakMap<object, object>();

/** What a rule is shown of the lab's own data, which the lab goes on to use. */
export function readOnly<Data extends object>(data: Data): Data {
  let copy = readOnlyCopies.get(data);
  if (!copy) readOnlyCopies.set(data, copy = frozen(structuredClone(data)));
  return copy as Data;
}

/** What no career could add up any more. */
const MOST_XP = 1e12;

function fault(rule: NamedRule, game: PlayedGame, career: Career, what: string): InputError {
  const { outcome, rounds } = game;
  return new InputError(
    `${titleOf(rule)} ${what}\n  for a ${outcome} in ${game.game}: rounds ${rounds}, ` +
      `career.games ${career.games}, career.xp ${career.xp}`,
  );
}

/** Whole XP, rounded half up. Throws `InputError` if the rule fails, or returns what is no pay. */
export function xpUnder(rule: NamedRule, game: PlayedGame, career: Career): number {
  if (rule === BY_ROUNDS) return game.decided;
  return watching(rule, 1, () => ask(rule, game, career));
}

/** What engines say of a change to a frozen object. */
const FROZEN_WORDS = /read[ -]?only|not extensible|cannot delete|only a getter/i;

function show(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  if (typeof value === "string") return JSON.stringify(value);
  return value && typeof value === "object" ? "an object" : String(value);
}

function ask(rule: NamedRule, game: PlayedGame, career: Career): number {
  let answer: unknown;
  try {
    // Other rules are shown the same game and career.
    answer = rule.pay(Object.freeze(game), frozenCareer(career));
  } catch (error) {
    const reason = error instanceof Error ? error.message : `it threw ${show(error)}`;
    const isMeddling = error instanceof TypeError && FROZEN_WORDS.test(reason);
    const what = isMeddling ? "changes what it is shown, so copy that first" : "failed";
    throw Object.assign(fault(rule, game, career, `${what}: ${reason}`), { cause: error });
  }
  const xp = typeof answer === "number" ? roundHalfUp(answer) + 0 : NaN;
  if (xp >= 0 && xp <= MOST_XP) return xp;
  // An async rule that fails must not also end the program.
  if (answer instanceof Promise) answer.catch(() => {});
  const advice = xp < 0
    ? "Return 0 or more, as with Math.max(0, …)."
    : Number.isFinite(xp)
    ? `Return at most ${MOST_XP}.`
    : "Return a finite number.";
  throw fault(rule, game, career, `returned ${show(answer)}. ${advice}`);
}

/** What a rule may ask of a recorded game, beyond its receipt. */
export interface RecordedFinish {
  engine: Engine;
  record: Pick<GameRecord, "start" | "summary">;
  /** As the career counts them. */
  minutes: number;
  scoreData(): ScoreData;
  /** `pay.startChance.rollouts`. */
  rollouts: number;
  /** What the lab has decided about the bots. */
  botData?: unknown;
}

/** A finished game's receipt under a rule, with what the rule changed as one more line. */
export function applyRule(
  rule: NamedRule,
  receipt: Receipt,
  career: Career,
  { engine, record: { start, summary }, minutes, scoreData, rollouts, botData }: RecordedFinish,
): Receipt {
  if (receipt.class === "void") return receipt;
  const { settings, counters, score, xp: decided } = receipt, wins = new Map<string, number>();
  function startChance(bot: string): number {
    const player = findBot(engine.bots, bot);
    const pricing = { start: pricedStart(engine, start), player, data: botData, rollouts };
    if (!wins.has(player)) wins.set(player, countStartWins(engine, pricing));
    return wins.get(player)! / rollouts;
  }
  const xp = xpUnder(rule, {
    game: engine.name,
    settings: readOnly(settings),
    outcome: summary.outcome!,
    onPoints: summary.onPoints ?? false,
    rounds: summary.rounds,
    attacks: summary.attacks ?? 0,
    playerTurns: counters.playerTurns,
    botTurns: counters.botTurns,
    sharedTurns: counters.sharedTurns ?? 0,
    class: receipt.class,
    minutes,
    decided,
    score,
    bots: readOnly(engine.bots),
    startChance,
    scoreData: () => readOnly(scoreData()),
  }, career);
  if (xp === decided) return receipt;
  const line = {
    key: "rule",
    label: "Pay rule",
    value: xp - decided,
    note: rule.name,
    of: career.games,
  };
  return { ...receipt, xp, ruleLine: xp > decided ? { ...line, sign: "+" } : line };
}
