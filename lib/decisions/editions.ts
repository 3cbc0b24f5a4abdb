// A lab gets new decisions, with their comments, when `upgrade` merges a release into it. A decisions
// file can still be older than the code, for example one that was restored from an old commit. Such a
// file is read as if it had the values below, which are how the lab behaved before each could be chosen.

import { applyEdits, findNodeAtLocation, modify, parseTree } from "jsonc-parser";

/**
 * The decisions that each edition of the file added, by their dotted names. Never change a value here,
 * since old results rest on it. Only `experiments/decisions.jsonc` follows the designer's choices.
 */
const ADDED_IN: Record<number, Record<string, unknown>> = {
  11: {
    "edition": 0,
    "pay.board": { perMove: 0.5, levelFactors: { 1: 0.5, 2: 1, 3: 2 }, draw: 0.5 },
    "pay.linesDiscount": {
      factor: 0.25,
      leastLine: 4,
      leastSide: { free: { 7: 10 }, gravity: { 6: 5, 7: 8, 8: 13 } },
    },
    "pay.rule": "rounds",
    "colony": {
      levels: {
        level1: { noise: 3, slip: 0.645, miss: 0 },
        level2: { nodes: 2000 },
        level3: { nodes: 100_000 },
      },
      time: { secondsPerMove: 5.9, minutesPerGame: 0 },
    },
    "campaign": {
      bands: {
        mission: { least: 55, most: 65 },
        boss: { least: 40, most: 50 },
        finale: { least: 35, most: 45 },
      },
      payPerThreat: { xp: 0.05, gold: 0.0625 },
      iron: {
        attempts: 1,
        firstChapterRefill: 2,
        refill: 1,
        difficulties: {
          iron: { threat: 0, multiplier: 1 },
          steel: { threat: 2, multiplier: 4 },
          adamant: { threat: 4, multiplier: 20 },
        },
      },
    },
    "score.mostPairs": 250,
    "economy.levelCurve": 2,
    "economy.questGoals": { daily: { wins: 1 }, weekly: { games: 15, wins: 5, days: 4 } },
    "tolerance": 1.15,
    "freeGame": { defaults: "", bots: ["level2", "level3"] },
  },
  14: {
    "subject": { game: "dice", sample: 1 },
    "economy.rokgardGames": ["colony", "lines"],
    "profiles": {
      beginner: {
        bots: { level1: 50, level2: 50 },
        pace: { minutesPerGame: 3, minutesPerRound: 0.7 },
        minutesPerDay: 20,
      },
      average: { bots: { level2: 100 }, minutesPerDay: 60 },
      good: {
        bots: { level3: 100 },
        pace: { minutesPerGame: 2, minutesPerRound: 0.4 },
        minutesPerDay: 60,
      },
      designer: {
        bots: { expert: 100 },
        pace: { minutesPerGame: 2.2, minutesPerRound: 0.49 },
        minutesPerDay: 60,
      },
    },
  },
  19: {
    "campaign.goldFactor": 1,
    "resignAt": 0,
    "economy.countsHandedLosses": false,
    "score.effortFrom": "freeGame",
    "score.achievementsCountEffort": true,
  },
};

export const EDITION = Math.max(...Object.keys(ADDED_IN).map(Number));

const nodeAt = (text: string, path: string[]) => findNodeAtLocation(parseTree(text)!, path);

/** A new entry goes first in its section, where it parts no comment from the value that it explains. */
const withValue = (text: string, path: string[], value: unknown) =>
  applyEdits(
    text,
    modify(text, path, value, {
      getInsertionIndex: () => 0,
      formattingOptions: { insertSpaces: true, tabSize: 2 },
    }),
  );

/**
 * The text of a decisions file, with the decisions that came after its edition. One that the file's
 * own edition has is never added: the user deleted it, and the schema reports that.
 */
export function toNewestEdition(text: string): string {
  const edition = nodeAt(text, ["edition"])?.value ?? 0;
  if (!Number.isInteger(edition) || edition < 0 || edition >= EDITION) return text;
  const later = Object.entries(ADDED_IN).filter(([addedIn]) => +addedIn > edition);
  for (const [name, value] of later.flatMap(([, added]) => Object.entries(added))) {
    const path = name.split("."), hasSection = nodeAt(text, path.slice(0, -1))?.type === "object";
    if (hasSection && !nodeAt(text, path)) text = withValue(text, path, value);
  }
  return nodeAt(text, ["edition"]) ? withValue(text, ["edition"], EDITION) : text;
}
