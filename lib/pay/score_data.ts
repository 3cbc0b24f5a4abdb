import type { CampaignPrices } from "../campaign/rules.ts";
import { copyWith } from "../decisions/copy.ts";
import type { Decisions } from "../decisions/schema.ts";
import { settingsKnownIn } from "../game/known_words.ts";
import type { Prices } from "../game/prices.ts";
import { allAt, formatWords, setting, splitWords } from "../game/settings.ts";
import { type FittedModel, type SettingsSpace, type Terms } from "../game/settings_model.ts";
import { GAMES } from "../games.ts";
import { InputError } from "../input_error.ts";
import { partsOf } from "./shipped/translate.ts";

/** All that a game needs to score a win. `docs/score.md` describes it. */
export interface ScoreData extends Prices {
  format: "audamir-score-data";
  version: 2;
  /** Left out for dice. See `gameOfData`. */
  game?: string;
  pay: Decisions["pay"];
  economy: Decisions["economy"];
  colonyLevels: Decisions["colony"]["levels"];
  /** It has prices once the campaign has been measured. */
  campaign: Decisions["campaign"] & { prices?: CampaignPrices };
}

/** A model or score data that names no game is of this one. */
const UNNAMED_GAME = "dice";

/** The game that a model or score data is of. */
export const gameOfData = (data: object): string => Reflect.get(data, "game") ?? UNNAMED_GAME;

export const builtInGameOf = (data: object) => GAMES.find(({ name }) => name === gameOfData(data));

/**
 * The settings that a model or score data is about. They are read from the data, and not from the
 * game's file, so this also works for an older commit. Unless a value is marked as the default, the
 * first one is, as in a designer's game.
 */
export function spaceOf(
  data: { values: Record<string, Terms & { default?: true }> },
): SettingsSpace {
  const game = builtInGameOf(data);
  if (game?.space) return game.space;
  const usual = game &&
    { ...allAt(game.settings({ texts: () => [] }), "default"), ...game.measuredAt };
  const table = [...Map.groupBy(Object.keys(data.values), (word) => partsOf(word)[0])]
    .map(([name, words]) => {
      const standard = words.find((word) => data.values[word].default) ??
        words.find((word) => word === `${name}=${usual?.[name]}`) ?? words[0];
      return [name, setting(name, words.map((word) => partsOf(word)[1]), partsOf(standard)[1])];
    });
  return { table: Object.fromEntries(table) };
}

/** The model under the designer's decisions. Their overrides are for the subject alone. */
export function assembleScoreData(
  model: FittedModel,
  { subject, freeGame, score, measuringCap, pay, economy, colony, campaign }: Decisions,
  prices?: CampaignPrices,
): ScoreData {
  const game = gameOfData(model), { table } = spaceOf(model);
  /** The same settings read the same, however they were typed. */
  const plainWords = (words: string) => formatWords(table, settingsKnownIn(table, words));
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
  const measuredFrom = splitWords(plainWords(model.freeGame?.defaults ?? ""));
  const { overrides } = score, decisions = copyWith(score, { measuringCap });
  Reflect.deleteProperty(decisions, "overrides");
  const values = Object.entries(model.values).map(([word, { measured, ...fitted }]) => {
    const override = game === subject.game ? overrides[word] : undefined;
    const [name, value] = partsOf(word);
    return [word, {
      ...fitted,
      ...override,
      ...`${table[name]?.default}` === value && { default: true },
      ...measuredFrom.includes(word) && { freeGame: true },
      measured,
      ...override && { fitted, override },
    }];
  });
  return {
    format: "audamir-score-data",
    version: 2,
    ...game !== UNNAMED_GAME && { game },
    decisions,
    pay,
    economy,
    colonyLevels: colony.levels,
    campaign: copyWith(campaign, prices ? { prices } : {}),
    baseLength: model.baseLength,
    values: Object.fromEntries(values),
    pairs: model.pairs,
    firstSeat: model.firstSeat ?? {},
  };
}
