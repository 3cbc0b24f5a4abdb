import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3"
import { groups } from "d3";
import type { Estimate } from "../stats/estimate.ts";
import { type Chart, chart, type ChartOptions } from "./charts/chart.ts";
import { estimatesX, estimatesY } from "./charts/marks.ts";
import { COLOURS, SEAT_COLOURS } from "./charts/palette.ts";
import { type Figure, figure } from "./figures/figure.ts";
import { formatNumber } from "./format.ts";
import type { Cell, Row } from "./table.ts";

/** In `id` and `published`, `{players}` stands for that field of the row. */
export interface Quantity<Datum> {
  label: string;
  unit?: string;
  /** Its value in a row. Without this, it is the row's field of the same name. */
  of?: (datum: Datum) => Cell;
  /**
   * The id of its figures. Each condition is added, as in `wins/players=4`, unless the id has a
   * `{field}`.
   */
  id?: string;
  /**
   * Its id in `published.csv`. Without an `id`, only the published rows become figures, under this
   * one.
   */
  published?: string;
  /** The decimals of a plain number in the table. An estimate shows as many as its error allows. */
  decimals?: number;
  /** Why a row may have no number. */
  missing?: string | ((datum: Datum) => string | undefined);
}

export interface SheetChartOptions<Datum> extends Partial<ChartOptions> {
  /** The condition along the axis. The first, unless given. */
  along?: keyof Datum & string;
  /** The condition that colours tell apart. Several quantities take the colours instead. */
  series?: keyof Datum & string;
  /** The condition that has a panel for each value. */
  panels?: keyof Datum & string;
  colours?: string[];
}

type Conditions<Datum> = { [Field in keyof Datum]?: string };

const FIELD = /\{(\w+)\}/g;
const ROW_HEIGHT = 32;
const MOST_TICKS = 12;

/** A unit is left out where the label says it, as in "XP an hour". */
function headingOf({ label, unit }: { label: string; unit?: string }): string {
  if (!unit || unit === "ratio") return label;
  const said = label.toLowerCase().split(/[\s,:()]+/).includes(unit.toLowerCase().split("/")[0]);
  return said ? label : `${label} (${unit})`;
}

/** An exact number is drawn as an estimate with no error. */
function asEstimate(value: Estimate | number | undefined): Estimate | undefined {
  if (typeof value !== "number") return value;
  return { value, standardError: 0, interval: [value, value], sampleSize: 0 };
}

/** Rows of results with each quantity declared once, for tables, figures and charts alike. */
export class Sheet<Datum, Name extends string = string> {
  readonly rows: readonly Datum[];
  readonly #conditions: Record<string, string>;
  readonly #quantities: Record<Name, Quantity<Datum>>;

  constructor(
    rows: readonly Datum[],
    conditions: Conditions<Datum>,
    quantities: Record<Name, Quantity<Datum>>,
  ) {
    this.rows = rows;
    this.#conditions = conditions as Record<string, string>;
    this.#quantities = quantities;
    const plain = this.#names.filter((name) => !quantities[name].of);
    for (const field of [...Object.keys(conditions), ...plain]) this.#assertField(field);
  }

  /** The same quantities on some of the rows. */
  where(test: (datum: Datum) => boolean): Sheet<Datum, Name> {
    return new Sheet(
      this.rows.filter(test),
      this.#conditions as Conditions<Datum>,
      this.#quantities,
    );
  }

