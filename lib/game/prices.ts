import { InputError } from "../input_error.ts";
import type { PayDecisions, ScoreDecisions } from "./decisions.ts";
import type { MeasuredTerms, SettingsModel, Terms } from "./settings_model.ts";

/**
 * The price of one value. `points` and `length` are what counts. If the designer overrode them,
 * `fitted` keeps the fitted terms.
 */
export interface ScoredValue extends Terms {
  /** Set on the value that a setting has if it is not given, as in Principalities. */
  default?: true;
  /** Set on a value that the free game starts from in place of the default. */
  freeGame?: true;
  measured: MeasuredTerms;
  fitted?: Terms;
  override?: Partial<Terms>;
}

/** The part of the score data that prices a game. */
export interface Prices extends SettingsModel<ScoredValue> {
  decisions: Omit<ScoreDecisions, "overrides"> & { measuringCap: number };
  pay: PayDecisions;
}

export function requirePrices<Data extends Prices>(data: Data | undefined): Data {
  if (data) return data;
  throw new InputError("There is no score data yet. Make it with: deno task lab run length-ridge");
}
