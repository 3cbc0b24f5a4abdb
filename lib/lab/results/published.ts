import { parsePublished, type Published } from "../../figures/published.ts";
import { readInput } from "../project.ts";

export function readPublished(): Published[] {
  const path = "experiments/published.csv";
  return parsePublished(readInput(path), path);
}
