import { InputError } from "../../input_error.ts";
import { formatNumber } from "../format.ts";
import { type Figure, valueOf } from "./figure.ts";

/** By experiment, then by the id of a figure. */
type Limits = Record<string, Record<string, { least?: number; most?: number }>>;

/** What the limits read of an experiment's `figures.json`. */
interface Results {
  figures: Figure[];
  unmeasurable?: string;
  read?: { subject?: { game: string; isReconstruction: boolean } };
}

/** A limit that is broken, or that could not be checked. */
export interface Lapse {
  id: string;
  /**
   * False if the figure is missing from a designer's own game, which need not have every figure.
   */
  isBreach: boolean;
  message: string;
}

/** Holds an experiment's figures to the limits that the designer set. */
export function checkLimits(
  experiment: string,
  { figures, unmeasurable, read: { subject } = {} }: Results,
  limits: Limits,
): Lapse[] {
  const mayLack = subject?.isReconstruction === false;
  return Object.entries(limits[experiment] ?? {}).flatMap(([id, { least, most }]) => {
    const figure = figures.find((figure) => figure.id === id);
    if (!figure && !unmeasurable && !mayLack) {
      const choices = figures.map(({ id }) => id).join(", ");
      throw new InputError(
        `A limit names ${id}, which is no figure of ${experiment}. Choose from: ${choices}.`,
      );
    }
    const place = `${experiment}: ${figure ? `${figure.label} (${id})` : id}`;
    if (!figure || "missing" in figure) {
      const why = figure?.missing ?? unmeasurable ?? `there is no such figure for ${subject?.game}`;
      return { id, isBreach: !mayLack, message: `${place} is missing: ${why}` };
    }
    const value = valueOf(figure);
    const breach = (side: string) => (
      { id, isBreach: true, message: `${place} is ${formatNumber(value)}, ${side}` }
    );
    if (least !== undefined && value < least) return breach(`below ${least}`);
    return most !== undefined && value > most ? breach(`above ${most}`) : [];
  });
}
