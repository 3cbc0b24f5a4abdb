import type { CampaignPrices } from "../campaign/rules.ts";
import type { Decisions, ScoreDecisions } from "../decisions/schema.ts";
import { wordsOf } from "../dice/setting_words.ts";
import { DEFAULT_SETTINGS } from "../dice/settings.ts";
import { InputError } from "../input_error.ts";
import type { SettingsModel, Terms } from "./model.ts";

/** A value's terms as measured alone. */
export interface MeasuredTerms extends Terms {
  /** Why the terms say less than they seem to. */
  marks?: string[];
}

/** The decisions that points were measured under. */
export type PointScale = Pick<ScoreDecisions, "logOddsPerPoint" | "leastChance" | "mostChance">;

export function pointScaleOf({ logOddsPerPoint, leastChance, mostChance }: PointScale): PointScale {
  return { logOddsPerPoint, leastChance, mostChance };
}

/** What the lab measured and fitted, before the designer has had a say. */
export interface FittedModel extends SettingsModel<Terms & { measured: MeasuredTerms }> {
  scale: PointScale;
}

/** `points` and `length` are in force. An override keeps what it replaced in `fitted`. */
export interface ScoredValue extends Terms {
  /** Set on each setting's default. */
  default?: true;
  measured: MeasuredTerms;
  fitted?: Terms;
  override?: Partial<Terms>;
}

/** All that a game needs to score a win. `docs/score.md` describes it. */
export interface ScoreData extends SettingsModel<ScoredValue> {
  format: "audamir-score-data";
  version: 1;
  decisions: Omit<ScoreDecisions, "overrides"> & { measuringCap: number };
  pay: Decisions["pay"];
  economy: Decisions["economy"];
  colonyLevels: Decisions["colony"]["levels"];
  /** It has prices once the campaign has been measured. */
  campaign: Decisions["campaign"] & { prices?: CampaignPrices };
}

export function assembleScoreData(
  model: FittedModel,
  { score, measuringCap, pay, economy, colony, campaign }: Decisions,
  prices?: CampaignPrices,
): ScoreData {
  for (const [name, value] of Object.entries(pointScaleOf(score))) {
    if (model.scale[name as keyof PointScale] === value) continue;
    throw new InputError(
      `score.${name} has changed since the fit. Run: deno task lab run length-ridge`,
    );
  }
  const { overrides, ...decisions } = score;
  const values = Object.entries(model.values).map(([word, { measured, ...fitted }]) => {
    const isDefault = wordsOf(DEFAULT_SETTINGS).includes(word);
    const override = overrides[word];
    return [word, {
      ...fitted,
      ...override,
      ...isDefault && { default: true },
      measured,
      ...override && { fitted, override },
    }];
  });
  return {
    format: "audamir-score-data",
    version: 1,
    decisions: { ...decisions, measuringCap },
    pay,
    economy,
    colonyLevels: colony.levels,
    campaign: { ...campaign, ...prices && { prices } },
    baseLength: model.baseLength,
    values: Object.fromEntries(values),
    pairs: model.pairs,
  };
}
