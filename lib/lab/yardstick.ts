// The honest rate of pay with which every farm is compared, whichever pay rule is being tested.

import { yardstickProfile } from "../decisions/profiles.ts";
import type { JobPlayer } from "../game/trial.ts";
import { BY_ROUNDS } from "../pay/rule.ts";
import { mapWithPrices, type Pricer } from "../pay/start_prices.ts";
import { type ClockedGame, type MeasuredRates, measureRates } from "../tools/hunt/career.ts";
import { pressesIn } from "../tools/hunt/clocks.ts";
import {
  finishedIn,
  playAs,
  playersOf,
  type ProfileGame,
  standardCount,
  timesFor,
  usualMix,
  withKnownBots,
} from "./profiles.ts";
import type { Subject } from "./subject.ts";

/** An honest player's games with their clocks. The menus take them as long as the decisions say. */
export function clockHonestGames(
  subject: Subject,
  games: ProfileGame[],
  pricer: Pricer,
): ClockedGame[] {
  return finishedIn(subject, games, pricer)
    .map((game, i) => ({ game, presses: pressesIn(games[i].game) }));
}

export interface Yardstick extends MeasuredRates {
  /** Who that is, such as "the profile designer". */
  words: string;
}

/**
 * What the designer's profile earns, quests included, by playing the subject's usual mix honestly
 * under the designer's own formulas. In a game that lacks the profile's bots, the autopilot plays.
 */
export async function measureYardstick(pool: JobPlayer, subject: Subject): Promise<Yardstick> {
  const { profiles, economy } = subject.sources.decisions, { name } = yardstickProfile(profiles);
  const profile = playersOf(subject).find((player) => player.name === name)!, { missing } = profile;
  const player = missing ? withKnownBots(subject, profile) : profile, { autopilot } = subject.game;
  const count = standardCount(subject) * (missing ? 1 : timesFor(subject, player));
  const games = await playAs(pool, subject, player, usualMix(subject), count);
  const career = { rule: BY_ROUNDS, economy, minutesPerDay: player.minutesPerDay };
  const [rates] = await mapWithPrices(
    pool,
    [games],
    (games, pricer) => measureRates(clockHonestGames(subject, games, pricer), career),
  );
  return { ...rates, words: `the profile ${name}${missing ? `, played by ${autopilot}` : ""}` };
}
