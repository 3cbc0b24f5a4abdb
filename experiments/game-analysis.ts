import { freeGameWith } from "../lib/dice/free_game.ts";
import { DICE } from "../lib/dice/engine.ts";
import type { Roll } from "../lib/dice/rolls.ts";
import type { GameRecord } from "../lib/game/record.ts";
import { replay } from "../lib/game/replay.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { Histogram } from "../lib/stats/mod.ts";
import { analyseOn } from "../lib/tools/analysis/pooled.ts";
import recordTrial, { type RecordFacts } from "./support/record_trial.ts";

interface Options {
  record: GameRecord;
  effort: number;
  /** Games whose records are measured: on the free game's defaults, and on random settings. */
  games: number;
  mixes: number;
}

export function quantilesOf(sample: RecordFacts[], fact: keyof RecordFacts) {
  const histogram = new Histogram();
  for (const facts of sample) histogram.add(facts[fact]);
  return {
    median: histogram.quantile(0.5),
    high: histogram.quantile(0.95),
    most: histogram.counts.length - 1,
  };
}

export default defineExperiment({
  url: import.meta.url,
  question: "Where was one game decided, and was it luck or a decision?",

  async measure(lab, { record, effort, games, mixes }: Options) {
    const analysis = await analyseOn<Roll>(lab, record, effort);
    const { freeGame, measuringCap } = lab.decisions;
    const samples = await lab.play([games, mixes].map((count, i) => ({
      trial: recordTrial,
      params: { usual: freeGameWith(freeGame), isMix: i === 1, measuringCap },
      seeds: "record-sizes",
      count,
    })));
    const [usual, mixed] = samples.map((sample) => ({
      games: sample.length,
      bytes: quantilesOf(sample, "bytes"),
      linkLength: quantilesOf(sample, "linkLength"),
      rolls: quantilesOf(sample, "rolls"),
      playerDecisions: quantilesOf(sample, "playerDecisions"),
    }));
    return { recording: replay(DICE, record), analysis, usual, mixed };
  },
});
