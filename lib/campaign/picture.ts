import { SITES } from "../dice/map/game_map.ts";
import { COLUMNS } from "../dice/map/lattice.ts";
import { MAX_SEATS, NEUTRAL } from "../dice/setup.ts";
import { MAX_TERRITORIES } from "../dice/territory_sets.ts";
import { seatLetter } from "../game/facts.ts";
import { mapOf, MISSION_SETTINGS, stepsTo, type Tile } from "./mission.ts";
import { Mistake, numberIn, quote, type Word, wordsIn } from "./words.ts";

const MOST_ROWS = 16, MOST_WORDS = 20;
const PORTALS = ["p", "q", "r", "s"];
const MARKS = [...SITES.map(([letter]) => letter), "*", "~", ...PORTALS];

/** A tile, and the word that it was read from. */
export type ReadTile = { tile: Tile; word: Word };

function parseTile(word: Word, cell: number): Tile {
  const [, owner, dice, rest] = word.text.toLowerCase().match(/^([a-z–−-])(\d+)(.*)$/) ?? [];
  const seat = /[a-z]/.test(owner) ? owner?.charCodeAt(0) - 97 : undefined;
  if (!owner || seat! >= MAX_SEATS) {
    throw new Mistake(
      word,
      `${quote(word)} is no territory. Write its owner, A to ${seatLetter(MAX_SEATS - 1)} or - ` +
        "for none, and its dice, as in B3. Sea is a full stop",
    );
  }
  const marks = wordsIn({ ...word, text: rest, column: word.column + 1 + dice.length }, /./gu);
  const unknown = marks.find(({ text }) => !MARKS.includes(text));
  if (unknown) {
    throw new Mistake(
      unknown,
      `unknown mark ${quote(unknown)}. Choose from: ${MARKS.join(" ")}. A space parts territories`,
    );
  }
  const [portal, second] = marks.filter(({ text }) => PORTALS.includes(text));
  if (second) throw new Mistake(second, "a territory has one portal at most");
  return {
    cell,
    owner: seat ?? NEUTRAL,
    dice: numberIn({ ...word, text: dice, column: word.column + 1 }, "a stack", {
      least: 1,
      most: MISSION_SETTINGS.maxDice,
    }),
    sites: SITES.filter(([letter]) => rest.includes(letter)),
    isMarked: rest.includes("*"),
    isBeyondRiver: rest.includes("~"),
    ...portal && { portal: portal.text },
  };
}

function parseRow(row: Word, y: number): ReadTile[] {
  if (y === MOST_ROWS) throw new Mistake(row, `a map has at most ${MOST_ROWS} rows`);
  return wordsIn(row, /\S+/g).flatMap((word, x) => {
    if (x === MOST_WORDS) throw new Mistake(word, `a row has at most ${MOST_WORDS} words`);
    // Each row of the lattice starts half a cell further right than the one above. The picture's
    // rows only alternate, so every second row is moved back by one cell.
    const cell = (y + 1) * COLUMNS + x + Math.floor(MOST_ROWS / 2) - Math.floor(y / 2);
    return /^[.…]+$/.test(word.text) ? [] : { tile: parseTile(word, cell), word };
  });
}

/** Reads the rows of a map. Every second one lies half a territory to the right. */
export function parsePicture(heading: Word, rows: Word[]): ReadTile[] {
  const read = rows.flatMap(parseRow), tiles = read.map(({ tile }) => tile);
  if (read.length === 0) throw new Mistake(heading, "the map has no territories");
  if (read.length > MAX_TERRITORIES) {
    throw new Mistake(
      read[MAX_TERRITORIES].word,
      `a map has at most ${MAX_TERRITORIES} territories`,
    );
  }
  for (const { tile: { portal }, word } of read) {
    const ends = tiles.filter((tile) => tile.portal === portal).length;
    if (portal && ends !== 2) throw new Mistake(word, `portal ${portal} needs 2 ends, not ${ends}`);
  }
  const cutOff = read[stepsTo(mapOf(tiles), [0]).indexOf(Infinity)];
  if (cutOff) {
    throw new Mistake(
      cutOff.word,
      "no land or portal joins this territory to the first one. Sea counts as a word, and every " +
        "second row lies half a territory to the right",
    );
  }
  return read;
}
