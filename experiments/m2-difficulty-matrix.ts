import { chunk, sum } from "simple-statistics";
import { NAMED_SETTINGS } from "../lib/dice/named_settings.ts";
import { parseWords, splitWords } from "../lib/game/settings.ts";
import { type FittedModel, predict } from "../lib/game/settings_model.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { bootstrap, normalEstimate } from "../lib/stats/mod.ts";
import {
  baselineIn,
  type Calibration,
  chanceIn,
  measured,
  pointsOf,
} from "../lib/tools/calibration/difficulty.ts";
import {
  playEach,
  playMixes,
  singleChanges,
  type Testbed,
} from "../lib/tools/calibration/testbed.ts";
import { Tally } from "../lib/trials/mod.ts";
import { requireChoice, scoreTestbed } from "./support/score_games.ts";

/**
 * A sum of one-at-a-time points, with its error. The terms share their seeds and their reference,
 * so their errors do not simply add, and the calibration's own games are resampled instead.
 */
async function withErrorOfSum(lab: Lab, testbed: Testbed, points: number, words: string) {
  const { space, gamesAlone } = testbed;
  const list = ["", ...splitWords(words)].map((word) => parseWords(space.table, word));
  const played = await playEach(lab, testbed, list, "calibration", gamesAlone);
  const summed = bootstrap(played.flatMap(({ byPlayer }) => byPlayer), (samples) => {
    const chances = samples.map((games) => chanceIn(new Tally(games)));
    const [referenceChances, ...changes] = chunk(chances, played[0].byPlayer.length);
    return sum(
      changes.map((change) => pointsOf(change, baselineIn(lab, space, { referenceChances }))),
    );
  })((total) => total);
  return summed &&
    { ...summed, ...normalEstimate(points, summed.standardError, summed.sampleSize) };
}

export default defineExperiment({
  url: import.meta.url,
  question: "Do summed points predict measured difficulty, for one change and for mixes?",
  needs: ["calibration", "length-ridge"],
  work: { games: 100_000, least: 3500 },

  async measure(lab, sample: { mixes: number; games: number }) {
    const calibration = lab.read<Calibration>("calibration", "terms");
    // Overrides are left out: they say where people differ from the bots that are measured here.
    const fitted = lab.read<FittedModel>("length-ridge", "model");
    const subject = await readSubject(lab), testbed = scoreTestbed(subject), { space } = testbed;
    requireChoice(testbed);
    const baseline = baselineIn(lab, space, calibration);

    const games = subject.sized(sample.games, 60), count = subject.sized(sample.mixes, 30);
    const named = subject.freeGameWith(NAMED_SETTINGS.r16);
    const [r16] = "settings" in named
      ? await playEach(lab, testbed, [named.settings], "m2", games)
      : [];
    const singles = await playEach(lab, testbed, singleChanges(testbed), "m2", games);
    const mixes = await playMixes(lab, testbed, { seeds: "m2-mixes", count, games });
    const rows = [...r16 ? [r16] : [], ...singles, ...mixes]
      .map((played) => ({
        ...measured(played, baseline),
        kind: played === r16 ? "r16" : singles.includes(played) ? "single" : "mix",
      }));

    // The designer does not say what r16 starts from, so it is also played from the standard game.
    async function winRateFromStandard() {
      const settings = parseWords(space.table, NAMED_SETTINGS.r16, subject.standard());
      return new Tally((await lab.play([subject.job(settings, "m2", games)]))[0]).winPercent();
    }

    return {
      subject,
      testbed,
      games,
      rows,
      baseline,
      tables: { "one-at-a-time": calibration, fitted },
      whyNoR16: "missing" in named ? named.missing : undefined,
      r16: r16 && {
        priced: await withErrorOfSum(
          lab,
          testbed,
          predict(space, calibration, r16.settings, baseline.measuringCap).points,
          NAMED_SETTINGS.r16,
        ),
        points: bootstrap(r16.byPlayer, (byPlayer) => measured({ ...r16, byPlayer }, baseline))((
          { points },
        ) => points),
        winRate: new Tally(r16.byPlayer[0]).winPercent(),
        standardWinRate: await winRateFromStandard(),
      },
    };
  },
});
