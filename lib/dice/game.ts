import type { Game, Measurable } from "../game/game.ts";
import type { Playtest } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import { isPrincipalities } from "./named_settings.ts";
import { typicalWins } from "./typical_wins.ts";
import { InputError } from "../input_error.ts";
import { BOTS, checkBot, parseBot } from "./bots/bot.ts";
import { diceLearning } from "./bots/learning.ts";
import diceGame from "./dice_trial.ts";
import { diceFarm } from "./farm.ts";
import { type FreeGame, pricedBy } from "./free_game.ts";
import { diceReceipt, payOfGames, type PaySources, requireData } from "./pay.ts";
import { type GameFacts, isWon } from "./play.ts";
import { DICE, type DiceStart, diceStart } from "./record.ts";
import { scoreWin, stakeOf } from "./score/score.ts";
import { makeSettings, SETTINGS, type Settings } from "./settings.ts";
import { UNLIMITED } from "./setup.ts";
import { diceMinutes, PACES, type TimeSources } from "./time.ts";
import DICE_HOST from "./turn.ts";

type Sources = PaySources & {
  decisions: TimeSources & { measuringCap: number; freeGame: FreeGame };
};
type DiceGame = Game<Settings, Sources, GameFacts, DiceStart>;

export const BOT_PARAMETERS: Measurable<unknown, unknown>["botParameters"] = {
  names: Object.keys(BOTS.level2),
  check(typed) {
    const changes = typed.attacksPerTurn === "none"
      ? { ...typed, attacksPerTurn: UNLIMITED }
      : typed;
    const { attacksPerTurn } = checkBot({ ...BOTS.level2, ...changes });
    if (Number.isInteger(attacksPerTurn)) return changes;
    throw new InputError(
      `Bad value ${attacksPerTurn} for a bot's attacksPerTurn. Choose a whole number.`,
    );
  },
};

function playtestOf(start: GameRecord["start"]): Playtest<Settings> {
  try {
    const { settings } = DICE.parseStart(start);
    return {
      known: { settings, words: makeSettings(settings) },
      players: isPrincipalities(settings) ? settings.opponents + 1 : undefined,
      placement: settings.placement,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { placement: String(start.settings).match(/\bplacement=(\w+)/)?.[1] };
  }
}

export const DICE_GAME: DiceGame = {
  name: DICE.name,
  rules: DICE,
  host: DICE_HOST,
  settings: () => SETTINGS,
  bots: DICE.bots,
  usualPlayer: "level2",
  pricedBy: (settings, { decisions }) => pricedBy(decisions.freeGame, settings),
  botParameters: BOT_PARAMETERS,
  cap: ({ decisions }) => decisions.measuringCap,
  job: ({ settings, player, changes, sources: { decisions: { measuringCap } } }) => ({
    trial: diceGame,
    params: {
      settings,
      player: { ...parseBot(player), ...changes?.player },
      opponents: changes?.opponents ?? {},
      measuringCap,
    },
  }),
  start: (settings, seed) => diceStart(settings, seed),
  show: ({ settings }) => ({ settings: makeSettings(settings) || "the defaults" }),
  minutes: ({ settings, sources }, game, pace) =>
    diceMinutes(settings, game, sources.decisions, pace),
  paces: PACES,
  learning: diceLearning(({ placement, neutral, roundLimit }) => (
    { placing: placement === "manual", unowned: neutral > 0, closing: roundLimit !== "none" }
  )),
  pay: ({ settings, sources }, games, startWins) =>
    payOfGames(settings, games, requireData(sources.scoreData()), startWins),
  score({ settings, sources }, games) {
    const data = requireData(sources.scoreData()), stake = stakeOf(settings, data);
    return games.map((game) => isWon(game) ? scoreWin(stake, game, data.decisions).score : 0);
  },
  settingsIn: ({ settings }) => settings,
  receipt: diceReceipt,
  playtest: playtestOf,
  typicalWins,
  farm: diceFarm,
};
