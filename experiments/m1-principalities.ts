import { defineExperiment } from "../lib/lab/experiment.ts";

export default defineExperiment({
  url: import.meta.url,
  question: "How do wins and length vary with the number of players?",
  work: { games: 150_000, least: 1600 },
});
