import { plainText } from "../../report/csv/cells.ts";

/** Each column's headings, as `plainText`. Other columns are ignored. */
const HEADINGS = {
  rounds: ["rounds", "kola", "kol"],
  minutes: ["minutes", "minuty", "minut"],
  start: ["start", "zaciatok"],
  end: ["end", "koniec"],
  attacks: ["attacks", "utoky", "utokov"],
  players: ["players", "hraci", "hracov"],
  won: ["won", "vyhra"],
  device: ["device", "zariadenie"],
  placement: ["placement", "rozmiestnenie"],
};

export type Column = keyof typeof HEADINGS;

export const NEEDED_HEADINGS = "rounds and minutes, or rounds, start and end, or rounds and won " +
  "(in Slovak: kolá, minúty, začiatok, koniec, výhra)";

const OTHER_UNIT =
  /[([] ?(in |v )?(m?s|secs?|(milli)?seconds?|sek|sekund\w*|h|hrs?|hours?|hod|hodin\w*)\.? ?[)\]]/;

/** `Number of` is no part of a heading, nor is a note in brackets, as in `Minutes (active)`. */
export const plainHeading = (heading: string) =>
  plainText(heading).replace(/^(number of|pocet) | ?[([].*/g, "");

export function columnOf(heading: string): Column | undefined {
  const plain = plainHeading(heading);
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].includes(plain));
}

/** Headings that may also mean something else, so a cell under them never stops the time model. */
const LOOSE_HEADINGS = {
  won: /^(won|win|result|outcome|vyhra|vyhral|vysledok|vitazstvo)\??$/,
  person: /^(person|tester|player|player name|osoba|hrac|meno|meno hraca)$/,
};

/** Where a header has such a column, or -1. */
export function findLoose(header: string[], column: keyof typeof LOOSE_HEADINGS): number {
  const exact = header.findIndex((heading) => columnOf(heading) === column);
  if (exact >= 0) return exact;
  return header.findIndex((heading) => LOOSE_HEADINGS[column].test(plainHeading(heading)));
}

const has = (cells: string[], column: Column) => cells.some((cell) => columnOf(cell) === column);

export const isTimedHeader = (cells: string[]) =>
  has(cells, "rounds") && (has(cells, "minutes") || has(cells, "start") && has(cells, "end"));

export const isOutcomeHeader = (cells: string[]) =>
  has(cells, "rounds") && findLoose(cells, "won") >= 0;

/** What would make a header misread a column. */
export function problemOfHeader(header: string[]): string | undefined {
  const columns = header.map(columnOf);
  const twice = columns.find((column, i) => column && columns.indexOf(column) !== i);
  if (twice) return `there are two columns of ${twice}`;
  if (OTHER_UNIT.test(plainText(header[columns.indexOf("minutes")] ?? ""))) {
    return "the heading of minutes names another unit. Give minutes, and remove the unit";
  }
}
