import { defineExperiment } from "../lib/lab/experiment.ts";
import { calibrate } from "../lib/tools/calibration/calibrate.ts";
import { diceSubject } from "./support/score_games.ts";

export default defineExperiment({
  url: import.meta.url,
  question: "What does each value of each setting do to difficulty and length, on its own?",
  measure: (lab, { games }: { games: number }) => calibrate(lab, diceSubject(lab), games),
});