  /** The conditions, and then these quantities or else all. */
  table(...names: Name[]): Row[] {
    const conditions = Object.entries(this.#conditions);
    const shown = names.length > 0 ? names : this.#names;
    return this.rows.map((row) => {
      const cells = [
        ...conditions.map(([field, label]) => [label, fieldOf(row, field)]),
        ...shown.map((name) => [headingOf(this.#quantity(name)), this.#rounded(row, name)]),
      ];
      const twice = cells.find(([heading], i) => cells.findIndex(([h]) => h === heading) < i);
      if (twice) throw new Error(`Two columns are headed "${twice[0]}". Give one another label.`);
      return Object.fromEntries(cells);
    });
  }

  /** A figure for each row of each quantity with an id. Not every row need have been published. */
  figures(publishedIds: string[]): Figure[] {
    const conditions = Object.entries(this.#conditions);
    return this.#names.flatMap((name) => {
      const { label, unit = "", id, published: pattern, missing } = this.#quantity(name);
      const matches = this.rows.map((row) => pattern && this.#fill(pattern, row));
      // If the pattern fits no published id at all, it is likely a typo. It is then kept, so that
      // the comparison reports it.
      const isKnown = pattern && publishedIds.some((id) => fits(id, pattern));
      return this.rows.flatMap((row, i) => {
        const published = isKnown && !publishedIds.includes(matches[i]!) ? undefined : matches[i];
        const inId = conditions.map(([field]) => `/${field}=${fieldOf(row, field)}`).join("");
        const inLabel = conditions.map(([field, label]) =>
          `, ${label.replace(/^[A-Z](?![A-Z])/, (s) => s.toLowerCase())}: ${fieldOf(row, field)}`
        );
        const ownId = id && (id.match(FIELD) ? this.#fill(id, row) : id + inId) || published;
        if (!ownId) return [];
        const named = { id: ownId, label: label + inLabel.join(""), unit, published };
        const why = typeof missing === "function" ? missing(row) : missing;
        return figure(named, this.#number(row, name), why);
      });
    });
  }

  /**
   * The usual chart: dots with their 95% intervals. Numbers run along x and are joined by lines, and
   * names run down y. Any `marks` are drawn beneath, and a ring marks each published value.
   */
  chart(shown: Name | Name[], options: SheetChartOptions<Datum> = {}): Chart {
    const [first] = Object.keys(this.#conditions), names = [shown].flat() as Name[];
    const { along = first, series, panels, colours = SEAT_COLOURS, marks = [], ...rest } = options;
    if (!along) throw new Error("A sheet needs a condition to draw a chart along.");
    const valuesOf = (field: string) => [...new Set(this.rows.map((row) => fieldOf(row, field)))];
    const at = (row: Datum) => fieldOf(row, along);
    const fx = panels && ((row: Datum) => fieldOf(row, panels));
    const words = (field: string) => (value: string | number) =>
      typeof value === "number" ? `${this.#conditions[field]}: ${value}` : `${value}`;
    const lines = series
      ? groups(this.rows, (row) => fieldOf(row, series))
        .map(([value, rows]) => ({ label: words(series)(value), rows, name: names[0] }))
      : names.map((name) => ({ label: this.#quantity(name).label, rows: [...this.rows], name }));
    const places = valuesOf(along), isJoined = places.every((place) => typeof place === "number");
    const quantity = this.#quantity(names[0]), condition = this.#conditions[along];
    const heading = names.length > 1 ? quantity.unit : headingOf(quantity);
    const valueAxis = { label: heading, grid: true, nice: true, zero: true };
    const ticks = places.length > MOST_TICKS ? undefined : places;
    const [x, y] = isJoined
      ? [
        { label: condition, inset: 16, ticks, tickFormat: (n: number) => formatNumber(n) },
        valueAxis,
      ]
      : [valueAxis, { label: null, domain: places, tickSize: 0 }];
    const colourOf = (i: number) => lines.length > 1 ? colours[i % colours.length] : COLOURS.blue;
    const dyOf = (i: number) => isJoined ? 0 : 9 * (i - (lines.length - 1) / 2);
    const published = lines.flatMap(({ rows, name }, i) => {
      const pattern = this.#quantity(name).published;
      return !pattern ? [] : rows.map((row) => ({
        id: this.#fill(pattern, row),
        [isJoined ? "x" : "y"]: at(row),
        fx: fx ? fx(row) : undefined,
        dy: dyOf(i),
        colour: lines.length > 1 ? colourOf(i) : undefined,
      }));
    });
    return chart({
      title: `${quantity.label} by ${condition.toLowerCase()}`,
      legend: lines.length < 2 ? [] : lines.map(({ label }, i) => (
        { label, colour: colourOf(i), shape: isJoined ? "line" : "dot" }
      )),
      ...!isJoined && { height: 80 + Math.max(ROW_HEIGHT, 12 * lines.length) * places.length },
      ...rest,
      published: [...published, ...rest.published ?? []],
      ...panels && {
        fx: { label: null, domain: valuesOf(panels), tickFormat: words(panels), ...rest.fx },
      },
      x: { ...x, ...rest.x },
      y: { ...y, ...rest.y },
      marks: [
        marks,
        lines.map(({ rows, name }, i) => {
          const estimate = (row: Datum) => asEstimate(this.#number(row, name));
          const dots = { fx, at, estimate, colour: colourOf(i) };
          if (!isJoined) return estimatesX(rows, { ...dots, dy: dyOf(i) });
          const y = (row: Datum) => estimate(row)?.value;
          const line = { fx, x: at, y, sort: at, stroke: dots.colour, strokeWidth: 2 };
          return [Plot.line(rows, line), estimatesY(rows, dots)];
        }),
      ],
    });
  }

  get #names(): Name[] {
    return Object.keys(this.#quantities) as Name[];
  }

  #quantity(name: Name): Quantity<Datum> {
    if (Object.hasOwn(this.#quantities, name)) return this.#quantities[name];
    throw new Error(`The sheet has no quantity "${name}". It has ${this.#names.join(", ")}.`);
  }

  #cell(row: Datum, name: Name): Cell {
    const { of } = this.#quantity(name);
    return of ? of(row) : fieldOf(row, name);
  }

  #rounded(row: Datum, name: Name): Cell {
    const cell = this.#cell(row, name), { decimals } = this.#quantity(name);
    if (typeof cell !== "number" || decimals === undefined) return cell;
    return Number(cell.toFixed(decimals));
  }

  #number(row: Datum, name: Name): Estimate | number | undefined {
    const cell = this.#cell(row, name) ?? undefined;
    if (typeof cell !== "string" && typeof cell !== "boolean") return cell;
    throw new Error(`A figure or chart of ${name} needs a number, not "${cell}".`);
  }

  #fill(pattern: string, row: Datum): string {
    return pattern.replace(FIELD, (_, field) => {
      this.#assertField(field);
      return `${fieldOf(row, field)}`;
    });
  }

  /** The kernel checks no types, so a mistyped field would pass for a number that is missing. */
  #assertField(field: string): void {
    if (this.rows.length === 0 || this.rows.some((row) => field in Object(row))) return;
    const fields = Object.keys(Object(this.rows[0])).join(", ");
    throw new Error(`No row has a field "${field}". They have ${fields}.`);
  }
}

/** Whether some values of its fields would turn the pattern into this id. */
function fits(id: string, pattern: string): boolean {
  const fixed = pattern.split(/\{\w+\}/).map((part) => RegExp.escape(part));
  return new RegExp(`^${fixed.join(".+")}$`).test(id);
}

const fieldOf = (row: unknown, field: string) => (row as Record<string, string | number>)[field];

/**
 * Declares measured quantities once, for use as a table, a chart and figures. `conditions` gives a
 * label to each field that tells the rows apart.
 *
 * @example
 * sheet(rows, { players: "Players" }, { winRate: { label: "Wins", unit: "%" } }).chart("winRate")
 */
export function sheet<Datum, Name extends string>(
  rows: readonly Datum[],
  conditions: Conditions<NoInfer<Datum>>,
  quantities: Record<Name, Quantity<NoInfer<Datum>>>,
): Sheet<Datum, Name> {
  return new Sheet(rows, conditions, quantities);
}
