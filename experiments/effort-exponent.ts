import { isWon, type PlayedFacts } from "../lib/game/facts.ts";
import { type Prices, requirePrices } from "../lib/game/prices.ts";
import { stakeIn, totalPoints } from "../lib/game/score.ts";
import { formatWords } from "../lib/game/settings.ts";
import { type FittedModel, isStandard } from "../lib/game/settings_model.ts";
import { Tally } from "../lib/game/tally.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject, type Subject } from "../lib/lab/subject.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { roundHalfUp } from "../lib/stats/rounding.ts";
import { LEAST_GAMES_FOR_LENGTH } from "../lib/tools/calibration/accuracy.ts";
import { climb } from "../lib/tools/calibration/climb.ts";
import {
  type Baseline,
  baselineIn,
  chanceIn,
  measured,
} from "../lib/tools/calibration/difficulty.ts";
import {
  playEach,
  type PlayedSetting,
  playMixes,
  singleChanges,
} from "../lib/tools/calibration/testbed.ts";
import { requireChoice, scoreTestbed, unseenMixes } from "./support/score_games.ts";

interface Options {
  /** Searches for a farm, at each of three kinds of greed. */
  climbs: number;
}

const GREEDS = [0, 0.5, 1];

/** A setting with a row for each game. The players' games are pooled. */
export function scorable(
  played: PlayedSetting<PlayedFacts>,
  data: Prices,
  subject: Subject,
  baseline: Baseline,
) {
  const { settings, byPlayer } = played, { space, game } = subject;
  const stake = stakeIn(space, data, settings), scenario = subject.scenario(settings);
  const { points, rounds = stake.expectedRounds } = measured(played, baseline);
  const stretch = isStandard(space, settings) ? 1 : rounds / stake.expectedRounds;
  return {
    name: formatWords(space.table, settings) || "the standard game",
    stake,
    /** What a fit without any error would give. */
    truth: {
      points: roundHalfUp(totalPoints(points, data.decisions)),
      lengthRatio: stake.lengthRatio * stretch,
    },
    tally: new Tally(byPlayer.flat()),
    games: byPlayer.flatMap((games) =>
      games.map((one, deal) => ({
        deal,
        isWon: isWon(one),
        rounds: one.rounds,
        onPoints: one.onPoints,
        minutes: game.minutes(scenario, one),
      }))
    ),
  };
}

export type Setting = ReturnType<typeof scorable>;

export default defineExperiment({
  url: import.meta.url,
  question: "What does each effort exponent do to an hour's points, and what can be farmed?",
  needs: ["length-ridge"],
  work: { games: 150_000, least: 1000 },

  async measure(lab, { climbs }: Options) {
    const subject = await readSubject(lab), testbed = scoreTestbed(subject);
    requireChoice(testbed);
    const model = lab.read<FittedModel>("length-ridge", "model");
    const data = requirePrices(subject.sources.scoreData(subject.game.name));
    const alone = [subject.freeGame, ...singleChanges(testbed)], unseen = unseenMixes(subject);
    const playedAlone = await playEach(lab, testbed, alone, "calibration", testbed.gamesAlone);
    const referenceChances = playedAlone[0].byPlayer.map((games) => chanceIn(new Tally(games)));
    const baseline = baselineIn(lab, testbed.space, { referenceChances });
    const prepare = (played: PlayedSetting<PlayedFacts>[]) =>
      played.map((one) => scorable(one, data, subject, baseline));

    const [usual, ...singles] = prepare(playedAlone);
    const mixes = prepare(await playMixes(lab, testbed, unseen));
    const isWinnable = ({ tally }: Setting) => tally.wins >= LEAST_GAMES_FOR_LENGTH;
    if (!isWinnable(usual) || mixes.filter(isWinnable).length < 2) {
      throw new Unmeasurable(
        `Too few games of ${testbed.name} were won to say what an hour of wins scores. Choose a ` +
          "stronger player, easier defaults or a larger sample.",
      );
    }
    const seedAt = seedSet(lab.decisions.rootSeed, "farms");
    const climbers = GREEDS.flatMap((greed) =>
      Array.from({ length: subject.sized(climbs, 1) }, (_, i) => ({ greed, seed: seedAt(i) }))
    );
    const found = await climb(lab, testbed, model, climbers);
    const climbed = prepare(await playEach(lab, testbed, found, "farms-judged", unseen.games));
    return { subject, testbed, data, usual, singles, mixes, climbed };
  },
});
