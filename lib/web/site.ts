import { readScoreData } from "../lab/results/score_data.ts";
import type { ScoreData } from "../score/score_data.ts";

/** All that the page takes from the lab. It travels inside the page's HTML. */
export interface Site {
  data: ScoreData;
}

export function readSite(): Site {
  return { data: readScoreData() };
}
