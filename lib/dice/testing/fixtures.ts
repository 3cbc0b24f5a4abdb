import * as fc from "fast-check";
import { seatLetter } from "../../game/facts.ts";
import { Tally } from "../../game/tally.ts";
import { seedSet } from "../../stats/hash.ts";
import { type Bot, BOTS, lineupMaker } from "../bots/bot.ts";
import { chooseMove } from "../bots/choose.ts";
import { compileSettings } from "../compile.ts";
import type { DiceRecording } from "../engine.ts";
import { plainMap } from "../map/game_map.ts";
import { COLUMNS } from "../map/lattice.ts";
import { playOut, tableMaker } from "../play.ts";
import { apply, forkGame, startGame } from "../rules.ts";
import {
  parseSettings,
  resolveSettings,
  SETTING_NAMES,
  SETTINGS,
  type Settings,
} from "../settings.ts";
import { NEUTRAL, type Setup } from "../setup.ts";
import type { GameState } from "../state.ts";
import { View } from "../view.ts";

const anySettings = fc.record(
  Object.fromEntries(
    SETTING_NAMES.map((name) => [name, fc.constantFrom(...SETTINGS[name].values)]),
  ),
) as fc.Arbitrary<Settings>;

/** A setting's listed values, the ends of its limits, and some numbers between. */
const anyPlayable = fc.record(Object.fromEntries(SETTING_NAMES.map((name) => {
  const { values, limits } = SETTINGS[name], listed = fc.constantFrom<unknown>(...values);
  if (!limits) return [name, listed];
  const { least, most } = limits,
    near = fc.integer({ min: Math.max(least, -9), max: Math.min(most, 40) });
  return [name, fc.oneof(listed, listed, near, fc.constantFrom(least, most))];
}))) as fc.Arbitrary<Settings>;

const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });

/** Checks a property on random settings and seeds, the same ones in every run. */
export function forAnyGame(
  numRuns: number,
  check: (settings: Settings, seed: number) => void,
  { isUnlisted = false } = {},
): Promise<void> {
  const settings = isUnlisted ? anyPlayable : anySettings;
  return fc.assert(fc.property(fc.noBias(settings), fc.noBias(anySeed), check), {
    seed: 1,
    numRuns,
  });
}

/**
 * A game on square tiles from a picture, such as `"A3 B2 / -1 A1"`: each word is an owner and its
 * dice, `-` is unowned, and `/` starts a row. A is the player, and moves first.
 */
export function position(
  picture: string,
  settings = "",
  adjust?: (setup: Setup) => void,
): GameState {
  const tiles = picture.split("/").flatMap((row, y) =>
    row.trim().split(/ +/).map((word, x) => ({
      cell: (y + 1) * COLUMNS + x + 1,
      owner: word[0] === "-" ? NEUTRAL : word.charCodeAt(0) - 65,
      dice: Number(word.slice(1)),
    }))
  );
  const opponents = Math.max(...tiles.map(({ owner }) => owner % NEUTRAL));
  const setup: Setup = {
    ...compileSettings(parseSettings(`opponents=${opponents} startOrder=first ${settings}`))(0),
    map: plainMap("square", tiles.map(({ cell }) => cell)),
    owners: Int32Array.from(tiles, ({ owner }) => owner),
    dice: Int32Array.from(tiles, ({ dice }) => dice),
  };
  adjust?.(setup);
  return startGame(setup, 1);
}

/** A position in the words of `position`, on one line. */
export function pictureOf({ owners, dice }: GameState): string {
  const letter = (owner: number) => owner === NEUTRAL ? "-" : seatLetter(owner);
  return Array.from(owners, (owner, territory) => letter(owner) + dice[territory]).join(" ");
}

/** A game under fog after so many moves, unless it is over, and a copy whose hidden dice differ. */
export function inFog(settings: Settings, seed: number, player: Bot, moves: number) {
  const { state, bots } = tableMaker({ ...settings, fog: "on" }, { player })(seed);
  const view = new View(state);
  for (; moves > 0 && !state.result; moves--) apply(state, chooseMove(bots[state.seat], view));
  if (state.result) return undefined;
  const altered = forkGame(state);
  const hidden = [...state.dice.keys()].filter((territory) => view.dice(territory) === 0);
  for (const territory of hidden) {
    altered.dice[territory] = state.dice[territory] > 3 ? 1 : settings.maxDice;
  }
  return { state, altered, hidden: hidden.length };
}

export function playGames(settings: string, games: number, player: Bot = BOTS.level2) {
  const tableFor = tableMaker(parseSettings(settings), { player });
  const seedAt = seedSet(0, "tests");
  return Array.from({ length: games }, (_, i) => playOut(tableFor(seedAt(i)), 400));
}

export function tallyGames(...args: Parameters<typeof playGames>): Tally {
  return new Tally(playGames(...args));
}

/** The bots of a recorded game: the opponents that its settings name, and this one for the player. */
export function botsOf(
  { start, state }: Pick<DiceRecording, "start" | "state">,
  player: Bot,
): Bot[] {
  return lineupMaker(resolveSettings(start.settings), { player })(state.setup, start.seed);
}
