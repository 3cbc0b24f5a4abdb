import { basename } from "node:path";
import type { Mission } from "../campaign/mission.ts";
import { parseMission } from "../campaign/mission_file.ts";
import type { Board } from "../colony/board.ts";
import { parseBoard } from "../colony/board_text.ts";
import type { ColonyLevel } from "../colony/bots.ts";
import { colonyBotToken as botToken } from "../colony/engine.ts";
import { findBoard } from "../colony/settings.ts";
import type { ColonyState } from "../colony/state.ts";
import { InputError } from "../input_error.ts";
import { readDecisions, readTexts } from "./project.ts";

export interface MissionFile {
  /** The file's name without `.txt`. */
  id: string;
  path: string;
  text: string;
  mission: Mission;
}

/** The missions in the order of their names, where 9 comes before 10. */
export function readMissionFiles(): MissionFile[] {
  const files = readTexts("missions");
  if (files.length === 0) throw new InputError("experiments/missions has no .txt file.");
  return files.map(({ path, text }) => ({
    id: basename(path).slice(0, -4),
    path,
    text,
    mission: parseMission(text, path),
  }));
}

/** The campaign's missions, from `experiments/missions/`, in the order of play. */
export function readMissions(): Mission[] {
  return readMissionFiles().map(({ mission }) => mission);
}

/** The index of the mission that a word names: by its number, its file, or a part of its file's name. */
export function findMission(files: MissionFile[], word: string): number {
  if (/^\d+$/.test(word)) {
    if (files[+word - 1]) return +word - 1;
    throw new InputError(`There is no mission ${word}. Choose from 1 to ${files.length}.`);
  }
  const wanted = word.toLowerCase().replace(/^.*[\\/]|\.txt$|'/g, "").replaceAll(" ", "-");
  const exact = files.filter(({ id }) => id.toLowerCase() === wanted);
  const matches = exact.length > 0
    ? exact
    : files.filter(({ id }) => id.toLowerCase().includes(wanted));
  if (matches.length === 1) return files.indexOf(matches[0]);
  const choices = (matches.length > 1 ? matches : files).map(({ id }) => id).join(", ");
  throw new InputError(`"${word}" names no single mission. Choose from: ${choices}.`);
}

/** A board of Colony, by its file's name without `.txt`. */
export function readBoard(name: string): Board {
  return findBoard(readTexts("boards"), name.trim().toLowerCase().replace(/\.txt$/, ""));
}

/** Every board. `formatBoard` turns one into text for a worker or a page, and `parseBoard` back. */
export function readBoards(): Board[] {
  return readTexts("boards").map(({ name, path, text }) => parseBoard(text, name, path));
}

/** A Colony bot's decision for the seat to move, by default at the levels that this lab decided. */
export function colonyBotToken(
  level: ColonyLevel,
  state: ColonyState,
  seed: number,
  levels = readDecisions().colony.levels,
): string {
  return botToken(level, state, seed, levels);
}
