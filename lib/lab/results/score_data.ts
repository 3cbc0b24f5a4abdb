import type { CampaignPrices } from "../../campaign/rules.ts";
import { BOTS_FOLDER } from "../../game/function_bots.ts";
import type { FittedModel } from "../../game/settings_model.ts";
import type { Sources } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { assembleScoreData, gameOfData, type ScoreData } from "../../pay/score_data.ts";
import { readPayRule } from "../pay_rules.ts";
import { listModules, readDecisions, readTexts, refuseSkipped } from "../project.ts";
import type { Files } from "./store.ts";
import { readResult } from "./summary.ts";

export const SCORE_DATA_PATH = "results/score-data.json";

export const FIT_EXPERIMENT = "length-ridge";
export const PRICES_EXPERIMENT = "campaign";

/** After a change of subject, the stored model is of another game until the fit has run again. */
function findModel(game: string, made?: Files): FittedModel | undefined {
  const model = readResult<FittedModel>(FIT_EXPERIMENT, "model.json", "values", made);
  return model && gameOfData(model) === game ? model : undefined;
}

export const findPrices = (made?: Files) =>
  readResult<CampaignPrices>(PRICES_EXPERIMENT, "prices.json", "traits", made);

/** The subject's fitted model under the decisions as they are now, if a model has been fitted. */
export function findScoreData(made?: Files): ScoreData | undefined {
  const decisions = readDecisions(), model = findModel(decisions.subject.game, made);
  return model && assembleScoreData(model, decisions, findPrices(made));
}

export function readModel(): FittedModel {
  const { game } = readDecisions().subject, model = findModel(game);
  if (model) return model;
  throw new InputError(
    `There is no score data yet for ${game}. Make it with: deno task lab run ${FIT_EXPERIMENT}`,
  );
}

/** The subject's score data: the last fit in `results/`, under the decisions as they are now. */
export function readScoreData(): ScoreData {
  return assembleScoreData(readModel(), readDecisions(), findPrices());
}

export function readPrices(): CampaignPrices {
  const prices = findPrices();
  if (prices) return prices;
  throw new InputError("Bosses have no prices yet. Measure them with: deno task lab run campaign");
}

/** What the games read of this lab. A copy with other decisions gives the score data under those. */
export function readSources(): Sources {
  return {
    decisions: readDecisions(),
    texts: readTexts,
    botFiles: () => listModules(BOTS_FOLDER),
    refuseSkippedBot: (text) => refuseSkipped(BOTS_FOLDER, text),
    prices: readPrices,
    payRule: readPayRule,
    scoreData(game) {
      const subject = this.decisions.subject.game;
      const model = (game ?? subject) === subject ? findModel(subject) : undefined;
      return model && assembleScoreData(model, this.decisions);
    },
  };
}
