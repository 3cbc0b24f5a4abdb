// What the experiments that stay about dice need of it, also while another game is the subject.

import { mean, sum } from "simple-statistics";
import { DICE_GAME } from "../../lib/dice/game.ts";
import { type Prices, requirePrices } from "../../lib/game/prices.ts";
import { isSubject } from "../../lib/games.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { labSources, Subject } from "../../lib/lab/subject.ts";
import { payOfWin, perHour, principalitiesTariff } from "../../lib/pay/mod.ts";
import { bootstrap, type Estimate } from "../../lib/stats/mod.ts";
import { withPrices } from "../../lib/tools/calibration/own_prices.ts";
import { usualMix } from "../../lib/lab/profiles.ts";
import { usualHour } from "./usual_mix.ts";

/** Its score data, and whether that is what the lab ships. The experiment must need length-ridge. */
export async function dicePrices(lab: Lab): Promise<{ data: Prices; isShipped: boolean }> {
  const sources = await withPrices(lab, DICE_GAME, labSources(lab));
  return {
    data: requirePrices(sources.scoreData(DICE_GAME.name)),
    isShipped: isSubject(DICE_GAME, sources),
  };
}

/** What an hour of the usual mix of Principalities pays a bot by rounds, from so many games of each size. */
export async function playedHour(lab: Lab, player: string, count: number): Promise<Estimate> {
  const dice = new Subject(DICE_GAME, labSources(lab)), { pay, time } = lab.decisions;
  const mix = usualMix(dice);
  const played = await lab.play(
    mix.map(({ settings }) => dice.job(settings, "dice-hour", count, { player })),
  );
  const paid = played.map((games, i) => {
    const tariff = principalitiesTariff(mix[i].players, pay);
    return games.map(({ outcome, rounds }) => (
      { rounds, xp: outcome === "win" ? payOfWin({ turns: rounds }, tariff, pay) : 0 }
    ));
  });
  return bootstrap(paid, (samples) => {
    const [xp, rounds] = (["xp", "rounds"] as const).map((key) =>
      sum(samples.map((games, i) => mix[i].share * mean(games.map((game) => game[key]))))
    );
    return perHour(xp, rounds, time);
  })((hour) => hour)!;
}

/** For each number of players, where M4 does not play them. That gives the hour to within 2%. */
const GAMES = 20_000;

/** What an hour of the usual mix of Principalities pays level 2. The experiment must need M4. */
export async function diceHour(lab: Lab): Promise<number> {
  if (isSubject(DICE_GAME, labSources(lab))) return usualHour(lab, "pay");
  return (await playedHour(lab, DICE_GAME.usualPlayer, GAMES)).value;
}
