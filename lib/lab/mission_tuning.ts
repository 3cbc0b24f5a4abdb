import { withPressure } from "../campaign/mission_file.ts";
import type { AnySettings } from "../game/settings_model.ts";
import { InputError } from "../input_error.ts";
import type { Estimate } from "../stats/estimate.ts";
import { NothingToTune, tune } from "../tools/tuning/tune.ts";
import type { MissionFile } from "./game_files.ts";
import { editInput } from "./project.ts";

/** One mission, its band of win rates, and a way to measure it. All are in percent. */
export interface MissionToTune {
  file: MissionFile;
  band: { least: number; most: number };
  winsOf(seeds: string, count: number, settings: AnySettings): Promise<Estimate>;
}

/** From -5 to 15 dice a turn, in twentieths. */
const PRESSURES = Array.from({ length: 401 }, (_, step) => (step - 100) / 20);

/** The width of what the tuner aims at, around a mission's own target. */
const WIDTH = 5;

/** What the tuner aims at. It never reaches beyond the band, which is what `lab check` asks for. */
export function targetOf(
  { file: { path, mission: { target } }, band: { least, most } }: Omit<MissionToTune, "winsOf">,
): [low: number, high: number] {
  if (target === undefined) return [least, most];
  if (target < least || target > most) {
    throw new InputError(
      `${path}: the target ${target} lies outside the mission's band, ${least} to ${most}. ` +
        "Change it, or the bands in the decisions.",
    );
  }
  const low = Math.max(least, Math.min(target - WIDTH / 2, most - WIDTH));
  return [low, Math.min(low + WIDTH, most)];
}

/** Finds the pressure that meets the target, and writes it into the file once it is confirmed. */
export async function tunePressure(bench: MissionToTune, mostGames: number) {
  const { file: { mission, path }, winsOf } = bench, target = targetOf(bench);
  const measure = (pressure: number, games: number, seeds: string) =>
    winsOf(seeds, games, { pressure });
  const current = mission.pressure;
  try {
    const { status, confirmed: { value, estimate } } = await tune({
      values: PRESSURES,
      current,
      target,
      seeds: "mission-tune",
      mostGames,
      measure,
    });
    if (status === "met") editInput(path, (text) => withPressure(text, value));
    return { pressure: value, wins: estimate, status };
  } catch (error) {
    // Here, that is a mission always won or always lost.
    if (!(error instanceof NothingToTune)) throw error;
    const wins = await measure(current, Math.min(mostGames, 256), "mission");
    return { pressure: current, wins, status: "out of range" as const };
  }
}
