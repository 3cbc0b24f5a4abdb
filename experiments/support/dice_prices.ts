// What the experiments that stay about dice need of it, also while another game is the subject.

import { mean, sum } from "simple-statistics";
import { DICE_GAME } from "../../lib/dice/game.ts";
import { type Prices, requirePrices } from "../../lib/game/prices.ts";
import { isSubject } from "../../lib/games.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { labSources, Subject } from "../../lib/lab/subject.ts";
import { decidedFor, payOfWin, perHour, principalitiesTariff } from "../../lib/pay/mod.ts";
import { withPrices } from "../../lib/tools/calibration/own_prices.ts";
import { usualHour } from "./usual_mix.ts";

/** Its score data, and whether that is what the lab ships. The experiment must need length-ridge. */
export async function dicePrices(lab: Lab): Promise<{ data: Prices; isShipped: boolean }> {
  const sources = await withPrices(lab, DICE_GAME, labSources(lab));
  return {
    data: requirePrices(sources.scoreData(DICE_GAME.name)),
    isShipped: isSubject(DICE_GAME, sources),
  };
}

/** For each number of players, where M4 does not play them. That gives the hour to within 2%. */
const GAMES = 20_000;

/** What an hour of the usual mix of Principalities pays level 2. The experiment must need M4. */
export async function diceHour(lab: Lab): Promise<number> {
  const dice = new Subject(DICE_GAME, labSources(lab)), { pay, time } = lab.decisions;
  if (isSubject(DICE_GAME, dice.sources)) return usualHour(lab, "pay");
  const played = await lab.play(
    dice.playerCounts.map((players) => dice.job(dice.standard(players), "dice-hour", GAMES)),
  );
  const shares = dice.playerCounts.map((players) => decidedFor(players, pay).shareOfPlay);
  const overMix = (read: (game: (typeof played)[0][0], players: number) => number) =>
    sum(
      played.map((games, i) =>
        shares[i] * mean(games.map((one) => read(one, dice.playerCounts[i])))
      ),
    ) /
    sum(shares);
  const xp = overMix(({ outcome, rounds: turns }, players) =>
    outcome === "win" ? payOfWin({ turns }, principalitiesTariff(players, pay), pay) : 0
  );
  return perHour(xp, overMix(({ rounds }) => rounds), time);
}
