// Golden records: for each value of each setting, a small game that it changes, and random games of
// the others. Run as a script, this records them anew, unless a rule changed but not its version.

import { CAMPAIGN } from "../../campaign/engine.ts";
import { COLONY } from "../../colony/engine.ts";
import { recordColonyCorners } from "../../colony/testing/fixtures.ts";
import { recordBotGame } from "../../dice/bot_game.ts";
import {
  BOTS,
  DEFAULT_SETTINGS,
  parseSettings,
  playOut,
  SETTING_VALUES,
  type Settings,
  tableMaker,
} from "../../dice/mod.ts";
import { DICE_SPACE } from "../../dice/named_settings.ts";
import { findProblem } from "../../games.ts";
import { LINES } from "../../lines/engine.ts";
import type { GameRecord } from "../record.ts";
import { makeLink, parseRecord } from "../record_text.ts";
import { playRandomly } from "./random_games.ts";

const FILE = new URL("golden_links.txt", import.meta.url);

/** A small change of the odds shows only in a game with many rolls. */
const LONGER_GAMES = [
  "",
  "mapSize=huge terrain=towers",
  "mapSize=huge terrain=rivers",
  "mapSize=huge terrain=mixed opponents=7",
];

export function readGolden(): GameRecord[] {
  return Deno.readTextFileSync(FILE).split("\n").filter(Boolean).map(parseRecord);
}

function recordGolden(word: string): GameRecord {
  const { name } = SETTING_VALUES.find((value) => value.word === word)!;
  const usual: Settings = {
    ...DEFAULT_SETTINGS,
    ...DICE_SPACE.needs?.[name],
    mapSize: name === "mapSize" ? "medium" : "small",
  };
  const settings = { ...usual, [name]: parseSettings(word)[name] };
  const makers = [usual, settings].map((settings) => tableMaker(settings, { player: BOTS.level2 }));
  const differs = (seed: number) =>
    new Set(makers.map((make) => JSON.stringify(playOut(make(seed), 400)))).size > 1;
  return recordBotGame(settings, { seed: Array(2 ** 31).keys().find(differs)!, cap: 70 });
}

if (import.meta.main) {
  const broken = readGolden().find((record) => {
    const problem = findProblem(record);
    return problem && problem.kind !== "outdated";
  });
  if (broken) {
    console.error(`A rule of ${broken.game} has changed. Raise the version of its engine first.`);
    Deno.exit(1);
  }
  const changes = SETTING_VALUES.filter(({ isDefault }) => !isDefault);
  const records = [
    ...changes.map(({ word }) => recordGolden(word)),
    ...LONGER_GAMES.map((words) =>
      recordBotGame(parseSettings(words), { seed: 1, player: "level3", cap: 70 })
    ),
    ...([[COLONY, 10], [LINES, 10], [CAMPAIGN, 13]] as const).flatMap(([game, length]) =>
      Array.from({ length }, (_, seed) => playRandomly(game, seed).toRecord())
    ),
    ...recordColonyCorners(),
  ];
  Deno.writeTextFileSync(FILE, records.map((record) => makeLink(record) + "\n").join(""));
}
