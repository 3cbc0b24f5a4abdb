// The small build of zod, since a browser loads this.
import * as z from "zod/mini";

export const FORMAT = "audamir-lab-record";
export const FORMAT_VERSION = 1;

/** The longest real games, 400 rounds of manual placement on the huge map, stay under a quarter of these. */
export const MOST_CHARACTERS = 8_000_000;
const MOST_TURNS = 100_000;

export const MOST_NAME_LENGTH = 100;

/** Stands in `hands` for a person, where a bot would have its name. */
export const PERSON = "person";

/** Stands in `hands` for a strategy of the hunt. */
export const STRATEGY = "strategy";

/**
 * The names that a designer's bot may not have. A bot named `person` or `strategy` would be paid
 * as a person.
 */
export const namesBesides = (builtIn: readonly string[]) => [...builtIn, PERSON, STRATEGY];

export const isSeed = (value: unknown): value is number =>
  typeof value === "number" && value >>> 0 === value;

const count = z.int().check(z.minimum(0));
const seconds = z.number().check(z.minimum(0));
const name = z.string().check(z.minLength(1), z.maxLength(MOST_NAME_LENGTH));

/**
 * The envelope that every game shares. It says nothing about any game's rules, so a record opens
 * under rules that no longer exist. Fields that it does not know are kept.
 */
export const recordSchema = z.looseObject({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  game: name,
  rules: count,
  /** Drawn at random when a person starts the game, and the same in all its copies. */
  playId: z.optional(name),
  /** What the game starts from: settings and seeds, a board or a mission. */
  start: z.record(z.string(), z.unknown()),
  /** Who held the player's seat, in order, and how many of its turns each of them ended. */
  hands: z.array(z.looseObject({ by: name, turns: count })).check(z.maxLength(MOST_TURNS)),
  /** Active seconds in each of the player's turns. */
  seconds: z.optional(z.array(seconds).check(z.maxLength(MOST_TURNS))),
  /** For each hint that the person was shown, the number of decisions before it. */
  hints: z.optional(z.array(count).check(z.maxLength(MOST_TURNS))),
  summary: z.looseObject({
    /** For the player. A game in progress has none. */
    outcome: z.optional(z.enum(["win", "draw", "loss"])),
    onPoints: z.optional(z.boolean()),
    rounds: count,
    /** The attacks that the player made. */
    attacks: z.optional(count),
    seconds: z.optional(seconds),
    /** The XP that was paid at the time. Pay rules change, so replay does not check it. */
    pay: z.optional(count),
  }),
  /** The decisions of every seat, a turn at a time. */
  turns: z.array(z.string()).check(z.maxLength(MOST_TURNS)),
  /** Two characters for each turn, then six for the whole game. */
  checksums: z.string(),
});

/** One game as plain data: its start, moves and checksums. See `docs/records.md`. */
export type GameRecord = z.infer<typeof recordSchema>;
export type Summary = GameRecord["summary"];

/** The designer's bot that had the other seats, if one did. */
export function ownOpponentsIn({ opponents }: Partial<Summary>): string | undefined {
  return typeof opponents === "string" ? opponents.slice(0, MOST_NAME_LENGTH) : undefined;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** A turn's checksum only says where a record went wrong. The game's says whether it did. */
export const TURN_CHECK_LENGTH = 2;
export const FULL_CHECK_LENGTH = 6;

/**
 * FNV-1a over whole numbers, with a shift so that high bits reach low ones. It is part of the
 * format, so it shares nothing with the hash that rules may change.
 */
export function extendChecksum(sum: number, numbers: Iterable<number>): number {
  for (const number of numbers) {
    sum = Math.imul(sum ^ number, 0x01000193);
    sum ^= sum >>> 15;
  }
  return sum;
}

export function checksumOfText(text: string, sum = 0x811c9dc5): number {
  return extendChecksum(sum, new TextEncoder().encode(text));
}

export function writeChecksum(sum: number, length: number): string {
  return Array.from({ length }, (_, i) => ALPHABET[sum >>> 6 * i & 63]).join("");
}
