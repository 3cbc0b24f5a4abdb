import { BONUS_NAMES, MOST_THREAT, TRAIT_NAMES } from "../../campaign/mod.ts";
import { missionStart } from "../../campaign/engine.ts";
import { colonyStart } from "../../colony/engine.ts";
import { squareBoard } from "../../colony/testing/fixtures.ts";
import { randomSettings } from "../../dice/mod.ts";
import { diceStart } from "../../dice/engine.ts";
import { readBoards, readMissionFiles } from "../../lab/game_files.ts";
import { LINES_VARIANTS } from "../../lines/mod.ts";
import { linesStart } from "../../lines/engine.ts";
import { Draws } from "../../stats/hash.ts";
import { type GameRecord, PERSON } from "../record.ts";
import { Recording } from "../recording.ts";
import type { Engine, Position } from "../engine.ts";

const COLONY_BOARDS = [
  ...readBoards(),
  squareBoard("A . . B/. . . ./C . . ."),
  squareBoard("A . . . B/. . . . ./D . . . C"),
];

const LINES_RULES = [
  ...Object.values(LINES_VARIANTS),
  { width: 5, height: 4, line: 3, gravity: true, players: 3 },
  { width: 3, height: 6, line: 4, gravity: false, players: 4 },
  { width: 12, height: 11, line: 3, gravity: false, players: 5 },
];

const MISSIONS = readMissionFiles().map(({ text }) => text.replace(/^rounds:.*/m, "rounds: 6"));

/** For each game in `GAMES`, starts as varied as the game allows. */
const STARTS: Record<string, (seed: number, draws: Draws) => GameRecord["start"]> = {
  // Random moves conquer nothing, so the game needs its limit of rounds.
  dice: (seed) => diceStart({ ...randomSettings(seed), mapSize: "small", roundLimit: 15 }, seed),
  colony(seed, draws) {
    const board = COLONY_BOARDS[seed % COLONY_BOARDS.length];
    const player = draws.below(board.starts.length);
    return colonyStart(board, { fill: seed % 2 === 0, player, seed });
  },
  lines(seed, draws) {
    const rules = LINES_RULES[seed % LINES_RULES.length];
    return linesStart(rules, { player: draws.below(rules.players), seed });
  },
  campaign: (seed, draws) =>
    missionStart(MISSIONS[seed % MISSIONS.length], {
      bonuses: Object.fromEntries(BONUS_NAMES.map((name) => [name, draws.below(4)])),
      threat: seed % (MOST_THREAT + 1),
      traits: TRAIT_NAMES.filter(() => draws.below(3) === 0),
    }, seed),
};

const MOST_DECISIONS = 20_000;

/** Plays a game with random decisions. `visit` sees it before each. */
export function playRandomly(
  game: Engine,
  seed: number,
  visit?: (recording: Recording<unknown, Position>) => void,
): Recording<unknown, Position> {
  if (!Object.hasOwn(STARTS, game.name)) throw new Error(`Add starts of ${game.name} to STARTS.`);
  const draws = new Draws(seed);
  const recording = new Recording(game, STARTS[game.name](seed, draws), PERSON);
  while (!recording.isOver) {
    if (recording.decisions.length > MOST_DECISIONS) throw new Error("The game does not end.");
    visit?.(recording);
    recording.decide(draws.pick(game.moves(recording.state)));
  }
  return recording;
}

/** A bot's game dressed as a person's, for tests only. */
export function asPersons(
  record: GameRecord,
  { tester, secondsATurn }: { tester?: string; secondsATurn?: number } = {},
): GameRecord {
  const [{ turns }] = record.hands;
  return {
    ...record,
    hands: [{ by: PERSON, turns }],
    ...tester && { tester },
    ...secondsATurn && {
      seconds: Array(turns).fill(secondsATurn),
      summary: { ...record.summary, seconds: turns * secondsATurn },
    },
  };
}
