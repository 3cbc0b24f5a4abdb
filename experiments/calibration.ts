import { defineExperiment } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { calibrate } from "../lib/tools/calibration/calibrate.ts";
import { scoreTestbed } from "./support/score_games.ts";

export default defineExperiment({
  url: import.meta.url,
  question: "What does each value of each setting do to difficulty and length, on its own?",
  work: { games: 100_000, least: 3500 },

  async measure(lab) {
    const subject = await readSubject(lab), testbed = scoreTestbed(subject);
    return { subject, testbed, ...await calibrate(lab, testbed) };
  },
});
