// What measured games earn under a pay rule. The rule runs here and in no trial, so editing it
// replays nothing.

import { classOf, paidPart } from "../game/autopilot.ts";
import { isInTable, pricingBot, tariffsOn } from "../game/tariff.ts";
import { findBot } from "../game/engine.ts";
import type { MeasuredGame, StartWins } from "../game/game.ts";
import { memoised } from "../game/memo.ts";
import { requirePrices } from "../game/prices.ts";
import { type Finish, finishOf } from "../game/receipt.ts";
import type { GameRecord } from "../game/record.ts";
import startTrial, { pricedStart, type Pricing } from "../game/start_trial.ts";
import type { Job, JobPlayer } from "../game/trial.ts";
import { type AnyGame, type AnyScenario, findGame, type Sources, vocabularyOf } from "../games.ts";
import { NEW_CAREER, startOfSeed } from "./career.ts";
import { payCareer } from "./ledger.ts";
import { applyRule, type PaidReceipt, type RecordedFinish } from "./receipts.ts";
import { careerIn, timedMinutes } from "./recorded_games.ts";
import { BY_ROUNDS, type NamedRule, readOnly } from "./rule.ts";
import type { FinishedGame } from "./settle.ts";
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

/** The seed of a made-up game whose start no rollout wins. It has the highest price there is. */
export const LONG_SHOT = -1;

/**
 * The best-paid game that a sample could have had and perhaps did not: its longest, as a win from
 * such a start. An interval must leave room for one, since a few rare wins carry a free game's pay.
 */
export function longShotLike<Game extends MeasuredGame>(games: Game[]): Game {
  const longest = games.reduce((a, b) => b.playerTurns > a.playerTurns ? b : a);
  return { ...longest, outcome: "win", onPoints: false, seed: LONG_SHOT };
}

/** How long a game took: as an honest player's time is counted, and in real seconds if that differs. */
export interface Duration {
  minutes: number;
  seconds?: number;
}

/** Measured games, ready to be paid once it is known how long each took. */
export function asFinished(
  game: AnyGame,
  scenario: AnyScenario,
  games: MeasuredGame[],
  pricer: Pricer,
): (durations: Duration[]) => FinishedGame[] {
  const { engine } = game, { sources } = scenario, { pay } = sources.decisions;
  const { rollouts } = pay.startChance, data = game.botData?.(sources);
  const startOn = (seed: number) => game.start(scenario.settings, seed, sources);
  const asked = new Map<string, number>();
  const startWins: StartWins = (seed, bot) =>
    asked.getOrInsertComputed(`${seed} ${bot}`, () => {
      const player = findBot(engine.bots, bot);
      if (seed === LONG_SHOT) return 0;
      return pricer(game, { start: pricedStart(engine, startOn(seed)), player, data, rollouts });
    });
  const settings = Object.freeze(game.settingsIn(engine.parseStart(startOn(0))));
  const scoreData = () => readOnly(scoreDataFor(game, sources)), bots = readOnly(engine.bots);

  const whole = games.map((one) =>
    one.botTurns ? { ...one, playerTurns: one.playerTurns + one.botTurns } : one
  );
  const isScored = game.score && (needsPrices(game, scenario) || sources.scoreData(game.name));
  const fullScores = isScored ? game.score!(scenario, whole) : undefined;
  const fullGold = game.gold?.(scenario, whole);
  // A rule that reads neither `decided` nor the tariff has no start priced.
  let fullPay: number[] | undefined, tariffOf: ReturnType<typeof tariffsOn> | undefined;
  function tariffOn(seed: number) {
    if (!game.score) return undefined;
    const { space } = vocabularyOf(game, sources);
    tariffOf ??= tariffsOn(space, scenario.settings, () => scoreDataFor(game, sources), pay);
    const { multiplier, cap } = tariffOf(() => startWins(seed, pricingBot(engine, pay)));
    return { multiplier, cap };
  }
  return (durations) =>
    games.map((one, i) => {
      const { seed, outcome, playerTurns, botTurns = 0, playerAttacks = 0 } = one;
      const counters = { playerTurns, botTurns, isOneStretch: !one.isHandedBack };
      const kind = classOf(outcome, counters, pay.autopilot);
      const { minutes, seconds = 60 * minutes } = durations[i];
      let due: ReturnType<FinishedGame["due"]> | undefined;
      return {
        facts: {
          game: game.name,
          settings,
          start: startOfSeed(game.name, seed, settings),
          outcome,
          onPoints: one.onPoints ?? false,
          rounds: one.rounds,
          attacks: playerAttacks + (one.botAttacks ?? 0),
          playerTurns,
          botTurns,
          sharedTurns: one.sharedTurns ?? 0,
          class: kind,
          actions: playerAttacks + playerTurns,
          hints: one.hints ?? 0,
          seconds,
          minutes,
          score: fullScores && paidPart(fullScores[i], kind, counters),
          bots,
          startChance: (bot) => startWins(seed, bot) / rollouts,
          scoreData,
        },
        due() {
          fullPay ??= game.pay(scenario, whole, startWins);
          return due ??= {
            xp: paidPart(fullPay[i], kind, counters),
            gold: fullGold && paidPart(fullGold[i], kind, counters),
          };
        },
        tariff: () => tariffOn(seed),
      };
    });
}

export interface Claim {
  scenario: AnyScenario;
  /** As the game's job played them, each with its seed. */
  games: MeasuredGame[];
}

/** Each game's pay and minutes, under the rule that its scenario has in force. A claim is one career. */
export async function earningsOf(
  pool: JobPlayer,
  game: AnyGame,
  claims: Claim[],
): Promise<{ xp: number; coins: number; minutes: number }[][]> {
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
    const played = asFinished(game, scenario, claim.games, pricer)(
      minutes.map((minutes) => ({ minutes })),
    );
    return payCareer(rule, played, sources.decisions.economy).earned
      .map((pay, i) => ({ ...pay, minutes: minutes[i] }));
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
  record: RecordedFinish["record"],
  finish: Finish,
  sources: Sources,
  career = NEW_CAREER,
): Promise<PaidReceipt> {
  const { engine } = game, receipt = game.receipt(engine.parseStart(record.start), finish, sources);
  const scenario = { settings: receipt.settings, player: game.usualPlayer, sources };
  const minutes = finish.seconds === undefined
    ? game.minutes(scenario, { ...finish, ...finish.counters, capped: false })
    : timedMinutes(finish, menuMinutesOf(game, sources));
  return applyRule(await ruleIn(sources), receipt, career, {
    engine,
    record,
    finish,
    minutes,
    economy: sources.decisions.economy,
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
): Promise<PaidReceipt> | undefined {
  const finish = finishOf(record);
  return finish && firstReceipt(game, record, finish, sources, careerIn(record));
}
