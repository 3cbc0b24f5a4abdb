import {
  BONUS_NAMES,
  BONUSES,
  type BonusName,
  type Campaign,
  COMPANION_NAMES,
  COMPANIONS,
  type Mission,
  type MissionFacts,
  missionJob,
  type MissionParams,
  TRAIT_NAMES,
  type TraitName,
  winPercent,
} from "../lib/campaign/mod.ts";
import type { Lab } from "../lib/lab/experiment.ts";
import { pointsBetween } from "../lib/score/mod.ts";
import { bootstrap } from "../lib/stats/mod.ts";

export type Variant = Partial<MissionParams>;
type Stage = Parameters<typeof missionJob>[0];

const shareWon = (games: MissionFacts[]) =>
  games.reduce((wins, { won }) => wins + Number(won), 0) / games.length;

/**
 * Plays variants on the same seeds, over some missions. Each variant after the first gets its help
 * in points over the first, from the games of all those missions together.
 */
export async function compareVariants(
  lab: Lab,
  stage: Stage,
  indices: number[],
  sample: { seeds: string; count: number },
  variants: Variant[],
) {
  const { score } = lab.decisions;
  const played = await lab.play(
    variants.flatMap((variant) =>
      indices.map((index) => missionJob(stage, index, sample, variant))
    ),
  );
  const byMission = variants.map((_, i) =>
    played.slice(i * indices.length, (i + 1) * indices.length)
  );
  const estimate = bootstrap(byMission.map((games) => games.flat()), (all) => all.map(shareWon));
  const helpOver = (base: number, i: number) =>
    estimate((shares) => pointsBetween(shares[i], shares[base], score))!;
  return byMission.map((missions, i) => {
    const games = missions.flat(), share = shareWon(games);
    return {
      help: helpOver(0, i),
      /** Over the variant before it. */
      step: helpOver(Math.max(0, i - 1), i),
      /** Its true size is this or more. */
      isClamped: share < score.leastChance || share > score.mostChance,
      wins: winPercent(games),
      timedOut: 100 * games.filter(({ timedOut }) => timedOut).length / games.length,
      missions: missions.map((games, at) => ({
        number: indices[at] + 1,
        games,
        wins: winPercent(games),
        help: pointsBetween(shareWon(games), shareWon(byMission[0][at]), score),
      })),
    };
  });
}

export type Comparison = Awaited<ReturnType<typeof compareVariants>>[number];

/** Prices are rounded before they draw a boss or go into the score data. Plus means harder. */
export const priceFrom = ({ help }: Comparison) => Math.round(-10 * help.value) / 10;

/** Each trait alone, against a boss with none, in the missions that give their boss none of its own. */
export async function priceTraits(lab: Lab, missions: Mission[], count: number) {
  const indices = [...missions.keys()].filter((i) => missions[i].boss?.traits.length === 0);
  if (indices.length === 0) {
    throw new RangeError(
      "Traits are priced on bosses without traits of their own, and no mission has one.",
    );
  }
  const bosses: TraitName[][] = [[], ...TRAIT_NAMES.map((name) => [name])];
  const [plain, ...traits] = await compareVariants(
    lab,
    { missions },
    indices,
    { seeds: "campaign-traits", count },
    bosses.map((boss) => ({ bosses: [boss] })),
  );
  return { plain, traits: TRAIT_NAMES.map((name, i) => ({ name, ...traits[i] })) };
}

/** Over all the missions, on top of typical bonuses. */
export function compareEverywhere(
  lab: Lab,
  campaign: Campaign,
  count: number,
  variants: Variant[],
) {
  const indices = [...campaign.missions.keys()];
  return compareVariants(lab, campaign, indices, { seeds: "campaign-prices", count }, variants);
}

/** Each tier against none, while the offers leave that bonus out. */
export async function priceBonuses(
  lab: Lab,
  campaign: Campaign,
  countFor: (name: BonusName) => number,
) {
  const bonuses = [];
  for (const name of BONUS_NAMES) {
    const variants = [0, ...BONUSES[name].tiers].map((_, tier) => ({ fixed: { name, tier } }));
    const [, ...tiers] = await compareEverywhere(lab, campaign, countFor(name), variants);
    bonuses.push({ name, tiers });
  }
  return bonuses;
}

/** Each companion alone, without the Threat that comes with it. */
export async function priceCompanions(lab: Lab, campaign: Campaign, count: number) {
  const variants = COMPANION_NAMES.map((name) => ({ trial: COMPANIONS[name].effects }));
  const [, ...companions] = await compareEverywhere(lab, campaign, count, [{}, ...variants]);
  return COMPANION_NAMES.map((name, i) => ({ name, ...companions[i] }));
}
