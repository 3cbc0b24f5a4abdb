// What a notebook's prose calls the subject's games and bots.

import type { Subject } from "../../lib/lab/subject.ts";

/** A bot's name in prose: `level2` is "level 2". */
export const botWords = (name: string) => name.replace(/^([a-z]+)(\d+)$/i, "$1 $2");

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function wordsFor({ game, isReconstruction }: Subject) {
  return {
    /** The game on its default settings. */
    standard: isReconstruction ? "Principalities" : `standard ${game.name}`,
    /** The bot that stands for the average player. */
    player: botWords(game.usualPlayer),
    /** A game's first position. */
    start: isReconstruction ? "map" : "start",
  };
}
