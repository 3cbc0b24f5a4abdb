import { sumSimple } from "simple-statistics";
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
} from "../../lib/campaign/mod.ts";
import { pointsBetween, type PointScale } from "../../lib/game/settings_model.ts";
import { InputError } from "../../lib/input_error.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { bootstrap } from "../../lib/stats/mod.ts";

export type Variant = Partial<MissionParams>;

const shareWon = (games: MissionFacts[]) =>
  games.reduce((wins, { won }) => wins + Number(won), 0) / games.length;

/** Variants that are played on the same seeds, with this many games of each mission. */
interface Study {
  count: number;
  variants: Variant[];
}

/** Each variant's help in points over the first, from the games of all its missions together. */
function compare(byMission: MissionFacts[][][], indices: number[], score: PointScale) {
  const wins = byMission.map((missions) => missions.flat().map(({ won }) => Number(won)));
  const estimate = bootstrap(wins, (all) => all.map((won) => sumSimple(won) / won.length));
  const helpOver = (base: number, i: number) =>
    estimate((shares) => pointsBetween(shares[i], shares[base], score))!;
  return byMission.map((missions, i) => {
    const games = missions.flat(), share = shareWon(games);
    return {
      help: helpOver(0, i),
      /** The help over the variant before this one. */
      step: helpOver(Math.max(0, i - 1), i),
      /** If true, the win rate is beyond what the score counts, so the help is at least this large. */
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

type Comparison = ReturnType<typeof compare>[number];

/** For each study, how its variants compare over some missions, by default all. */
export async function playStudies(
  lab: Lab,
  campaign: Parameters<typeof missionJob>[0],
  seeds: string,
  studies: Study[],
  indices = [...campaign.missions.keys()],
): Promise<Comparison[][]> {
  const played = await lab.play(
    studies.flatMap(({ count, variants }) =>
      variants.flatMap((variant) =>
        indices.map((index) => missionJob(campaign, index, { seeds, count }, variant))
      )
    ),
  );
  return studies.map(({ variants }) =>
    compare(variants.map(() => played.splice(0, indices.length)), indices, lab.decisions.score)
  );
}

/** Prices are rounded before they draw a boss or go into the score data. Plus means harder. */
export const priceFrom = ({ help }: Comparison) => Math.round(-10 * help.value) / 10;

/** Each trait alone, against a boss with none, in the missions that give their boss none of its own. */
export async function priceTraits(lab: Lab, missions: Mission[], count: number) {
  const indices = [...missions.keys()].filter((i) => missions[i].boss?.traits.length === 0);
  if (indices.length === 0) {
    throw new InputError(
      "Traits are priced on bosses without traits of their own, and no mission has one. " +
        "Give a mission a budget and no traits, as in boss: 8.",
    );
  }
  const bosses: TraitName[][] = [[], ...TRAIT_NAMES.map((name) => [name])];
  const study = { count, variants: bosses.map((boss) => ({ bosses: [boss] })) };
  const [[plain, ...traits]] = await playStudies(
    lab,
    { missions },
    "campaign-traits",
    [study],
    indices,
  );
  return { plain, traits: TRAIT_NAMES.map((name, i) => ({ name, ...traits[i] })) };
}

/** Bonuses, companions and rejected versions share these seeds, so that they can be compared. */
export const PRICE_SEEDS = "campaign-prices";

/** Compares each tier of a bonus with not having it, on top of typical other bonuses. */
export async function priceBonuses(
  lab: Lab,
  campaign: Campaign,
  countFor: (name: BonusName) => number,
) {
  const studies = BONUS_NAMES.map((name) => ({
    count: countFor(name),
    variants: [0, ...BONUSES[name].tiers].map((_, tier) => ({ given: { [name]: tier } })),
  }));
  const compared = await playStudies(lab, campaign, PRICE_SEEDS, studies);
  return BONUS_NAMES.map((name, i) => ({ name, tiers: compared[i].slice(1) }));
}

/** Each companion alone, without the Threat that comes with it. */
export async function priceCompanions(lab: Lab, campaign: Campaign, count: number) {
  const variants = [{}, ...COMPANION_NAMES.map((name) => ({ extra: COMPANIONS[name].effects }))];
  const [[, ...companions]] = await playStudies(lab, campaign, PRICE_SEEDS, [{ count, variants }]);
  return COMPANION_NAMES.map((name, i) => ({ name, ...companions[i] }));
}
