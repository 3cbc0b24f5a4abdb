import { mean, sampleVariance, sum } from "simple-statistics";
import {
  type BonusName,
  type Campaign,
  type CampaignPrices,
  kindOf,
  type MissionFacts,
  missionJob,
  MOST_THREAT,
  possibleBosses,
  priceOf,
  type TraitPrices,
  winPercent,
} from "../lib/campaign/mod.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { readMissions } from "../lib/lab/game_files.ts";
import { payOfMission, payOfWin, perHour, principalitiesTariff } from "../lib/pay/mod.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import {
  playStudies,
  PRICE_SEEDS,
  priceBonuses,
  priceCompanions,
  priceFrom,
  priceTraits,
  type Variant,
} from "./support/campaign_prices.ts";
import { playedHour } from "./support/dice_prices.ts";
import longestTurn from "./support/turn_trial.ts";

/** Games of each mission, for each thing that is measured. */
interface Sizes {
  curve: number;
  trait: number;
  bonus: (name: BonusName) => number;
  companion: number;
  boss: number;
  threat: number;
  /** Of Principalities, for each number of players. */
  dice: number;
}

/** A turn of this many attacks counts as endless. */
const ENDLESS_TURN = 1000;

export async function measureCurve(lab: Lab, campaign: Campaign, count: number) {
  const { missions } = campaign, { pay, campaign: { bands } } = lab.decisions;
  const play = (variant: Variant) =>
    lab.play(
      missions.map((_, i) => missionJob(campaign, i, { seeds: "campaign-curve", count }, variant)),
    );
  const [typical, bare] = [await play({}), await play({ bonuses: {} })];
  return missions.map((mission, i) => {
    const kind = kindOf(missions, i), band = bands[kind], wins = winPercent(typical[i]);
    const winRounds = typical[i].filter(({ won }) => won).map(({ rounds }) => rounds);
    const tariff = principalitiesTariff(mission.opponents.length + 1, pay);
    return {
      mission,
      number: i + 1,
      kind,
      band,
      wins,
      bareWins: winPercent(bare[i]),
      gap: Math.max(0, band.least - wins.value, wins.value - band.most),
      timedOut: 100 * mean(typical[i].map(({ timedOut }) => Number(timedOut))),
      ...winRounds.length > 0 && {
        winRounds: mean(winRounds),
        payByRounds: mean(winRounds.map((turns) => payOfWin({ turns }, tariff, pay))),
      },
    };
  });
}

/** Every boss that each budget allows at Threat 0, and how far their win rates truly differ. */
export async function measureBosses(lab: Lab, campaign: Campaign, count: number) {
  const { missions, prices } = campaign, budgets = [];
  for (const [index, mission] of missions.entries()) {
    if (!mission.boss) continue;
    const possible = possibleBosses(mission, 0, prices), own = mission.boss.traits.length;
    // Each boss gets its own seeds. Their errors are then independent, and can be subtracted below.
    const played = await lab.play(
      possible.map((boss) =>
        missionJob(campaign, index, { seeds: `campaign-boss-${boss}`, count }, { bosses: [boss] })
      ),
    );
    const bosses = possible.map((traits, i) => ({
      drawn: traits.slice(own),
      price: priceOf(traits.slice(own), prices),
      wins: winPercent(played[i]),
    }));
    const seen = bosses.length > 1 ? sampleVariance(bosses.map(({ wins }) => wins.value)) : 0;
    const noise = mean(bosses.map(({ wins }) => wins.standardError ** 2));
    budgets.push({
      number: index + 1,
      mission,
      bosses,
      spread: Math.sqrt(Math.max(0, seen - noise)),
    });
  }
  return budgets;
}

/**
 * The mean tries and rounds of a whole run, in which each mission is tried until it is won. It is
 * `undefined` if a mission is never won, since that run would not end.
 */
function effortOfRun(byMission: MissionFacts[][]) {
  const effort = { tries: 0, rounds: 0 };
  for (const games of byMission) {
    let wins = 0, rounds = 0;
    for (const game of games) {
      wins += Number(game.won);
      rounds += game.rounds;
    }
    if (wins === 0) return undefined;
    effort.tries += games.length / wins;
    effort.rounds += rounds / wins;
  }
  return effort;
}

export async function measureThreat(lab: Lab, campaign: Campaign, count: number) {
  const { campaign: rates, time } = lab.decisions;
  const levels = Array.from({ length: MOST_THREAT + 1 }, (_, threat) => ({ threat }));
  const variants = [...levels, { threat: 3, opponentLevel: 3 }];
  const [compared] = await playStudies(lab, campaign, "campaign-threat", [{ count, variants }]);
  const runs = levels.map(({ threat }) => {
    const pays = campaign.missions.map((mission) => payOfMission(mission, threat, rates));
    const gold = sum(pays.map(({ gold }) => gold));
    const byMission = compared[threat].missions.map(({ games }) => games);
    return {
      threat,
      xp: sum(pays.map(({ xp }) => xp)),
      gold,
      effort: effortOfRun(byMission),
      goldHour: bootstrap(byMission, effortOfRun)((run) =>
        run ? perHour(gold / run.tries, run.rounds / run.tries, time) : 0
      )!,
    };
  });
  return { ladder: compared.slice(0, -1), firstVersion: compared.at(-1)!, runs };
}

export default defineExperiment({
  url: import.meta.url,
  question: "Is each mission as hard as it should be, and what is each bonus and boss worth?",

  async measure(lab, sizes: Sizes) {
    const missions = readMissions();
    const { plain, traits } = await priceTraits(lab, missions, sizes.trait);
    const traitPrices = Object.fromEntries(
      traits.map((trait) => [trait.name, priceFrom(trait)]),
    ) as TraitPrices;
    const campaign = { missions, prices: traitPrices, rules: lab.decisions.campaign };
    const bonuses = await priceBonuses(lab, campaign, sizes.bonus);
    const companions = await priceCompanions(lab, campaign, sizes.companion);
    return {
      curve: await measureCurve(lab, campaign, sizes.curve),
      plainBoss: plain,
      traits,
      bonuses,
      companions,
      prices: {
        bonuses: Object.fromEntries(bonuses.map(({ name, tiers }) => [name, tiers.map(priceFrom)])),
        companions: Object.fromEntries(companions.map((one) => [one.name, priceFrom(one)])),
        traits: traitPrices,
      } as CampaignPrices,
      budgets: await measureBosses(lab, campaign, sizes.boss),
      ...await measureThreat(lab, campaign, sizes.threat),
      diceHour: await playedHour(lab, "level3", sizes.dice),

      /** For each pair of a variant and some extra effects, what those effects are worth in it. */
      async tryOut(ideas: [Variant, Variant["extra"]][]) {
        const studies = ideas.map(([variant, extra]) => ({
          count: sizes.companion,
          variants: [variant, { ...variant, extra }],
        }));
        return (await playStudies(lab, campaign, PRICE_SEEDS, studies))
          .map(([before, after]) => ({ ...after, timedOutBefore: before.timedOut }));
      },

      /** The longest turns of a reckless player with every bonus, and these effects as well. */
      async longestTurns(extra: Variant["extra"], count: number) {
        const turns = (await lab.play(missions.map((mission) => ({
          trial: longestTurn,
          params: { mission, extra, most: ENDLESS_TURN },
          seeds: "campaign-turns",
          count,
        })))).flat();
        const endless = turns.filter((attacks) => attacks === ENDLESS_TURN).length;
        return { games: turns.length, longest: Math.max(...turns), endless, most: ENDLESS_TURN };
      },
    };
  },
});
