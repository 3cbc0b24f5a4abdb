// What measured games earn under a pay rule. The rule runs here and in no trial, so editing it
// replays nothing.

import { classOf, paidPart } from "../game/autopilot.ts";
import { isInTable, pricingBot, tariffsOn } from "../game/tariff.ts";
import { findBot } from "../game/engine.ts";
import type { MeasuredGame, StartWins } from "../game/game.ts";
import { memoised } from "../game/memo.ts";
import { requirePrices } from "../game/prices.ts";
import { pricedStart } from "../game/start_trial.ts";
import type { JobPlayer } from "../game/trial.ts";
import { type AnyGame, type AnyScenario, type Sources, vocabularyOf } from "../games.ts";
import { payCareer } from "./ledger.ts";
import { BY_ROUNDS, type NamedRule } from "./rule.ts";
import type { ScoreData } from "./score_data.ts";
import { type FinishedGame, readOnlyTerms } from "./settle.ts";
import { mapWithPrices, type Pricer } from "./start_prices.ts";

/** The rule in force. */
export const ruleIn = (sources: Sources) =>
  sources.payRule(sources.decisions.pay.rule) as Promise<NamedRule>;

/** The same sources, which read their files and assemble their score data only once. */
export function settled<Own extends Sources>(sources: Own): Own {
  const scoreData = memoised((game?: string) => sources.scoreData(game));
  // A file is still read only when it is needed, so that a damaged one stops only what uses it.
  const texts = memoised((folder: string) =>
    sources.texts(folder).map((file) => {
      const read = memoised((_: void) => file.text), { name, path } = file;
      return {
        name,
        path,
        get text() {
          return read();
        },
      };
    })
  );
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

/** The score data that a rule reads: the game's own if it has a score, and else the subject's. */
export const scoreDataFor = (game: AnyGame, sources: Sources) =>
  requirePrices(sources.scoreData(game.score && game.name)) as ScoreData;

/** The seed of a made-up game whose start no rollout wins. It has the highest price there is. */
const LONG_SHOT = -1;

/**
 * The best-paid game that a sample could have had: its longest, as a win from such a start. Most of
 * a free game's pay comes from a few rare wins, so an interval must leave room for one more.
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

/** Measured games on one scenario's settings, ready to be paid. */
export function asFinished(
  game: AnyGame,
  scenario: AnyScenario,
  games: MeasuredGame[],
  durations: Duration[],
  pricer: Pricer,
): FinishedGame[] {
  const { engine } = game, { settings, sources } = scenario, { pay } = sources.decisions;
  const { rollouts } = pay.startChance, data = game.botData?.(sources);
  const startOn = (seed: number) => game.start(settings, seed, sources);
  const winsByBot = memoised((bot: string) => {
    const player = findBot(engine.bots, bot);
    return memoised((seed: number) =>
      seed === LONG_SHOT
        ? 0
        : pricer(game, { start: pricedStart(engine, startOn(seed)), player, data, rollouts })
    );
  });
  const startWins: StartWins = (seed, bot) => winsByBot(bot)(seed);
  const scoreData = () => scoreDataFor(game, sources);
  const terms = readOnlyTerms({
    settings: game.settingsIn(engine.parseStart(startOn(0))),
    bots: engine.bots,
    scoreData,
  });

  // The formulas give the pay for a whole game, of which the class then decides the player's part.
  const whole = games.map((one) =>
    one.botTurns ? { ...one, playerTurns: one.playerTurns + one.botTurns } : one
  );
  const isScored = game.score && (sources.scoreData(game.name) || needsPrices(game, scenario));
  const fullScores = isScored ? game.score!(scenario, whole) : undefined;
  const fullGold = game.gold?.(scenario, whole);
  // These two may price starts, so they wait until a rule reads `decided` or `tariff`.
  let fullPay: number[] | undefined, tariffOf: ReturnType<typeof tariffsOn> | undefined;
  function tariffOn(seed: number) {
    if (!game.score) return undefined;
    tariffOf ??= tariffsOn(vocabularyOf(game, sources).space, settings, scoreData, pay);
    const { multiplier, cap } = tariffOf(() => startWins(seed, pricingBot(engine, pay)));
    return { multiplier, cap };
  }
  return games.map((one, i): FinishedGame => {
    const { seed, outcome, playerTurns, botTurns = 0, playerAttacks = 0, botAttacks = 0 } = one;
    const counters = { playerTurns, botTurns, isOneStretch: !one.isHandedBack };
    const kind = classOf(outcome, counters, pay.autopilot);
    let due: ReturnType<FinishedGame["due"]> | undefined;
    return {
      facts: {
        game: game.name,
        seed,
        outcome,
        onPoints: one.onPoints,
        rounds: one.rounds,
        attacks: playerAttacks + botAttacks,
        playerTurns,
        botTurns,
        sharedTurns: one.sharedTurns,
        class: kind,
        actions: playerAttacks + playerTurns,
        hints: one.hints,
        minutes: durations[i].minutes,
        seconds: durations[i].seconds,
        score: fullScores && paidPart(fullScores[i], kind, counters),
      },
      terms,
      due: () =>
        due ??= {
          xp: paidPart((fullPay ??= game.pay(scenario, whole, startWins))[i], kind, counters),
          gold: fullGold && paidPart(fullGold[i], kind, counters),
        },
      tariff: () => tariffOn(seed),
      startChance: (bot) => startWins(seed, bot) / rollouts,
    };
  });
}

export interface Claim {
  scenario: AnyScenario;
  /** As the game's job played them, each with its seed. */
  games: MeasuredGame[];
}

/** Each game's pay and minutes under its scenario's rule. A claim's games are paid as one career. */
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
    const durations = claim.games.map((one) => ({ minutes: game.minutes(scenario, one) }));
    const played = asFinished(game, scenario, claim.games, durations, pricer);
    return payCareer(rule, played, sources.decisions.economy)
      .map((pay, i) => ({ ...pay, ...durations[i] }));
  });
}

/** The minutes that the menus around a game take. It is the time of a game without a turn. */
export function menuMinutesOf(game: AnyGame, sources: Sources): number {
  const unplayed = { outcome: "loss", rounds: 0, playerTurns: 0, capped: false } as const;
  return game.minutes({ settings: {}, player: game.usualPlayer, sources }, unplayed);
}
