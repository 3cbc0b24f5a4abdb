import { NAMED_SETTINGS } from "../lib/dice/named_settings.ts";
import { wordsIn } from "../lib/game/settings_model.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import {
  baselineIn,
  type Calibration,
  measured,
  type MeasuredSetting,
} from "../lib/tools/calibration/difficulty.ts";
import { everydayMixer } from "../lib/tools/calibration/everyday.ts";
import { playFooling } from "../lib/tools/calibration/fooling.ts";
import {
  type MixSample,
  playDrawn,
  playEach,
  type PlayedSetting,
  playMixes,
} from "../lib/tools/calibration/testbed.ts";
import { scoreTestbed, unseenMixes } from "./support/score_games.ts";

/** So many mixes, and so many games of each for each bot. */
type Size = Omit<MixSample, "seeds">;

interface Options {
  random: Size;
  everyday: Size;
  /** At each step of the search for them. */
  fooling: Size & { steps: number };
  unseenEveryday: Size;
  /** Of the designer's long game, for each bot. */
  longGames: number;
}

export interface Mix extends MeasuredSetting {
  kind: "random" | "everyday" | "fooling";
  /** How many of its values differ from the free game's defaults. */
  changes: number;
}

export default defineExperiment({
  url: import.meta.url,
  question: "Does a ridge fit predict mixed settings better than terms measured one at a time?",
  needs: ["calibration"],
  work: { games: 280_000, least: 11_000 },

  async measure(lab, { random, everyday, fooling, unseenEveryday, longGames }: Options) {
    const subject = await readSubject(lab), testbed = scoreTestbed(subject);
    const { space, design } = testbed, calibration = lab.read<Calibration>("calibration", "terms");
    const baseline = baselineIn(lab, space, calibration);
    const sized = ({ count, games }: Size, seeds: string, least: number) => (
      { seeds, count: subject.sized(count, least), games }
    );
    const asMixes = (kind: Mix["kind"], rows: MeasuredSetting[]) =>
      rows.map((row): Mix => (
        { ...row, kind, changes: design.changesIn(wordsIn(space, row.settings)).length }
      ));
    const measureAll = (played: PlayedSetting[]) => played.map((one) => measured(one, baseline));
    const drawEveryday = everydayMixer(testbed, calibration);
    const playBoth = async (random: MixSample, everyday: MixSample) => [
      ...asMixes("random", measureAll(await playMixes(lab, testbed, random))),
      ...asMixes("everyday", measureAll(await playDrawn(lab, testbed, everyday, drawEveryday))),
    ];

    const drawn = await playBoth(
      sized(random, "fitted-mixes", 200),
      sized(everyday, "fitted-everyday", 60),
    );
    const search = { ...fooling, ...sized(fooling, "fooling", 10) };
    const found = await playFooling(lab, testbed, calibration, drawn, search);
    const unseen = await playBoth(unseenMixes(subject), {
      ...sized(unseenEveryday, "unseen-everyday", 30),
      games: subject.sized(unseenEveryday.games, 60),
    });

    async function playLong() {
      const named = subject.freeGameWith(NAMED_SETTINGS.long);
      if ("missing" in named) return { played: undefined, missing: named.missing };
      const { settings } = named, games = subject.sized(longGames, 50);
      const [{ byPlayer }] = await playEach(lab, testbed, [settings], "long-game", games);
      const estimate = bootstrap(
        byPlayer,
        (byPlayer) => measured({ settings, byPlayer }, baseline).rounds ?? NaN,
      );
      return { played: { settings, games, estimate }, missing: "too few games were not lost" };
    }
    const seen = [...drawn, ...asMixes("fooling", found)];
    return { subject, testbed, calibration, baseline, seen, unseen, longGame: await playLong() };
  },
});
