// The lab stores score data only for its subject. These fit it for another game when it is needed.

import type { GameRecord } from "../game/record.ts";
import type { AnyGame, AnyScenario, Sources } from "../games.ts";
import type { PoolOptions } from "../lab/pool/jobs.ts";
import { needsPrices } from "../pay/earnings.ts";
import { recordReceipt } from "../pay/first_receipt.ts";
import { withPrices } from "../tools/calibration/own_prices.ts";
import { commandPool } from "./pool.ts";

/** The sources with this game's score data, which is fitted now unless it is the subject. */
export function pricedSources(
  game: AnyGame,
  sources: Sources,
  poolOptions: Partial<PoolOptions> = {},
) {
  const { threads = navigator.hardwareConcurrency, queue } = poolOptions;
  const pool = commandPool(`price ${game.name}`, sources.decisions.rootSeed, { threads, queue });
  return withPrices(pool, game, sources);
}

/** Adds score data to a scenario, if the measure needs it there or on any of the `variants`. */
export async function pricedFor(
  game: AnyGame,
  scenario: AnyScenario,
  { measure = "pay-per-hour", ...poolOptions }: Partial<PoolOptions> & { measure?: string },
  variants = [scenario],
): Promise<AnyScenario> {
  const isNeeded = measure === "score-per-hour" ||
    measure === "pay-per-hour" && variants.some((one) => needsPrices(game, one));
  if (!isNeeded) return scenario;
  return { ...scenario, sources: await pricedSources(game, scenario.sources, poolOptions) };
}

/** What a verified record earns, if its game is over. */
export async function receiptFor(record: GameRecord, game: AnyGame, sources: Sources) {
  const settings = game.settingsIn(game.engine.parseStart(record.start)) as AnyScenario["settings"];
  const isNeeded = record.summary.outcome && needsPrices(game, { settings, sources });
  return recordReceipt(record, isNeeded ? await pricedSources(game, sources) : sources, game);
}
