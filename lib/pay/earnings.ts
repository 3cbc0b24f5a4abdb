// What measured games earn under a pay rule. The rule runs here and in no trial, so editing it
// replays nothing.

import { classOf, paidPart } from "../game/autopilot.ts";
import { isInTable } from "../game/by_rounds.ts";
import { findBot } from "../game/engine.ts";
import type { Outing, StartWins } from "../game/game.ts";
import { memoised } from "../game/memo.ts";
import { requirePrices } from "../game/prices.ts";
import { type Finish, finishOf, type Receipt } from "../game/receipt.ts";
import type { GameRecord } from "../game/record.ts";
import startTrial, { pricedStart, type Pricing } from "../game/start_trial.ts";
import type { Job, JobPlayer } from "../game/trial.ts";
import { type AnyGame, type AnyScenario, findGame, type Sources, vocabularyOf } from "../games.ts";
import { afterGame, type Career, NEW_CAREER } from "./career.ts";
import type { Economy } from "./economy.ts";
import { careerIn, timedMinutes } from "./recorded_games.ts";
import {
  applyRule,
  BY_ROUNDS,
  type NamedRule,
  type PlayedGame,
  readOnly,
  watching,
  xpUnder,
} from "./rule.ts";
import type { ScoreData } from "./score_data.ts";

/** The rule in force. */
export const ruleIn = (sources: Sources) =>
  sources.payRule(sources.decisions.pay.rule) as Promise<NamedRule>;

export type Pricer = (game: AnyGame, pricing: Pricing) => number;

const pricesKnownTo = new WeakMap<JobPlayer, Map<string, number>>();

/**
 * Maps items with a function that may ask for the price of any start. Pricing a game costs many times
 * more than playing it, so only what is asked for is played: an item that asks for an unknown price
 * gets a guess, and is worked out again once the pool has played it.
 */
export async function mapWithPrices<Item, Result>(
  pool: JobPlayer,
  items: readonly Item[],
  compute: (item: Item, pricer: Pricer) => Result,
): Promise<Result[]> {
  const known = pricesKnownTo.get(pool) ?? new Map<string, number>(), results: Result[] = [];
  pricesKnownTo.set(pool, known);
  for (let open = [...items.keys()]; open.length > 0;) {
    const missing = new Map<
      string,
      Pick<Job<Pricing, number>, "params" | "modules" | "patience">
    >();
    open = open.filter((i) => {
      let hasGuessed = false;
      try {
        results[i] = compute(items[i], ({ engine, patience }, params) => {
          const key = engine.name + JSON.stringify(params), wins = known.get(key);
          if (wins !== undefined) return wins;
          hasGuessed = true;
          missing.set(key, {
            params,
            modules: engine.modules,
            patience: patience && patience * params.rollouts,
          });
          return Math.ceil(params.rollouts / 2);
        });
      } catch (error) {
        if (!hasGuessed) throw error;
      }
      return hasGuessed;
    });
    if (missing.size === 0) break;
    const played = await pool.play(
      [...missing.values()].map((job) => ({ ...job, trial: startTrial, seeds: [0], count: 1 })),
    );
    [...missing.keys()].forEach((key, i) => known.set(key, played[i][0]));
  }
  return results;
}

/** The same sources, which read their files and assemble their score data only once. */
export function settled<Own extends Sources>(sources: Own): Own {
  const scoreData = memoised((game?: string) => sources.scoreData(game));
  const texts = memoised((folder: string) => sources.texts(folder));
  const prices = memoised((_: void) => sources.prices());
  return { ...sources, scoreData, texts, prices };
}

/** Whether paying a game on these settings may read its score data. Standard games are paid from the table. */
export function needsPrices(
  game: AnyGame,
  { settings, sources }: Pick<AnyScenario, "settings" | "sources">,
): boolean {
  const { pay } = sources.decisions, { space } = vocabularyOf(game, sources);
  return game.score !== undefined && (pay.rule.toLowerCase() !== BY_ROUNDS.name ||
    !isInTable(space, settings, pay));
}

/** What a rule reads: the game's own if it is scored by rounds, and else the subject's. */
const scoreDataFor = (game: AnyGame, sources: Sources) =>
  requirePrices(sources.scoreData(game.score && game.name)) as ScoreData;

/** Measured games as a rule sees them, once it is known how long each took. */
export function asPlayed(
  game: AnyGame,
  scenario: AnyScenario,
  games: Outing[],
  pricer: Pricer,
): (minutes: number[]) => PlayedGame[] {
  const { engine } = game, { sources } = scenario, { pay } = sources.decisions;
  const { rollouts } = pay.startChance, data = game.botData?.(sources);
  const startOn = (seed: number) => game.start(scenario.settings, seed, sources);
  const asked = new Map<string, number>();
  const startWins: StartWins = (seed, bot) =>
    asked.getOrInsertComputed(`${seed} ${bot}`, () => {
      const start = pricedStart(engine, startOn(seed));
      return pricer(game, { start, player: findBot(engine.bots, bot), data, rollouts });
    });
  const settings = Object.freeze(game.settingsIn(engine.parseStart(startOn(0))));
  const scoreData = () => readOnly(scoreDataFor(game, sources)), bots = readOnly(engine.bots);

  const whole = games.map((one) =>
    one.botTurns ? { ...one, playerTurns: one.playerTurns + one.botTurns } : one
  );
  const isScored = game.score && (needsPrices(game, scenario) || sources.scoreData(game.name));
  const fullScores = isScored ? game.score!(scenario, whole) : undefined;
  // A rule that never reads `decided` has no start priced.
  let fullPay: number[] | undefined;
  return (minutes) =>
    games.map((one, i) => {
      const { seed, outcome, playerTurns, botTurns = 0 } = one;
      const counters = { playerTurns, botTurns, isOneStretch: !one.isHandedBack };
      const kind = classOf(outcome, counters, pay.autopilot);
      let decided: number | undefined;
      return {
        game: game.name,
        settings,
        outcome,
        onPoints: one.onPoints ?? false,
        rounds: one.rounds,
        attacks: (one.playerAttacks ?? 0) + (one.botAttacks ?? 0),
        playerTurns,
        botTurns,
        sharedTurns: one.sharedTurns ?? 0,
        class: kind,
        minutes: minutes[i],
        get decided() {
          fullPay ??= game.pay(scenario, whole, startWins);
          return decided ??= paidPart(fullPay[i], kind, counters);
        },
        score: fullScores && paidPart(fullScores[i], kind, counters),
        bots,
        startChance: (bot) => startWins(seed, bot) / rollouts,
        scoreData,
      };
    });
}

