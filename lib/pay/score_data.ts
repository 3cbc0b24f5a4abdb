import type { CampaignPrices } from "../campaign/rules.ts";
import type { Decisions } from "../decisions/schema.ts";
import { wordsOf } from "../dice/named_settings.ts";
import { DEFAULT_SETTINGS, makeSettings, parseSettings } from "../dice/settings.ts";
import { overrideSchema } from "../game/decisions.ts";
import type { Tariff } from "../game/pay.ts";
import type { Prices } from "../game/prices.ts";
import type { SettingsTable } from "../game/settings.ts";
import { type FittedModel, type Terms, valuesIn } from "../game/settings_model.ts";
import { InputError } from "../input_error.ts";

/** All that a game needs to score a win. `docs/score.md` describes it. */
export interface ScoreData extends Prices {
  format: "audamir-score-data";
  version: 2;
  pay: Decisions["pay"];
  economy: Decisions["economy"];
  colonyLevels: Decisions["colony"]["levels"];
  /** It has prices once the campaign has been measured. */
  campaign: Decisions["campaign"] & { prices?: CampaignPrices };
}

type Overrides = Record<string, Partial<Terms>>;

function scoredValues(
  model: FittedModel,
  defaults: string[],
  overrides: Overrides,
  freeGame: string[] = [],
): ScoreData["values"] {
  return Object.fromEntries(
    Object.entries(model.values).map(([word, { measured, ...fitted }]) => {
      const override = overrides[word];
      return [word, {
        ...fitted,
        ...override,
        ...defaults.includes(word) && { default: true },
        ...freeGame.includes(word) && { freeGame: true },
        measured,
        ...override && { fitted, override },
      }];
    }),
  );
}

/** The same settings read the same, however they were typed. */
const plainWords = (words: string) => makeSettings(parseSettings(words));

export function assembleScoreData(
  model: FittedModel,
  { freeGame, score, measuringCap, pay, economy, colony, campaign }: Decisions,
  prices?: CampaignPrices,
): ScoreData {
  const { scale, mostPairs = score.mostPairs } = model;
  const { defaults, bots } = model.freeGame ?? freeGame;
  const [changed] = [
    ...Object.entries({ ...scale, mostPairs })
      .flatMap(([name, value]) =>
        score[name as keyof typeof score] === value ? [] : `score.${name}`
      ),
    ...plainWords(defaults) === plainWords(freeGame.defaults) ? [] : ["freeGame.defaults"],
    ...`${bots}` === `${freeGame.bots}` ? [] : ["freeGame.bots"],
  ];
  if (changed) {
    throw new InputError(
      `${changed} has changed since the fit. Run: deno task lab run length-ridge`,
    );
  }
  const measuredFrom = plainWords(model.freeGame?.defaults ?? "").split(" ");
  const { overrides, ...decisions } = score;
  return {
    format: "audamir-score-data",
    version: 2,
    decisions: { ...decisions, measuringCap },
    pay,
    economy,
    colonyLevels: colony.levels,
    campaign: { ...campaign, ...prices && { prices } },
    baseLength: model.baseLength,
    values: scoredValues(model, wordsOf(DEFAULT_SETTINGS), overrides, measuredFrom),
    pairs: model.pairs,
    firstSeat: model.firstSeat ?? {},
  };
}

/** The score data of another game than our dice. `docs/your-game.md` says how it differs. */
export interface GameScoreData extends Omit<Prices, "pay">, Pick<ScoreData, "format"> {
  version: 1;
  game: string;
  pay?: Pick<Decisions["pay"], "perRound" | "baseRounds"> & { opponents: Record<string, Tariff> };
}

interface MeasuredGame {
  name: string;
  table: SettingsTable;
  model: FittedModel;
  tariffs: { opponents: string | number; tariff?: Tariff }[];
  overrides: Overrides;
}

export function gameScoreData(
  { name, table, model, tariffs, overrides }: MeasuredGame,
  { score: { overrides: _, ...score }, measuringCap, pay }: Decisions,
): GameScoreData {
  for (const [word, override] of Object.entries(overrides)) {
    if (word in model.values && overrideSchema.safeParse(override).success) continue;
    throw new InputError(
      `Bad override for "${word}". Give { points, length } or one of them, to one of: ${
        Object.keys(model.values).join(", ")
      }.`,
    );
  }
  const defaults = valuesIn(table).filter(({ isDefault }) => isDefault).map(({ word }) => word);
  const paid = tariffs.flatMap(({ opponents, tariff }) => tariff ? [[opponents, tariff]] : []);
  return {
    format: "audamir-score-data",
    version: 1,
    game: name,
    decisions: { ...score, measuringCap },
    ...paid.length > 0 && {
      pay: {
        perRound: pay.perRound,
        baseRounds: pay.baseRounds,
        opponents: Object.fromEntries(paid),
      },
    },
    baseLength: model.baseLength,
    values: scoredValues(model, defaults, overrides),
    pairs: model.pairs,
  };
}
