// The usual economy of a game: it is timed and paid by rounds, and scored from its score data.

import { InputError } from "../input_error.ts";
import type { PayDecisions } from "./decisions.ts";
import type { Engine } from "./engine.ts";
import { isWon } from "./facts.ts";
import type { Economy } from "./game.ts";
import { paidRounds, payOfWin } from "./pay.ts";
import { type Prices, requirePrices } from "./prices.ts";
import {
  type Account,
  buildReceipt,
  factor,
  type Finish,
  type Line,
  type Receipt,
} from "./receipt.ts";
import { scoreWin, type Stake, stakeIn } from "./score.ts";
import { type AnySettings, playersIn, type SettingsSpace } from "./settings_model.ts";
import { winsFrom } from "./start_trial.ts";
import { pricingBot, tariffsOn } from "./tariff.ts";
import { minutesByRounds, PACES, type TimeSources } from "./time.ts";

// Pay rules that designers have stored import these from here.
export { isInTable, pricingBot } from "./tariff.ts";

export interface RoundsSources {
  decisions: TimeSources & { pay: PayDecisions };
  /** The score data of a game, or nothing until a model has been fitted to that game. */
  scoreData(game: string): Prices | undefined;
}

/** What these formulas need of a game. */
export interface PricedGame<Settings extends AnySettings> {
  engine: Engine<{ settings: Settings }>;
  space: SettingsSpace<Settings>;
}

/** The tariff of one game, whose rollouts are played in this thread. */
export function tariffIn<Settings extends AnySettings>(
  { engine, space }: PricedGame<Settings>,
  start: { settings: Settings },
  getData: () => Prices,
  rules: PayDecisions,
) {
  const pricing = { player: pricingBot(engine, rules), rollouts: rules.startChance.rollouts };
  return tariffsOn(space, start.settings, getData, rules)(() => winsFrom(engine, start, pricing));
}

const onPointsLines = ({ onPoints }: Finish, value: number) =>
  onPoints ? [factor("onPoints", "On points", value)] : [];

function scoreAccount(stake: Stake, finish: Finish, data: Prices): Account {
  const factors = scoreWin(stake, finish, data.decisions);
  const lines = [
    { key: "points", label: "Points", value: stake.points },
    factor("effort", "Effort", factors.effort),
    factor("quickWin", "Quick win", factors.quickWin),
    ...onPointsLines(finish, factors.onPoints),
    ...finish.usedHints ? [factor("hints", "Hints", factors.hints)] : [],
  ];
  return { lines, full: factors.score };
}

export function receiptByRounds<Settings extends AnySettings>(
  game: PricedGame<Settings>,
  start: { settings: Settings },
  finish: Finish,
  sources: Pick<RoundsSources, "scoreData"> & { decisions: { pay: PayDecisions } },
): Receipt {
  const { engine, space } = game, { pay } = sources.decisions, { settings } = start;
  const getData = () => requirePrices(sources.scoreData(engine.name));
  const { startWins, ...tariff } = tariffIn(game, start, getData, pay);
  const turns = finish.counters.playerTurns + finish.counters.botTurns, { cap } = tariff;
  const reason = startWins === undefined
    ? `for ${playersIn(settings)} players`
    : `${
      pricingBot(engine, pay)
    } won ${startWins} of ${pay.startChance.rollouts} rollouts from the start`;
  const note = `of ${turns}; the cap is ${cap}`;
  const lines: Line[] = [
    { key: "rounds", label: "Rounds", value: paidRounds(turns, tariff), of: cap, note },
    { key: "base", label: "Base", value: pay.baseRounds, sign: "+", note: "rounds" },
    factor("perRound", "XP a round", pay.perRound),
    factor("multiplier", "Multiplier", tariff.multiplier, reason),
    ...onPointsLines(finish, pay.onPoints),
  ];
  let data: Prices | undefined;
  try {
    data = getData();
  } catch (error) {
    // A standard game is paid from a table, also while the score data is missing or out of date.
    if (!(error instanceof InputError)) throw error;
  }
  return buildReceipt(finish, pay.autopilot, {
    score: data && scoreAccount(stakeIn(space, data, settings), finish, data),
    xp: { lines, full: payOfWin({ turns, onPoints: finish.onPoints }, tariff, pay) },
    terms: { ...tariff },
    settings,
  });
}

export function paidByRounds<Settings extends AnySettings>(
  game: PricedGame<Settings>,
): Economy<Settings, RoundsSources, { settings: Settings }> {
  const { engine, space } = game;
  const dataIn = (sources: RoundsSources) => requirePrices(sources.scoreData(engine.name));
  return {
    minutes: ({ settings, sources }, played, pace) =>
      minutesByRounds(settings, played, sources.decisions, pace),
    paces: PACES,
    pay({ settings, sources }, games, startWins) {
      const { pay } = sources.decisions, bot = pricingBot(engine, pay);
      const tariffOf = tariffsOn(space, settings, () => dataIn(sources), pay);
      return games.map(({ outcome, onPoints, playerTurns: turns, seed }) =>
        outcome === "win"
          ? payOfWin({ turns, onPoints }, tariffOf(() => startWins(seed, bot)), pay)
          : 0
      );
    },
    score({ settings, sources }, games) {
      const data = dataIn(sources), stake = stakeIn(space, data, settings);
      return games.map((one) => isWon(one) ? scoreWin(stake, one, data.decisions).score : 0);
    },
    settingsIn: ({ settings }) => settings,
    receipt: (start, finish, sources) => receiptByRounds(game, start, finish, sources),
  };
}
