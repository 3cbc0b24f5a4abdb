import { hash } from "../stats/hash.ts";
import { LinesGame } from "./rules.ts";

/** A hash of a game's moves, to find repeated games. A mirrored or rotated game has the same one. */
export function identityOf({ moves, rules: { width, height, gravity } }: LinesGame): number {
  const columns = moves.map((cell) => cell % width);
  const rows = moves.map((cell) => Math.floor(cell / width));
  const eitherWay = (places: number[], size: number) =>
    Math.min(places.reduce(hash, 0), places.map((place) => size - 1 - place).reduce(hash, 0));
  const across = eitherWay(columns, width);
  // With gravity, the rows follow from the columns.
  if (gravity) return across;
  const axes = [across, eitherWay(rows, height)];
  return (width === height ? axes.sort((a, b) => a - b) : axes).reduce(hash, 0);
}
