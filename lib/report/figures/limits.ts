import { InputError } from "../../input_error.ts";
import { formatNumber } from "../format.ts";
import { type Figure, valueOf } from "./figure.ts";

/** By experiment, then by the id of a figure. */
type Limits = Record<string, Record<string, { least?: number; most?: number }>>;

/** Says which of an experiment's figures are outside the limits that the designer set. */
export function findBreaches(
  experiment: string,
  { figures, unmeasurable }: { figures: Figure[]; unmeasurable?: string },
  limits: Limits,
): string[] {
  return Object.entries(limits[experiment] ?? {}).flatMap(([id, { least, most }]) => {
    const figure = figures.find((figure) => figure.id === id);
    if (!figure && unmeasurable) return `${experiment}: ${id} is missing: ${unmeasurable}`;
    if (!figure) {
      const choices = figures.map(({ id }) => id).join(", ");
      throw new InputError(
        `A limit names ${id}, which is no figure of ${experiment}. Choose from: ${choices}.`,
      );
    }
    const place = `${experiment}: ${figure.label} (${id})`;
    if ("missing" in figure) return `${place} is missing: ${figure.missing}`;
    const value = valueOf(figure);
    if (least !== undefined && value < least) {
      return `${place} is ${formatNumber(value)}, below ${least}`;
    }
    if (most !== undefined && value > most) {
      return `${place} is ${formatNumber(value)}, above ${most}`;
    }
    return [];
  });
}