/** A rule may pay a beginner more, so its pay is the mean over a career of at least this length. */
export const CAREER_HOURS = 20;
const MOST_CAREER_GAMES = 2000;

/** The same rule, which also tells whether it has looked at a career yet. */
function spiedOn(rule: NamedRule) {
  let latest = NEW_CAREER, seen: Career | undefined;
  const spy = {} as Career;
  for (const key of Object.keys(NEW_CAREER) as (keyof Career)[]) {
    Object.defineProperty(spy, key, { enumerable: true, get: () => (seen ??= latest)[key] });
  }
  Object.freeze(spy);
  function pay(game: PlayedGame, career: Career): number {
    latest = career;
    return rule.pay(game, seen ? career : spy);
  }
  return {
    rule: rule === BY_ROUNDS ? rule : { ...rule, pay },
    readsCareer: () => seen !== undefined,
  };
}

/**
 * What each game pays a new player who plays them in this order, as often as it takes to fill a
 * career. The wins and losses are those that the career counts, in one pass.
 *
 * A rule that ignores the career pays the same in every pass, so a search gives it only one. A single
 * measurement makes them all, as they are its only chance to catch a rule that keeps state.
 */
export function payCareer(
  given: NamedRule,
  games: PlayedGame[],
  economy: Economy,
  { isSearch = false } = {},
) {
  const { rule, readsCareer } = spiedOn(given), earned = games.map(() => 0);
  let career = NEW_CAREER, passes = 0;
  watching(rule, games.length, () => {
    do {
      for (const [i, played] of games.entries()) {
        const { game, outcome, minutes, score, class: kind } = played;
        const xp = xpUnder(rule, played, career);
        career = afterGame(career, { game, outcome, minutes, score, class: kind, xp }, economy);
        earned[i] += xp;
      }
      passes++;
    } while (
      rule !== BY_ROUNDS && (!isSearch || readsCareer()) && career.minutes < 60 * CAREER_HOURS &&
      passes * Math.max(1, games.length) < MOST_CAREER_GAMES
    );
  });
  const { wins, losses } = career;
  return { earned: earned.map((xp) => xp / passes), wins: wins / passes, losses: losses / passes };
}

export interface Claim {
  scenario: AnyScenario;
  /** As the game's job played them, each with its seed. */
  games: Outing[];
}

/** Each game's XP and minutes, under the rule that its scenario has in force. A claim is one career. */
export async function earningsOf(
  pool: JobPlayer,
  game: AnyGame,
  claims: Claim[],
): Promise<{ xp: number; minutes: number }[][]> {
  const ready = new Map<Sources, { sources: Sources; rule: NamedRule }>();
  for (const { scenario: { sources } } of claims) {
    if (ready.has(sources)) continue;
    const rule = await ruleIn(sources);
    ready.set(sources, { sources: settled(sources), rule });
  }
  return await mapWithPrices(pool, claims, (claim, pricer) => {
    const { sources, rule } = ready.get(claim.scenario.sources)!;
    const scenario = { ...claim.scenario, sources };
    const minutes = claim.games.map((one) => game.minutes(scenario, one));
    const played = asPlayed(game, scenario, claim.games, pricer)(minutes);
    return payCareer(rule, played, sources.decisions.economy).earned
      .map((xp, i) => ({ xp, minutes: minutes[i] }));
  });
}

/** The decided time around a game, which is that of a game without a turn. */
export function menuMinutesOf(game: AnyGame, sources: Sources): number {
  const unplayed = { outcome: "loss", rounds: 0, playerTurns: 0, capped: false } as const;
  return game.minutes({ settings: {}, player: game.usualPlayer, sources }, unplayed);
}

/** What one game earns a new player under the rule in force. One that no one timed takes the usual time. */
export async function firstReceipt(
  game: AnyGame,
  start: GameRecord["start"],
  finish: Finish,
  sources: Sources,
  career = NEW_CAREER,
): Promise<Receipt> {
  const { engine } = game, receipt = game.receipt(engine.parseStart(start), finish, sources);
  const scenario = { settings: receipt.settings, player: game.usualPlayer, sources };
  const minutes = finish.seconds === undefined
    ? game.minutes(scenario, { ...finish, ...finish.counters, capped: false })
    : timedMinutes(finish, menuMinutesOf(game, sources));
  return applyRule(await ruleIn(sources), receipt, career, {
    engine,
    record: { start, summary: finish },
    minutes,
    scoreData: () => scoreDataFor(game, sources),
    rollouts: sources.decisions.pay.startChance.rollouts,
    botData: game.botData?.(sources),
  });
}

/** The same for a verified record, if its game is over, with the career that it notes. */
export function recordReceipt(
  record: GameRecord,
  sources: Sources,
  game = findGame(record),
): Promise<Receipt> | undefined {
  const finish = finishOf(record);
  return finish && firstReceipt(game, record.start, finish, sources, careerIn(record));
}
